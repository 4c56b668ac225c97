"""Suggesting moves from the visible cards. ``_core/search/hints.py`` says why they never loop."""

import enum

import attrs

from yukonrules._core.inline import packed
from yukonrules._core.inline.codes import FLOOR, SUIT_COUNT
from yukonrules._core.rules.board import Board, canonical_row
from yukonrules._core.search.evaluation import Evaluation
from yukonrules._core.search.hints import hinted_lines
from yukonrules._core.search.progress import gains
from yukonrules._model.boards import as_line, board_of, moves_of, packed_move
from yukonrules._model.limits import at_least
from yukonrules._model.moves import DEAL, Area, Move, Place
from yukonrules._model.positions import Position, unseen_of
from yukonrules._rules import targets
from yukonrules._weights.planner import planner_weights


class Purpose(enum.Enum):
    """What a :class:`Hint` achieves.

    Each member has a ``message`` in English. Its ``value`` is a stable key, which an app can use to
    translate that message.

    Attributes:
        WINS: It wins the game.
        TURNS_A_CARD: It turns a face-down card.
        SENDS_HOME: It gets a card home.
        FREES_AN_ACE: It frees an Ace.
        EMPTIES_A_PILE: It empties a pile.
        BRINGS_A_CARD_IN: It brings a card onto the piles.
        BUILDS: It puts a card where it fits.
        DEALS: It brings new cards from the stock.

    Example:
        >>> import yukonrules as yr
        >>> yr.Purpose.TURNS_A_CARD.value, yr.Purpose.TURNS_A_CARD.message
        ('turns-a-card', 'It turns a face-down card.')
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


@attrs.frozen
class Hint:
    """A suggested move and the reason for it, as :func:`hints` returns them.

    Attributes:
        move: The move to play now.
        purpose: What the move achieves, at once or after a few more moves.
        line: All the moves that achieve the purpose, starting with :attr:`move`. Only the last of
            them may turn a new card face up.

    Example:
        >>> import yukonrules as yr
        >>> best = yr.hints(yr.deal(yr.YUKON_KINGS, 1))[0]
        >>> best.purpose.name, best.line[0] == best.move
        ('TURNS_A_CARD', True)
    """

    move: Move
    purpose: Purpose
    line: tuple[Move, ...] = attrs.field(converter=as_line)


def hint(position: Position) -> Move | None:
    """Suggest a move, using only the cards that the player can see.

    There is always a hint if some move shows a new card or sends a card to a foundation. Following
    the hints never repeats a position. A hint takes a card back from a foundation only if nothing
    else useful was found. A hopeless game may still have hints, such as to empty a pile, so check
    :func:`outcome` as well.

    Args:
        position: A :class:`GameState` or a :class:`View`.

    Returns:
        The move, or ``None`` if no useful move was found.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> yr.hint(state) in yr.legal_moves(state)
        True
    """
    with board_of(position) as board:
        lines = _lines(position, board)
        return moves_of(board, lines[0][:1])[0] if lines else None


def hints(position: Position, limit: int = 3) -> tuple[Hint, ...]:
    """Suggest several moves, each with the reason for it.

    Args:
        position: A :class:`GameState` or a :class:`View`.
        limit: The most hints to return.

    Returns:
        Hints with different moves, best first. The first has the move that :func:`hint` gives.
        There are none if no useful move was found.

    Raises:
        YukonError: If ``limit`` is negative.

    Example:
        >>> import yukonrules as yr
        >>> for each in yr.hints(yr.deal(yr.YUKON_KINGS, 1), limit=1):
        ...     print(each.purpose.message)
        ...
        It turns a face-down card.
    """
    limit = at_least(0, limit, "limit")
    with board_of(position) as board:
        return tuple([_explained(board, line) for line in _lines(position, board)[:limit]])


def best_move(position: Position, source: Place, count: int = 1) -> Move | None:
    """Choose where a card goes when the player taps it.

    The card goes to a foundation if it can. Otherwise it goes to the pile that looks best, and only
    as a last resort to an empty pile or a cell. A tap on the stock gives :data:`DEAL`.

    Args:
        position: A :class:`GameState` or a :class:`View`.
        source: The place that was tapped.
        count: How many cards move. That is the card that was tapped, and all that lie on it.

    Returns:
        A legal move, or ``None`` if the cards cannot move. It is also ``None`` if a move would
        change nothing, such as one from a cell to another cell in a game without house rules.
        Given the same place and count, :func:`explain` says why.

    Example:
        >>> import yukonrules as yr
        >>> print(yr.best_move(yr.deal(yr.YUKON_KINGS, 1), yr.Place.tableau(1), 5))
        2:5>6
    """
    moves = [Move(source, target, count) for target in targets(position, source, count)]
    moves = [move for move in moves if not _changes_nothing(position, move)]
    if len(moves) < 2:
        return moves[0] if moves else None
    with board_of(position) as board:
        start, unseen = board.freeze(), unseen_of(position)
        evaluation = Evaluation(board, planner_weights(board.tables, len(unseen)), unseen)

        def drawbacks(move: Move) -> tuple[bool, bool, bool, int]:
            if move.target.area is not Area.TABLEAU:
                return move.target.area is Area.CELL, False, False, 0
            board.load(start)
            is_empty = board.top(move.target.index) == FLOOR
            board.play(packed_move(position, move))
            return False, True, is_empty, evaluation.evaluate()

        return min(moves, key=drawbacks)


def _changes_nothing(position: Position, move: Move) -> bool:
    """Say whether a move only exchanges two places. Piles with face-down cards are never alike."""
    if move == DEAL or move.source.area is not move.target.area:
        return False
    if position.pile(move.source).hidden:
        return False
    with board_of(position) as board:
        before = canonical_row(board)
        board.play(packed_move(position, move))
        return canonical_row(board) == before


def _lines(position: Position, board: Board) -> list[list[int]]:
    """Return the best line that starts with each move."""
    unseen, best = unseen_of(position), dict[int, list[int]]()
    for line in hinted_lines(board, unseen, planner_weights(board.tables, len(unseen))):
        best.setdefault(line[0], line)
    return [*best.values()]


def _explained(board: Board, line: list[int]) -> Hint:
    """Cut a line at the first move that a player would call an achievement."""
    start, moves = board.freeze(), moves_of(board, line)
    purposes = [_play_for_purpose(board, move) for move in line]
    board.load(start)
    for length, purpose in enumerate(purposes, start=1):
        if purpose is not None and purpose is not Purpose.BUILDS:
            return Hint(moves[0], purpose, moves[:length])
    length = purposes.index(Purpose.BUILDS) + 1 if Purpose.BUILDS in purposes else len(line)
    return Hint(moves[0], Purpose.BUILDS, moves[:length])


def _play_for_purpose(board: Board, move: int) -> Purpose | None:
    if move & packed.DEALS:
        purpose = Purpose.DEALS if board.deals_unseen_cards() else None
    elif board.turns_a_card(move):
        purpose = Purpose.TURNS_A_CARD
    elif move & packed.GOES_HOME:
        purpose = Purpose.SENDS_HOME
    elif not gains(board, move):
        purpose = None
    elif not move & packed.FROM_PILE:
        purpose = Purpose.BRINGS_A_CARD_IN
    elif board.beneath(move) < SUIT_COUNT and board.tables.foundations:
        purpose = Purpose.FREES_AN_ACE
    else:
        purpose = Purpose.EMPTIES_A_PILE if board.beneath(move) == FLOOR else Purpose.BUILDS
    board.play(move)
    return Purpose.WINS if board.is_won() else purpose
