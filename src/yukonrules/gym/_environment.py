"""The environments for one game at a time."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from yukonrules import Variant, View, observe
from yukonrules._core.inline.codes import PLAYING, WON
from yukonrules._game.game import Game
from yukonrules._model.boards import moves_of
from yukonrules._model.limits import at_least
from yukonrules.gym import _encoding, _games
from yukonrules.gym._encoding import Observation, checked_action

_STEPS_A_DECK = 500


class NoGameYetError(gymnasium.error.ResetNeeded, AttributeError):
    """It is an AttributeError too, so that ``hasattr`` can ask."""


class _OneGame(gymnasium.Env[Observation, SupportsIndex]):
    metadata = _games.METADATA

    def __init__(self, games: _games.Games, render_mode: str | None) -> None:
        self._games = games
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(games.episodes.encoder.actions)
        self._game: Game | None = None
        self._mask: NDArray[np.int8] = games.masks[0]
        self._line: list[int] = []  # The packed moves that ``_game`` still lacks.

    @property
    def game(self) -> Game:
        """The game so far, to save or replay. Keep it from an agent, since it shows every card."""
        game = self._begun()
        for move in moves_of(self._games.episodes.board, self._line):
            game = game.play(move)
        self._game, self._line = game, []
        return game

    @property
    def view(self) -> View:
        """The position as the agent may see it, to give to :func:`action_to_move` or a bot."""
        self._begun()
        return observe(self._games.state(0))

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the current ``info["action_mask"]`` as booleans, for ``MaskablePPO``.

        Example:
            >>> import gymnasium
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v1")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> int(env.unwrapped.action_masks().sum())
            4
        """
        self._begun()
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        """Return the table as text or as an array of pixels, as ``render_mode`` says.

        Example:
            >>> import gymnasium
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v1", render_mode="ansi")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> env.render().splitlines()[0]
            'F1 C-  F2 D-  F3 H-  F4 S-'
        """
        self._begun()
        return self._games.render(0)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_game": self._game and self.game, "_line": []}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        if "_line" not in saved:  # Release 0.2.0 kept other fields.
            self._line, self._status = [], self._games.episodes.statuses[0]
            self._mask = np.array([*saved.get("_mask", ())], np.int8)

    def _begun(self) -> Game:
        if self._game is None:
            raise NoGameYetError("call reset() first")
        return self._game

    def _start(self, opening: _games.Opening) -> dict[str, object]:
        """Take up the game that has just been started."""
        state, number = opening
        self._game = Game(state) if number is None else Game.new(state.variant, number)
        self._line, self._status = [], PLAYING
        return self._play(_games.WAIT)[2]

    def _play(self, action: int) -> tuple[float, bool, dict[str, object]]:
        """Return the reward, whether the game is over, and the info."""
        move, status, masked, gain, cards_home = self._games.episodes.step_alone(action)
        if move:
            self._line.append(move)
        has_won = self._status == PLAYING and status == WON
        self._status, self._mask = status, self._games.masks[0]
        info = {
            "action_mask": self._mask.copy(),
            "masked": masked,
            "status": self._games.shown_statuses[status],
            "cards_home": cards_home,
        }
        return gain / self._games.tables.cards + has_won, status != PLAYING, info


class YukonEnvV1(_OneGame):
    """The Gymnasium environment ``Yukon-v1``, which plays one game of any variant.

    ``gymnasium.make`` passes its keyword arguments on to this class, and wraps the result. The
    manual describes the :ref:`actions <actions>` and the :ref:`observations <observations>`, and
    :func:`move_to_action` gives the action for a move. Use ``env.unwrapped`` to reach :attr:`game`,
    :attr:`view` and :meth:`action_masks`.

    Args:
        variant: The game to play, as a name or a :class:`~yukonrules.Variant`.
        deals: The deal numbers from which each episode is drawn at random. By default they are not
            restricted.
        render_mode: ``"ansi"`` for text, ``"rgb_array"`` for pixels, or ``None``.
        mask_repeats: Whether to mask an action that returns to an earlier position of the episode.
        numeric_info: Whether ``info["status"]`` is an integer in place of a string.

    Raises:
        yukonrules.YukonError: If the variant or the render mode is unknown, or a deal number is out
            of range.

    Example:
        >>> import gymnasium
        >>> env = gymnasium.make("yukonrules.gym:Yukon-v1", variant="scorpion", deals=[7])
        >>> observation, info = env.reset(seed=1)
        >>> env.unwrapped.game
        <Game of 'scorpion', deal 7, at move 0>
    """

    def __init__(
        self,
        variant: str | Variant = "yukon-kings",
        *,
        deals: Iterable[int] | None = None,
        render_mode: str | None = None,
        mask_repeats: bool = False,
        numeric_info: bool = False,
    ) -> None:
        games = _games.Games(variant, 1, deals, render_mode, mask_repeats, numeric_info)
        super().__init__(games, render_mode)
        self.observation_space = _encoding.observation_space(self._games.tables)

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, dict[str, object]]:
        """Start a new episode.

        Args:
            seed: A seed for the generator that chooses the deals.
            options: ``{"deal": number}`` to play that deal, or ``{"state": state}`` to start from
                that position. By default a deal is chosen at random.

        Returns:
            The observation and the ``info`` dictionary, which holds the ``action_mask``.

        Raises:
            yukonrules.YukonError: If an option is unknown, the number is out of range, or the state
                is of another variant.

        Example:
            >>> import gymnasium
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v1")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> observation["cards"].shape, info["status"]
            ((52, 5), 'playing')
        """
        opening = self._games.opening(options, "deal", "state")
        super().reset(seed=seed)
        info = self._start(self._games.start(0, opening, self.np_random))
        return self._games.observation(0), info

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, object]]:
        """Play an action.

        Args:
            action: An index into the action space. A masked action changes nothing.

        Returns:
            The observation, the reward, whether the episode has terminated, whether it was
            truncated, and the ``info`` dictionary.

        Raises:
            yukonrules.YukonError: If the action is outside the action space.

        Example:
            >>> import gymnasium
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v1")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> observation, reward, terminated, truncated, info = env.step(29)
            >>> round(reward * 52), terminated
            (1, False)
        """
        self._begun()
        reward, is_over, info = self._play(checked_action(self._games.episodes.encoder, action))
        return self._games.observation(0), reward, is_over, False, info


