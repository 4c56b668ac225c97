"""Putting moves off until a card has turned, when the player knows more.

A search reaches a position by whichever order of moves it tries first. Often some of the moves
before the card that turns could just as well follow it, and the card may show them to be mistakes.
"""

from yukonrules._core.inline import codes, packed, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate
from yukonrules._core.search.planner import Plan, name_of


def shortened(board: Board, plans: list[Plan]) -> list[Plan]:
    """Cut each line down to the moves that its last one needs, and keep each outlook's position.

    Of plans that then lead to the same position, only the first stays. The board is left as it was.
    """
    start = board.freeze()
    by_end: dict[bytes, Plan] = {}
    for plan in plans:
        short = _shortened(board, plan)
        board.load(start)
        for move in short.line:
            board.play(move)
        by_end.setdefault(board.freeze(), short)
        board.load(start)
    return list(by_end.values())


def _shortened(board: Board, plan: Plan) -> Plan:
    """Try each move, from the last but one to the first, straight after the card has turned."""
    line, needed = plan.line, len(plan.line)
    rows, names, turns = [], [], False
    for move in line:
        rows.append(board.freeze())
        names.append(_exact_name(board, move))
        turns = board.turns_a_card(move)
        board.play(move)
    if not turns:
        return plan
    end = board.freeze()
    for index in range(needed - 2, -1, -1):
        order = [*names[index + 1 : needed], names[index], *names[needed:]]
        board.load(rows[index])
        moves = _played(board, order)
        if len(moves) == len(order) and board.freeze() == end:
            line, names, needed = line[:index] + moves, names[:index] + order, needed - 1
        runtime.checkpoint()
    return Plan(plan.cost, line[:needed], line + plan.outlook[len(line) :])


def _played(board: Board, names: list[int]) -> list[int]:
    """Play the named moves for as long as they are legal."""
    moves = []
    for name in names:
        move = _named(board, name)
        if not move:
            break
        board.play(move)
        moves.append(move)
    return moves


def _named(board: Board, name: int) -> int:
    for index in range(generate(board, False)):
        if _exact_name(board, board.moves[index]) == name:
            return board.moves[index]
    return packed.NO_MOVE


def _exact_name(board: Board, move: int) -> int:
    """Tell empty places apart too, since only the very same position counts."""
    place = packed.target(move) if board.top(packed.target(move)) == codes.FLOOR else 0
    return name_of(board, move) * (packed.PLACE_MASK + 1) + place
