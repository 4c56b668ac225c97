"""Rating a position of any variant, in which some cards are UNKNOWN. Lower is better.

A *misfit* is a card that is not settled; a *key* is a misfit on a face-down card. A card's
*chances* are the cards that could still take it: not home, not built on, and not in its own load.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import CELL, DECK_SIZE, DOWN, FLOOR, PILE, RANKS, SUITS, UNKNOWN
from yukonrules._engine.native import zeros
from yukonrules._engine.steps import Step
from yukonrules._search.disorder import Disorder


class Costs:
    """What each thing counts against a position, or in its favour if negative."""

    step: int  # a move
    blind_step: int  # a move made before a new card has been seen
    blind_tidy: int  # the same, if it moves a misfit
    blind_home: int  # the same, if it sends a card home
    deal: int  # a deal of unseen cards
    card: int  # a card in a pile
    parked: int  # a card in a cell
    outside: int  # a card in the reserve, the waste or the stock
    hidden: int  # a face-down card
    deep: int  # a face-down card, for each one beneath it
    unfinished: int  # a pile with face-down cards
    occupied: int  # a pile that is not empty
    load: int  # a face-up card in a pile with face-down cards
    low_load: int  # the same, for every four ranks that it is below a King
    misfit: int
    loaded_misfit: int  # a misfit in a pile with face-down cards
    homeless: int  # a misfit that only an empty pile takes
    homeless_key: int
    inverted: int  # a card above a lower one
    blocking: int  # a card above a lower one of its suit
    knot: int  # a misfit, for each card in its own load that would take it
    key_knot: int
    knot_depth: int  # a key's knot, for each face-down card beneath it
    stranded: int  # a misfit with no chance
    stranded_key: int
    stranded_blocker: int  # the same, above a lower card of its suit
    stranded_gap: int  # the same, for each rank that its foundation is short
    scarce: int  # a misfit with one chance
    scarce_key: int
    scarce_gap: int  # a card with one chance, for each rank that its foundation is short
    waiting: int  # a misfit whose only chances are unseen cards
    waiting_key: int
    ready: int  # a misfit that an uncovered card takes
    ready_key: int
    stranded_unseen: int  # an unseen card with no chance
    stranded_unseen_gap: int
    scarce_unseen: int
    waiting_unseen: int
    welcome: int  # an unseen card that could move or go home as soon as it turns
    welcome_starter: int  # an unseen card that could move to a pile that is empty now

    def __init__(self, values: dict[str, int]) -> None:
        for name, value in values.items():
            setattr(self, name, value)


class Judge:
    def __init__(self, board: Board, unseen: bytes, costs: Costs) -> None:
        self.board = board
        self.tables = board.tables
        self.costs = costs
        self.disorder = Disorder()
        # By card.
        self.unseen = zeros(DOWN)
        for card in unseen:
            self.unseen[card] += 1
        self.out = zeros(DOWN)  # The copies that are not home.
        self.open = zeros(DOWN)  # Those of them that are not built on.
        self.on_top = zeros(DOWN)
        self.in_load = zeros(DOWN)  # In the pile being rated, above the card being rated.

    def price(self, step: Step, is_blind: bool) -> int:
        costs = self.costs
        if not is_blind or step.deals:
            return costs.step
        if step.goes_home:
            return costs.step + costs.blind_home
        return costs.step + (
            costs.blind_step if self.board.starts_settled(step) else costs.blind_tidy
        )

    def rate(self) -> int:
        """Rate the position on the board."""
        board, tables, cost = self.board, self.tables, 0
        self.on_top = zeros(DOWN)
        for card in range(DECK_SIZE):
            self.open[card] = self.out[card] = board.copies_out(card)
        for index in range(tables.piles):
            beneath = DOWN
            for card in board.piles[index]:
                if beneath < DECK_SIZE:
                    self.open[beneath] -= tables.fits[DOWN * beneath + card]
                beneath = card
            self.on_top[board.top(index)] = 1
        for place in tables.places:
            pile = board.piles[place.index]
            if place.area == PILE:
                cost += self._rate_pile(pile) if pile else 0
            elif place.suit < 0:
                cost += len(pile) * (
                    self.costs.parked if place.area == CELL else self.costs.outside
                )
        for card in range(DECK_SIZE):
            if self.unseen[card]:
                cost += self.unseen[card] * self._rate_unseen(card)
        return cost

    def _rate_unseen(self, card: int) -> int:
        costs, takers = self.costs, self.tables.takers[card]
        cost = chances = welcome = unseen = 0
        for onto in takers:
            chances += self.open[onto]
            welcome |= self.on_top[onto]
            unseen += self.unseen[onto]
        if welcome or self.board.is_awaited(card):
            cost += costs.welcome
        if self.on_top[FLOOR] and self.tables.fits[DOWN * FLOOR + card]:
            cost += costs.welcome_starter
        if takers and chances == 0:
            cost += costs.stranded_unseen + costs.stranded_unseen_gap * self._gap(card)
        elif chances == 1:
            cost += costs.scarce_unseen + costs.scarce_gap * self._gap(card)
        return cost + costs.waiting_unseen if takers and chances == unseen else cost

    def _rate_pile(self, pile: bytes) -> int:
        costs, tables, hidden = self.costs, self.tables, 0
        while pile[hidden] >= DOWN:
            hidden += 1
        cost = costs.occupied + costs.hidden * hidden + costs.deep * (hidden * (hidden - 1) // 2)
        cost += costs.unfinished if hidden else 0
        if pile[hidden] == UNKNOWN:  # It has just turned.
            return cost
        self.disorder.measure(pile, hidden)
        cost += costs.inverted * self.disorder.inverted + costs.blocking * self.disorder.blocking
        for height in range(len(pile) - 1, hidden - 1, -1):
            card, beneath = pile[height], pile[height - 1] if height else FLOOR
            cost += costs.card
            if hidden:
                cost += costs.load + costs.low_load * (RANKS - 1 - card // SUITS) // 4
            if not tables.settled[DOWN * beneath + card]:
                cost += self._rate_misfit(card, height, hidden if height == hidden else 0)
                cost += costs.loaded_misfit if hidden else 0
            if height + 1 == len(pile) or not tables.fits[DOWN * card + pile[height + 1]]:
                self.in_load[card] += 1
        for height in range(hidden, len(pile)):
            self.in_load[pile[height]] = 0
        return cost

    def _rate_misfit(self, card: int, height: int, depth: int) -> int:
        """Rate a misfit that lies directly on ``depth`` face-down cards."""
        is_key, costs, takers = depth > 0, self.costs, self.tables.takers[card]
        if not takers:
            return costs.misfit + costs.homeless + (costs.homeless_key if is_key else 0)
        chances = knots = unseen = ready = 0
        for onto in takers:
            chances += self.open[onto] - self.in_load[onto]
            knots += self.in_load[onto]
            ready |= self.on_top[onto] and not self.in_load[onto]
            unseen += self.unseen[onto]
        cost = costs.misfit + knots * (
            costs.key_knot + costs.knot_depth * depth if is_key else costs.knot
        )
        if chances == 0:
            cost += costs.stranded_key if is_key else costs.stranded
            cost += costs.stranded_blocker * self.disorder.blocks[height]
            cost += costs.stranded_gap * self._gap(card)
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
        while card >= SUITS and self.out[card - SUITS] == self.tables.decks:
            gap += 1
            card -= SUITS
        return gap
