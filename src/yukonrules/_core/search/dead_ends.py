"""The dead-end test: a position is lost if a card that has to leave is out of ``Reach``.

A free cell would put everything within reach, so cells alone are used up. A *parked* card uncovers
the one beneath, and holds its cell until it can leave in the ordinary way. Say that there is
one cell, and only this pile::

    Foundations: C-K D-K H-K S-9
    : <TS> KS QS JS

Parking JS uncovers QS, but parking that as well would need a second cell. So TS stays buried.
"""

from yukonrules._core.inline import codes
from yukonrules._core.rules.board import Board
from yukonrules._core.search.containers import IntList
from yukonrules._core.search.reach import Mark, Reach

_MOST_TRIALS = 150  # Past so many parkings, a position gets the benefit of the doubt.

# What comes of trying to park: no proof that the position is lost, more in reach, or nothing.
_ALIVE, _GAIN, _NO_GAIN = range(3)


class DeadEnds:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.reach = Reach(board)
        self.trials = 0
        self._parked = IntList()  # Slots, the cells' own among them.
        self._marks: list[Mark] = []  # One for each depth of parking.

    def is_dead_end(self) -> bool:
        """Test the position on the board. ``reach`` is left with the rounds played."""
        board, tables = self.board, self.board.tables
        self._parked.size = self.trials = 0
        self.reach.start()
        self.reach.play_rounds(False)
        if not (tables.uses_reachability and self._any_must_leave()):
            return False
        for cell in range(tables.piles, tables.piles + tables.open_cells):
            if board.height(cell):
                self._parked.append(board.floors[cell] + 1)
        if tables.stock != codes.ABSENT:  # Parking would have to be timed with the deals.
            return self._cells_held() == tables.open_cells
        outcome = _GAIN
        while outcome == _GAIN:
            outcome = self._park_for_a_gain(self._cells_held(), 0)
        return outcome == _NO_GAIN

    def _park_for_a_gain(self, held_before: int, depth: int) -> int:
        """Park until no more cells are held than before, which can only be a gain, and keep that.

        If there is no such way, undo it all.
        """
        reach, held_now, parkings = self.reach, self._cells_held(), self._parked.size
        if held_now == self.board.tables.open_cells:
            return _NO_GAIN
        if depth == len(self._marks):
            self._marks.append(Mark())
        reach.keep(self._marks[depth])
        for slot in range(1, reach.slots.size):
            if not self._can_park(slot):
                continue
            self.trials += 1
            if self.trials >= _MOST_TRIALS:
                return _ALIVE
            self._parked.append(slot)
            reach.uncover(slot - 1)
            reach.play_rounds(False)
            if not self._any_must_leave():
                return _ALIVE
            held = self._cells_held()
            outcome = (
                _GAIN if held <= held_before else self._park_for_a_gain(held_before, depth + 1)
            )
            if outcome != _NO_GAIN:
                return outcome
            reach.go_back(self._marks[depth])
            self._parked.size = parkings
            if held <= held_now:  # It cost no cell, so no other parking from here can do better.
                break
        return _NO_GAIN

    def _can_park(self, slot: int) -> bool:
        """Say whether a card is free to be parked, and covers something."""
        reach = self.reach
        if reach.left_in[slot] != codes.ABSENT or not reach.is_uncovered(slot):
            return False
        if reach.slots.area[slot] == codes.CELL or reach.is_uncovered(slot - 1):
            return False
        for index in range(self._parked.size):
            if self._parked.items[index] == slot:
                return False
        return True

    def _cells_held(self) -> int:
        held = 0
        for index in range(self._parked.size):
            held += self.reach.stays(self._parked.items[index])
        return held

    def _any_must_leave(self) -> bool:
        all_must, slots = self.board.tables.goal == codes.CARDS_HOME, self.reach.slots
        for slot in range(1, slots.size):
            if self.reach.left_in[slot] == codes.ABSENT and (
                all_must or not slots.is_settled(slot)
            ):
                return True
        return False
