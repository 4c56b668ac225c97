"""Many games of Yukon-v1, stepped by one compiled call."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from yukonrules import Variant, YukonError
from yukonrules._core.inline.codes import PLAYING, WON
from yukonrules._model.arguments import integer, shown, wrong_type
from yukonrules.gym import _games
from yukonrules.gym._encoding import Observation, copied, observation_space
from yukonrules.gym._environment import NoGameYetError

_MOST_GAMES = 2**20
_STATUS_NAMES = np.array(_games.STATUS_NAMES, object)
# Gymnasium 1.0 has no such setting, and always works this way.
_MODES = getattr(gymnasium.vector, "AutoresetMode", None)
_AUTORESET = {"autoreset_mode": _MODES.NEXT_STEP} if _MODES else {}

_Flags = NDArray[np.bool_]
_Step = tuple[Observation, NDArray[np.float64], _Flags, _Flags, dict[str, Any]]


class YukonVectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, Any]):
    """``Yukon-v1`` for ``num_envs`` games. It agrees, step for step, with so many single ones.

    A game that has ended is dealt anew by the next step, which ignores its action.

    >>> import gymnasium
    >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v1", 256)
    >>> observations, info = envs.reset(seed=1)
    >>> observations, rewards, *ends, info = envs.step(info["action_mask"].argmax(axis=1))
    >>> observations["cards"].shape
    (256, 52, 5)

    :raises yukonrules.YukonError: as :class:`YukonEnvV1` does, or if a count is below 1.
    """

    metadata = {**_games.METADATA, **_AUTORESET}  # noqa: RUF012 (Gymnasium's own field)

    def __init__(
        self,
        num_envs: int = 1,
        variant: str | Variant = "yukon-kings",
        *,
        deals: Iterable[int] | None = None,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.num_envs = integer(num_envs, "num_envs")
        if not 1 <= self.num_envs <= _MOST_GAMES:
            raise YukonError(f"num_envs must be 1 to {_MOST_GAMES:,}, not {shown(self.num_envs)}")
        limit = -1 if max_episode_steps is None else integer(max_episode_steps, "max_episode_steps")
        if limit < 1 and limit != -1:  # To gymnasium.make, too, -1 means no limit.
            raise YukonError(f"max_episode_steps must be at least 1, not {shown(limit)}")
        self._limit = limit if 0 < limit < 2**62 else 2**62
        self._games = _games.Games(variant, self.num_envs, deals, render_mode)
        self.render_mode = render_mode
        self.single_action_space = gymnasium.spaces.Discrete(self._games.episodes.encoder.actions)
        self.single_observation_space = observation_space(self._games.tables)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._drawers = [_games.number_drawer(seeding.np_random()[0]) for _ in range(self.num_envs)]
        self._clock = 0  # How often ``step`` has been called.
        self._deadlines = np.zeros(self.num_envs, np.int64)  # By that clock.
        self._every_game = np.ones(self.num_envs, np.bool_)
        self._has_ended = np.ones(self.num_envs, np.bool_)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game, or those in ``options["reset_mask"]``. Game *i* gets ``seed + i``.

        The other options are those of :meth:`YukonEnvV1.reset`.
        """
        options = _games.checked_options(options, "deal", "state", "reset_mask")
        if seed is None or isinstance(seed, Sequence):
            seeds = list(seed or [None] * self.num_envs)
        else:
            seeds = [integer(seed, "seed") + game for game in range(self.num_envs)]
        chosen = np.asarray(options.get("reset_mask", [True] * self.num_envs), np.bool_)
        if not (len(seeds),) == chosen.shape == (self.num_envs,):
            raise YukonError(
                f"seeds and reset_mask must have one entry for each of {self.num_envs} games"
            )
        if not chosen.all():
            self._expect_games()
        for game in chosen.nonzero()[0].tolist():
            if seeds[game] is not None:
                self._drawers[game] = _games.number_drawer(seeding.np_random(seeds[game])[0])
            self._games.start(game, self._drawers[game], options)
        self._deadlines[chosen] = self._clock + self._limit
        self._has_ended[chosen] = False
        observations, _, _, info = self._play([_games.WAIT] * self.num_envs)
        return observations, info

    def step(self, actions: ArrayLike) -> _Step:
        """Play an action in each game.

        :raises yukonrules.YukonError: unless each game has one, inside the action space.
        """
        self._expect_games()
        numbers, episodes = np.asarray(actions), self._games.episodes
        if numbers.dtype.kind not in "iu":
            raise wrong_type("each of actions", "an int", numbers.dtype.type())
        if numbers.shape != (self.num_envs,):
            raise YukonError(f"actions must have the shape ({self.num_envs},), not {numbers.shape}")
        # Unsigned, a negative number is too high as well.
        if np.count_nonzero(numbers.astype(np.uint64) >= episodes.encoder.actions):
            raise YukonError(f"actions run from 0 to {episodes.encoder.actions - 1}")
        listed, dealt = numbers.tolist(), self._has_ended
        self._clock += 1
        for game in dealt.nonzero()[0].tolist():
            self._games.start(game, self._drawers[game], {})
            listed[game], self._deadlines[game] = _games.WAIT, self._clock + self._limit
        was_playing = np.frombuffer(episodes.statuses, np.uint8) == PLAYING
        observations, gains, statuses, info = self._play(listed)
        rewards = gains / self._games.tables.cards + (was_playing & (statuses == WON))
        terminated, truncated = (statuses != PLAYING) & ~dealt, self._deadlines <= self._clock
        self._has_ended = terminated | truncated
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the masks that ``info`` has, as booleans."""
        self._expect_games()
        return self._games.masks.astype(np.bool_)

    def render(self) -> Any:
        """Return a picture of each game, as the render mode says."""
        self._expect_games()
        return tuple([self._games.render(game) for game in range(self.num_envs)])

    def _expect_games(self) -> None:
        if not self._games.has_begun:
            raise NoGameYetError("call reset() first")

    def _play(self, actions: list[int]) -> tuple[Observation, Any, Any, dict[str, Any]]:
        episodes = self._games.episodes
        episodes.step(actions)
        statuses = np.array(episodes.statuses)
        info = {
            "action_mask": self._games.masks.copy(),
            "masked": np.array(episodes.was_masked, np.bool_),
            "status": _STATUS_NAMES[statuses],
            "cards_home": np.array(episodes.cards_home, np.int64),
        }
        info |= {f"_{key}": self._every_game.copy() for key in info}
        return copied(self._games.arrays), np.array(episodes.gains), statuses, info
