"""What the environments share: their arguments, their deals and their pictures."""

import enum
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yukonrules import GameState, Variant, YukonError, deal, observe
from yukonrules._catalog import get_variant
from yukonrules._core.encoding.episodes import Episodes
from yukonrules._core.inline.codes import ABSENT, PLAYING
from yukonrules._core.inline.packed import NO_MOVE
from yukonrules._model.arguments import expect, head, integer
from yukonrules._model.positions import make_state
from yukonrules._model.variant import tables_of
from yukonrules._render.text_picture import render_text
from yukonrules._rules import deal_number
from yukonrules.gym._encoding import Observation, arrays_of

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
WAIT = ABSENT  # In place of an action, for a game that has just been dealt.
_DRAWS = 100
_MOST_LISTED_DEALS = 10**6

Picture = str | NDArray[np.uint8]
Opening = tuple[GameState, int | None]  # Where an episode begins, and its deal's number, if any.


class EpisodeStatus(enum.IntEnum):
    """What the integer in ``info["status"]`` means. Every status but the first ends the episode.

    Attributes:
        PLAYING: The game goes on.
        WON: The game is won.
        LOST: No move is legal.
        STUCK: Moves are left, but :func:`~yukonrules.is_stuck` is true.
        CORNERED: Moves are left, but each would repeat a position, and so is masked.

    Example:
        >>> from yukonrules import gym
        >>> observation, info = gym.YukonEnv().reset(seed=1)
        >>> gym.EpisodeStatus(info["status"])
        <EpisodeStatus.PLAYING: 0>
    """

    # These are the core's codes.
    PLAYING = 0
    WON = 1
    LOST = 2
    STUCK = 3
    CORNERED = 4


class Games:
    def __init__(
        self,
        variant: str | Variant,
        count: int,
        deals: Iterable[int] | None,
        render_mode: str | None,
        mask_repeats: bool,
    ) -> None:
        named = get_variant(variant) if isinstance(variant, str) else variant
        self.variant = expect(named, Variant, "variant")
        self.tables = tables_of(named)
        self.episodes = Episodes(self.tables, count, expect(mask_repeats, bool, "mask_repeats"))
        # These arrays are the core's own, and change with every step.
        self.arrays = arrays_of(self.episodes.encoder, count)
        self.masks = np.frombuffer(self.episodes.encoder.masks, np.int8).reshape(count, -1)
        self.statuses = np.frombuffer(self.episodes.statuses, np.uint8)
        self.was_masked = np.frombuffer(self.episodes.was_masked, np.bool_)
        self.has_begun = False
        self._deals = None if deals is None else _checked_deals(deals)
        if render_mode not in (None, *METADATA["render_modes"]):
            raise YukonError(f"the render modes are 'ansi' and 'rgb_array', not {render_mode!r}")
        self._render_mode = render_mode

    def __getstate__(self) -> dict[str, Any]:
        """The core's objects cannot be copied or pickled, but the states on their tables can."""
        states = [self.state(game) if self.has_begun else None for game in range(len(self.masks))]
        options = self._deals, self._render_mode, self.episodes.masks_repeats
        games = len(states) if self.episodes.masks_repeats else 0
        visits = [*map(self.episodes.visits.rows, range(games))]
        arguments = self.variant, len(states), *options
        return {"states": states, "visits": visits, "arguments": arguments}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__init__(*saved["arguments"])  # type: ignore[misc]
        if None not in saved["states"]:
            for game, state in enumerate(saved["states"]):
                self._begin(game, state)
            for game, rows in enumerate(saved["visits"]):
                for row in rows:  # The last is the game's own position.
                    self.episodes.board.load(row)
                    self.episodes.visits.add(game, NO_MOVE)
            self.episodes.step([WAIT] * len(saved["states"]))

    def opening(self, options: Mapping[str, object] | None, *known: str) -> Opening | None:
        """Check the options of a reset, and return the opening that they name, if any.

        It changes nothing, so a reset that calls it first can fail without leaving a trace.
        """
        options = options or {}
        if unknown := sorted(set(options) - set(known)):
            names = " and ".join(map(repr, known))
            raise YukonError(f"the options are {names}, not {unknown[0]!r}")
        if "deal" in options and "state" in options:
            raise YukonError("give a deal or a state, not both")
        if "deal" in options:
            number = integer(options["deal"], "deal")
            return deal(self.variant, number), number
        if "state" in options:
            state = expect(options["state"], GameState, "state")
            if state.variant != self.variant:
                raise YukonError(f"the state is not one of this environment's {self.variant.name}")
            return state, None
        return None

    def start(
        self, game: int, opening: Opening | None, rng: np.random.Generator, seed: int
    ) -> Opening:
        """Begin a game with an opening, or else with a deal that is drawn. Return it."""
        if opening is not None:
            self._begin(game, opening[0])
            return opening
        for _ in range(_DRAWS):
            number = _draw_number(rng, seed)
            if self._deals is not None:
                number = self._deals[number % _size(self._deals)]
            state = deal(self.variant, number)
            if self._begin(game, state) == PLAYING:
                break
        return state, number

    def _begin(self, game: int, state: GameState) -> int:
        status = self.episodes.start(game, state._row)  # First, since a house rule may raise.
        self.has_begun = True
        return status

    def observation(self, game: int) -> Observation:
        return {key: array[game].copy() for key, array in self.arrays.items()}

    def state(self, game: int) -> GameState:
        return make_state(self.variant, self.episodes.row(game))

    def render(self, game: int) -> Picture | None:
        if self._render_mode == "ansi":
            return render_text(self.state(game)) + "\n"
        if self._render_mode is None:
            return None
        from yukonrules._render.pixel_picture import render_pixels  # It needs Pillow and resvg.

        return render_pixels(observe(self.state(game)))


def _draw_number(rng: np.random.Generator, seed: int) -> int:
    """Draw from 2**64 numbers, or from half as many if the seed is a short one.

    The deals of such a seed are part of the environment's contract, and are no secret anyway.
    When it is given none, Gymnasium takes a seed of 128 bits from the system.
    """
    bits = int(rng.bit_generator.random_raw())  # integers() would cost as much as the deal.
    return (bits >> 1 if seed < 2**64 else bits) or 1


def _checked_deals(deals: Iterable[int]) -> Sequence[int]:
    if not isinstance(deals, range):
        deals = [*map(deal_number, head(deals, "deals", _MOST_LISTED_DEALS))]
        if len(deals) > _MOST_LISTED_DEALS:
            raise YukonError(f"give more than {_MOST_LISTED_DEALS:,} deals as a range")
    if not deals:
        raise YukonError("deals must have at least one number")
    deal_number(deals[0])
    deal_number(deals[-1])
    return deals


def _size(deals: Sequence[int]) -> int:
    # len() cannot count a range of over 2**63 numbers.
    return deals.index(deals[-1]) + 1 if isinstance(deals, range) else len(deals)
