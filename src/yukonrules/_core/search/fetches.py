"""Late dealing: the K+ representation of Bjarnason, Fern and Tadepalli.

A deal to the waste can always wait until a card is wanted from there. So a search never deals for
its own sake. It *fetches* a card: it deals until that is on top, and moves it, all as one move.
Say that the stock holds these cards, the next one first, and is drawn by threes::

    9C 4D 2H KS 7C JD 5S

Then 2H, JD and 5S can be fetched. Once 2H has gone, so can 4D, JD and 5S, and in the next pass KS.
"""

from yukonrules._core.inline import bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.check import can_deal
from yukonrules._core.rules.movegen import generate
from yukonrules._core.rules.tables import Tables


class Fetches:
    """Deals through the stock. At each stop, ``board.moves`` has the moves from the waste."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._deal = board.tables.move(board.tables.stock, 1, board.tables.stock)
        self._deals = self._first_height = self._wanted = 0
        self._has_turned_over = False

    def start(self) -> None:
        """Begin with the position on the board, which is not put back."""
        board, tables = self.board, self.board.tables
        self._deals, self._has_turned_over = 0, False
        self._first_height = board.height(tables.waste)
        self._wanted = board.awaited
        for pile in range(tables.piles):
            self._wanted |= tables.takes[board.top(pile)]
        for cell in range(tables.piles, tables.piles + tables.open_cells):
            self._wanted |= 0 if board.height(cell) else bits.below(codes.DECK_SIZE)

    def advance(self) -> int:
        """Deal on to the next card that can move, and return how many moves it has, or else 0."""
        board, waste = self.board, self.board.tables.waste
        while self._deal_once():
            if bits.has(self._wanted, board.top(waste)):
                size = 0
                for index in range(generate(board, True)):
                    if packed.source(board.moves[index]) == waste:
                        board.moves[size] = board.moves[index]
                        size += 1
                if size:
                    return size
        return 0

    def fetch_of(self, move: int) -> int:
        """Return the fetch that ends with this move from the waste."""
        tables = self.board.tables
        return tables.move(tables.stock, self._deals, packed.target(move))

    def _deal_once(self) -> bool:
        """Say whether that may show a new card. Every pass after the first turnover is alike."""
        board, tables = self.board, self.board.tables
        if not board.height(tables.stock):
            if self._has_turned_over or not can_deal(board):
                return False
            self._has_turned_over = True
        board.play(self._deal)
        self._deals += 1
        return not (self._has_turned_over and board.height(tables.waste) == self._first_height)


def deals_late(tables: Tables) -> bool:
    """Say whether searches fetch. With a limit on passes, they make each deal by itself."""
    return tables.uses_late_dealing and tables.draw > 0 and tables.passes == codes.ENDLESS


def rewind(board: Board) -> int:
    """Deal on until the waste is empty, if more deals would then lead back. Count the deals."""
    tables = board.tables
    stock = board.height(tables.stock)
    if not board.height(tables.waste) or (stock and board.height(tables.waste) % tables.draw):
        return 0
    deals = (stock + tables.draw - 1) // tables.draw + 1
    board.play(tables.move(tables.stock, deals, tables.stock))
    return deals


def without_rewinding(board: Board, line: list[int], deals: int) -> list[int]:
    """Turn a line of the board, which ``rewind`` has dealt on, into one of the position before."""
    tables = board.tables
    deal = tables.move(tables.stock, 1, tables.stock)
    if deal not in line:
        return line
    first = end = line.index(deal)
    while end < len(line) and line[end] == deal:
        end += 1
    deals_a_pass = (board.height(tables.stock) + tables.draw - 1) // tables.draw + 1
    return line[:first] + [deal] * ((deals + end - first) % deals_a_pass) + line[end:]
