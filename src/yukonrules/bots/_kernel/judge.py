"""Rating a position in which some cards are UNKNOWN. Lower is better."""

from typing import cast

from yukonrules.bots._judgement import Judgement
from yukonrules.solver._kernel.codes import DOWN, END, KIND_BITS, KINDS, MAX_CELLS, array
from yukonrules.solver._kernel.position import Position


class Costs:
    """A judgement as attributes, which compiled code reads as plain integers."""

    def __init__(self, judgement: Judgement) -> None:
        for name, weight in judgement._asdict().items():
            setattr(self, name, weight)


class Judge:
    def __init__(self, position: Position, judgement: Judgement) -> None:
        self.position = position
        self.costs = cast(Judgement, Costs(judgement))
        self.rules = position.rules
        self.open = array(64)  # For each card, the copies that are neither home nor built on.
        self.on_top = array(64)
        self.in_load = array(64)  # In the pile being rated, above the card being rated.
        self.lowest = array(4)  # By suit, in the pile being rated.
        self.blocks = array(MAX_CELLS)

    def rate(self) -> int:
        """Rate the position that is loaded."""
        position = self.position
        cells = position.cells
        for card in range(DOWN):
            self.open[card] = position.left[card]
            self.on_top[card] = self.in_load[card] = 0
        for at in range(1, len(cells)):
            if cells[at] == END:
                self.on_top[cells[at - 1] & KIND_BITS] = 1
            elif cells[at - 1] < KINDS:
                self.open[cells[at - 1]] -= self.rules.fits[64 * cells[at - 1] + cells[at]]

        cost = self._rate_unseen()
        floor = 0
        for pile in range(position.piles):
            if position.ends[pile] > floor + 1:
                cost += self._rate_pile(floor, position.ends[pile])
            floor = position.ends[pile]
        return cost

    def _rate_unseen(self) -> int:
        costs = self.costs
        cost = 0
        for card in range(KINDS):
            copies = self.position.unseen[card]
            if not copies:
                continue
            takers = self.rules.takers[card]
            chances = welcome = unseen = 0
            for onto in takers:
                chances += self.open[onto]
                welcome |= self.on_top[onto]
                unseen += self.position.unseen[onto]
            if welcome or self.position.can_go_home(card):
                cost += copies * costs.welcome
            if self.on_top[KIND_BITS] and self.rules.fits[64 * KIND_BITS + card]:
                cost += copies * costs.welcome_starter
            if takers and chances == 0:
                cost += copies * (
                    costs.stranded_unseen + costs.stranded_unseen_gap * self._gap(card)
                )
            elif chances == 1:
                cost += copies * (costs.scarce_unseen + costs.scarce_gap * self._gap(card))
            if takers and chances == unseen:
                cost += copies * costs.waiting_unseen
        return cost

    def _rate_pile(self, floor: int, end: int) -> int:
        cells, costs = self.position.cells, self.costs
        first = floor + 1
        while cells[first] >= DOWN:
            first += 1
        hidden = first - floor - 1
        cost = costs.occupied + costs.hidden * hidden + costs.deep * (hidden * (hidden - 1) // 2)
        if hidden:
            cost += costs.unfinished
        if cells[first] >= KINDS:  # It has just turned.
            return cost
        cost += (end - first) * (costs.card + (costs.load if hidden else 0))

        lowest = self.lowest[0] = self.lowest[1] = self.lowest[2] = self.lowest[3] = KINDS
        for at in range(first, end):
            card = cells[at]
            if hidden:
                cost += costs.low_load * (12 - (card >> 2)) // 4
            if card >> 2 > lowest:
                cost += costs.inverted
            else:
                lowest = card >> 2
            self.blocks[at] = card > self.lowest[card & 3]
            if self.blocks[at]:
                cost += costs.blocking
            else:
                self.lowest[card & 3] = card

        for at in range(end - 1, first - 1, -1):
            if not self.position.is_settled(at):
                cost += self._rate_misfit(at, hidden if at == first else 0)
                if hidden:
                    cost += costs.loaded_misfit
            if at + 1 == end or not self.rules.fits[64 * cells[at] + cells[at + 1]]:
                self.in_load[cells[at]] += 1
        for at in range(first, end):
            self.in_load[cells[at]] = 0
        return cost

    def _rate_misfit(self, at: int, beneath: int) -> int:
        """Rate a misfit that lies directly on so many face-down cards."""
        is_key = beneath > 0
        card, costs = self.position.cells[at], self.costs
        takers = self.rules.takers[card]
        if not takers:
            return costs.misfit + costs.homeless + (costs.homeless_key if is_key else 0)
        chances = knots = unseen = ready = 0
        for onto in takers:
            chances += self.open[onto] - self.in_load[onto]
            knots += self.in_load[onto]
            ready |= self.on_top[onto] and not self.in_load[onto]
            unseen += self.position.unseen[onto]
        cost = costs.misfit + knots * (
            costs.key_knot + costs.knot_depth * beneath if is_key else costs.knot
        )
        if chances == 0:
            cost += costs.stranded_key if is_key else costs.stranded
            cost += costs.stranded_blocker * self.blocks[at] + costs.stranded_gap * self._gap(card)
        elif chances == 1:
            cost += costs.scarce_key if is_key else costs.scarce
            cost += costs.scarce_gap * self._gap(card)
        if chances == unseen:
            cost += costs.waiting_key if is_key else costs.waiting
        if ready:
            cost += costs.ready_key if is_key else costs.ready
        return cost

    def _gap(self, card: int) -> int:
        """Return how many lower cards of its suit must go home before this one can."""
        gap = 0
        while card >= 4 and self.position.left[card - 4] == self.rules.decks:
            gap += 1
            card -= 4
        return gap
