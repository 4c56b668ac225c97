"""What the environments share: their arguments, their deals and their pictures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yukonrules import GameState, Variant, YukonError, deal, observe
from yukonrules._catalog import get_variant
from yukonrules._core.encoding.episodes import Episodes
from yukonrules._core.inline.codes import ABSENT, PLAYING
from yukonrules._model.arguments import expect, head, integer
from yukonrules._model.positions import make_state
from yukonrules._model.variant import tables_of
from yukonrules._render.text_picture import render_text
from yukonrules._rules import deal_number
from yukonrules.gym._encoding import Observation, arrays_of

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
STEP_LIMIT = 2_000  # Of an episode of Yukon-v1, unless another is asked for.
WAIT = ABSENT  # In place of an action, for a game that has just been dealt.
_STATUS_NAMES = "playing", "won", "lost", "stuck", "cornered"  # By the core's code.
_DRAWS = 100
_MOST_LISTED_DEALS = 10**6

Draw = Callable[[np.random.Generator], int]  # It draws a deal number.
Picture = str | NDArray[np.uint8]
Opening = tuple[GameState, int | None]  # Where an episode begins, and its deal's number, if any.


# Older pickles name this function.
def _draw_number(rng: np.random.Generator) -> int:
    # integers() would cost as much as the deal.
    return (int(rng.bit_generator.random_raw()) >> 1) or 1


class Games:
    def __init__(
        self,
        variant: str | Variant,
        count: int,
        deals: Iterable[int] | None,
        render_mode: str | None,
        mask_repeats: bool = False,
        numeric_info: bool = False,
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
        self._numeric_info = expect(numeric_info, bool, "numeric_info")
        # What ``info["status"]`` holds, by the core's code.
        self.shown_statuses = range(len(_STATUS_NAMES)) if numeric_info else _STATUS_NAMES
        self.has_begun = False
        self._deals = None if deals is None else _checked_deals(deals)
        if render_mode not in (None, *METADATA["render_modes"]):
            raise YukonError(f"the render modes are 'ansi' and 'rgb_array', not {render_mode!r}")
        self._render_mode = render_mode

    def __getstate__(self) -> dict[str, Any]:
        """The core's objects cannot be copied or pickled, but the states on their tables can."""
        states = [self.state(game) if self.has_begun else None for game in range(len(self.masks))]
        options = self._deals, self._render_mode, self.episodes.masks_repeats, self._numeric_info
        visits = [
            [make_state(self.variant, key) for key in keys] for keys in self.episodes.visits.keys
        ]
        arguments = self.variant, len(states), *options
        return {"states": states, "visits": visits, "arguments": arguments}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__init__(*saved["arguments"])  # type: ignore[misc]
        if None not in saved["states"]:
            for game, state in enumerate(saved["states"]):
                self._begin(game, state)
            for game, states in enumerate(saved.get("visits", ())):
                self.episodes.visits.keys[game].update(state._row for state in states)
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
        self,
        game: int,
        opening: Opening | None,
        rng: np.random.Generator,
        draw: Draw = _draw_number,
    ) -> Opening:
        """Begin a game with an opening, or else with a deal that is drawn. Return it."""
        if opening is not None:
            self._begin(game, opening[0])
            return opening
        for _ in range(_DRAWS):
            number = draw(rng)
            if self._deals is not None:
                number = self._deals[number % _size(self._deals)]
            state = deal(self.variant, number)
            if self._begin(game, state) == PLAYING:
                break
        return state, number

    def _begin(self, game: int, state: GameState) -> int:
        self.has_begun = True
        return self.episodes.start(game, state._row)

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
