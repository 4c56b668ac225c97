"""The transposition table: the positions that a search has seen.

Positions are compared whole, never by hash alone, so no collision can fake a proof.
"""

from yukonrules._core.inline import arrays, bits, codes
from yukonrules._core.rules.board import Board
from yukonrules._core.search.containers import with_room

_FIRST_BUCKETS = 64  # A power of two.


class Transpositions:
    """A hash set of keys, with linear probing.

    A position's *key* is its row with the piles sorted, and the cells too, and without the
    foundations, which hold whatever cards are missing. So positions that differ only in the order
    of equal places have one key. If it ``ignores_shuttles``, the settled cards are left out in
    place of the foundations, and the piles keep their order.
    """

    def __init__(self, board: Board, may_reorder: bool) -> None:
        self.board = board
        self._reorders = may_reorder and board.tables.uses_symmetry  # Or else a key is a whole row.
        self.size = 0
        self.ignores_dealing = False  # Whether positions that deals lead back to have one key.
        self.ignores_shuttles = False  # Whether it does not matter where the settled cards lie.
        self._keys = bytearray(_FIRST_BUCKETS * board.size)  # One after another.
        self._end = 0  # Of the last key.
        # For each bucket, the hash of its key and where that key ends, or 0 if it is empty.
        self._hashes = arrays.ints(_FIRST_BUCKETS)
        self._ends = arrays.ints(_FIRST_BUCKETS)
        self._new_end = self._digest = self._bucket = 0  # Of the key that was last looked for.
        self._order = arrays.ints(board.tables.first_foundation)

    def clear(self) -> None:
        self.size = self._end = 0
        if len(self._ends) > _FIRST_BUCKETS:
            self._hashes, self._ends = arrays.ints(_FIRST_BUCKETS), arrays.ints(_FIRST_BUCKETS)
        arrays.fill(self._ends, 0)

    def add(self) -> bool:
        """Add the position on the board, and say whether it is new."""
        if self.has():
            return False
        self._hashes[self._bucket], self._ends[self._bucket] = self._digest, self._new_end
        self._end = self._new_end
        self.size += 1
        if 2 * self.size > len(self._ends):
            self._grow()
        return True

    def has(self) -> bool:
        """Look for the position on the board. Its key is left after the last, for ``add``."""
        start = self._end
        if start + self.board.size > len(self._keys):
            self._keys = with_room(self._keys, start + self.board.size)
        self._new_end = self._write_key(start)
        size, mask = self._new_end - start, len(self._ends) - 1
        digest = self._digest = arrays.digest(self._keys, start, size)
        bucket = digest & mask
        while self._ends[bucket]:
            if self._hashes[bucket] == digest and self._is_key_at(self._ends[bucket], start, size):
                return True
            bucket = (bucket + 1) & mask
        self._bucket = bucket
        return False

    def rows(self) -> list[bytes]:
        """Return the keys, if they are whole rows."""
        keys, size = arrays.frozen(self._keys), self.board.size
        return [keys[start : start + size] for start in range(0, self._end, size)]

    def _is_key_at(self, end: int, start: int, size: int) -> bool:
        """Say whether the key that ends here is the new one. No key is the tail of another."""
        return end >= size and arrays.compare(self._keys, end - size, start, size) == 0

    def _grow(self) -> None:
        hashes, ends = self._hashes, self._ends
        self._hashes, self._ends = arrays.ints(2 * len(ends)), arrays.ints(2 * len(ends))
        mask = len(self._ends) - 1
        for old in range(len(ends)):
            if ends[old]:
                bucket = hashes[old] & mask
                while self._ends[bucket]:
                    bucket = (bucket + 1) & mask
                self._hashes[bucket], self._ends[bucket] = hashes[old], ends[old]

    def _write_key(self, at: int) -> int:
        """Write the key, and return where it ends. Every key has the same number of floors."""
        board, tables = self.board, self.board.tables
        if not self._reorders:
            arrays.copy(self._keys, at, board.row, 0, board.size)
            if tables.ignores_turnovers:
                self._keys[at + board.size - 1] = 0
            return at + board.size
        for place in range(tables.first_foundation):
            self._order[place] = place
        if self.ignores_shuttles:
            at = self._write_misfits(at)
        elif not board.deals_to_piles():
            self._sort(0, tables.piles)
        self._sort(tables.piles, tables.piles + tables.cells)
        for index in range(tables.piles * self.ignores_shuttles, tables.first_foundation):
            at = self._write_place(at, self._order[index])
        return at if tables.stock == codes.ABSENT else self._write_stock(at)

    def _write_misfits(self, at: int) -> int:
        """Write each pile's cards that are not settled, and then the foundations' tops."""
        board, tables = self.board, self.board.tables
        for pile in range(tables.piles):
            floor = board.floors[pile]
            size = 1 + board.hidden(pile)
            card, beneath = board.row[floor + size], board.row[floor + size - 1]
            size += card != codes.FLOOR and not bits.has(tables.settles[beneath], card)
            arrays.copy(self._keys, at, board.row, floor, size)
            at += size
        for number in range(tables.foundations):  # Face down, so that none counts as a floor.
            self._keys[at + number] = board.top(tables.first_foundation + number) + codes.DOWN
        return at + tables.foundations

    def _write_stock(self, at: int) -> int:
        """It follows the waste. If endless passes return to this point, write it as all drawn."""
        board, tables = self.board, self.board.tables
        if self.ignores_dealing and board.height(tables.waste) % tables.draw == 0:
            for slot in range(board.floors[tables.stock + 1] - 1, board.floors[tables.stock], -1):
                self._keys[at] = board.row[slot] & codes.FACE
                at += 1
            self._keys[at] = codes.FLOOR
            at += 1
        else:
            at = self._write_place(at, tables.stock)
        self._keys[at] = 0 if tables.ignores_turnovers else board.turnovers()
        return at + 1

    def _write_place(self, at: int, place: int) -> int:
        floor = self.board.floors[place]
        size = self.board.floors[place + 1] - floor
        arrays.copy(self._keys, at, self.board.row, floor, size)
        return at + size

    def _sort(self, first: int, stop: int) -> None:
        """An insertion sort, since there are few places."""
        for place in range(first + 1, stop):
            index = place
            while index > first and self._precedes(place, self._order[index - 1]):
                self._order[index] = self._order[index - 1]
                index -= 1
            self._order[index] = place

    def _precedes(self, place: int, other: int) -> bool:
        """Any fixed order will do, and heights are quicker to compare than cards."""
        floor, others_floor = self.board.floors[place], self.board.floors[other]
        size = self.board.floors[place + 1] - floor
        others_size = self.board.floors[other + 1] - others_floor
        if size != others_size:
            return size < others_size
        return arrays.compare(self.board.row, floor, others_floor, size) < 0
