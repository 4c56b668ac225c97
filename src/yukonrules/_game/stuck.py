"""Recognising a game in which moves are left, but no hope."""

from yukonrules._model.boards import board_of
from yukonrules._model.positions import Position
from yukonrules._search.stuck import StuckCheck


def is_stuck(position: Position) -> bool:
    """Say whether the game is certainly beyond winning, whatever the face-down cards are.

    It is true when no series of moves wins, shows a new card or brings more cards home than are
    there now. So it is true of a lost game, and false of a won one. It always finds that out if at
    most 10,000 positions can be reached, and mostly if there are more. False does not mean that the
    game can be won.

    >>> is_stuck(deal(YUKON_KINGS, 1))
    False
    """
    board = board_of(position)
    return StuckCheck(board).is_stuck(board.steps())
