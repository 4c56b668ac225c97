"""The search behind ``finishing_moves``: moves home only, depth first, toward the lowest card."""

from yukonrules._core.inline import arrays, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, move_home
from yukonrules._core.search.tree import Tree

# Beyond one for each card. Autoplay searches after every move, and more seldom finds a finish.
_SPARE_MOVES = 200
# Under house rules the order matters. Four suits make 14**4 positions, of up to four moves each.
_MOST_MOVES_IN_ANY_ORDER = 160_000


def finishing_line(board: Board) -> list[int] | None:
    tables = board.tables
    if tables.goal == codes.RUNS or (tables.stock != codes.ABSENT and board.height(tables.stock)):
        return [] if board.is_won() else None
    spare = arrays.ints(codes.DOWN + tables.first_foundation)
    if not _could_clear(board, spare):
        return None
    tree = Tree(board)
    most_moves = _MOST_MOVES_IN_ANY_ORDER if tables.has_house_rules else tables.cards + _SPARE_MOVES
    while True:
        move = _forced_move(board)
        while move:
            tree.play(tree.add(), move)
            move = _forced_move(board)
        if board.is_won():
            return tree.line_to(tree.add())
        node = tree.visit() if _could_clear(board, spare) else codes.ABSENT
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
            order = _lowest_card(board, packed.source(move)) * codes.DOWN + board.picked_up(move)
            tree.offer(node, move, -node * codes.DOWN * codes.DOWN + order)


def _lowest_card(board: Board, place: int) -> int:
    lowest = codes.FLOOR
    for slot in range(board.floors[place] + 1, board.floors[place + 1]):
        lowest = min(lowest, board.row[slot] & codes.FACE)
    return lowest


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


def _could_clear(board: Board, spare: arrays.Ints) -> bool:
    """Say whether all could go home if copies in different places never wanted one foundation."""
    tables = board.tables
    if tables.goal != codes.CARDS_HOME:  # A run need not be in suit.
        return True
    # ``spare`` has, by card, how many foundations have awaited it, and then each place's top slot.
    arrays.fill(spare, 0)
    for place in range(tables.first_foundation, tables.first_foundation + tables.foundations):
        if board.height(place):
            spare[board.top(place) + codes.SUIT_COUNT] += 1
    for ace in range(codes.SUIT_COUNT):
        spare[ace] = tables.copies[ace]
    for place in range(tables.first_foundation):
        spare[codes.DOWN + place] = board.floors[place + 1] - 1
    has_moved, is_clear = True, False
    while has_moved and not is_clear:
        has_moved, is_clear = False, True
        for place in range(tables.first_foundation):
            slot, end = spare[codes.DOWN + place], board.floors[place + 1]
            while slot > board.floors[place] and _has_foundation(board, spare, slot, end):
                spare[(board.row[slot] & codes.FACE) + codes.SUIT_COUNT] += 1
                slot, has_moved = slot - 1, True
            spare[codes.DOWN + place] = slot
            is_clear = is_clear and slot == board.floors[place]
    return is_clear


def _has_foundation(board: Board, spare: arrays.Ints, slot: int, end: int) -> bool:
    """The copies that lay on the card have each used one."""
    card = board.row[slot] & codes.FACE
    ready = spare[card]
    if 0 < ready < board.tables.copies[card]:
        for above in range(slot + 1, end):
            ready -= (board.row[above] & codes.FACE) == card
    return ready > 0
