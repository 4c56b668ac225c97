"""Recognising a game in which moves are left, but no hope."""

from yukonrules._core.rules.movegen import generate
from yukonrules._core.search.stuck import StuckCheck, advances_at_once
from yukonrules._model.boards import board_of
from yukonrules._model.positions import Position


def is_stuck(position: Position) -> bool:
    """Say whether the game is certainly beyond winning, whatever the face-down cards are.

    It is true when no series of moves wins, shows a new card or brings more cards home than are
    there now. So it is true of a lost game, and false of a won one. It always finds that out if at
    most 10,000 positions can be reached, and mostly if there are more. False does not mean that the
    game can be won.

    >>> is_stuck(deal(YUKON_KINGS, 1))
    False
    """
    with board_of(position) as board:
        size = generate(board, True)
        # Most calls end here, which spares them setting up the search.
        return not advances_at_once(board, size, True) and StuckCheck(board).is_stuck(size)
