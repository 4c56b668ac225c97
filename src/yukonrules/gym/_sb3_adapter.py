"""The vector environment behind the interface of Stable-Baselines3, which this module imports."""

import functools
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from stable_baselines3.common.vec_env import VecEnv

from yukonrules import YukonError
from yukonrules.gym._encoding import Observation, copied
from yukonrules.gym._vector import YukonVectorEnv

_Indices: TypeAlias = int | Iterable[int] | None
_Infos: TypeAlias = list[dict[str, Any]]

_METHODS = "action_masks", "render"


class YukonVecEnv(VecEnv):
    """It agrees, step for step, with a ``DummyVecEnv`` of single games."""

    def __init__(self, envs: YukonVectorEnv) -> None:
        self._envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata = envs.metadata

    def reset(self) -> Observation:
        # Here each game has its own options, which Gymnasium's reset() cannot express.
        envs, games = self._envs, self._envs._games
        if len(self._options) != self.num_envs:
            raise YukonError(f"the options must have one entry for each of {self.num_envs} games")
        openings = [games.opening(options, "deal", "state") for options in self._options]
        envs._restart(dict(enumerate(openings)), self._seeds)
        self._reset_seeds()
        self._reset_options()
        self.reset_infos = _by_game(envs._info())
        return copied(games.arrays)

    def step_async(self, actions: ArrayLike) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], _Infos]:
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        has_ended, infos = terminated | truncated, _by_game(info)
        games = has_ended.nonzero()[0].tolist()
        if games:
            for game, final in zip(games, _by_game(info["final_info"], games), strict=True):
                self.reset_infos[game] = infos[game]
                infos[game] = final | {"terminal_observation": info["final_obs"][game]}
        for each, is_cut_short in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            each["TimeLimit.truncated"] = is_cut_short
        return observations, rewards.astype(np.float32), has_ended, infos

    def close(self) -> None:
        self._envs.close()

    def get_images(self) -> list[Any]:
        is_drawn = self.render_mode == "rgb_array"
        return self.env_method("render") if is_drawn else [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: _Indices = None) -> list[Any]:
        games = self._get_indices(indices)
        if attr_name in _METHODS:
            return [functools.partial(self._call, attr_name, game) for game in games]
        values = self._envs.get_attr(attr_name)
        return [values[game] for game in games]

    def set_attr(self, attr_name: str, value: object, indices: _Indices = None) -> None:
        raise AttributeError(f"cannot set {attr_name!r}: the games are not separate objects")

    def env_method(
        self, method_name: str, *args: Any, indices: _Indices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name not in _METHODS:
            raise AttributeError(f"the games' methods are {_METHODS}, not {method_name!r}")
        results = self._envs.call(method_name, *args, **kwargs)
        return [results[game] for game in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: _Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _call(self, method_name: str, game: int) -> Any:
        return self.env_method(method_name, indices=game)[0]


def _by_game(info: dict[str, Any], games: list[int] | slice = slice(None)) -> _Infos:
    """Turn Gymnasium's arrays into the ``info`` that each single game would give."""
    keys = [key for key in info if not key.startswith(("_", "final_"))]
    arrays = [info[key][games] for key in keys]
    columns = [array.tolist() if array.ndim == 1 else array for array in arrays]
    return [dict(zip(keys, values, strict=True)) for values in zip(*columns, strict=True)]
