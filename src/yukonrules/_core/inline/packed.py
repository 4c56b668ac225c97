"""A move as one integer: the top ``count`` cards of ``source`` go to ``target``.

From the highest bits down it holds the source, the count, the target and the flags below, so moves
sort in that order. The deal is one card from the stock to itself. ``Tables.move`` packs a move.

A search also has *fetches*, which are moves from the stock to another place. One deals ``count``
times, and then moves the top card of the waste.
"""

from collections.abc import Callable
from typing import Any

NO_MOVE = 0

FROM_PILE, TO_PILE, TO_CELL, GOES_HOME, TAKES_BACK, DEALS = 1, 2, 4, 8, 16, 32

TARGET_SHIFT, COUNT_SHIFT, SOURCE_SHIFT, MOVE_BITS = 6, 13, 22, 29
PLACE_MASK, COUNT_MASK = 127, 511


def source(move: int) -> int:
    return move >> SOURCE_SHIFT


def count(move: int) -> int:
    return (move >> COUNT_SHIFT) & COUNT_MASK


def target(move: int) -> int:
    return (move >> TARGET_SHIFT) & PLACE_MASK


def mapped(function: Callable[[int], Any], moves: list[int], size: int, memo: list[Any]) -> Any:
    """Return a tuple of what a pure function gives for each of the first ``size`` moves.

    Compiled, it keeps the results in ``memo``, which starts as None for each source and count.
    """
    return tuple(map(function, moves[:size]))
