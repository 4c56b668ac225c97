"""The move generator: every move that ``check.py`` accepts, in the order of ``legal_moves``."""

from yukonrules._core.inline import arrays, bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.check import can_deal, has_whole_run
from yukonrules._core.rules.house_rules import ask, keep_allowed


def generate(board: Board, distinct: bool) -> int:
    """Write the legal moves to the start of ``board.moves``, and return how many there are.

    If ``distinct``, leave out those that differ from another, or from none, only in name.
    """
    tables = board.tables
    if tables.cards_move_after_a_win and board.is_won():
        return 0
    distinct = distinct and tables.uses_symmetry
    size = _read_tops(board, distinct)
    if tables.open_cells:
        _mark_cells(board, _free_cells(board, distinct))

    source, end = 0, board.floors[tables.givers]
    for index in range(arrays.select(board.movable, board.row, end, board.has_target)):
        slot = board.movable[index]
        source = arrays.count_below(board.floors, slot, source + 1) - 1
        count, targets = board.floors[source + 1] - slot, board.targets_of[board.row[slot]]
        targets &= tables.load_targets[source] if count > 1 else tables.card_targets[source]
        if distinct and (targets & board.empty_piles or source >= tables.piles):
            targets = _distinct_targets(board, source, slot, targets)
        move = tables.as_source[source] | (count << packed.COUNT_SHIFT)
        while targets:
            lowest = targets & -targets
            board.moves[size] = move | tables.as_target[bits.span(lowest) - 1]
            size += 1
            targets -= lowest

    if tables.open_cells:
        _mark_cells(board, 0)
    if tables.stock != codes.ABSENT and can_deal(board):
        board.moves[size] = tables.move(tables.stock, 1, tables.stock)
        size += 1
    return keep_allowed(board, size) if tables.has_house_rules else size


def move_home(board: Board, source: int) -> int:
    """Return the move from a place in play to the first foundation that takes it, or NO_MOVE.

    No house rule is asked.
    """
    card, count = board.row[board.floors[source + 1] - 1], 1
    if not bits.has(board.awaited, card):
        return packed.NO_MOVE
    if board.tables.goal == codes.RUNS_HOME:
        if not has_whole_run(board, source):
            return packed.NO_MOVE
        count = codes.RANK_COUNT
    first, homes = board.tables.first_foundation, board.tables.homes[card]
    while not bits.has(board.wanted_at(first + bits.lowest(homes)), card):
        homes = bits.without_lowest(homes)
    return board.tables.move(source, count, first + bits.lowest(homes))


def safe_move(board: Board) -> int:
    """Return the first move home that cannot spoil a winnable game, or NO_MOVE."""
    for source in range(board.tables.first_foundation):
        move = move_home(board, source)
        if move and is_safe(board, move):
            if not board.tables.has_house_rules or ask(board, move) == codes.LEGAL:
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


def _read_tops(board: Board, distinct: bool) -> int:
    """Add the moves home, and bring ``board.targets_of`` up to date for the piles."""
    size = 0
    for place in range(board.tables.first_foundation):
        top = board.row[board.floors[place + 1] - 1]
        if (board.awaited >> top) & 1:
            size = _add_moves_home(board, size, place, distinct)
        if top != board.marked_tops[place] and place < board.tables.piles:
            _mark_pile(board, place, top)
    return size


def _mark_pile(board: Board, pile: int, top: int) -> None:
    """A move changes only two tops, so the marks of the others are kept from the last call."""
    as_set = bits.bit(pile)
    cards = board.tables.taken_cards[board.marked_tops[pile]]
    for card in cards:
        board.targets_of[card] -= as_set
        board.has_target[card] = board.targets_of[card] != 0
    cards = board.tables.taken_cards[top]
    for card in cards:
        board.targets_of[card] += as_set
        board.has_target[card] = True
    board.marked_tops[pile] = top
    board.empty_piles = (board.empty_piles & ~as_set) | (as_set if top == codes.FLOOR else 0)


def _free_cells(board: Board, distinct: bool) -> int:
    free = 0
    for cell in range(board.tables.piles, board.tables.piles + board.tables.cells):
        if not board.height(cell) and not (free and distinct):
            free |= bits.bit(cell)
    return free


def _mark_cells(board: Board, cells: int) -> None:
    """Let each top card go to these cells, and to no others."""
    piles = bits.below(board.tables.piles)
    for source in range(board.tables.first_foundation):
        top = board.row[board.floors[source + 1] - 1]
        if top < codes.DECK_SIZE:
            board.targets_of[top] = (board.targets_of[top] & piles) | cells
            board.has_target[top] = board.targets_of[top] != 0


def _add_moves_home(board: Board, size: int, source: int, distinct: bool) -> int:
    move, first = move_home(board, source), board.tables.first_foundation
    if not move:
        return size
    board.moves[size] = move
    size += 1
    if not distinct and bits.has_several(board.tables.homes[board.top(source)]):
        for target in range(packed.target(move) + 1, first + board.tables.foundations):
            if bits.has(board.wanted_at(target), board.top(source)):
                board.moves[size] = board.tables.move(source, packed.count(move), target)
                size += 1
    return size


def _distinct_targets(board: Board, source: int, slot: int, targets: int) -> int:
    """Keep the targets where a move does more than to exchange two equal places."""
    tables, area = board.tables, board.tables.area[source]
    if targets & board.empty_piles and not board.deals_to_piles():
        is_whole_pile = area == codes.PILE and slot == board.floors[source] + 1
        targets &= ~(board.empty_piles if is_whole_pile else bits.without_lowest(board.empty_piles))
    if area == codes.CELL:
        return targets & bits.below(tables.piles)
    for earlier in range(tables.first_foundation, source):  # Of equal foundations, the first gives.
        if board.top(earlier) == board.top(source):
            return 0
    return targets
