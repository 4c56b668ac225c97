"""What could happen if no move used anything up.

Pretend that whatever becomes possible stays possible. In each round, every card that has somewhere
to go *leaves* the card beneath it, which is uncovered from then on. Real play can uncover nothing
that this does not. So a card that has to leave, and never does, proves the position lost::

    Foundations: C-K D-K H-K S-9
    : <TS> QS
    : <KS> JS

No red card is left to land on, so QS and JS can leave only by going home. Both wait for TS, which
waits for QS to leave.

A stock that is drawn card by card is dealt only when nothing else can happen. Dealing later never
hurts, so at each deal real play has done no more than this has.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import (
    CARDS_HOME,
    CELL,
    DECK_SIZE,
    DOWN,
    ENDLESS,
    FACE,
    FIRST_KING,
    FLOOR,
    MAX_CARDS,
    MAX_PLACES,
    NO_CARD,
    PILE,
    RUNS,
    STOCK,
    SUITS,
    SUITS_HOME,
    TURNED_UP,
    UNKNOWN,
)
from yukonrules._engine.native import zeros
from yukonrules._engine.tables import ABSENT

# The cards lie in one row of *slots*: for each place in play a floor, then its cards from the
# bottom.
MAX_SLOTS = MAX_CARDS + MAX_PLACES
NEVER = 1000  # As a round.
_ALL_CARDS = (1 << DECK_SIZE) - 1
_CLUBS_BELOW_KING = ((1 << FIRST_KING) - 1) // ((1 << SUITS) - 1)


class Mark:
    def __init__(self, reach: "Reach") -> None:
        self.leavers, self.uncoverings, self.rounds = reach.leavers, reach.uncoverings, reach.rounds
        self.has_landing, self.has_two_landings = reach.has_landing, reach.has_two_landings
        self.exposed, self.awaited, self.linked = reach.exposed, reach.awaited, reach.linked
        self.waiting_outside, self.whole_suits = reach.waiting_outside, reach.whole_suits
        self.released, self.could_come_back = reach.released, reach.could_come_back


class Reach:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.tables = board.tables
        self.slots = 0
        self.card = zeros(MAX_SLOTS)  # Or FLOOR; or NO_CARD, for the floor of another place.
        self.area = zeros(MAX_SLOTS)
        self.floor_of = zeros(MAX_PLACES)  # By place.
        self.left_in = zeros(MAX_SLOTS)  # The round in which the card leaves, or NEVER.
        self.is_uncovered = zeros(MAX_SLOTS)
        self.first_copy = zeros(DOWN)  # The slot of one copy of each card, or 0.
        self.next_copy = zeros(MAX_SLOTS)
        self.leaving = zeros(MAX_SLOTS)  # The slots that leave, in order.
        self.leavers = 0
        self.uncovered = zeros(MAX_SLOTS)  # The same, for those uncovered before any deal.
        self.uncoverings = 0
        self.rounds = 0

        # Sets of cards, as bits.
        self.has_landing = 0
        self.has_two_landings = 0
        self.exposed = 0  # A copy is uncovered.
        self.awaited = 0  # A foundation has been ready for it.
        self.waiting_outside = 0  # It could come to a pile from some other place.
        self.linked = 0  # For whole suits: it could lie on the next card of its suit.
        self.whole_suits = 0  # It is a King, and all of its suit are linked.
        self.released = 0  # It has been on top of a foundation.
        self.could_come_back = 0  # The same, but it has found no landing yet.
        self.news = 0  # Its chances have changed since the last round.

        # A stock that is drawn card by card follows the waste in the row, next card first.
        self.dealt = 0  # The last slot that has been dealt.
        self.passes_left = 0

        self.has_free_cell = False
        self.turns_a_card = False

    def could_advance(self) -> bool:
        """Say whether a card might yet turn or go home, or else the game be won."""
        self.lay_out()
        self.spread(True)
        if self._has_advanced():
            return True
        if self.tables.goal != RUNS:
            return False
        for slot in range(1, self.slots):
            beneath, card = self.card[slot - 1], self.card[slot]
            if DOWN <= card < NO_CARD and self.area[slot] == PILE:
                return False
            if self.left_in[slot] == NEVER and beneath != FLOOR:
                if self.area[slot] != PILE or not self.tables.fits[DOWN * beneath + card]:
                    return False
        return True

    def is_settled(self, slot: int) -> bool:
        pair = DOWN * self.card[slot - 1] + (self.card[slot] & FACE)
        return self.area[slot] == PILE and self.tables.settled[pair] == 1

    def spread(self, to_progress: bool) -> None:
        """Play the rounds. Looking only as far as progress, let a card land on its own load too."""
        while not (to_progress and self._has_advanced()):
            if not self.news:
                if not self._deal():
                    return
                continue
            first = self.leavers
            self._find_leavers(self.rounds, to_progress)
            for turn in range(first, self.leavers):
                self._leave(self.leaving[turn])
            self._bring_cards_in()
            self.rounds += 1

    def mark(self) -> "Mark":
        return Mark(self)

    def go_back(self, mark: "Mark") -> None:
        """Undo all since the mark, which must have been made after ``spread``."""
        for turn in range(mark.leavers, self.leavers):
            self.left_in[self.leaving[turn]] = NEVER
        for turn in range(mark.uncoverings, self.uncoverings):
            self.is_uncovered[self.uncovered[turn]] = False
        self.leavers, self.uncoverings, self.rounds = mark.leavers, mark.uncoverings, mark.rounds
        self.has_landing, self.has_two_landings = mark.has_landing, mark.has_two_landings
        self.exposed, self.awaited, self.linked = mark.exposed, mark.awaited, mark.linked
        self.waiting_outside, self.whole_suits = mark.waiting_outside, mark.whole_suits
        self.released, self.could_come_back = mark.released, mark.could_come_back

    def _leave(self, slot: int) -> None:
        card = self.card[slot] & FACE
        self.linked |= 1 << card
        if self.area[slot] == PILE:
            self.news |= self.tables.accepted[card] if self.tables.cells else 0
            self.uncover(slot - 1)
            return
        self.has_free_cell |= self.area[slot] == CELL
        self.waiting_outside |= 1 << card
        self._expose(card)
        self.uncover(self._next_down(slot))

    def _next_down(self, slot: int) -> int:
        while self.left_in[slot] != NEVER and self.card[slot] != NO_CARD:
            slot -= 1
        return slot

    def _deal(self) -> bool:
        if not self.dealt or (self.dealt == self.slots - 1 and not self.passes_left):
            return False
        self.is_uncovered[self._next_down(self.dealt)] = False
        if self.dealt == self.slots - 1:
            self.passes_left -= 1
            self.dealt = self.floor_of[self.tables.waste]
        else:
            self.dealt += 1
            self.uncover(self._next_down(self.dealt))
        return True

    def _has_advanced(self) -> bool:
        if self.turns_a_card or self.has_free_cell:
            return True
        if self.tables.goal == SUITS_HOME:
            return self.whole_suits != 0
        for card in self.board.piles[self.tables.awaited]:
            if card < DECK_SIZE and self.exposed >> card & 1:
                return True
        return False

    def lay_out(self) -> None:
        tables, piles = self.tables, self.board.piles
        self.first_copy = zeros(DOWN)
        self.slots = self.leavers = self.awaited = self.linked = self.waiting_outside = 0
        self.has_landing = self.has_two_landings = self.exposed = self.news = 0
        self.has_free_cell = self.turns_a_card = False
        self.uncoverings = self.rounds = 0
        self.whole_suits = self.released = self.could_come_back = self.dealt = 0
        for number in range(tables.foundations if tables.goal == CARDS_HOME else 0):
            following = SUITS * len(piles[tables.first_foundation + number]) + number % SUITS
            self._await(following)
            if tables.take_backs:
                self._release(following - SUITS)
        for place in tables.in_play:
            self.floor_of[place.index] = self.slots
            self._add(piles[place.index], place.area)
            self.has_free_cell |= place.area == CELL and not piles[place.index]
            self.uncover(self.slots - 1)
        if tables.stock != ABSENT:
            self._add_stock()
        for slot in range(1, self.slots if tables.goal == SUITS_HOME else 0):
            if self.card[slot] < DOWN and self.is_settled(slot):
                self.linked |= 1 << self.card[slot]
        self._bring_cards_in()

    def _add(self, pile: bytes, area: int) -> None:
        slot = self.slots
        self.card[slot] = FLOOR if area == PILE else NO_CARD
        self.area[slot], self.left_in[slot], self.is_uncovered[slot] = area, 0, False
        self.slots += 1
        self._add_cards(pile, area)

    def _add_cards(self, cards: bytes, area: int) -> None:
        slot = self.slots - 1
        for card in cards:
            slot += 1
            self.card[slot], self.area[slot] = card, area
            self.left_in[slot], self.is_uncovered[slot] = NEVER, False
            self.next_copy[slot] = self.first_copy[card & FACE]
            self.first_copy[card & FACE] = slot
        self.slots = slot + 1

    def _add_stock(self) -> None:
        tables, piles, first = self.tables, self.board.piles, self.slots
        self._add_cards(piles[tables.stock][::-1].translate(TURNED_UP), STOCK)
        self.passes_left = tables.passes - 1 - len(piles[tables.turns]) if tables.draw else 0
        if tables.draw == 1 and tables.passes != ENDLESS:
            self.dealt = first - 1
            return
        # Any card that may yet be dealt is within reach. One that is dealt to a pile need not
        # leave.
        for slot in range(self.floor_of[tables.waste] if self.passes_left else first, self.slots):
            self.uncover(slot)
            if not tables.draw:
                self.left_in[slot] = 0
                self.linked |= 1 << self.card[slot]
                self._offer(self.card[slot])
                self._expose(self.card[slot])

    def _find_leavers(self, rounds: int, may_land_on_load: bool) -> None:
        cards, self.news = self.news & _ALL_CARDS, 0
        while cards:
            card = cards.bit_length() - 1
            bit = 1 << card
            cards -= bit
            slot = self.first_copy[card]
            while slot:
                if self.left_in[slot] == NEVER and (
                    self.is_uncovered[slot] or (self.card[slot] < DOWN and self.area[slot] == PILE)
                ):
                    if (
                        self.whole_suits & bit
                        or (self.is_uncovered[slot] and self.awaited & bit)
                        or (self.has_landing & bit and (may_land_on_load or self._can_land(slot)))
                    ):
                        self.left_in[slot] = rounds
                        self.leaving[self.leavers] = slot
                        self.leavers += 1
                slot = self.next_copy[slot]

    def _can_land(self, slot: int) -> bool:
        """The top of a card's own load moves with it, so that is no place to land."""
        bit, top = 1 << (self.card[slot] & FACE), slot
        if self.has_two_landings & bit or self.area[slot] != PILE:
            return True
        if self.is_uncovered[slot - 1] and self.left_in[slot - 1] == NEVER:
            # It is parked. To go back on a card that takes no other would only undo that.
            if self.tables.decks == 1 and self.tables.accepted[self.card[slot - 1] & FACE] == bit:
                return self.card[slot - 1] >= DOWN
        while not self.is_uncovered[top]:
            top += 1
        return not self.tables.accepted[self.card[top] & FACE] & bit

    def uncover(self, slot: int) -> None:
        card = self.card[slot]
        if self.is_uncovered[slot] or card == NO_CARD:
            return
        self.is_uncovered[slot] = True
        if not self.dealt:
            self.uncovered[self.uncoverings] = slot
            self.uncoverings += 1
        self.turns_a_card |= card >= DOWN or card == UNKNOWN
        card &= FACE
        self.news |= 1 << card
        if self.area[slot] == PILE:
            self._offer(card)
            # A card further down may have had nothing to land on but its own load.
            self.news |= self.has_landing & ~self.has_two_landings & self._carriers(slot)
            self._expose(card)

    def _expose(self, card: int) -> None:
        self.exposed |= 1 << card
        if self.awaited >> card & 1:
            self._await(card)

    def _carriers(self, slot: int) -> int:
        cards = 0
        while self.left_in[slot] == NEVER:
            cards |= 1 << (self.card[slot] & FACE)
            slot -= 1
        return cards | 1 << (self.card[slot] & FACE)

    def _offer(self, top: int) -> None:
        cards = self.tables.accepted[top]
        self.has_two_landings |= self.has_landing & cards
        self.has_landing |= cards
        self.news |= cards

    def _bring_cards_in(self) -> None:
        """Each card that could come to a pile from elsewhere is one more place to land."""
        if self.tables.goal == SUITS_HOME and self._whole_suits() != self.whole_suits:
            self.whole_suits = self._whole_suits()
            self.news |= self.whole_suits
        while self.waiting_outside & self.has_landing:
            card = (self.waiting_outside & self.has_landing).bit_length() - 1
            self.waiting_outside -= 1 << card
            self._offer(card)
            if self.could_come_back >> card & 1:
                self.could_come_back -= 1 << card
                self._await(card)
                self._release(card - SUITS)

    def _release(self, card: int) -> None:
        """Let a card that is on top of a foundation come back."""
        if card >= 0 and not self.released >> card & 1:
            self.released |= 1 << card
            self.could_come_back |= 1 << card
            self.waiting_outside |= 1 << card

    def _await(self, card: int) -> None:
        while card < DECK_SIZE:
            self.awaited |= 1 << card
            self.news |= 1 << card
            card = card + SUITS if self.exposed >> card & 1 else DECK_SIZE

    def _whole_suits(self) -> int:
        """Return the Kings whose suits could be complete."""
        kings = 0
        for suit in range(SUITS):
            if self.linked >> suit & _CLUBS_BELOW_KING == _CLUBS_BELOW_KING:
                kings |= 1 << FIRST_KING + suit
        return kings
