"""Shared :class:`Move` objects, since making a move costs more than finding it.

The tables fill as they are used. The largest table that a variant can have bounds them.
"""

import functools

from yukonrules._model.moves import Move, Place
from yukonrules._model.variant import FOUNDATION_PLACES, TABLEAU_PLACES


class _MovesFrom(dict[int, tuple[Move, ...]]):
    """The moves from one place: ``table[count][target]``."""

    def __init__(self, source: Place, targets: tuple[Place, ...]) -> None:
        self._source = source
        self._targets = targets

    def __missing__(self, count: int) -> tuple[Move, ...]:
        row = self[count] = tuple([Move(self._source, place, count) for place in self._targets])
        return row


@functools.lru_cache(maxsize=8)
def between_piles(piles: int) -> tuple[_MovesFrom, ...]:
    """Return the table that is indexed by source pile, count and target pile."""
    places = TABLEAU_PLACES[:piles]
    return tuple(_MovesFrom(source, places) for source in places)


TO_FOUNDATION = tuple(_MovesFrom(source, FOUNDATION_PLACES) for source in TABLEAU_PLACES)
FROM_FOUNDATION = tuple(_MovesFrom(source, TABLEAU_PLACES) for source in FOUNDATION_PLACES)
