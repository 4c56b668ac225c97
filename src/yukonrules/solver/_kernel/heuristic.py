"""How hard a position looks, and how promising a step. Lower is better. No proof depends on it."""

from yukonrules._engine.codes import CELL, CODES, DOWN, FACE, FLOOR, NO_CARD, PILE, STOCK
from yukonrules._engine.native import zeros
from yukonrules._engine.steps import Step
from yukonrules._search.dice import Dice
from yukonrules._search.disorder import Disorder
from yukonrules._search.reach import NEVER, Reach

_OFF_PLAN = 2000
# In a plan, a card stands for building it, and DOWN plus a card for sending it home.
UNPLANNED = NO_CARD


class Weights:
    # What counts against a position, for each of these:
    card: int  # a card in a pile
    hidden: int  # a face-down card
    misfit: int  # a face-up card that is not settled
    inverted: int  # a card above one of lower rank
    blocking: int  # a card above a lower one of its suit
    occupied: int  # a pile that is not empty
    parked: int  # a card in a cell
    outside: int  # a card in the reserve or the waste
    undealt: int  # a card in the stock
    leaving_delay: int  # four rounds that cards wait in the dead-end test
    turning_delay: int  # four rounds that face-down cards wait
    lookalike: int  # an earlier position with the same cards home, hidden and unsettled
    depth: int  # a step from the start
    # What counts for or against a step, before its position has been made:
    turn: int  # for: it turns a card
    tidy: int  # for: it settles a card
    home: int  # for: it sends a card home
    opening: int  # for: the card that it uncovers can go home or take a misfit
    idle: int  # against: it moves a card that is settled
    parking: int  # against: it leaves a card unsettled
    deal: int  # against: it is the deal
    noise: int  # the most that chance adds

    def __init__(self, values: dict[str, int]) -> None:
        for name, value in values.items():
            setattr(self, name, value)


class Heuristic:
    """With a plan from the loose game, steps out of its order count as bad."""

    def __init__(self, reach: Reach, weights: Weights, seed: int, plan: bytes) -> None:
        self.reach = reach
        self.board = reach.board
        self.weights = weights
        self.plan = plan
        self.dice = Dice(seed)
        self.disorder = Disorder()
        self.lookalikes: dict[int, int] = {}
        self.misfits = 0  # The face-up cards that are not settled, as bits.
        self.scatter = zeros(CODES)  # Arbitrary numbers, so that different sums seldom agree.
        for code in range(CODES):
            self.scatter[code] = self.dice.below(1 << 24)

    def of_position(self) -> int:
        """Rate the position on the board, once it has passed the dead-end test."""
        reach, weights, tables = self.reach, self.weights, self.board.tables
        cost = signature = misfits = leaving_delay = turning_delay = 0
        for slot in range(1, reach.slots):
            beneath, card, area = reach.card[slot - 1], reach.card[slot], reach.area[slot]
            if card in (FLOOR, NO_CARD):
                continue
            rounds = reach.left_in[slot] if reach.left_in[slot] != NEVER else 0
            leaving_delay += rounds
            signature += self.scatter[card & FACE] * (area + 1)
            if area != PILE:
                misfits |= (area != STOCK) << (card & FACE)
                cost += (
                    weights.undealt
                    if area == STOCK
                    else weights.outside
                    if area != CELL
                    else weights.parked
                )
                continue
            cost += weights.card
            if not tables.settled[DOWN * beneath + (card & FACE)]:
                misfits |= (card < DOWN) << (card & FACE)
                signature += self.scatter[card & FACE] * self.scatter[beneath]
                cost += weights.hidden if beneath >= DOWN else weights.misfit
                turning_delay += rounds if beneath >= DOWN else 0
        self.misfits = misfits
        for index in range(tables.piles):
            pile = self.board.piles[index]
            if pile:
                self.disorder.measure(pile, 0)
                cost += weights.occupied + weights.inverted * self.disorder.inverted
                cost += weights.blocking * self.disorder.blocking

        # Shuttling cards between equal places makes endless positions that are no better.
        earlier: int = self.lookalikes.get(signature, 0)
        self.lookalikes[signature] = earlier + 1
        delay = weights.leaving_delay * leaving_delay + weights.turning_delay * turning_delay
        return cost + weights.lookalike * earlier + delay // 4

    def of_step(self, step: Step) -> int:
        """Guess what a step adds to the rating of the position that was rated last."""
        board, weights = self.board, self.weights
        cost = self.dice.below(weights.noise + 1)
        if step.deals:
            return cost + weights.deal
        if step.takes_back:
            return cost + weights.home + 2 * weights.idle
        card, beneath = board.picked_up(step), board.beneath(step)
        is_settled = board.starts_settled(step)
        if self.plan and (step.goes_home or not is_settled):
            cost += _OFF_PLAN * (not self._is_due(card + DOWN * step.goes_home))
        if step.goes_home:
            cost -= weights.home
        elif not board.ends_settled(step):
            cost += weights.parking
        if beneath >= DOWN:
            cost -= weights.turn
        elif not is_settled:
            cost -= weights.tidy
        elif not step.goes_home:
            cost += weights.idle
        takes_a_misfit = board.tables.accepted[beneath & FACE] & self.misfits & ~(1 << card) != 0
        if (takes_a_misfit and step.source_area == PILE) or board.is_awaited(beneath & FACE):
            cost -= weights.opening
        return cost

    def _is_due(self, act: int) -> bool:
        before = self.plan[act]
        if before == UNPLANNED:
            return False
        if before == act or not self.board.copies_out(before & FACE):
            return True
        slot = self.reach.first_copy[before] if before < DOWN else 0
        return slot != 0 and self.reach.card[slot] < DOWN and self.reach.is_settled(slot)
