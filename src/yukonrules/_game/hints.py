"""Suggesting moves from the visible cards. ``_search/hinting.py`` says why they never loop."""

import enum
from collections.abc import Iterable

import attrs

from yukonrules._engine.board import Board
from yukonrules._engine.codes import FLOOR, PILE, SUITS
from yukonrules._engine.steps import Step
from yukonrules._model.arguments import expect_all, integer, shown
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.errors import YukonError
from yukonrules._model.moves import Area, Move, Place
from yukonrules._model.positions import Position
from yukonrules._rules import targets
from yukonrules._search.appraisal import Appraisal
from yukonrules._search.hinting import gains, hinted_lines


class Purpose(enum.Enum):
    """What a hint's line achieves. Each value is a stable key, to translate the message by.

    >>> Purpose.TURNS_A_CARD.message
    'It turns a face-down card.'
    """

    WINS = "wins"
    TURNS_A_CARD = "turns-a-card"
    SENDS_HOME = "sends-home"
    FREES_AN_ACE = "frees-an-ace"
    EMPTIES_A_PILE = "empties-a-pile"
    BRINGS_A_CARD_IN = "brings-a-card-in"
    BUILDS = "builds"
    DEALS = "deals"

    @property
    def message(self) -> str:
        """A sentence fit to show a player."""
        return _MESSAGES[self]


_MESSAGES = {
    Purpose.WINS: "It wins the game.",
    Purpose.TURNS_A_CARD: "It turns a face-down card.",
    Purpose.SENDS_HOME: "It gets a card home.",
    Purpose.FREES_AN_ACE: "It frees an Ace.",
    Purpose.EMPTIES_A_PILE: "It empties a pile.",
    Purpose.BRINGS_A_CARD_IN: "It brings a card onto the piles.",
    Purpose.BUILDS: "It puts a card where it fits.",
    Purpose.DEALS: "It brings new cards from the stock.",
}


def _as_line(moves: Iterable[Move]) -> tuple[Move, ...]:
    return expect_all(moves, Move, "line")


@attrs.frozen
class Hint:
    """A suggested move, and why.

    >>> best = hints(deal(YUKON_KINGS, 1))[0]
    >>> best.purpose.name, best.line[0] == best.move
    ('TURNS_A_CARD', True)
    """

    move: Move
    """What to play now."""
    purpose: Purpose
    """What that leads to."""
    line: tuple[Move, ...] = attrs.field(converter=_as_line)
    """The moves that get there, starting with :attr:`move`. Only the last may show a new card."""


def hint(position: Position) -> Move | None:
    """Suggest a move, or return ``None`` if no way forward is in sight.

    It uses only the cards that a player sees. There is always a hint when a move shows a new card
    or sends one home, and following hints never repeats a position. A card is taken back only when
    no other way on is in sight.

    >>> state = deal(YUKON_KINGS, 1)
    >>> hint(state) in legal_moves(state)
    True
    """
    board = board_of(position)
    lines = hinted_lines(board)
    return moves_of(board, lines[0][:1])[0] if lines else None


def hints(position: Position, limit: int = 3) -> tuple[Hint, ...]:
    """Return up to ``limit`` hints with different moves, best first. The first is :func:`hint`'s.

    >>> for each in hints(deal(YUKON_KINGS, 1), limit=1):
    ...     print(each.purpose.message)
    It turns a face-down card.

    :raises YukonError: if ``limit`` is negative.
    """
    if integer(limit, "limit") < 0:
        raise YukonError(f"limit must be 0 or more, not {shown(limit)}")
    lines = hinted_lines(board_of(position))[:limit]
    return tuple([_explained(board_of(position), line) for line in lines])


def best_move(position: Position, source: Place, count: int = 1) -> Move | None:
    """Return the best legal move of the top ``count`` cards of ``source``, for tap-to-move.

    That is home if they can go there, else the pile that looks best, and last an empty pile or a
    cell. A tap on the stock gives :data:`DEAL`. If the cards cannot move, the result is ``None``.

    >>> print(best_move(deal(YUKON_KINGS, 1), Place.tableau(1), 5))
    2:5>6
    """
    board = board_of(position)
    appraisal, start = Appraisal(board), board.snapshot()

    def drawbacks(target: Place) -> tuple[bool, bool, bool, int]:
        if target.area is not Area.TABLEAU:
            return target.area is Area.CELL, False, False, 0
        board.restore(start)
        is_empty, before = board.top(target.index) == FLOOR, appraisal.of_place(target.index)
        board.play(board.step(position._index_of(source), count, target.index))
        return False, True, is_empty, appraisal.of_place(target.index) - before

    target = min(targets(position, source, count), key=drawbacks, default=None)
    return None if target is None else Move(source, target, count)


def _explained(board: Board, line: list[Step]) -> Hint:
    """Cut a line at the first step that a player would call an achievement."""
    moves, fallback = moves_of(board, line), None
    for length, step in enumerate(line, start=1):
        purpose = _play_for_purpose(board, step)
        if purpose is Purpose.BUILDS:
            fallback = fallback or length
        elif purpose is not None:
            return Hint(moves[0], purpose, moves[:length])
    return Hint(moves[0], Purpose.BUILDS, moves[:fallback])


def _play_for_purpose(board: Board, step: Step) -> Purpose | None:
    if step.deals:
        purpose = Purpose.DEALS if board.deals_unseen_cards() else None
    elif board.turns_a_card(step):
        purpose = Purpose.TURNS_A_CARD
    elif step.goes_home:
        purpose = Purpose.SENDS_HOME
    elif not gains(board, step):
        purpose = None
    elif step.source_area != PILE:
        purpose = Purpose.BRINGS_A_CARD_IN
    elif board.beneath(step) < SUITS and board.tables.foundations:
        purpose = Purpose.FREES_AN_ACE
    else:
        purpose = Purpose.EMPTIES_A_PILE if board.beneath(step) == FLOOR else Purpose.BUILDS
    board.play(step)
    return Purpose.WINS if board.is_won() else purpose
