"""The searches behind hints, on a board that has no unseen card to give away.

Hints never go round in circles. A *gain* turns a card, settles one, or sends one home for good, and
no hint undoes a gain. If a move gains, the hint is such a move. Otherwise it starts a shortest way
to one, so the next hint has a shorter way still. A way may take cards back, so where they can come
back, sending a card home is a gain only if it is safe, and else waits until there is no such way.
"""

from yukonrules._core.inline import packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, is_safe
from yukonrules._core.search.planner import Planner
from yukonrules._core.search.tree import BreadthFirst

# The moves that each search may play, with one deck. More decks make each move cost more.
_WAY_MOVES = 2_000
_WAY_MOVES_WITH_TAKE_BACKS = 600  # Fewer, since a game with take-backs needs more searches.
_FEWEST_MOVES = 120

# The kinds of way.
_FORWARD, _BY_DEALING, _WITH_TAKE_BACKS = range(3)


def gains(board: Board, move: int) -> bool:
    if move & packed.DEALS:
        return False
    if board.turns_a_card(move):
        return True
    if board.starts_settled(move):
        is_for_good = not board.tables.take_backs or is_safe(board, move)
        return (move & packed.GOES_HOME) != 0 and is_for_good
    return board.ends_settled(move)


def gaining_moves(board: Board) -> list[int]:
    moves = []
    for index in range(generate(board, True)):
        if gains(board, board.moves[index]):
            moves.append(board.moves[index])
    return moves


def hinted_lines(
    board: Board, unseen: bytes, weights: dict[str, int], nodes: int
) -> list[list[int]]:
    """Return lines with different first moves, best first."""
    tables, start, moves = board.tables, board.freeze(), gaining_moves(board)
    can_deal = board.deals_unseen_cards()
    lines = [[move] for move in moves]
    if len(moves) > 1:
        lines = Planner(board, unseen, weights).lines_after(moves, nodes)

    kinds = [_FORWARD]
    kinds += [_BY_DEALING] if tables.draw else []
    kinds += [_WITH_TAKE_BACKS] if tables.take_backs and not can_deal else []
    homeward: list[list[int]] = []
    for kind in kinds:
        if not lines:
            board.load(start)
            lines = _shortest_way(board, kind, homeward)
    board.load(start)
    lines = lines or homeward
    if can_deal:
        lines.append([tables.move(tables.stock, 1, tables.stock)])
    return lines


def _shortest_way(board: Board, kind: int, homeward: list[list[int]]) -> list[list[int]]:
    """Shuttle cards until a move gains or the game is won.

    The first way forward that merely sends a card home is put in ``homeward``.
    """
    most_moves = _WAY_MOVES_WITH_TAKE_BACKS if board.tables.take_backs else _WAY_MOVES
    search = BreadthFirst(board, max(most_moves // board.tables.decks, _FEWEST_MOVES))
    while search.advance():
        if search.node and board.is_won():
            return [search.tree.line_to(search.node)]
        for index in range(search.move_count):
            move = board.moves[index]
            goes_home = (move & packed.GOES_HOME) != 0
            # After a take-back, the card that goes home may be that very one.
            may_undo = kind == _WITH_TAKE_BACKS and goes_home and board.starts_settled(move)
            if gains(board, move) and not may_undo:
                return [search.line_with(move)]
            if goes_home and kind == _FORWARD and not homeward:
                homeward.append(search.line_with(move))
            if _is_on_a_way(board, move, kind):
                search.follow(move)
    return []


def _is_on_a_way(board: Board, move: int, kind: int) -> bool:
    if move & packed.DEALS:
        return not board.deals_unseen_cards()
    if kind == _BY_DEALING or ((move & packed.TAKES_BACK) and kind != _WITH_TAKE_BACKS):
        return False
    return board.ends_settled(move) or not board.starts_settled(move)
