"""Moves as the engine names them, and a store of ready-made ones."""

from _thread import allocate_lock
from collections.abc import Callable
from typing import Any

from yukonrules._engine.codes import FOUNDATION, STOCK
from yukonrules._engine.places import Descriptor

_FILLING = allocate_lock()


class Step:
    """The top ``count`` cards of one place go to another. From the stock to itself is the deal."""

    def __init__(self, source: Descriptor, count: int, target: Descriptor) -> None:
        self.source = source.index
        self.count = count
        self.target = target.index
        self.source_area = source.area
        self.target_area = target.area
        self.goes_home = target.area == FOUNDATION
        self.takes_back = source.area == FOUNDATION
        self.deals = source.area == STOCK


class MoveStore:
    """One object for each move, made when first needed: making it costs more than finding it.

    ``rows[source][count][target]`` is the move, once ``fill`` has made that row.
    """

    def __init__(
        self,
        places: list[Descriptor],
        most_cards: int,
        make: Callable[[Descriptor, int, Descriptor], object],
    ) -> None:
        self._places = places
        self._make = make
        self.rows: list[list[list[object] | None]] = [[None] * (most_cards + 1) for _ in places]

    def fill(self, source: int, count: int) -> list[object]:
        row: list[object] = []
        for target in self._places:
            row.append(self._make(self._places[source], count, target))
        with _FILLING:  # Another thread may be reading a row, so none is ever replaced.
            if self.rows[source][count] is None:
                self.rows[source][count] = row
        return row

    def get(self, source: int, count: int, target: int) -> Any:
        row = self.rows[source][count]
        return self.fill(source, count)[target] if row is None else row[target]
