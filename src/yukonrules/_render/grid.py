"""Where each place lies in a picture, in columns and rows."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

from yukonrules._model.moves import Area, Place
from yukonrules._model.positions import Position
from yukonrules._model.variant import Variant

FANNED = Area.RESERVE, Area.WASTE  # These spread to the right, over two columns.
CARDS_IN_A_FAN = 3
_COUNTED = Area.STOCK, *FANNED
_FEWEST_COLUMNS = 4
_FROM_THE_LEFT = Area.STOCK, Area.WASTE, Area.RESERVE, Area.CELL


class Grid(NamedTuple):
    columns: int
    tableau_row: int  # The last one.
    spots: Mapping[Place, tuple[int, int]]  # Column and row.


@functools.lru_cache(maxsize=64)
def grid_of(variant: Variant) -> Grid:
    """Put the foundations at the top right, and the other places beside them or else below."""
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
    return Grid(columns, row, spots | {Place.tableau(i): (i, row) for i in range(piles)})


def caption(position: Position, place: Place) -> str:
    """Name a place as a move does, and count its cards if the picture cannot show how many."""
    return f"{place} ({len(position.pile(place))})" if place.area in _COUNTED else str(place)


def _rows_of(spots: Mapping[Place, tuple[int, int]]) -> int:
    return max((row + 1 for _, row in spots.values()), default=0)
