"""The way to Stable-Baselines3, which is imported only when it is asked for."""

from typing import Any

from yukonrules import Variant, YukonError
from yukonrules.gym._vector import YukonVectorEnv


def sb3_vec_env(variant: str | Variant, n: int, **options: Any) -> Any:
    """Make a vector environment for Stable-Baselines3, with the masks that ``MaskablePPO`` needs.

    It needs ``pip install sb3-contrib``.

    Args:
        variant: The game to play, as a name or a :class:`~yukonrules.Variant`.
        n: How many games to play at once.
        **options: The keyword arguments of :class:`YukonVectorEnv`, except ``autoreset_mode``. When
            a game ends, a ``VecEnv`` always deals a new one in the same step.

    Returns:
        A ``VecEnv`` that plays ``n`` games of ``Yukon-v2``. It is wrapped in a ``VecMonitor``, so
        the training log shows the episodes' returns and lengths.

    Raises:
        ModuleNotFoundError: If Stable-Baselines3 is not installed.
        yukonrules.YukonError: If :class:`YukonVectorEnv` refuses an argument, or ``autoreset_mode``
            is given.

    Example:
        >>> from yukonrules import gym
        >>> from sb3_contrib import MaskablePPO  # doctest: +SKIP
        >>> envs = gym.sb3_vec_env("yukon-kings", 64)  # doctest: +SKIP
        >>> model = MaskablePPO("MultiInputPolicy", envs, n_steps=64).learn(4096)  # doctest: +SKIP
    """
    if "autoreset_mode" in options:
        raise YukonError("sb3_vec_env takes no autoreset_mode: a VecEnv resets in the same step")
    try:
        from stable_baselines3.common.vec_env import VecMonitor

        from yukonrules.gym._sb3_adapter import YukonVecEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            "sb3_vec_env needs Stable-Baselines3: pip install sb3-contrib", name=error.name
        ) from error
    envs = YukonVectorEnv(n, variant, autoreset_mode="SameStep", **options)
    return VecMonitor(YukonVecEnv(envs))
