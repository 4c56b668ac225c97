"""A position of classic Yukon as a list of facts, for the network to weigh.

Each fact is a few small numbers, such as "a Five, on two face-down cards, that can leave in the
second round". A *round* is one of ``Reach``'s, with the visible cards alone.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import (
    DECK_SIZE,
    DOWN,
    FIRST_KING,
    FLOOR,
    RANKS,
    SUITS,
    UNKNOWN,
)
from yukonrules._engine.native import Ints, zeros
from yukonrules._search.disorder import Disorder
from yukonrules._search.reach import NEVER, Reach

# How a card lies. The first four have yet to move. *Deep* is in a pile with face-down cards.
_UNSEEN, _KEY, _DEEP_MISFIT, _MISFIT, _DEEP_SETTLED, _SETTLED, _HOME = range(7)
# What a card is like as a place to land. A covered one is 4, 5 or 6, by the round that frees it.
_GONE, _HIDDEN, _FREE, _BUILT_ON, _COVERED, _IN_OWN_LOAD, _LANDINGS = 0, 1, 2, 3, 4, 7, 9
_ROUNDS = 4  # The first, the next two, a later one, and never.
_DEPTHS = 7
_GAPS = 5

# Where the facts of each kind start.
_CARD = 0
_CHANCES = _CARD + RANKS * _HOME * _GAPS * 2
_PROSPECT = _CHANCES + 4 * 3 * 2 * _LANDINGS * _LANDINGS
_RIVALS = _PROSPECT + RANKS * _DEPTHS * _ROUNDS * 2
_WELCOME = _RIVALS + RANKS * 4 * 3 * 3
_PILE = _WELCOME + RANKS * 3 * 3 * 4
_TABLE = _PILE + _DEPTHS * 6 * (_ROUNDS + 1) * 2
FACTS = _TABLE + 22 * 3 * 5
MOST_FACTS = 4 * DECK_SIZE + 8


class Features:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.reach = Reach(board)
        self.disorder = Disorder()
        self.facts = zeros(MOST_FACTS)
        self.size = 0
        # By card.
        self.lies = zeros(DECK_SIZE)
        self.landing = zeros(DECK_SIZE)
        self.slot = zeros(DECK_SIZE)
        self.pile_end = zeros(DECK_SIZE)  # The slot past the top of its pile.
        self.depth = zeros(DECK_SIZE)  # The face-down cards in its pile.
        self.blocks = zeros(DECK_SIZE)
        self.takes_now = 0  # The cards that have a landing, as bits.
        self.empty_piles = 0

    def as_list(self) -> list[int]:
        return [self.facts[index] for index in range(self.size)]

    def extract(self, unseen: Ints) -> None:
        board = self.board
        self.reach.spread(False)
        self.size = self.takes_now = self.empty_piles = 0
        for card in range(DECK_SIZE):
            self.lies[card], self.landing[card] = (
                (_UNSEEN, _HIDDEN) if unseen[card] else (_HOME, _GONE)
            )
            self.slot[card] = self.pile_end[card] = self.blocks[card] = 0
        hidden = kings = 0
        for index in range(board.tables.piles):
            hidden += self._read_pile(index)
        for suit in range(SUITS):
            first = SUITS * len(board.piles[board.tables.first_foundation + suit]) + suit
            for card in range(first, DECK_SIZE, SUITS):
                self._read_card(card, min((card - first) // SUITS, _GAPS - 1))
            kings += self.lies[FIRST_KING + suit] < _DEEP_SETTLED
        self._add(_TABLE + (min(hidden, 21) * 3 + min(self.empty_piles, 2)) * 5 + kings)

    def _add(self, fact: int) -> None:
        self.facts[self.size] = fact
        self.size += 1

    def _round(self, slot: int) -> int:
        rounds = self.reach.left_in[slot]
        return _ROUNDS - 1 if rounds == NEVER else min((rounds + 1) // 2, _ROUNDS - 2)

    def _read_pile(self, index: int) -> int:
        """Note how its cards lie, and return how many are face down."""
        tables, pile, floor = self.board.tables, self.board.piles[index], self.reach.floor_of[index]
        self.takes_now |= tables.accepted[self.board.top(index)]
        if not pile:
            self.empty_piles += 1
            return 0
        hidden = misfits = 0
        while pile[hidden] >= DOWN:
            hidden += 1
        first = len(pile) if pile[hidden] == UNKNOWN else hidden
        self.disorder.measure(pile, first)
        for height in range(first, len(pile)):
            card, beneath, slot = (
                pile[height],
                pile[height - 1] if height else FLOOR,
                floor + 1 + height,
            )
            if tables.settled[DOWN * beneath + card]:
                self.lies[card] = _DEEP_SETTLED if hidden else _SETTLED
            else:
                self.lies[card] = _KEY if beneath >= DOWN else _DEEP_MISFIT if hidden else _MISFIT
                misfits += 1
            if height + 1 == len(pile):
                self.landing[card] = _FREE
            elif tables.settled[DOWN * card + pile[height + 1]]:
                self.landing[card] = _BUILT_ON
            else:
                rounds = self._round(slot + 1)
                self.landing[card] = _COVERED + (rounds > 0) + (rounds == _ROUNDS - 1)
            self.slot[card], self.pile_end[card] = slot, floor + 1 + len(pile)
            self.depth[card], self.blocks[card] = (
                min(hidden, _DEPTHS - 1),
                self.disorder.blocks[height],
            )
        fact = min(hidden, _DEPTHS - 1) * 6 + min(misfits, 5)
        fact = fact * (_ROUNDS + 1) + (
            _ROUNDS if first > hidden else self._round(floor + 1 + hidden)
        )
        self._add(_PILE + 2 * fact + (FIRST_KING <= pile[hidden] < UNKNOWN))
        return hidden

    def _read_card(self, card: int, gap: int) -> None:
        lies, rank, blocks = self.lies[card], card // SUITS, self.blocks[card]
        self._add(_CARD + ((rank * _HOME + lies) * _GAPS + gap) * 2 + blocks)
        if lies >= _DEEP_SETTLED:
            return
        twin = self.lies[card ^ 3]  # The other card of its rank and color.
        twin = 0 if twin == _UNSEEN else 1 if twin < _DEEP_SETTLED else 2
        chances = min(self.empty_piles, 2)
        if card < FIRST_KING:
            takers = self.board.tables.takers[card]
            one, other = self._landing_for(card, takers[0]), self._landing_for(card, takers[1])
            fact = ((lies * 3 + twin) * 2 + (gap > 1)) * _LANDINGS + min(one, other)
            self._add(_CHANCES + fact * _LANDINGS + max(one, other))
            chances = _is_a_chance(one) + _is_a_chance(other)
        self._add(_RIVALS + ((rank * 4 + lies) * 3 + twin) * 3 + chances)
        if lies == _UNSEEN:
            self._add(_WELCOME + self._welcome(card, gap))
        else:
            fact = (rank * _DEPTHS + self.depth[card]) * _ROUNDS + self._round(self.slot[card])
            self._add(_PROSPECT + 2 * fact + (lies == _KEY))

    def _landing_for(self, card: int, onto: int) -> int:
        if self.slot[card] < self.slot[onto] < self.pile_end[card]:
            return _IN_OWN_LOAD + (self.landing[onto] == _BUILT_ON)
        return self.landing[onto]

    def _welcome(self, card: int, gap: int) -> int:
        """Describe what would follow if this unseen card turned up now."""
        landing = 2 if self.takes_now >> card & 1 else self.reach.has_landing >> card & 1
        home = 2 if not gap else self.reach.awaited >> card & 1
        keys = misfits = 0
        for rider in self.board.tables.takes[card]:
            keys += self.lies[rider] == _KEY
            misfits += _KEY <= self.lies[rider] <= _MISFIT
        return ((card // SUITS * 3 + landing) * 3 + home) * 4 + (3 if keys else misfits)


def _is_a_chance(landing: int) -> bool:
    return landing not in (_GONE, _BUILT_ON) and landing < _IN_OWN_LOAD
