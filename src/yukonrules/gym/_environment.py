"""The environment for one game at a time."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from yukonrules import Variant, View, observe
from yukonrules._core.inline.codes import PLAYING, WON
from yukonrules._game.game import Game
from yukonrules._model.boards import moves_of
from yukonrules.gym import _games
from yukonrules.gym._encoding import Observation, checked_action, observation_space


class NoGameYetError(gymnasium.error.ResetNeeded, AttributeError):
    """It is an AttributeError too, so that ``hasattr`` can ask."""


class YukonEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The Gymnasium environment ``Yukon-v2``, which plays one game of any variant.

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

    Raises:
        yukonrules.YukonError: If the variant or the render mode is unknown, or a deal number is out
            of range.

    Example:
        >>> import gymnasium
        >>> env = gymnasium.make("yukonrules.gym:Yukon-v2", variant="scorpion", deals=[7])
        >>> observation, info = env.reset(seed=1)
        >>> env.unwrapped.game
        <Game of 'scorpion', deal 7, at move 0>
    """

    metadata = _games.METADATA

    def __init__(
        self,
        variant: str | Variant = "yukon-kings",
        *,
        deals: Iterable[int] | None = None,
        render_mode: str | None = None,
        mask_repeats: bool = True,
    ) -> None:
        self._games = games = _games.Games(variant, 1, deals, render_mode, mask_repeats)
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(games.episodes.encoder.actions)
        self.observation_space = observation_space(games.tables)
        self._game: Game | None = None
        self._line: list[int] = []  # The packed moves that ``_game`` still lacks.
        self._status = PLAYING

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
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v2")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> observation["cards"].shape, info["status"]
            ((52, 5), 0)
        """
        opening = self._games.opening(options, "deal", "state")
        super().reset(seed=seed)
        self._game = None  # In case a house rule raises.
        state, number = self._games.start(0, opening, self.np_random, self.np_random_seed)
        self._game = Game(state) if number is None else Game.new(state.variant, number)
        self._line, self._status = [], PLAYING
        *_, info = self._play(_games.WAIT)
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
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v2")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> observation, reward, terminated, truncated, info = env.step(29)
            >>> round(reward * 52), terminated
            (1, False)
        """
        self._begun()
        reward, is_over, info = self._play(checked_action(self._games.episodes.encoder, action))
        return self._games.observation(0), reward, is_over, False, info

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
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v2")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> int(env.unwrapped.action_masks().sum())
            4
        """
        self._begun()
        return np.array(self._games.masks[0], np.bool_)

    def render(self) -> Any:
        """Return the table as text or as an array of pixels, as ``render_mode`` says.

        Example:
            >>> import gymnasium
            >>> env = gymnasium.make("yukonrules.gym:Yukon-v2", render_mode="ansi")
            >>> observation, info = env.reset(options={"deal": 1})
            >>> env.render().splitlines()[0]
            'F1 C-  F2 D-  F3 H-  F4 S-'
        """
        self._begun()
        return self._games.render(0)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_game": self._game and self.game, "_line": []}

    def _begun(self) -> Game:
        if self._game is None:
            raise NoGameYetError("call reset() first")
        return self._game

    def _play(self, action: int) -> tuple[float, bool, dict[str, object]]:
        """Return the reward, whether the game is over, and the info."""
        move, status, masked, gain, cards_home = self._games.episodes.step_alone(action)
        if move:
            self._line.append(move)
        has_won = self._status == PLAYING and status == WON
        self._status = status
        info = {
            "action_mask": self._games.masks[0].copy(),
            "masked": masked,
            "status": status,
            "is_success": status == WON,
            "cards_home": cards_home,
        }
        return gain / self._games.tables.cards + has_won, status != PLAYING, info