class YukonEnv(_OneGame):
    """The Gymnasium environment ``Yukon-v0``. New programs should use :class:`YukonEnvV1`.

    It plays only variants that have no places besides the piles and the foundations, and that do
    not send whole suits home.

    Args:
        variant: The game to play, as a name or a :class:`~yukonrules.Variant`.
        max_steps: The number of steps after which an episode is truncated. The default is the
            ``max_episode_steps`` given to ``gymnasium.make``, or else 500 for each deck.
        render_mode: ``"ansi"`` for text, ``"rgb_array"`` for pixels, or ``None``.

    Raises:
        yukonrules.YukonError: If the render mode is unknown, the variant needs ``Yukon-v1``, or
            ``max_steps`` is below 1.

    Example:
        >>> from yukonrules import gym
        >>> env = gym.YukonEnv("yukon-kings", max_steps=100)
        >>> observation, info = env.reset(options={"deal": 1})
        >>> int(info["action_mask"].sum())
        4
    """

    def __init__(
        self,
        variant: str | Variant = "yukon-kings",
        *,
        max_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(_games.Games(variant, 1, None, render_mode), render_mode)
        _encoding.refuse_relatives(self._games.variant)
        default = _STEPS_A_DECK * self._games.tables.decks
        self._max_steps = default if max_steps is None else at_least(1, max_steps, "max_steps")
        self.observation_space = _encoding.first_observation_space(self._games.tables)

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, dict[str, object]]:
        """Start a new episode.

        Args:
            seed: A seed for the generator that chooses the deals.
            options: ``{"deal": number}`` to play that deal. By default a deal is chosen at random.

        Returns:
            The observation and the ``info`` dictionary, which holds the ``action_mask``.

        Raises:
            yukonrules.YukonError: If an option is unknown, or the number is out of range.

        Example:
            >>> from yukonrules import gym
            >>> observation, info = gym.YukonEnv().reset(seed=1)
            >>> observation["tableau"].shape
            (7, 52)
        """
        opening = self._games.opening(options, "deal")
        super().reset(seed=seed)
        info = self._start(self._games.start(0, opening, self.np_random, _draw_as_first_version))
        self._steps, self._is_over = 0, False
        return _encoding.as_first_observation(self._games.episodes.board), info

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, object]]:
        """Play an action.

        Args:
            action: An index into the action space. A masked action changes nothing, but counts as a
                step.

        Returns:
            The observation, the reward, whether the episode has terminated, whether it was
            truncated, and the ``info`` dictionary.

        Raises:
            yukonrules.YukonError: If the action is outside the action space.

        Example:
            >>> from yukonrules import gym
            >>> env = gym.YukonEnv(max_steps=1)
            >>> observation, info = env.reset(options={"deal": 1})
            >>> observation, reward, terminated, truncated, info = env.step(29)
            >>> terminated, truncated
            (False, True)
        """
        self._begun()
        episodes, was_over = self._games.episodes, self._is_over
        number = checked_action(episodes.encoder, action)
        reward, self._is_over, info = self._play(_games.WAIT if was_over else number)
        if self._is_over:  # In this version, every action is masked from then on.
            self._mask = np.zeros_like(self._mask)
            info["action_mask"] = self._mask.copy()
            info["masked"] = was_over or info["masked"]
        self._steps += 1
        truncated = not self._is_over and self._steps >= self._max_steps
        observation = _encoding.as_first_observation(episodes.board)
        return observation, reward, self._is_over, truncated, info


def _draw_as_first_version(rng: np.random.Generator) -> int:
    return int(rng.integers(1, 2**63))


def adopt_step_limit(env: gymnasium.Env[Any, Any]) -> gymnasium.Env[Any, Any]:
    """Let ``max_episode_steps`` replace Yukon-v0's default. ``make`` tells only its wrappers."""
    inner, spec = env.unwrapped, env.spec
    if not isinstance(inner, YukonEnv) or spec is None:
        return env
    if spec.max_episode_steps and not spec.kwargs.get("max_steps"):
        # In the spec too, since an environment that is made from that does not come through here.
        inner._max_steps = spec.kwargs["max_steps"] = spec.max_episode_steps
    return env
