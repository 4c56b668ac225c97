"""Shared :class:`Move` objects, since making a move costs more than finding it.

The tables fill as they are used. The largest table that a variant can have bounds them.
"""

from yukonrules._model.moves import Move, Place
from yukonrules._model.variant import FOUNDATION_PLACES, TABLEAU_PLACES

_TABLEAU_SIZES_KEPT = 8


class _MovesFrom(dict[int, tuple[Move, ...]]):
    """The moves from one place: ``table[count][target]``."""

    def __init__(self, source: Place, targets: tuple[Place, ...]) -> None:
        self._source = source
        self._targets = targets

    def __missing__(self, count: int) -> tuple[Move, ...]:
        row = self[count] = tuple([Move(self._source, place, count) for place in self._targets])
        return row


class _BetweenPiles(dict[int, tuple[_MovesFrom, ...]]):
    """The moves within a tableau: ``table[piles][source][count][target]``."""

    def __missing__(self, piles: int) -> tuple[_MovesFrom, ...]:
        if len(self) >= _TABLEAU_SIZES_KEPT:
            self.clear()
        places = TABLEAU_PLACES[:piles]
        table = self[piles] = tuple(_MovesFrom(source, places) for source in places)
        return table


BETWEEN_PILES = _BetweenPiles()
TO_FOUNDATION = tuple(_MovesFrom(source, FOUNDATION_PLACES) for source in TABLEAU_PLACES)
FROM_FOUNDATION = tuple(_MovesFrom(source, TABLEAU_PLACES) for source in FOUNDATION_PLACES)
