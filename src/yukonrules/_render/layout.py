"""The layout of the table: which cards show, where they lie, and the words that go with them.

SVG and pixels are drawn from a :class:`Table`. Text has its own spacing, and shares the rest.
"""

import enum
import functools
import math
from typing import NamedTuple

from yukonrules._model.arguments import counted
from yukonrules._model.cards import Card
from yukonrules._model.moves import TABLEAU, Area, Place
from yukonrules._model.positions import Position
from yukonrules._model.variant import Variant

WIDTH, HEIGHT = 72, 100  # Of a card.
# Arrows run down the gaps between columns, and along a lane below each row.
MARGIN, GAP, LANE = 22, 18, 16
FANNED = Area.RESERVE, Area.WASTE  # These spread to the right, over two columns.
CARDS_IN_A_FAN = 3

_FIRST_ROW, _BETWEEN_ROWS = 68, 46
_FACE_UP_STEP, _FACE_DOWN_STEP, _FAN_STEP = 25, 9, 30
_TIGHTEST_STEP = 22  # Any less would cut into the ranks.
_FEWEST_COLUMNS = 4
_FROM_THE_LEFT = Area.STOCK, Area.WASTE, Area.RESERVE, Area.CELL


class Showing(enum.Enum):
    """How much of a card the next one leaves in sight. The rest is not drawn."""

    ALL = enum.auto()
    TOP_EDGE = enum.auto()
    LEFT_EDGE = enum.auto()
    HALF_EDGE = enum.auto()  # Of the top edge, in a pile that lies two cards to a row.

    @property
    def width(self) -> int:
        return WIDTH // 2 if self is Showing.HALF_EDGE else WIDTH


class Spot(NamedTuple):
    card: Card | None
    x: int
    y: int
    showing: Showing


class Table:
    """A table grows with its tallest pile, unless it is fixed: then tall piles are squeezed."""

    def __init__(self, position: Position, *, is_fixed: bool = False) -> None:
        variant = position.variant
        self.position = position
        columns, self._grid = _grid_of(variant)
        # Random play seldom builds a pile of more rows than this.
        rows = max(20 + 6 * variant.decks, 13 + max(variant.layout.face_up) // 2)
        self._room = rows * _TIGHTEST_STEP if is_fixed else math.inf
        self.shown = {place: self._spread(place) for place in variant.places}
        if is_fixed:
            lowest = self.origin(Place.tableau(0))[1] + int(self._room)
        else:
            lowest = max(self.corner(place)[1] for place in self.shown)
        self.width = 2 * MARGIN + columns * (WIDTH + GAP) - GAP
        self.height = lowest + HEIGHT + LANE + 12

    def origin(self, place: Place) -> tuple[int, int]:
        column, row = self._grid[place]
        return MARGIN + column * (WIDTH + GAP), _FIRST_ROW + row * (HEIGHT + _BETWEEN_ROWS)

    def corner(self, place: Place, count: int = 1) -> tuple[int, int]:
        """Return the corner of the ``count``-th card from the top, or of the empty place."""
        spots = self.shown[place][-max(count, 1) :]
        return (spots[0].x, spots[0].y) if spots else self.origin(place)

    def _spread(self, place: Place) -> list[Spot]:
        cards, (x, y) = cards_at(self.position, place), self.origin(place)
        if not cards:
            return []
        if place.area is TABLEAU:
            return _spread_down(cards, x, y, self._room)
        *covered, top = cards[-CARDS_IN_A_FAN:]
        fan = [Spot(c, x + i * _FAN_STEP, y, Showing.LEFT_EDGE) for i, c in enumerate(covered)]
        return [*fan, Spot(top, x + len(fan) * _FAN_STEP, y, Showing.ALL)]


def cards_at(position: Position, place: Place) -> list[Card | None]:
    """Return the cards that a player can look at, bottom first, with None for a back."""
    pile = position.pile(place)
    cards = [*[None] * pile.hidden, *pile.face_up]
    return cards if place.area is TABLEAU or place.area in FANNED else cards[-1:]


def caption(position: Position, place: Place) -> str:
    """Name a place as a move does, and count its cards if the picture cannot show how many."""
    is_counted = place.area in (Area.STOCK, *FANNED)
    return f"{place} ({len(position.pile(place))})" if is_counted else str(place)


def contents_in_words(position: Position, place: Place) -> str:
    cards = len(position.pile(place))
    count = counted(cards, "card") if cards else "empty"
    passes = pass_in_words(position) if place.area is Area.STOCK else ""
    return f"{count}, {passes}" if passes else count


def pass_in_words(position: Position) -> str:
    """Say how far the passes through the stock have got, or nothing if there is no waste."""
    stock = position.variant.stock
    if stock is None or stock.draw is None:
        return ""
    return f"pass {position.pass_number} of {stock.passes}" if stock.passes else "no pass limit"


def _spread_down(cards: list[Card | None], x: int, y: int, room: float) -> list[Spot]:
    """Lay a pile whose top card may be ``room`` below its first."""
    *covered, top = cards
    hidden = covered.count(None)
    face_up = len(covered) - hidden
    # The backs give way first, then the faces close up, and at last they lie two to a row.
    down = int(min(hidden * _FACE_DOWN_STEP, max(room - face_up * _TIGHTEST_STEP, _FACE_UP_STEP)))
    in_a_row = 1 if face_up * _TIGHTEST_STEP <= room - down else 2
    showing = Showing.TOP_EDGE if in_a_row == 1 else Showing.HALF_EDGE
    rows = math.ceil(face_up / in_a_row)
    step = min(_FACE_UP_STEP, (room - down) / max(rows, 1))
    spots = [Spot(None, x, y + index * down // hidden, Showing.TOP_EDGE) for index in range(hidden)]
    for index, card in enumerate(covered[hidden:]):
        row, side = divmod(index, in_a_row)
        spots.append(Spot(card, x + side * WIDTH // 2, y + down + int(row * step), showing))
    return [*spots, Spot(top, x, y + down + int(rows * step), Showing.ALL)]


@functools.lru_cache(maxsize=64)
def _grid_of(variant: Variant) -> tuple[int, dict[Place, tuple[int, int]]]:
    """Return the number of columns, and the column and row of each place.

    The foundations are at the top right, and the other places beside them or else below.
    """
    piles, homes = len(variant.layout.face_up), len(variant.foundation_suits)
    columns = max(piles, _FEWEST_COLUMNS)
    homes_in_a_row = min(homes, columns // 4 * 4)
    spots = {}
    for index in range(homes):
        row, column = divmod(index, homes_in_a_row)
        spots[Place.foundation(index)] = columns - homes_in_a_row + column, row

    others = [place for area in _FROM_THE_LEFT for place in variant.places if place.area is area]
    widths = [1 + (place.area in FANNED) for place in others]
    column, row = 0, 0 if sum(widths) + homes_in_a_row <= columns else _rows_of(spots)
    for place, width in zip(others, widths, strict=True):
        if column + width > columns:
            column, row = 0, row + 1
        spots[place] = column, row
        column += width

    row = _rows_of(spots)
    return columns, spots | {Place.tableau(i): (i, row) for i in range(piles)}


def _rows_of(spots: dict[Place, tuple[int, int]]) -> int:
    return max((row + 1 for _, row in spots.values()), default=0)
