"""Asking a variant's house rules about a move that its fields allow. They are the user's code."""

from yukonrules._core.inline import arrays, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.dealing import masked, unknown_cards


def ask(board: Board, move: int) -> int:
    """Return LEGAL, or HOUSE_RULE plus the index of the first rule that forbids a move."""
    return _answer(board, _view(board), board.tables.public_move(move))


def keep_allowed(board: Board, size: int) -> int:
    """Drop the forbidden ones of the first ``size`` of ``board.moves``, and count the rest."""
    tables, view, kept = board.tables, _view(board), 0
    public_moves = packed.mapped(tables.public_move, board.moves, size, tables.move_memo)
    for index in range(size):
        if _answer(board, view, public_moves[index]) == codes.LEGAL:
            board.moves[kept] = board.moves[index]
            kept += 1
    return kept


def _answer(board: Board, view: object, move: object) -> int:
    functions = board.tables.rule_functions
    for index in range(len(functions)):
        answer = functions[index](view, move)
        if answer is False:
            return codes.HOUSE_RULE + index
        if answer is not True:
            raise _not_a_bool(board.tables.rule_names[index], answer)
    return codes.LEGAL


def _not_a_bool(name: str, answer: object) -> TypeError:
    return TypeError(f"the house rule {name!r} must return True or False, not {answer!r:.100}")


def _view(board: Board) -> object:
    """It is kept on the board until the position changes."""
    row = board.freeze() if board.loaded is None else board.loaded
    if row is not board.viewed:
        seen = masked(row)
        if arrays.find(board.row, codes.UNKNOWN, 0, board.size - 1) != codes.ABSENT:
            seen = _with_guesses(board, seen)
        board.view, board.viewed = board.tables.make_view(seen), row
    return board.view


def _with_guesses(board: Board, row: bytes) -> bytes:
    """Name the UNKNOWN cards that the planner has turned up, since a rule needs a real view.

    The guesses only shape the outlook of a plan. They are the highest cards, which force the least.
    """
    guessed, unseen = bytearray(row), bytearray(unknown_cards(board.tables, row))
    for slot in range(board.size - 1):
        if guessed[slot] == codes.UNKNOWN:
            guessed[slot] = unseen.pop()
    return bytes(guessed)
