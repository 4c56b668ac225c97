"""The search behind ``finishing_moves``: moves home only, depth first, lowest card first."""

from yukonrules._core.inline import bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, move_home
from yukonrules._core.search.tree import Tree

_MOST_MOVES = 2_000
# Under house rules the order matters. Four suits make 14**4 positions, of up to four moves each.
_MOST_MOVES_IN_ANY_ORDER = 160_000


def finishing_line(board: Board) -> list[int] | None:
    tables = board.tables
    if tables.goal == codes.RUNS or (tables.stock != codes.ABSENT and board.height(tables.stock)):
        return [] if board.is_won() else None
    if not _could_clear(board):
        return None
    tree = Tree(board)
    most_moves = _MOST_MOVES_IN_ANY_ORDER if tables.has_house_rules else _MOST_MOVES
    while True:
        move = _forced_move(board)
        while move:
            tree.play(tree.add(), move)
            move = _forced_move(board)
        if board.is_won():
            return tree.line_to(tree.add())
        node = tree.visit() if _could_clear(board) else codes.ABSENT
        if node != codes.ABSENT:
            _offer_moves_home(tree, node)
        if not tree.queue.size or tree.moves_played >= most_moves:
            return None
        tree.play_next()


def _offer_moves_home(tree: Tree, node: int) -> None:
    board = tree.board
    for index in range(generate(board, True)):
        move = board.moves[index]
        if move & packed.GOES_HOME:
            tree.offer(node, move, -node * codes.DECK_SIZE + board.picked_up(move))


def _forced_move(board: Board) -> int:
    """Return the move of the lowest card that leaves no choice, as each copy has a foundation."""
    if board.tables.has_house_rules:  # One may call for any order.
        return packed.NO_MOVE
    forced, lowest = packed.NO_MOVE, codes.NO_CARD
    for source in range(board.tables.first_foundation):
        move = move_home(board, source)
        card = board.picked_up(move) if move else codes.NO_CARD
        if card < lowest and (
            board.tables.goal != codes.CARDS_HOME
            or card < codes.SUIT_COUNT
            or board.copies_out(card) == 1
            or not board.copies_out(card - codes.SUIT_COUNT)
        ):
            forced, lowest = move, card
    return forced


def _could_clear(board: Board) -> bool:
    """Say whether all could go home if one foundation took every copy of a card."""
    if board.tables.goal != codes.CARDS_HOME:  # A run need not be in suit.
        return True
    awaited, before, is_clear = board.awaited, codes.ABSENT, False
    while awaited != before and not is_clear:
        before, is_clear = awaited, True
        for place in range(board.tables.first_foundation):
            slot = board.floors[place + 1] - 1
            while slot > board.floors[place] and bits.has(awaited, board.row[slot] & codes.FACE):
                awaited |= bits.bit((board.row[slot] & codes.FACE) + codes.SUIT_COUNT)
                slot -= 1
            is_clear = is_clear and slot == board.floors[place]
    return is_clear
