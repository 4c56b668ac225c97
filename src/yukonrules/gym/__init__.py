"""Gymnasium environments. Importing this module registers ``Yukon-v0`` and ``Yukon-v1``."""

try:
    import gymnasium as _gymnasium
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        'yukonrules.gym needs Gymnasium and NumPy: pip install "yukonrules[gym]"', name=_error.name
    ) from _error

from gymnasium.envs.registration import WrapperSpec as _WrapperSpec

from yukonrules.gym._encoding import (
    action_mask,
    action_masks,
    action_to_move,
    move_to_action,
    observation_of,
    observations_of,
)
from yukonrules.gym._environment import YukonEnv, YukonEnvV1
from yukonrules.gym._games import STEP_LIMIT as _STEP_LIMIT
from yukonrules.gym._sb3 import sb3_vec_env
from yukonrules.gym._vector import YukonVectorEnv

__all__ = [
    "YukonEnv",
    "YukonEnvV1",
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
    "Yukon-v0",
    entry_point="yukonrules.gym:YukonEnv",
    additional_wrappers=(
        _WrapperSpec("adopt_step_limit", "yukonrules.gym._environment:adopt_step_limit", {}),
    ),
)
_gymnasium.register(
    "Yukon-v1",
    entry_point="yukonrules.gym:YukonEnvV1",
    vector_entry_point="yukonrules.gym:YukonVectorEnv",
    max_episode_steps=_STEP_LIMIT,
)
