"""How hard a position looks, and how promising a move. Lower is better."""

from yukonrules.solver._kernel.codes import DOWN, END, HOME, KIND_BITS, MAX_CELLS, TAKE_BACK, array
from yukonrules.solver._kernel.dead_ends import DeadEnds
from yukonrules.solver._weights import Weights

_ABOVE_ALL = 64
_OFF_PLAN = 2000
_WORD = 0xFFFFFFFF


class Heuristic:
    def __init__(self, dead_ends: DeadEnds) -> None:
        self.dead_ends = dead_ends
        self.position = dead_ends.position
        self.settled = array(MAX_CELLS)
        self.lowest = array(4)  # By suit, in the pile so far.
        self.lookalikes: dict[int, int] = {}
        self.dice = 0
        self.is_won = False

    def reset(self, weights: Weights, seed: int, plan: list[int] | None) -> None:
        """Start again. With a :meth:`LooseGame.plan`, moves out of its order count as bad."""
        self.plan = plan
        self.card = weights.card
        self.hidden = weights.hidden
        self.misfit = weights.misfit
        self.inverted = weights.inverted
        self.blocking = weights.blocking
        self.leaving_delay = weights.leaving_delay
        self.turning_delay = weights.turning_delay
        self.lookalike = weights.lookalike
        self.depth = weights.depth
        self.turn = weights.turn
        self.tidy = weights.tidy
        self.home = weights.home
        self.opening = weights.opening
        self.idle = weights.idle
        self.noise = weights.noise
        self.lookalikes = {}
        self.dice = seed

    def of_position(self, depth: int) -> int:
        """Rate the position that is loaded, once it has passed the dead-end test."""
        cells = self.position.cells
        cost = cards = unsettled = 0
        lowest = signature = 0
        for at in range(len(cells) - 1):
            cell = cells[at]
            if cell == END:
                lowest = _ABOVE_ALL
                self.lowest[0] = self.lowest[1] = self.lowest[2] = self.lowest[3] = _ABOVE_ALL
                continue
            card = cell & KIND_BITS
            cards += 1
            signature += _SCATTER[card]
            self.settled[at] = self.position.is_settled(at)
            if not self.settled[at]:
                unsettled += 1
                signature += _SCATTER[card] * _SCATTER[cells[at - 1]]
                cost += self.hidden if DOWN <= cells[at - 1] < END else self.misfit
            if card >> 2 > lowest:
                cost += self.inverted
            else:
                lowest = card >> 2
            if card > self.lowest[card & 3]:
                cost += self.blocking
            else:
                self.lowest[card & 3] = card

        self.is_won = not cards if self.position.rules.has_foundations else not unsettled
        # Shuttling cards between equal places makes endless positions that are no better.
        earlier = self.lookalikes.get(signature, 0)
        self.lookalikes[signature] = earlier + 1
        return (
            cost
            + self.card * cards
            + self.depth * depth
            + self.lookalike * earlier
            + self.leaving_delay * self.dead_ends.leaving_delay // 4
            + self.turning_delay * self.dead_ends.turning_delay // 4
        )

    def of_move(self, source: int, target: int) -> int:
        """Guess what a move adds to the rating of the position that was rated last."""
        self.dice = (self.dice * 1664525 + 1013904223) & _WORD
        cost = (self.dice >> 16) % (self.noise + 1)
        if source >= TAKE_BACK:
            return cost + self.home + 2 * self.idle
        if target == HOME:
            cost -= self.home
        if self.plan is not None and not self._is_on_plan(self.plan, source, target):
            cost += _OFF_PLAN
        beneath = self.position.cells[source - 1]
        if DOWN <= beneath < END:
            cost -= self.turn
        elif not self.settled[source]:
            cost -= self.tidy
        elif target != HOME:
            cost += self.idle
        return cost - self.opening if self._opens(beneath & KIND_BITS, source) else cost

    def _is_on_plan(self, plan: list[int], source: int, target: int) -> bool:
        if target != HOME and self.settled[source]:
            return True
        step = self.position.cells[source] + (DOWN if target == HOME else 0)
        before = plan[step]
        if before == END:
            return False
        if before == step or not self.position.left[before & KIND_BITS]:
            return True
        at = self.position.first_copy[before] if before < DOWN else 0
        return at != 0 and self.settled[at] == 1

    def _opens(self, uncovered: int, source: int) -> bool:
        position = self.position
        if uncovered != KIND_BITS and position.can_go_home(uncovered):
            return True
        takes = position.rules.takes[uncovered]
        for card in takes:
            at = position.first_copy[card]
            while at:
                if at != source and not self.settled[at]:
                    return True
                at = position.next_copy[at]
        return False


# Arbitrary 24-bit numbers, so that sums over different cards seldom agree.
_SCATTER = [pow(7, 1000 + 13 * cell, 16777213) for cell in range(END + 1)]
