"""The Gymnasium environment. Importing this module registers ``Yukon-v2``."""

try:
    import gymnasium as _gymnasium
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        'yukonrules.gym needs Gymnasium and NumPy: pip install "yukonrules[gym]"', name=_error.name
    ) from _error

from yukonrules._model.limits import STEP_LIMIT as _STEP_LIMIT
from yukonrules.gym._encoding import (
    action_mask,
    action_masks,
    action_to_move,
    move_to_action,
    observation_of,
    observations_of,
)
from yukonrules.gym._environment import YukonEnv
from yukonrules.gym._games import EpisodeStatus
from yukonrules.gym._sb3 import sb3_vec_env
from yukonrules.gym._vector import YukonVectorEnv

__all__ = [
    "EpisodeStatus",
    "YukonEnv",
    "YukonVectorEnv",
    "action_mask",
    "action_masks",
    "action_to_move",
    "move_to_action",
    "observation_of",
    "observations_of",
    "sb3_vec_env",
]

_gymnasium.register(
    "Yukon-v2",
    entry_point="yukonrules.gym:YukonEnv",
    vector_entry_point="yukonrules.gym:YukonVectorEnv",
    max_episode_steps=_STEP_LIMIT,
)
