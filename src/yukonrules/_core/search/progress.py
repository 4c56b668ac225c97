"""What a move achieves, as the planner and the hints see it."""

from yukonrules._core.inline import bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, is_safe


def never_comes_back(board: Board, move: int) -> bool:
    """Say whether no later moves could bring the position back. It looks at no face-down card."""
    tables = board.tables
    if move & packed.DEALS:
        return not tables.draw or tables.passes != codes.ENDLESS
    if (move & packed.GOES_HOME) and not tables.take_backs:
        return True
    if move & packed.FROM_PILE:
        return not bits.has(tables.takes[board.beneath(move)], board.picked_up(move))
    return tables.piles + tables.open_cells <= packed.source(move) < tables.first_foundation


def is_irreversible(board: Board, move: int) -> bool:
    """The same, but a deal of unseen cards counts. So does a safe move: it is no use to undo it."""
    if never_comes_back(board, move):
        return True
    return board.deals_unseen_cards() if move & packed.DEALS else is_safe(board, move)


def gains(board: Board, move: int) -> bool:
    """Say whether a move shows a new card, settles one or sends one home."""
    if move & packed.DEALS:
        return board.deals_unseen_cards()
    if (move & packed.GOES_HOME) or board.turns_a_card(move):
        return True
    return board.ends_settled(move) and not board.starts_settled(move)


def advances(board: Board, move: int) -> bool:
    """Say whether a move is a gain that cannot be undone."""
    return gains(board, move) and is_irreversible(board, move)


def advancing_moves(board: Board) -> list[int]:
    moves = []
    for index in range(generate(board, True)):
        if advances(board, board.moves[index]):
            moves.append(board.moves[index])
    return moves


def share_done(board: Board) -> float:
    """Return 1 for a win. Otherwise a card gets a third each if face up, settled and home."""
    if board.is_won():
        return 1.0
    tables = board.tables
    thirds = 3 * board.cards_home()
    for slot in range(1, board.floors[tables.first_foundation]):
        card = board.row[slot]
        if card < codes.DECK_SIZE:
            in_pile = slot < board.floors[tables.piles]
            thirds += 1 + (in_pile and bits.has(tables.settles[board.row[slot - 1]], card))
    return thirds / (3.0 * tables.cards)
