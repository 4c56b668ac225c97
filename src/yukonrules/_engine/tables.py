"""All that the engine knows of a variant."""

from collections.abc import Callable

from yukonrules._engine.codes import (
    CARDS_HOME,
    CODES,
    DECK_SIZE,
    DOWN,
    ENDLESS,
    FIRST_KING,
    FLOOR,
    MAX_CARDS,
    MAX_PLACES,
    NOWHERE,
    RESERVE,
    RUNS,
    STOCK,
    SUITS,
    SUITS_HOME,
    UNKNOWN,
    WASTE,
)
from yukonrules._engine.native import zeros
from yukonrules._engine.places import (
    Descriptor,
    cell_descriptor,
    connect,
    foundation_descriptor,
    pile_descriptor,
)
from yukonrules._engine.steps import MoveStore, Step

ABSENT = -1  # As the index of a place.


class Tables:
    """Built once for a variant, and never changed.

    The places are the piles, the cells, the reserve, the waste, the foundations and the stock.
    After their piles a position has one or two more strings:

    ``awaited``
        The card that would lie next on each foundation, or NO_CARD.
    ``turns``, if there is a waste
        As long as the times that it has been turned over. Where passes are endless, that only says
        whether the stock has been seen: 0 or 1.
    """

    def __init__(
        self,
        decks: int,
        takes: list[bytes],
        starters: bytes,
        goal: int,
        take_backs: bool,
        hidden: list[int],
        order: list[int],
        cells: int,
        draw: int,
        passes: int,
        make_move: Callable[[Descriptor, int, Descriptor], object],
    ) -> None:
        """``hidden`` has each pile's face-down cards; ``order``, the id of each card's place."""
        self.decks = decks
        self.cards = decks * DECK_SIZE
        self.goal = goal
        self.take_backs = take_backs and goal == CARDS_HOME
        self.cards_move_after_a_win = self.take_backs or goal == RUNS
        self.draw = draw  # To the waste, if there is one.
        self.passes = passes
        self.piles = len(hidden)
        self.cells = cells
        self.foundations = 0 if goal == RUNS else SUITS * decks
        self.takes: list[bytes] = [*takes, b"", starters]  # By the card on top, or FLOOR.

        self.places: list[Descriptor] = []
        self.first_foundation = 0
        self._add_places(RESERVE in order, draw > 0 or len(order) < self.cards)
        self.index_of = zeros(MAX_PLACES + 1)  # By id.
        self._number_places()
        self.index_by_id: list[int] = [self.index_of[n] for n in range(NOWHERE + 1)]  # For Python.
        self.reserve = self.index_of[RESERVE]
        self.waste = self.index_of[WASTE]
        self.stock = self.index_of[STOCK]
        self.awaited = len(self.places)
        self.turns = self.awaited + 1 if draw else ABSENT
        self.size = self.awaited + 1 + (draw > 0)
        # How much of a position counts when two are compared.
        self.compared = self.size - (draw > 0 and passes == ENDLESS)

        self.in_play: list[Descriptor] = self.places[: self.first_foundation]
        self.givers: list[Descriptor] = [p for p in self.places if p.card_targets]
        self.steps = MoveStore(self.places, self.cards, Step)
        self.moves = MoveStore(self.places, self.cards, make_move)

        # For the n-th card of the deck: where it lies among all the cards, and whether DOWN.
        self.dealt_to = zeros(MAX_CARDS)
        self.dealt_down = zeros(MAX_CARDS)
        self.dealt_ends = zeros(MAX_PLACES)  # Where each pile ends among them.
        self._plan_the_deal(hidden, order)

        # Both are indexed by ``DOWN * beneath + card``. A card *fits* what accepts it. It is
        # *settled* where it need not move to another pile for the game to be won.
        self.fits = self._pairs(False)
        self.settled = self._pairs(True)
        self.takers: list[bytes] = [  # For each card, the cards that accept it.
            bytes([onto for onto in range(DECK_SIZE) if card in takes[onto]])
            for card in range(UNKNOWN + 1)
        ]
        self.accepted = zeros(CODES)  # ``takes`` as sets of bits.
        for beneath in range(FLOOR + 1):
            for card in self.takes[beneath]:
                self.accepted[beneath] |= 1 << card
        self.dependants: list[bytes] = self._dependants()

    def _add_places(self, has_reserve: bool, has_stock: bool) -> None:
        places = self.places
        for number in range(self.piles):
            places.append(pile_descriptor(number, len(places), self.takes))
        for number in range(self.cells):
            places.append(cell_descriptor(number, len(places)))
        if has_reserve:
            places.append(Descriptor(RESERVE, 0, len(places)))
        if self.draw:
            places.append(Descriptor(WASTE, 0, len(places)))
        self.first_foundation = len(places)
        for number in range(self.foundations):
            places.append(foundation_descriptor(number, len(places), self.goal == SUITS_HOME))
        if has_stock:
            places.append(Descriptor(STOCK, 0, len(places)))
        connect(places, self.take_backs)

    def _number_places(self) -> None:
        for number in range(NOWHERE + 1):
            self.index_of[number] = ABSENT
        for place in self.places:
            self.index_of[place.id] = place.index

    def _plan_the_deal(self, hidden: list[int], order: list[int]) -> None:
        at = 0
        for place in self.places:
            turns: list[int] = [turn for turn, to in enumerate(order) if to == place.id]
            down = hidden[place.index] if place.index < self.piles else 0
            if place.area == STOCK:  # The next card of the deck ends up on top.
                turns, down = list(range(self.cards - 1, len(order) - 1, -1)), self.cards
            for height in range(len(turns)):
                self.dealt_to[turns[height]] = at + height
                self.dealt_down[turns[height]] = DOWN if height < down else 0
            at += len(turns)
            self.dealt_ends[place.index] = at

    def _pairs(self, settled: bool) -> bytes:
        pairs = bytearray(DOWN * CODES)
        for beneath in range(FLOOR + 1):
            for card in self.takes[beneath]:
                in_run = beneath < DECK_SIZE and card // SUITS + 1 == beneath // SUITS
                pairs[DOWN * beneath + card] = (
                    not settled or self.goal == CARDS_HOME or (self.goal == RUNS and in_run)
                )
        if settled and self.goal != CARDS_HOME:
            for card in range(FIRST_KING, DECK_SIZE):
                pairs[DOWN * FLOOR + card] = True
        if settled and self.goal == SUITS_HOME:
            for card in range(FIRST_KING):
                pairs[DOWN * (card + SUITS) + card] = True
        return bytes(pairs)

    def _dependants(self) -> list[bytes]:
        """For each card, return the cards that must all be home before it can safely follow.

        They are the cards that may lie on it, and the card below it in its suit: while a copy of
        that is out, it matters which copy of this card goes first. A card that can be taken back
        may need its own dependants in turn.
        """
        needs: list[set[int]] = [set(self.takes[card]) for card in range(DECK_SIZE)]
        for card in range(SUITS, DECK_SIZE):
            needs[card].add(card - SUITS)
        for via in range(DECK_SIZE if self.take_backs else 0):
            for cards in needs:
                if via in cards:
                    cards |= needs[via]
        return [bytes(sorted(cards)) for cards in needs]
