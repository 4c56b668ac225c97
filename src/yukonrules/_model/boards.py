"""The way from a position to the board that searches use, and from their packed moves back."""

from collections.abc import Iterable

from yukonrules._core.rules.board import Board, borrow_board
from yukonrules._core.rules.dealing import masked
from yukonrules._model.limits import finite_tuple
from yukonrules._model.moves import Move
from yukonrules._model.positions import Position, expect_position, unseen_of


def board_of(position: Position, *, peek: bool = False) -> Board:
    """Return a board that, unless it is to ``peek``, has no unseen card to give away.

    Used in a ``with`` statement, it is kept for the next caller.
    """
    expect_position(position)
    return borrow_board(position._tables, position._row if peek else masked(position._row))


def is_all_known(position: Position) -> bool:
    """Say whether the player can tell what every card is, as when only one is unseen."""
    return len(set(unseen_of(position))) <= 1


def moves_of(board: Board, line: Iterable[int]) -> tuple[Move, ...]:
    return tuple(map(board.tables.public_move, line))


def packed_move(position: Position, move: Move) -> int:
    """The move must be legal."""
    source, target = position._index_of(move.source), position._index_of(move.target)
    return position._tables.move(source, move.count, target)


def as_line(moves: Iterable[Move]) -> tuple[Move, ...]:
    return finite_tuple(moves, Move, "the moves")
