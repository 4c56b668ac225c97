"""The dead-end test: a position is lost if a card that has to leave is out of ``Reach``.

A free cell would put everything within reach, so cells alone are used up. A *parked* card uncovers
the one beneath, and holds its cell until it can leave in the ordinary way. With one cell::

    Foundations: C-K D-K H-K S-9
    : <TS> KS QS JS

Parking JS uncovers QS, but parking that as well would need a second cell. So TS stays buried.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import CARDS_HOME, CELL, MAX_CELLS
from yukonrules._engine.native import zeros
from yukonrules._engine.tables import ABSENT
from yukonrules._search.reach import NEVER, Reach

_MOST_TRIALS = 150  # Past so many parkings, a position gets the benefit of the doubt.
_ALIVE, _NO_GAIN = -1, MAX_CELLS + 1


class DeadEnds:
    def __init__(self, board: Board) -> None:
        self.tables = board.tables
        self.reach = Reach(board)
        self.parked = zeros(_MOST_TRIALS + MAX_CELLS)  # Slots, the cells' own among them.
        self.parkings = 0
        self.trials = 0

    def is_dead_end(self) -> bool:
        """Test the position on the board."""
        reach, tables = self.reach, self.tables
        self.parkings = self.trials = 0
        reach.lay_out()
        reach.spread(False)
        if not self._any_must_leave():
            return False
        if not tables.cells:
            return True
        for index in range(tables.piles, tables.piles + tables.cells):
            if reach.board.piles[index]:
                self.parked[self.parkings] = reach.floor_of[index] + 1
                self.parkings += 1
        if tables.stock != ABSENT:  # Parking would have to be timed with the deals.
            return self._cells_held() == tables.cells
        outcome = 0
        while outcome not in (_ALIVE, _NO_GAIN):
            outcome = self._park_for_a_gain(self._cells_held())
        return outcome == _NO_GAIN

    def _park_for_a_gain(self, held_before: int) -> int:
        """Park until no more cells are held than before, which can only be a gain, and keep that.

        Return how many are held then. If there is no such way, undo it all.
        """
        reach, held_now = self.reach, self._cells_held()
        if held_now == self.tables.cells:
            return _NO_GAIN
        for slot in range(1, reach.slots):
            if (
                reach.left_in[slot] != NEVER
                or not reach.is_uncovered[slot]
                or reach.area[slot] == CELL
            ):
                continue
            if reach.is_uncovered[slot - 1] or self._is_parked(slot):
                continue
            self.trials += 1
            if self.trials >= _MOST_TRIALS:
                return _ALIVE
            mark, parkings = reach.mark(), self.parkings
            self.parked[parkings] = slot
            self.parkings += 1
            reach.uncover(slot - 1)
            reach.spread(False)
            if not self._any_must_leave():
                return _ALIVE
            held = self._cells_held()
            outcome = held if held <= held_before else self._park_for_a_gain(held_before)
            if outcome != _NO_GAIN:
                return outcome
            reach.go_back(mark)
            self.parkings = parkings
            if held <= held_now:  # It cost no cell, so no other parking from here can do better.
                break
        return _NO_GAIN

    def _is_parked(self, slot: int) -> bool:
        for index in range(self.parkings):
            if self.parked[index] == slot:
                return True
        return False

    def _cells_held(self) -> int:
        held = 0
        for index in range(self.parkings):
            held += self.reach.left_in[self.parked[index]] == NEVER
        return held

    def _any_must_leave(self) -> bool:
        reach = self.reach
        for slot in range(1, reach.slots):
            if reach.left_in[slot] == NEVER and (
                self.tables.goal == CARDS_HOME or not reach.is_settled(slot)
            ):
                return True
        return False
