"""The environment."""

from collections.abc import Collection, Mapping
from typing import SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from yukonrules._formats.text_picture import render_text
from yukonrules._model.arguments import expect, integer
from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.errors import YukonError
from yukonrules._model.positions import GameState, View
from yukonrules._model.variant import Variant
from yukonrules._play.game import Game
from yukonrules._play.stuck import is_stuck
from yukonrules._rules.family import get_variant
from yukonrules._rules.moving import is_won
from yukonrules._rules.observation import observe
from yukonrules.gym._actions import action_count, checked_action, legal_actions
from yukonrules.gym._observations import Observation, observation_of, observation_space

_STEPS_A_DECK = 500
_DRAWS = 100


class YukonEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game of a variant, given by name or as a value. :doc:`/reference/gym` has its spaces.

    An episode is truncated after ``max_steps`` steps: by default 500 for each deck.

    >>> import gymnasium
    >>> env = gymnasium.make("yukonrules.gym:Yukon-v0", variant="yukon-kings")
    >>> observation, info = env.reset(options={"deal": 1})
    >>> int(info["action_mask"].sum())
    4

    :raises yukonrules.YukonError: for an unknown variant or render mode, or ``max_steps`` below 1.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium's own field)

    def __init__(
        self,
        variant: str | Variant = "yukon-kings",
        *,
        max_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        named = get_variant(variant) if isinstance(variant, str) else variant
        self._variant = expect(named, Variant, "variant")
        default_steps = _STEPS_A_DECK * named.decks
        self._max_steps = default_steps if max_steps is None else integer(max_steps, "max_steps")
        if self._max_steps < 1:
            raise YukonError(f"max_steps must be at least 1, not {max_steps}")
        if render_mode not in (None, "ansi"):
            raise YukonError(f"the only render mode is 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self._action_count = action_count(named)
        self.action_space = gymnasium.spaces.Discrete(self._action_count)
        self.observation_space = observation_space(named)
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The game so far, to save or replay. It shows the face-down cards: keep it from agents."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._game

    @property
    def view(self) -> View:
        """What the agent may know, for :func:`action_to_move` or for a bot."""
        return observe(self.game.state)

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, dict[str, object]]:
        """Deal at random, or the deal that ``options={"deal": number}`` names.

        :raises yukonrules.YukonError: for an unknown option, or a number out of range.
        """
        super().reset(seed=seed)
        options = options or {}
        if unknown := sorted(set(options) - {"deal"}):
            raise YukonError(f"the only option is 'deal', not {unknown[0]!r}")
        for _ in range(_DRAWS):
            number = options["deal"] if "deal" in options else self.np_random.integers(1, 2**63)
            self._enter(Game.new(self._variant, integer(number, "deal")))
            if self._status == "playing" or "deal" in options:
                break
        self._steps = 0
        self._is_over = False
        return observation_of(self.view), self._info(masked=False)

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, object]]:
        """Play an action. A masked one changes nothing, but counts as a step.

        :raises yukonrules.YukonError: if the action is outside the action space.
        """
        before = self.game.state
        number = checked_action(self._variant, action)
        masked = number not in self._unmasked()
        reward = 0.0
        if not masked and number in self._moves:
            self._enter(self.game.play(self._moves[number]))
            gain = _progress(self.game.state) - _progress(before)
            reward = gain / (DECK_SIZE * self._variant.decks) + (self._status == "won")
        self._steps += 1
        self._is_over = self._status != "playing"
        truncated = not self._is_over and self._steps >= self._max_steps
        return observation_of(self.view), reward, self._is_over, truncated, self._info(masked)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal. None is, once the episode has terminated."""
        mask = np.zeros(self._action_count, np.bool_)
        for action in self._unmasked():
            mask[action] = True
        return mask

    def render(self) -> str | None:
        """Return the table as text, if the render mode is ``"ansi"``."""
        return render_text(self.game.state) + "\n" if self.render_mode == "ansi" else None

    def _unmasked(self) -> Collection[int]:
        # A deal can have no move at all, and only a step can end an episode.
        return (self._moves or [0]) if self.game and not self._is_over else ()

    def _enter(self, game: Game) -> None:
        self._game = game
        self._moves = legal_actions(game.state)
        if not self._moves:
            self._status = "won" if is_won(game.state) else "lost"
        else:
            self._status = "stuck" if is_stuck(game.state) else "playing"

    def _info(self, masked: bool) -> dict[str, object]:
        return {
            "action_mask": self.action_masks().view(np.int8),
            "masked": masked,
            "status": self._status,
            "cards_home": self.game.state.cards_home,
        }


def _progress(state: GameState) -> int:
    return state.cards_home - sum([len(pile._down) for pile in state.tableau])
