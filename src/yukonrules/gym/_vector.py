"""Many games of Yukon-v2, stepped by one compiled call."""

import contextlib
import enum
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from yukonrules import Variant, YukonError, observe
from yukonrules._core.inline.codes import PLAYING, WON
from yukonrules._model.arguments import integer, shown, wrong_type
from yukonrules._model.limits import STEP_LIMIT
from yukonrules.gym import _games
from yukonrules.gym._encoding import Observation, copied, observation_space
from yukonrules.gym._environment import NoGameYetError

_MOST_GAMES = 2**20
_UNKNOWN_SEED = -1
# The values of Gymnasium's AutoresetMode. Version 1.0 lacks that enum, so there they stay strings.
_MODES = _NEXT_STEP, _SAME_STEP, _DISABLED = "NextStep", "SameStep", "Disabled"
_as_gymnasiums_mode = getattr(gymnasium.vector, "AutoresetMode", str)

_Flags = NDArray[np.bool_]
_Step = tuple[Observation, NDArray[np.float64], _Flags, _Flags, dict[str, Any]]


class YukonVectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, Any]):
    """``Yukon-v2`` for many games at once, as ``gymnasium.make_vec`` returns it.

    It gives the same results as that many single environments, but is much faster.

    Args:
        num_envs: How many games to play at once.
        variant: The game to play, as a name or a :class:`~yukonrules.Variant`.
        deals: The deal numbers from which each episode is drawn at random. By default they are not
            restricted.
        max_episode_steps: The number of steps after which an episode is truncated. ``None`` or -1
            means no limit.
        render_mode: ``"ansi"`` for text, ``"rgb_array"`` for pixels, or ``None``.
        autoreset_mode: When a game that has ended is replaced by a new deal. It is a member of
            Gymnasium's ``AutoresetMode``, or that member's value: ``"NextStep"``, ``"SameStep"`` or
            ``"Disabled"``.
        mask_repeats: Whether to mask an action that returns to an earlier position of the episode.

    Raises:
        yukonrules.YukonError: If the variant or a mode is unknown, or a number is out of range.

    Example:
        >>> import gymnasium
        >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v2", 256, variant="scorpion")
        >>> observations, info = envs.reset(seed=1)
        >>> observations["cards"].shape
        (256, 52, 5)
    """

    metadata = _games.METADATA | {"autoreset_mode": _as_gymnasiums_mode(_NEXT_STEP)}

    def __init__(
        self,
        num_envs: int = 1,
        variant: str | Variant = "yukon-kings",
        *,
        deals: Iterable[int] | None = None,
        max_episode_steps: int | None = STEP_LIMIT,
        render_mode: str | None = None,
        autoreset_mode: str | enum.Enum = "NextStep",
        mask_repeats: bool = True,
    ) -> None:
        self.num_envs = integer(num_envs, "num_envs")
        if not 1 <= self.num_envs <= _MOST_GAMES:
            raise YukonError(f"num_envs must be 1 to {_MOST_GAMES:,}, not {shown(self.num_envs)}")
        limit = -1 if max_episode_steps is None else integer(max_episode_steps, "max_episode_steps")
        if limit < 1 and limit != -1:  # To gymnasium.make, too, -1 means no limit.
            raise YukonError(f"max_episode_steps must be at least 1, not {shown(limit)}")
        self._limit = limit if 0 < limit < 2**62 else 2**62
        self._mode = getattr(autoreset_mode, "value", autoreset_mode)
        if self._mode not in _MODES:
            raise YukonError(f"autoreset_mode must be one of {_MODES}, not {autoreset_mode!r}")
        self.metadata = self.metadata | {"autoreset_mode": _as_gymnasiums_mode(self._mode)}
        self._games = _games.Games(variant, self.num_envs, deals, render_mode, mask_repeats)
        self.render_mode = render_mode
        self.single_action_space = gymnasium.spaces.Discrete(self._games.episodes.encoder.actions)
        self.single_observation_space = observation_space(self._games.tables)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        # For each game, its generator and the seed of that.
        self._randomness = [seeding.np_random() for _ in range(self.num_envs)]
        self._clock = 0  # How often ``step`` has been called.
        self._deadlines = np.zeros(self.num_envs, np.int64)  # By that clock.
        self._every_game = np.ones(self.num_envs, np.bool_)
        self._has_ended = np.ones(self.num_envs, np.bool_)

    @property  # type: ignore[override]
    def np_random(self) -> tuple[np.random.Generator, ...]:
        """The generator that each game draws its deals from. Assign a list, or one for all."""
        return tuple([rng for rng, _ in self._randomness])

    @np_random.setter
    def np_random(self, given: np.random.Generator | Sequence[np.random.Generator]) -> None:
        rngs = given if isinstance(given, Sequence) else [given] * self.num_envs
        if len(rngs) != self.num_envs:
            raise YukonError(f"np_random must have one entry for each of {self.num_envs} games")
        self._randomness = [(rng, _UNKNOWN_SEED) for rng in rngs]

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        """The seed of each game's generator, or -1 if that is not known."""
        return tuple([seed for _, seed in self._randomness])

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Start new episodes. If an argument is refused, nothing has changed.

        Args:
            seed: A list with a seed for each game, or one number, from which game ``i`` gets
                ``seed + i``.
            options: The options of :meth:`YukonEnv.reset`. With ``{"reset_mask": flags}``, only
                the games whose flag is true are dealt again.

        Returns:
            The observations and the ``info`` dictionary. Each array has a first axis for the games.

        Example:
            >>> import gymnasium
            >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v2", 4)
            >>> observations, info = envs.reset(seed=1)
            >>> info["action_mask"].shape
            (4, 416)
        """
        opening = self._games.opening(options, "deal", "state", "reset_mask")
        seeds = _seeds_of_games(seed, self.num_envs)
        chosen = np.asarray((options or {}).get("reset_mask", self._every_game), np.bool_)
        if not (len(seeds),) == chosen.shape == (self.num_envs,):
            raise YukonError(
                f"seeds and reset_mask must have one entry for each of {self.num_envs} games"
            )
        if not chosen.all():
            self._expect_games()
        self._restart(dict.fromkeys(chosen.nonzero()[0].tolist(), opening), seeds)
        return copied(self._games.arrays), _flagged(self._info(), chosen)

    def step(self, actions: ArrayLike) -> _Step:
        """Play an action in each game.

        Args:
            actions: An index into the action space for each game.

        Returns:
            The observations, the rewards, which episodes have terminated, which were truncated, and
            the ``info`` dictionary.

        Raises:
            yukonrules.YukonError: If there is not one action for each game, or an action is outside
                the action space.
            gymnasium.error.ResetNeeded: If autoreset is disabled and a game has ended.

        Example:
            >>> import gymnasium
            >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v2", 4)
            >>> observations, info = envs.reset(seed=1)
            >>> actions = info["action_mask"].argmax(axis=1)
            >>> observations, rewards, terminated, truncated, info = envs.step(actions)
            >>> rewards.shape
            (4,)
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
        if self._mode == _DISABLED and dealt.any():
            raise gymnasium.error.ResetNeeded(
                f"game {dealt.argmax()} has ended, and autoreset is disabled: "
                'call reset(options={"reset_mask": terminated | truncated})'
            )
        self._clock += 1
        statuses = self._games.statuses
        with self._changing_games():
            for game in dealt.nonzero()[0].tolist():
                self._start(game, None)
                listed[game] = _games.WAIT
            was_playing = statuses == PLAYING
            episodes.step(listed)
        has_won = was_playing & (statuses == WON)
        rewards = np.array(episodes.gains) / self._games.tables.cards + has_won
        terminated, truncated = (statuses != PLAYING) & ~dealt, self._deadlines <= self._clock
        self._has_ended = terminated | truncated
        finals = self._replace_ended_games() if self._mode == _SAME_STEP else {}
        info = _flagged(self._info(), self._every_game) | finals
        return copied(self._games.arrays), rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the current ``info["action_mask"]`` as booleans, with a row for each game.

        Example:
            >>> import gymnasium
            >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v2", 4)
            >>> observations, info = envs.reset(seed=1)
            >>> envs.action_masks().shape
            (4, 416)
        """
        self._expect_games()
        return self._games.masks.astype(np.bool_)

    def render(self) -> Any:
        """Return a tuple with a picture of each game, as text or pixels as ``render_mode`` says.

        Example:
            >>> import gymnasium
            >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v2", 4, render_mode="ansi")
            >>> observations, info = envs.reset(seed=1)
            >>> len(envs.render())
            4
        """
        self._expect_games()
        return tuple([self._games.render(game) for game in range(self.num_envs)])

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Call a method of each game, or read an attribute, as Gymnasium's ``SyncVectorEnv`` does.

        The games are not separate objects, so they have only some of the members of a
        :class:`YukonEnv`.

        Args:
            name: ``action_masks``, ``render``, ``view``, ``np_random``, ``np_random_seed``,
                ``action_space``, ``observation_space``, ``render_mode``, ``metadata`` or ``spec``.
            *args: The arguments of a method.
            **kwargs: The keyword arguments of a method.

        Returns:
            The result for each game.

        Raises:
            AttributeError: If the games have no such member.

        Example:
            >>> import gymnasium
            >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v2", 4)
            >>> observations, info = envs.reset(options={"deal": 1})
            >>> [int(mask.sum()) for mask in envs.call("action_masks")]
            [4, 4, 4, 4]
        """
        match name:
            case "action_masks" | "render":
                return tuple(getattr(self, name)(*args, **kwargs))
            case "view":
                self._expect_games()
                return tuple([observe(self._games.state(game)) for game in range(self.num_envs)])
            case "np_random" | "np_random_seed":
                return tuple(getattr(self, name))
            case "action_space" | "observation_space":
                return (getattr(self, f"single_{name}"),) * self.num_envs
            case "render_mode" | "metadata" | "spec":
                return (getattr(self, name),) * self.num_envs
        raise AttributeError(f"the games of a YukonVectorEnv have no {name!r}")

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """Read an attribute of each game.

        Args:
            name: One of the names that :meth:`call` takes.

        Returns:
            The value for each game.

        Example:
            >>> import gymnasium
            >>> envs = gymnasium.make_vec("yukonrules.gym:Yukon-v2", 2)
            >>> observations, info = envs.reset(seed=1)
            >>> [len(view.unseen) for view in envs.get_attr("view")]
            [21, 21]
        """
        return self.call(name)

    def _expect_games(self) -> None:
        if not self._games.has_begun:
            raise NoGameYetError("call reset() first")

    @contextlib.contextmanager
    def _changing_games(self) -> Iterator[None]:
        """A house rule that raises, or Ctrl-C, leaves only some games changed: ask for a reset."""
        try:
            yield
        except BaseException:
            self._games.has_begun = False
            raise

    def _restart(
        self, openings: Mapping[int, _games.Opening | None], seeds: Sequence[int | None]
    ) -> None:
        """Begin these games anew. A bad seed is found before any of them is touched."""
        seeded = {
            game: seeding.np_random(seeds[game]) for game in openings if seeds[game] is not None
        }
        with self._changing_games():
            for game, opening in openings.items():
                self._randomness[game] = seeded.get(game, self._randomness[game])
                self._start(game, opening)
                self._games.episodes.observe(game)
                self._has_ended[game] = False

    def _start(self, game: int, opening: _games.Opening | None) -> None:
        self._games.start(game, opening, *self._randomness[game])
        self._deadlines[game] = self._clock + self._limit

    def _replace_ended_games(self) -> dict[str, Any]:
        """Deal them anew, and return what ``info`` is to say of how they ended."""
        has_ended = self._has_ended.copy()
        games = has_ended.nonzero()[0].tolist()
        if not games:
            return {}
        observations = np.full(self.num_envs, None, object)
        observations[games] = [self._games.observation(game) for game in games]
        info = self._info()
        for array in info.values():
            array[~has_ended] = 0
        self._restart(dict.fromkeys(games), [None] * self.num_envs)
        finals = {"final_obs": observations, "final_info": _flagged(info, has_ended)}
        return _flagged(finals, has_ended)

    def _info(self) -> dict[str, Any]:
        games = self._games
        return {
            "action_mask": games.masks.copy(),
            "masked": games.was_masked.copy(),
            "status": games.statuses.astype(np.int64),
            "is_success": games.statuses == WON,
            "cards_home": np.array(games.episodes.cards_home, np.int64),
        }


def _seeds_of_games(seed: int | Sequence[int | None] | None, games: int) -> Sequence[int | None]:
    if seed is None:
        return [None] * games
    if isinstance(seed, Sequence):
        return seed
    first = integer(seed, "seed")
    return range(first, first + games)


def _flagged(info: dict[str, Any], games: _Flags) -> dict[str, Any]:
    """Add Gymnasium's ``_key`` for each key, which says what games it is about."""
    return info | {f"_{key}": games.copy() for key in info}
