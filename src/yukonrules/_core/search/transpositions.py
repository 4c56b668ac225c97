"""The transposition table: the positions that a search has seen.

Positions are compared whole, never by hash alone, so no collision can fake a proof.
"""

from yukonrules._core.inline import arrays, codes
from yukonrules._core.rules.board import Board
from yukonrules._core.search.containers import with_room

_FIRST_BUCKETS = 64  # A power of two.


class Transpositions:
    """A hash set of keys, with linear probing.

    A position's *key* is its row with the piles sorted, and the cells too, and without the
    foundations, which hold whatever cards are missing. So positions that differ only in the order
    of equal places have one key.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.size = 0
        self._keys = bytearray(_FIRST_BUCKETS * board.size)  # One after another.
        self._end = 0  # Of the last key.
        # For each bucket, the hash of its key and where that key ends, or 0 if it is empty.
        self._hashes = arrays.ints(_FIRST_BUCKETS)
        self._ends = arrays.ints(_FIRST_BUCKETS)
        self._order = arrays.ints(board.tables.first_foundation)

    def clear(self) -> None:
        self.size = self._end = 0
        if len(self._ends) > _FIRST_BUCKETS:
            self._hashes, self._ends = arrays.ints(_FIRST_BUCKETS), arrays.ints(_FIRST_BUCKETS)
        arrays.fill(self._ends, 0)

    def add(self) -> bool:
        """Add the position on the board, and say whether it is new."""
        start = self._end
        if start + self.board.size > len(self._keys):
            self._keys = with_room(self._keys, start + self.board.size)
        end = self._write_key(start)
        size, mask = end - start, len(self._ends) - 1
        digest = arrays.digest(self._keys, start, size)
        bucket = digest & mask
        while self._ends[bucket]:
            if self._hashes[bucket] == digest and self._is_key_at(self._ends[bucket], start, size):
                return False
            bucket = (bucket + 1) & mask
        self._hashes[bucket], self._ends[bucket], self._end = digest, end, end
        self.size += 1
        if 2 * self.size > len(self._ends):
            self._grow()
        return True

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
        if not tables.uses_symmetry:
            arrays.copy(self._keys, at, board.row, 0, board.size)
            return at + board.size
        for place in range(tables.first_foundation):
            self._order[place] = place
        if not board.deals_to_piles():
            self._sort(0, tables.piles)
        self._sort(tables.piles, tables.piles + tables.cells)
        for index in range(tables.first_foundation):
            at = self._write_place(at, self._order[index])
        if tables.stock != codes.ABSENT:
            at = self._write_place(at, tables.stock)
            self._keys[at] = 0 if tables.ignores_turnovers else board.turnovers()
            at += 1
        return at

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
