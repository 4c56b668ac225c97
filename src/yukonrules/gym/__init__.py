"""A Gymnasium environment. Importing this module registers it as ``Yukon-v0``."""

try:
    import gymnasium as _gymnasium
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        'yukonrules.gym needs Gymnasium and NumPy: pip install "yukonrules[gym]"', name=_error.name
    ) from _error

from yukonrules.gym._actions import action_to_move, move_to_action
from yukonrules.gym._environment import YukonEnv

__all__ = ["YukonEnv", "action_to_move", "move_to_action"]

_gymnasium.register("Yukon-v0", entry_point="yukonrules.gym:YukonEnv")
