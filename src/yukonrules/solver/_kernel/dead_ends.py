"""The dead-end test: a position is lost if it cannot be won even when no move uses anything up.

Pretend that whatever becomes possible stays possible. In each round, every card that has somewhere
to go *leaves* the card beneath it, which is uncovered from then on. Real play can uncover nothing
that this does not, so a card that must leave and never does proves the position lost.
"""

from yukonrules.solver._kernel.codes import DOWN, END, KIND_BITS, KINDS, MAX_CELLS, array
from yukonrules.solver._kernel.position import Position


class DeadEnds:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.rules = position.rules
        self.landings = array(64)  # For each card, how many uncovered places take it.
        self.exposed = array(64)  # Whether a copy of it is uncovered.
        self.awaited = array(64)  # Whether a foundation has been ready for it.
        self.came_back = array(64)
        self.uncovered = array(MAX_CELLS)
        self.waiting = array(MAX_CELLS)  # The cells that have yet to leave, top cards first.
        self.leaving = array(MAX_CELLS)

        # How hard the position looks: the rounds that cards wait to leave, and to be turned up.
        self.leaving_delay = 0
        self.turning_delay = 0

    def is_dead(self) -> bool:
        """Test the position that is loaded."""
        cells = self.position.cells
        count = self._start()
        self.leaving_delay = self.turning_delay = rounds = 0
        while count:
            if self.rules.take_backs:
                self._take_back()
            staying = leavers = top = 0
            for index in range(count):
                at = self.waiting[index]
                card = cells[at]
                if self.uncovered[at]:
                    top = card = card & KIND_BITS
                # The top of a card's own load moves with it, so it is no place to land.
                if (self.uncovered[at] and self.awaited[card]) or (
                    card < DOWN
                    and self.landings[card]
                    and self.landings[card] > self.rules.fits[64 * top + card]
                ):
                    self.leaving[leavers] = at
                    leavers += 1
                else:
                    self.waiting[staying] = at
                    staying += 1
            if not leavers:
                return self._any_must_leave(count)
            for index in range(leavers):
                at = self.leaving[index] - 1
                self._uncover(at)
                if DOWN <= cells[at] < END:
                    self.turning_delay += rounds
            self.leaving_delay += rounds * leavers
            rounds += 1
            count = staying
        return False

    def _start(self) -> int:
        position = self.position
        for card in range(KINDS):
            self.landings[card] = 0
            self.exposed[card] = self.came_back[card] = False
            self.awaited[card] = position.can_go_home(card)
        cells = position.cells
        count = 0
        for at in range(len(cells) - 1, 0, -1):
            if cells[at] != END:
                self.uncovered[at] = False
                self.waiting[count] = at
                count += 1
        for pile in range(position.piles):
            self._uncover(position.ends[pile] - 1)
        return count

    def _uncover(self, at: int) -> None:
        self.uncovered[at] = True
        self._expose(self.position.cells[at] & KIND_BITS)

    def _expose(self, card: int) -> None:
        takes = self.rules.takes[card]
        for other in takes:
            self.landings[other] += 1
        self.exposed[card] = True
        while card + 4 < KINDS and self.exposed[card] and self.awaited[card]:
            card += 4
            self.awaited[card] = True

    def _take_back(self) -> None:
        """Bring back every card that can come back, since each may be a place to land."""
        changed = True
        while changed:
            changed = False
            for card in range(KINDS - 1, -1, -1):
                if (
                    self.landings[card]
                    and not self.came_back[card]
                    and self.position.left[card] < self.rules.decks
                    and (self.position.can_come_back(card) or self.came_back[card + 4])
                ):
                    self.came_back[card] = self.awaited[card] = changed = True
                    self._expose(card)

    def _any_must_leave(self, count: int) -> bool:
        if self.rules.has_foundations:
            return True
        for index in range(count):  # noqa: SIM110 (Cython has no generators in C methods)
            if not self.position.is_settled(self.waiting[index]):
                return True
        return False
