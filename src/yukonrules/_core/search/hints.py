"""The searches behind hints, on a board that has no unseen card to give away.

A hint is the planner's move, as for SearchBot at a low effort. But hints keep no state, and to plan
anew after every move could go round in circles. So the hint is the first of these that there is:

1. A safe move, or the planner's move if following the planner soon leads to an irreversible move.
2. The start of a shortest way to an advance. The kinds of way are tried in a fixed order.
3. The start of a shortest way to any gain, by moves that undo no gain.

Whichever of them gives the hint has a shorter way left after it, so the next hint comes from the
same one or an earlier one. That ends in an irreversible move or, for the last, in a gain that only
a way to an irreversible move can undo. So no position ever comes back.

With endless passes, to deal unseen cards is the last resort. Whatever was passed over for them
would be fetched in the next pass, by way of the same positions. Once the stock has been seen, the
planner starts from an empty waste if deals lead there and back. So its plan stays the same during
the deals of a fetch. Any other deal never comes back.
"""

from yukonrules._core.inline import codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import safe_move
from yukonrules._core.search.fetches import deals_late, rewind, without_rewinding
from yukonrules._core.search.planner import Planner
from yukonrules._core.search.progress import advances, advancing_moves, gains, is_irreversible
from yukonrules._core.search.risks import Sampling, by_risk
from yukonrules._core.search.tree import BreadthFirst

# These limits are for one deck. More decks make each position cost more.
_NODES, _MOST_NODES = 100, 250  # Of a plan.
_TRIAL_NODES = 700  # Of all the plans that show where following the planner leads.
_WAY_MOVES = 1_500  # Shared by the kinds of way.
_FEWEST_NODES, _FEWEST_MOVES = 30, 120
_MOST_PLANS = 20
_MOST_TRIAL_NODES = 500  # Alaska and Roslin often use all that they get, and must stay quick.
_SAMPLING = Sampling(plans=4, samples=6, rounds=2, with_playouts=False)

# The kinds of way. Only the last ends in a gain that may be undone.
_FORWARD, _BY_DEALING, _WITH_TAKE_BACKS, _TIDYING = range(4)


def hinted_lines(board: Board, unseen: bytes, weights: dict[str, int]) -> list[list[int]]:
    """Return lines that end in a gain or a win, best first. Several may start alike."""
    start, safe = board.freeze(), safe_move(board)
    lines = [[safe]] if safe else _planned_lines(board, unseen, weights)
    board.load(start)
    return lines + [[move] for move in advancing_moves(board)]


def _planned_lines(board: Board, unseen: bytes, weights: dict[str, int]) -> list[list[int]]:
    start, planner = board.freeze(), Planner(board, unseen, weights)
    planner.may_deal_unseen = board.tables.passes != codes.ENDLESS
    deals = rewind(board) if _fetches(board) else 0
    lines = _best_lines(planner, unseen)
    real_lines = [without_rewinding(board, line, deals) if deals else line for line in lines]
    if lines and _leads_on(planner, unseen, lines[0][0]):
        return real_lines
    board.load(start)
    way = _way_on(board)
    return [way, *real_lines] if way else []


def _fetches(board: Board) -> bool:
    return deals_late(board.tables) and not board.deals_unseen_cards()


def _best_lines(planner: Planner, unseen: bytes) -> list[list[int]]:
    board, decks = planner.board, planner.board.tables.decks
    nodes = max(_NODES // decks, _FEWEST_NODES)
    most_nodes = max(_MOST_NODES // decks, 2 * nodes)
    if board.tables.draw and board.deals_unseen_cards():
        nodes = most_nodes  # Or the search would be content with the deal, which is found at once.
    plans = planner.plans(nodes, most_nodes, _MOST_PLANS)
    first_moves = {plan.line[0] for plan in plans[: _SAMPLING.plans]}
    # With cells or several decks, the dead-end test is slow and seldom fails a sample.
    is_telling = decks == 1 and not board.tables.open_cells
    if is_telling and len(unseen) > 1 and len(first_moves) > 1:
        plans = [plan for plan, _ in by_risk(board, unseen, plans, _SAMPLING, 0)]
    return [plan.line for plan in plans]


def _leads_on(planner: Planner, unseen: bytes, move: int) -> bool:
    """Play the first move of each new plan, and say whether one is irreversible or wins."""
    board = planner.board
    nodes_left = min(_TRIAL_NODES // board.tables.decks, _MOST_TRIAL_NODES)
    while not (is_irreversible(board, move) or ((move & packed.DEALS) and _fetches(board))):
        board.play(move)
        if board.is_won():
            break
        nodes_left -= planner.work()
        lines = _best_lines(planner, unseen) if nodes_left > 0 else []
        if not lines:
            return False
        move = lines[0][0]
    return True


def _way_on(board: Board) -> list[int]:
    tables, start = board.tables, board.freeze()
    kinds = [_FORWARD]
    kinds += [_BY_DEALING] if tables.draw else []
    kinds += [_WITH_TAKE_BACKS] if tables.take_backs else []
    kinds += [_TIDYING]
    for kind in kinds:
        board.load(start)
        way = _shortest_way(board, kind, _WAY_MOVES // (len(kinds) - 1) // tables.decks)
        if way:
            return way
    return []


def _shortest_way(board: Board, kind: int, most_moves: int) -> list[int]:
    """Only depths that fit whole are searched, so the rest of a way is sure to be found again."""
    search = BreadthFirst(board, max(most_moves, _FEWEST_MOVES))
    while search.advance() and search.is_depth_whole:
        if search.node and board.is_won():
            return search.tree.line_to(search.node)
        for index in range(search.move_count):
            move = board.moves[index]
            if _ends_a_way(board, move, kind):
                return search.line_with(move)
            if _is_on_a_way(board, move, kind):
                search.follow(move)
    return []


def _ends_a_way(board: Board, move: int, kind: int) -> bool:
    if (move & packed.DEALS) and board.tables.passes == codes.ENDLESS:
        return False
    if kind == _TIDYING:
        return gains(board, move)
    if kind == _WITH_TAKE_BACKS and (move & packed.GOES_HOME):
        if board.starts_settled(move) or board.tables.area[packed.source(move)] == codes.CELL:
            return False  # It may be the very card that was taken back.
    return advances(board, move)


def _is_on_a_way(board: Board, move: int, kind: int) -> bool:
    if move & packed.TAKES_BACK:
        return kind == _WITH_TAKE_BACKS
    if move & packed.DEALS:
        return not board.deals_unseen_cards()
    if kind == _TIDYING:
        return board.ends_settled(move) or not board.starts_settled(move)
    return kind != _BY_DEALING
