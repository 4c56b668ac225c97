"""Positions as arrays, and moves as numbers. docs/reference/gym.rst describes both.

The board may show its face-down cards: nothing that is written here depends on them.
"""

from yukonrules._core.inline import arrays, codes, packed, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.check import check
from yukonrules._core.rules.movegen import generate
from yukonrules._core.rules.tables import Tables

_CARD_COLUMNS, _PILE_COLUMNS, _STOCK_COLUMNS = 5, 2, 2
_SHOWN_FACE_DOWN = codes.DECK_SIZE + 1  # A card is shown as its code plus 1, and no card as 0.
_MOST = 127  # Larger counts are shown as this.
_ROWS_BETWEEN_CHECKPOINTS = 1024
_AREAS = (codes.PILE, codes.FOUNDATION, codes.CELL, codes.RESERVE, codes.STOCK, codes.WASTE)

# The highest value in each column of the three arrays.
HIGHEST = {
    "cards": (len(_AREAS), codes.MAX_PILES - 1, _SHOWN_FACE_DOWN, _MOST, _MOST),
    "piles": (_MOST, codes.DECK_SIZE),
    "stock": (_MOST, codes.MAX_PASSES - 1),
}


class Encoder:
    """It keeps the observations and the masks of some games.

    Each card has an *entry*: its number in the ``cards`` array, and in the actions.
    """

    def __init__(self, tables: Tables, games: int) -> None:
        self.tables = tables
        self._targets = tables.piles + 1 + (tables.cells > 0)  # The piles, home, and a cell.
        self.actions = tables.cards * self._targets + (tables.stock != codes.ABSENT)
        self.cards = bytearray(games * tables.cards * _CARD_COLUMNS)
        self.piles = bytearray(games * tables.piles * _PILE_COLUMNS)
        self.stock = bytearray(games * _STOCK_COLUMNS)
        self.masks = bytearray(games * self.actions)
        # By place: the index of its area, plus 1, and its number within that.
        self._areas, self._numbers = bytearray(tables.places), bytearray(tables.places)
        for place in range(self.tables.places):
            self._areas[place] = _AREAS.index(self.tables.area[place]) + 1
            self._numbers[place] = tables.ids[place] - self.tables.area[place]
        self._card_of = bytearray()  # By entry.
        self._first_entry = arrays.ints(codes.DECK_SIZE)  # By card.
        for card in range(codes.DECK_SIZE):
            self._first_entry[card] = len(self._card_of)
            self._card_of += bytes([card] * self.tables.copies[card])
        # For the position that was written last.
        self._next_entry = arrays.ints(codes.DECK_SIZE)  # By card.
        self._entries = arrays.ints(len(tables.blank_row))  # By slot.

    def write_rows(self, board: Board, rows: list[bytes], with_masks: bool) -> None:
        """Write each position as a game of its own. They pass over the board, one by one."""
        for game in range(len(rows)):
            board.load(rows[game])
            self.write(board, game, packed.NO_MOVE)
            if with_masks:
                self.write_mask(board, game, generate(board, False))
            if game % _ROWS_BETWEEN_CHECKPOINTS == _ROWS_BETWEEN_CHECKPOINTS - 1:
                runtime.checkpoint()

    def write(self, board: Board, game: int, move: int) -> None:
        """Bring a game's observation up to date, after ``move`` if that is all that changed."""
        tables = self.tables
        if move and not (move & packed.DEALS or tables.has_copies):  # No other entry can change.
            self._write_place(board, game, packed.source(move), True)
            self._write_place(board, game, packed.target(move), True)
            return
        arrays.copy_ints(self._next_entry, self._first_entry)
        arrays.zero(self.cards, game * tables.cards * _CARD_COLUMNS, tables.cards * _CARD_COLUMNS)
        # Of a card's copies, those that can be picked up get the first entries.
        for place in range(tables.first_foundation + tables.foundations):
            self._write_place(board, game, place, False)
        for place in range(tables.piles + tables.cells, tables.places):
            if place != tables.stock:
                self._write_cards(board, game, place, 0, board.height(place) - 1)
            elif not board.deals_unseen_cards():
                self._write_cards(board, game, place, 0, board.height(place))
        if tables.stock != codes.ABSENT:
            self.stock[game * _STOCK_COLUMNS] = min(board.height(tables.stock), _MOST)
            if tables.draw and tables.passes != codes.ENDLESS:
                self.stock[game * _STOCK_COLUMNS + 1] = tables.passes - 1 - board.turnovers()

    def _write_place(self, board: Board, game: int, place: int, buried_too: bool) -> None:
        height = board.height(place)
        first = 0 if buried_too else max(height - 1, 0)
        if place < self.tables.piles:
            first = board.hidden(place)
            at = (game * self.tables.piles + place) * _PILE_COLUMNS
            self.piles[at] = min(first, _MOST)
            self.piles[at + 1] = board.top(place) + 1 if height else 0
        self._write_cards(board, game, place, first, height)

    def _write_cards(self, board: Board, game: int, place: int, start: int, stop: int) -> None:
        """Write the entries of the cards between two heights."""
        bottom, end = board.floors[place] + 1, board.floors[place + 1]
        area, number = self._areas[place], self._numbers[place]
        hidden = min(start, _MOST) if place < self.tables.piles else 0
        beneath = (board.row[bottom + start - 1] & codes.FACE) + 1 if start else 0
        if hidden:
            beneath = _SHOWN_FACE_DOWN
        has_copies, earlier_entries = self.tables.has_copies, game * self.tables.cards
        for slot in range(bottom + start, bottom + stop):
            entry = card = board.row[slot] & codes.FACE
            if has_copies:
                entry = self._entries[slot] = self._next_entry[card]
                self._next_entry[card] += 1
            at = (earlier_entries + entry) * _CARD_COLUMNS
            self.cards[at], self.cards[at + 1], self.cards[at + 2] = area, number, beneath
            self.cards[at + 3], self.cards[at + 4] = min(end - slot - 1, _MOST), hidden
            beneath = card + 1

    def write_mask(self, board: Board, game: int, size: int) -> None:
        """Unmask the first ``size`` of ``board.moves``, for the position that was written last."""
        arrays.zero(self.masks, game * self.actions, self.actions)
        for index in range(size):
            self.masks[game * self.actions + self.action_of(board, board.moves[index])] = True

    def action_of(self, board: Board, move: int) -> int:
        """The move must be one of the position that was written last."""
        if move & packed.DEALS:
            return self.actions - 1
        target = packed.target(move)
        if not (move & packed.TO_PILE):
            target = self.tables.piles + (0 if move & packed.GOES_HOME else 1)
        slot = board.floors[packed.source(move) + 1] - packed.count(move)
        entry = self._entries[slot] if self.tables.has_copies else board.row[slot]
        return entry * self._targets + target

    def move_of(self, board: Board, action: int) -> int:
        """Return the legal move that an action stands for, or NO_MOVE."""
        tables = self.tables
        entry = action // self._targets
        if entry == tables.cards:
            return _first_legal(board, tables.stock, 1, tables.stock, 1)
        slot = self._slot_of(board, entry)
        if slot == codes.ABSENT:
            return packed.NO_MOVE
        source = arrays.count_below(board.floors, slot, 0) - 1
        count, target = board.floors[source + 1] - slot, action - entry * self._targets
        if target < tables.piles:
            return _first_legal(board, source, count, target, 1)
        if target == tables.piles:
            return _first_legal(board, source, count, tables.first_foundation, tables.foundations)
        return _first_legal(board, source, count, tables.piles, tables.cells)

    def _slot_of(self, board: Board, entry: int) -> int:
        """Return where the card of an entry lies, or ABSENT if it cannot be picked up."""
        card, end = self._card_of[entry], board.floors[self.tables.piles]
        earlier_copies = entry - self._first_entry[card]
        slot = arrays.find(board.row, card, 0, end)
        while slot != codes.ABSENT:
            if not earlier_copies:
                return slot
            earlier_copies -= 1
            slot = arrays.find(board.row, card, slot + 1, end)
        for place in range(self.tables.piles, self.tables.givers):
            if board.top(place) == card:
                if not earlier_copies:
                    return board.floors[place + 1] - 1
                earlier_copies -= 1
        return codes.ABSENT


def _first_legal(board: Board, source: int, count: int, first: int, targets: int) -> int:
    for target in range(first, first + targets):
        if check(board, source, count, target) == codes.LEGAL:
            return board.tables.move(source, count, target)
    return packed.NO_MOVE
