"""The way to Stable-Baselines3, which is imported only when it is asked for."""

from typing import Any

from yukonrules import Variant, YukonError
from yukonrules.gym._games import STEP_LIMIT
from yukonrules.gym._vector import YukonVectorEnv


def sb3_vec_env(variant: str | Variant, n: int, **options: Any) -> Any:
    """Return ``n`` games of ``Yukon-v1`` as a ``VecEnv`` of Stable-Baselines3, masks included.

    The options are those of :class:`YukonVectorEnv`, except for ``autoreset_mode``: a ``VecEnv``
    always deals anew in the same step. ``max_episode_steps`` is 2,000 by default.

    >>> from yukonrules.gym import sb3_vec_env
    >>> def train(steps):
    ...     from sb3_contrib import MaskablePPO
    ...     envs = sb3_vec_env("yukon-kings", 64, mask_repeats=True)
    ...     return MaskablePPO("MultiInputPolicy", envs, n_steps=64).learn(steps)

    :raises ModuleNotFoundError: if Stable-Baselines3 is not installed.
    :raises yukonrules.YukonError: as :class:`YukonVectorEnv` does, or for ``autoreset_mode``.
    """
    if "autoreset_mode" in options:
        raise YukonError("sb3_vec_env takes no autoreset_mode: a VecEnv resets in the same step")
    try:
        from yukonrules.gym._sb3_adapter import YukonVecEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            "sb3_vec_env needs Stable-Baselines3: pip install sb3-contrib", name=error.name
        ) from error
    options.setdefault("max_episode_steps", STEP_LIMIT)
    return YukonVecEnv(YukonVectorEnv(n, variant, autoreset_mode="SameStep", **options))
