"""Whether one move is legal, and if not, why. ``movegen.py`` lists the moves that pass."""

from yukonrules._core.inline import bits, codes
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.house_rules import ask


def check(board: Board, source: int, count: int, target: int) -> int:
    """Return the rule that a move breaks, or LEGAL. A place that the variant lacks is ABSENT."""
    tables = board.tables
    if not board.awaited and board.is_won():
        return codes.GAME_WON
    if source == codes.ABSENT or target == codes.ABSENT:
        return codes.NO_SUCH_PLACE
    if source == target:
        if source != tables.stock or count != 1:
            return codes.SAME_PLACE
        if not can_deal(board):
            return codes.STOCK_SPENT
        return ask(board, tables.move(source, 1, target)) if tables.has_house_rules else codes.LEGAL
    if count < 1:
        return codes.COUNT_BELOW_ONE
    if source >= tables.piles or target >= tables.piles:
        refusal = _check_areas(board, tables.area[source], tables.area[target])
        if refusal:
            return refusal

    # In a pile, any face-up card moves, with all the cards on it.
    floor, end = board.floors[source], board.floors[source + 1]
    if end - count <= floor:
        return codes.EMPTY_SOURCE if end == floor + 1 else codes.TOO_FEW_CARDS
    card = board.row[end - count]
    if card >= codes.DOWN:
        return codes.FACE_DOWN
    if count > 1 and (source >= tables.piles or target >= tables.piles):
        refusal = _check_several_cards(board, source) or _check_several_cards(board, target)
        if refusal:
            return refusal

    onto = board.row[board.floors[target + 1] - 1]
    if target < tables.piles:  # Only the card that is picked up has to fit.
        if not bits.has(tables.takes[onto], card):
            return codes.CANNOT_START_PILE if onto == codes.FLOOR else codes.DOES_NOT_FIT
    elif tables.area[target] == codes.CELL:
        if onto != codes.FLOOR:
            return codes.CELL_FULL
    else:
        refusal = _check_foundation(board, source, count, target)
        if refusal:
            return refusal
    return ask(board, tables.move(source, count, target)) if tables.has_house_rules else codes.LEGAL


def can_deal(board: Board) -> bool:
    stock, passes = board.tables.stock, board.tables.passes
    if stock == codes.ABSENT:
        return False
    if board.height(stock):
        return True
    if not (board.tables.draw and board.height(board.tables.waste)):
        return False
    return passes == codes.ENDLESS or board.turnovers() + 1 < passes


def has_whole_run(board: Board, place: int) -> bool:
    """Say whether a pile ends in 13 face-up cards that may go home together."""
    if place >= board.tables.piles or board.height(place) < codes.RANK_COUNT:
        return False
    top = board.floors[place + 1] - 1
    for depth in range(codes.RANK_COUNT - 1):
        if not bits.has(board.tables.settles[board.row[top - depth - 1]], board.row[top - depth]):
            return False
    return True


def _check_areas(board: Board, source_area: int, target_area: int) -> int:
    """Does any card ever move from the one area to the other?"""
    if source_area == codes.STOCK:
        return codes.ONLY_DEALS
    if target_area in (codes.RESERVE, codes.WASTE, codes.STOCK):
        return codes.TAKES_NO_CARDS
    if target_area == codes.CELL and not board.tables.open_cells:
        return codes.TAKES_NO_CARDS
    if source_area != codes.FOUNDATION:
        return codes.LEGAL
    if target_area == codes.FOUNDATION:
        return codes.BETWEEN_FOUNDATIONS
    if not board.tables.take_backs:
        return codes.NO_TAKE_BACKS
    return codes.LEGAL if target_area == codes.PILE else codes.BACK_TO_PILES_ONLY


def _check_several_cards(board: Board, place: int) -> int:
    area = board.tables.area[place]
    if area == codes.FOUNDATION:
        return codes.LEGAL if board.tables.goal == codes.RUNS_HOME else codes.ONE_CARD_AT_A_TIME
    return codes.LEGAL if area == codes.PILE else codes.TOP_CARD_ONLY


def _check_foundation(board: Board, source: int, count: int, target: int) -> int:
    tables, card, onto = board.tables, board.top(source), board.top(target)
    if tables.goal == codes.RUNS_HOME:
        if count != codes.RANK_COUNT or not has_whole_run(board, source):
            return codes.NOT_A_WHOLE_SUIT if tables.whole_suits else codes.NOT_A_WHOLE_RUN
    if bits.has(board.wanted_at(target), card):
        return codes.LEGAL
    admits = tables.admits[target]
    if onto != codes.FLOOR and tables.goes_home_by_suit:
        admits = bits.same_suit(onto)
    return codes.NOT_NEXT_RANK if bits.has(admits, card) else codes.WRONG_SUIT
