"""The move generator: every move that ``check.py`` accepts, in the order of ``legal_moves``."""

from yukonrules._core.inline import arrays, bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.check import can_deal, has_whole_suit


def generate(board: Board, distinct: bool) -> int:
    """Write the legal moves to the start of ``board.moves``, and return how many there are.

    If ``distinct``, leave out those that differ from another, or from none, only in name.
    """
    tables = board.tables
    if tables.cards_move_after_a_win and board.is_won():
        return 0
    distinct = distinct and tables.uses_symmetry
    size = _add_moves_home(board, distinct)
    _find_targets(board, distinct)

    source = 0
    for slot in range(1, board.floors[tables.piles]):
        if board.targets_of[board.row[slot]]:
            while board.floors[source + 1] < slot:
                source += 1
            size = _add_moves(board, size, source, slot, distinct)
    for source in range(tables.piles, tables.givers):  # These give up their top card only.
        slot = board.floors[source + 1] - 1
        if board.targets_of[board.row[slot]]:
            size = _add_moves(board, size, source, slot, distinct)

    if tables.stock != codes.ABSENT and can_deal(board):
        board.moves[size] = tables.move(tables.stock, 1, tables.stock)
        size += 1
    return size


def move_home(board: Board, source: int) -> int:
    """Return the move from a place in play to the first foundation that takes it, or NO_MOVE."""
    card, count = board.row[board.floors[source + 1] - 1], 1
    if not bits.has(board.awaited, card):
        return packed.NO_MOVE
    if board.tables.goal == codes.SUITS_HOME:
        if not has_whole_suit(board, source):
            return packed.NO_MOVE
        count = codes.RANK_COUNT
    homes = board.tables.homes[card]
    while board.next_card(bits.lowest(homes)) != card:
        homes = bits.without_lowest(homes)
    return board.tables.move(source, count, board.tables.first_foundation + bits.lowest(homes))


def safe_move(board: Board) -> int:
    """Return the first move home that cannot spoil a winnable game, or NO_MOVE."""
    for source in range(board.tables.first_foundation):
        move = move_home(board, source)
        if move and is_safe(board, move):
            return move
    return packed.NO_MOVE


def is_safe(board: Board, move: int) -> bool:
    """Say whether a move sends home cards that nothing else will ever need."""
    tables, source = board.tables, packed.source(move)
    if not (move & packed.GOES_HOME and tables.uses_safe_moves):
        return False
    if board.deals_to_piles():  # The cards may yet carry away what is dealt on them.
        return False
    if source == tables.waste and tables.draw > 1:  # Later draws would show other cards.
        return False
    leaving = dependants = 0
    for slot in range(board.floors[source + 1] - packed.count(move), board.floors[source + 1]):
        leaving |= bits.bit(board.row[slot])
        dependants |= tables.dependants[board.row[slot]]
    while dependants:
        card = bits.highest(dependants)
        if board.copies_out(card) > bits.has(leaving, card):
            return False
        dependants -= bits.bit(card)
    return True


def _add_moves_home(board: Board, distinct: bool) -> int:
    size, first = 0, board.tables.first_foundation
    for source in range(first):
        card = board.row[board.floors[source + 1] - 1]
        if not bits.has(board.awaited, card):
            continue
        move = move_home(board, source)
        if not move:
            continue
        board.moves[size] = move
        size += 1
        if board.tables.has_twins and not distinct:
            for target in range(packed.target(move) + 1, first + board.tables.foundations):
                if board.next_card(target - first) == card:
                    board.moves[size] = board.tables.move(source, packed.count(move), target)
                    size += 1
    return size


def _find_targets(board: Board, distinct: bool) -> None:
    """Note in ``board.targets_of``, for each card, the set of piles and cells that take it."""
    tables = board.tables
    arrays.clear(board.targets_of)
    one_empty_pile, has_empty_pile = distinct and not board.deals_to_piles(), False
    for pile in range(tables.piles):
        top = board.row[board.floors[pile + 1] - 1]
        if top == codes.FLOOR:
            if has_empty_pile and one_empty_pile:
                continue
            has_empty_pile = True
        cards = tables.takes[top]
        while cards:
            board.targets_of[bits.lowest(cards)] |= bits.bit(pile)
            cards = bits.without_lowest(cards)

    free_cells = 0
    for cell in range(tables.piles, tables.piles + tables.cells):
        if not board.height(cell) and not (free_cells and distinct):
            free_cells |= bits.bit(cell)
    if free_cells:
        for source in range(tables.first_foundation):
            if board.top(source) < codes.DECK_SIZE:
                board.targets_of[board.top(source)] |= free_cells


def _add_moves(board: Board, size: int, source: int, slot: int, distinct: bool) -> int:
    """Add the moves of the card in a slot to piles and cells, and return the new size."""
    tables = board.tables
    count = board.floors[source + 1] - slot
    targets = board.targets_of[board.row[slot]] & ~bits.bit(min(source, tables.first_foundation))
    if tables.cells and (count > 1 or source >= tables.first_foundation):
        targets &= bits.below(tables.piles)
    if distinct and (source >= tables.piles or board.row[slot - 1] == codes.FLOOR):
        targets &= ~_needless_targets(board, source)
    move = tables.as_source[source] | (count << packed.COUNT_SHIFT)
    while targets:
        board.moves[size] = move | tables.as_target[bits.lowest(targets)]
        size += 1
        targets = bits.without_lowest(targets)
    return size


def _needless_targets(board: Board, source: int) -> int:
    """Return the targets where a whole pile, or the card of another place, achieves nothing new."""
    tables, area = board.tables, board.tables.area[source]
    needless = 0
    if area == codes.PILE and not board.deals_to_piles():
        for pile in range(tables.piles):
            if not board.height(pile):
                needless |= bits.bit(pile)
    elif area == codes.CELL:
        needless = ~bits.below(tables.piles)
    elif area == codes.FOUNDATION:
        for earlier in range(tables.first_foundation, source):
            if board.top(earlier) == board.top(source):
                needless = bits.below(tables.piles)
    return needless
