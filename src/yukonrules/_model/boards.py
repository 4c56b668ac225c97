"""The way from a position to the board that searches use, and from their steps back to moves."""

from collections.abc import Iterable

from yukonrules._engine.board import Board
from yukonrules._engine.hiding import masked
from yukonrules._engine.steps import Step
from yukonrules._model.moves import Move
from yukonrules._model.positions import Position, expect_position
from yukonrules._model.variant import tables_of


def board_of(position: Position, *, peek: bool = False) -> Board:
    """Return a new board. Unless it is to ``peek``, it has no unseen card to give away."""
    expect_position(position)
    tables = tables_of(position.variant)
    return Board(tables, list(position._piles) if peek else masked(tables, position._piles))


def moves_of(board: Board, steps: Iterable[Step]) -> tuple[Move, ...]:
    move = board.tables.moves.get
    return tuple([move(step.source, step.count, step.target) for step in steps])
