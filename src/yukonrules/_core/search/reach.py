"""Reachability: what could happen if no move used anything up.

Pretend that whatever becomes possible stays possible. In each round, every card that has somewhere
to go *leaves* the card beneath it, which is uncovered from then on. Real play can uncover nothing
that this does not. So a card that has to leave, and never does, proves the position lost. Take this
board, in the notation of ``parse_board``, where ``<>`` is face down and a pile's top is last::

    Foundations: C-K D-K H-K S-9
    : <TS> QS
    : <KS> JS

No red card is left to land on, so QS and JS can leave only by going home. Both wait for TS, which
waits for QS to leave.

A stock that is drawn card by card, for a limited number of passes, is dealt only when nothing else
can happen. Nothing is used up by waiting, so at each deal real play has done no more than this has.
If several cards are drawn at a time, a card comes to the top only once the next one has left, or
once enough have left from before it for a draw to end at it.

Nothing here moves a card. ``Slots`` has where the cards lie, ``Landings`` and ``Homes`` have where
they could go, and ``Reach`` plays the rounds.
"""

from yukonrules._core.inline import arrays, bits, codes
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.tables import Tables


class Slots:
    """The board's row for the places in play, and straight after it the stock, next card first.

    So a stock that is drawn to a waste carries that waste on upward.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.size = 0
        self.card = bytearray(board.size)  # A pile's floor is FLOOR, and any other is NO_CARD.
        self.area = bytearray(board.size)
        # The slots of each card's copies, as a linked list. Slot 0 is a floor, so it ends one.
        self.first_copy = arrays.ints(codes.DOWN)
        self.next_copy = arrays.ints(board.size)
        self.face_up_to = arrays.ints(board.size)  # The set of a place's face-up cards, up to here.

    def read(self) -> None:
        board, tables = self.board, self.board.tables
        arrays.fill(self.first_copy, 0)
        for place in range(tables.first_foundation):
            floor, area = board.floors[place], tables.area[place]
            self.card[floor] = codes.FLOOR if area == codes.PILE else codes.NO_CARD
            self.area[floor], self.face_up_to[floor] = area, 0
            for slot in range(floor + 1, board.floors[place + 1]):
                self._put(slot, board.row[slot], area)
        self.size = board.floors[tables.first_foundation]
        if tables.stock != codes.ABSENT:
            for slot in range(board.floors[tables.stock + 1] - 1, board.floors[tables.stock], -1):
                self._put(self.size, board.row[slot] & codes.FACE, codes.STOCK)
                self.size += 1

    def _put(self, slot: int, card: int, area: int) -> None:
        self.card[slot], self.area[slot] = card, area
        self.next_copy[slot] = self.first_copy[card & codes.FACE]
        self.first_copy[card & codes.FACE] = slot
        face_up = bits.bit(card) if card < codes.DOWN else 0
        self.face_up_to[slot] = self.face_up_to[slot - 1] | face_up

    def is_settled(self, slot: int) -> bool:
        settles = self.board.tables.settles[self.card[slot - 1]]
        return self.area[slot] == codes.PILE and bits.has(settles, self.card[slot] & codes.FACE)


class Landings:
    """What the piles could take. A *landing* is an uncovered card of a pile, or an empty pile."""

    def clear(self) -> None:
        # Sets of cards.
        self.has_one = 0  # It has a landing.
        self.has_two = 0  # It has a second.
        self.outside = 0  # It is free in some other place, and waits for a landing.

    def copy_from(self, other: "Landings") -> None:
        self.has_one, self.has_two, self.outside = other.has_one, other.has_two, other.outside

    def add(self, takes: int) -> None:
        self.has_two |= self.has_one & takes
        self.has_one |= takes


class Homes:
    """What the foundations could take, and give back."""

    def clear(self) -> None:
        # Sets of cards.
        self.exposed = 0  # A copy is uncovered.
        self.awaited = 0  # A foundation has been ready for it.
        self.released = 0  # It has been on top of a foundation, from where it may come back.
        self.returning = 0  # The same, but it has found no landing yet.
        self.linked = 0  # For runs that go home: it could lie on the card before it in a run.
        self.whole_runs = 0  # It starts a run that has a linked card of every other rank.

    def copy_from(self, other: "Homes") -> None:
        self.exposed, self.awaited = other.exposed, other.awaited
        self.released, self.returning = other.released, other.returning
        self.linked, self.whole_runs = other.linked, other.whole_runs

    def expose(self, card: int) -> int:
        """Note that a card is uncovered, and return the cards that are awaited thanks to that."""
        self.exposed |= bits.bit(card)
        return self.expect(card) if bits.has(self.awaited, card) else 0

    def expect(self, card: int) -> int:
        """Await a card, and past each one that is exposed, the next of its suit. Return them."""
        cards = 0
        while card < codes.DECK_SIZE:
            cards |= bits.bit(card)
            if not bits.has(self.exposed, card):
                break
            card += codes.SUIT_COUNT
        self.awaited |= cards
        return cards

    def release(self, card: int) -> int:
        """Let the top card of a foundation come back. Return it as a set, unless it has before."""
        cards = bits.bit(card) & ~self.released if card >= 0 else 0
        self.released |= cards
        self.returning |= cards
        return cards

    def complete_runs(self, tables: Tables) -> int:
        """Return the first cards of the runs that have become complete since the last call."""
        complete, starts = 0, tables.run_starts & ~self.whole_runs
        while starts:
            start = bits.lowest(starts)
            if bits.count_ranks(self.linked & tables.run_cards[start]) == codes.RANK_COUNT - 1:
                complete |= bits.bit(start)
            starts = bits.without_lowest(starts)
        self.whole_runs |= complete
        return complete


class Mark:
    """A point between two rounds. The dead-end test goes back to it after trying a cell."""

    def __init__(self) -> None:
        self.round = 0
        self.landings = Landings()
        self.homes = Homes()


class Reach:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.tables = board.tables
        self.slots = Slots(board)
        self.landings = Landings()
        self.homes = Homes()

        self.round = 0
        # By slot: the round in which that happens, or ABSENT. A floor counts as having left.
        self.left_in = arrays.ints(board.size)
        self.uncovered_in = arrays.ints(board.size)
        self.leaving = arrays.ints(board.size)  # The slots that leave in this round.
        self.to_recheck = 0  # The set of cards whose chances have changed since the last round.
        self.turns_or_has_cell = False  # A card could turn, or a cell be free.

        self._has_later_passes = False  # Of a stock that ``dealt`` does not keep track of.
        # For a stock that is drawn card by card.
        self.dealt = codes.ABSENT  # The last slot that has been dealt.
        self.passes_left = 0
        self.pass_is_idle = False  # This pass began at the first card, and none has left in it.

    def stays(self, slot: int) -> bool:
        return self.left_in[slot] == codes.ABSENT

    def is_uncovered(self, slot: int) -> bool:
        return self.uncovered_in[slot] != codes.ABSENT

    def could_advance(self) -> bool:
        """Say whether a card might yet turn or go home, or else the game be won."""
        self.start()
        self.play_rounds(True)
        if self._has_advanced():
            return True
        if self.tables.goal != codes.RUNS:
            return False
        # Without foundations, it is won once every card is face up and has left or fits already.
        slots = self.slots
        for slot in range(1, slots.size):
            beneath, card = slots.card[slot - 1], slots.card[slot]
            in_pile = slots.area[slot] == codes.PILE
            if in_pile and card >= codes.DOWN:
                return False
            if self.stays(slot) and beneath != codes.FLOOR:
                if not (in_pile and bits.has(self.tables.takes[beneath], card)):
                    return False
        return True

    def _has_advanced(self) -> bool:
        if self.tables.goal == codes.RUNS_HOME:
            return self.turns_or_has_cell or self.homes.whole_runs != 0
        return self.turns_or_has_cell or (self.homes.exposed & self.board.awaited) != 0

    # Starting, and going back.

    def start(self) -> None:
        """Begin with the position on the board, in which only the top cards are uncovered."""
        board, tables, slots = self.board, self.tables, self.slots
        slots.read()
        self.landings.clear()
        self.homes.clear()
        self.round = self.to_recheck = 0
        self.turns_or_has_cell = self.pass_is_idle = self._has_later_passes = False
        self.dealt = codes.ABSENT
        arrays.fill(self.left_in, codes.ABSENT)
        arrays.fill(self.uncovered_in, codes.ABSENT)
        if tables.goal == codes.CARDS_HOME:
            self._start_foundations()
        for place in range(tables.first_foundation):
            self.left_in[board.floors[place]] = 0
            if tables.piles <= place < tables.piles + tables.open_cells and not board.height(place):
                self.turns_or_has_cell = True
            self.uncover(board.floors[place + 1] - 1)
        if tables.stock != codes.ABSENT:
            self._start_stock()
        if tables.goal == codes.RUNS_HOME:
            for slot in range(1, slots.size):
                if slots.card[slot] < codes.DOWN and slots.is_settled(slot):
                    self.homes.linked |= bits.bit(slots.card[slot])
        self._bring_cards_in()

    def _start_foundations(self) -> None:
        self.to_recheck = self.homes.awaited = self.board.awaited
        for place in range(self.tables.first_foundation, self.tables.givers):
            if self.board.height(place):
                self.landings.outside |= self.homes.release(self.board.top(place))

    def _start_stock(self) -> None:
        tables, slots = self.tables, self.slots
        first = self.board.floors[tables.first_foundation]
        is_endless = tables.passes == codes.ENDLESS
        self.passes_left = 0 if is_endless else tables.passes - 1 - self.board.turnovers()
        if tables.draw == 1 and not is_endless:
            self.dealt = first - 1
            return
        if tables.draw:
            for slot in range(first, slots.size):
                if (slot + 1 - first) % tables.draw == 0 or slot == slots.size - 1:
                    self.uncover(slot)
            self._has_later_passes = is_endless or self.passes_left > 0
            self._draw_in_later_passes()
            return
        for slot in range(first, slots.size):  # It is dealt to a pile, so it need not leave.
            self.uncover(slot)
            self.left_in[slot] = 0
            self.homes.linked |= bits.bit(slots.card[slot])
            self._add_landing(slots.card[slot])
            self.to_recheck |= self.homes.expose(slots.card[slot])

    def _draw_in_later_passes(self) -> bool:
        """Uncover each card at which a draw could end, and say whether any was still covered."""
        if not self._has_later_passes:
            return False
        is_new, gone, beyond_a_draw = False, 0, 0
        for slot in range(self.board.floors[self.tables.waste] + 1, self.slots.size):
            beyond_a_draw = beyond_a_draw + 1 if beyond_a_draw + 1 < self.tables.draw else 0
            if gone >= beyond_a_draw and not self.is_uncovered(slot):
                self.uncover(slot)
                is_new = True
            gone += not self.stays(slot) or self.slots.card[slot] == codes.UNKNOWN
        return is_new

    def keep(self, mark: Mark) -> None:
        """Call this after ``play_rounds``, in a game without a stock."""
        mark.round = self.round
        mark.landings.copy_from(self.landings)
        mark.homes.copy_from(self.homes)

    def go_back(self, mark: Mark) -> None:
        for slot in range(self.slots.size):
            if self.left_in[slot] >= mark.round:
                self.left_in[slot] = codes.ABSENT
            if self.uncovered_in[slot] >= mark.round:
                self.uncovered_in[slot] = codes.ABSENT
        self.round = mark.round
        self.landings.copy_from(mark.landings)
        self.homes.copy_from(mark.homes)

    # The rounds.

    def play_rounds(self, until_progress: bool) -> None:
        """Play until nothing changes or, with ``until_progress``, until a card turns or goes home.

        That quicker test also lets a card land on its own load, which can only make it kinder.
        """
        while not (until_progress and self._has_advanced()):
            if self.to_recheck:
                for turn in range(self._find_leavers(until_progress)):
                    self._leave(self.leaving[turn])
                self._bring_cards_in()
                self.round += 1
            elif not (self._deal() or self._draw_in_later_passes()):
                return

    def _find_leavers(self, may_land_on_load: bool) -> int:
        """Fill ``leaving``, and return how many slots it has."""
        can_go = self.landings.has_one | self.homes.awaited | self.homes.whole_runs
        cards = self.to_recheck & can_go
        self.to_recheck = leavers = 0
        while cards:
            card = bits.highest(cards)
            cards -= bits.bit(card)
            slot = self.slots.first_copy[card]
            while slot:
                if self.stays(slot) and self._can_leave(slot, card, may_land_on_load):
                    self.left_in[slot] = self.round
                    self.leaving[leavers] = slot
                    leavers += 1
                slot = self.slots.next_copy[slot]
        return leavers

    def _can_leave(self, slot: int, card: int, may_land_on_load: bool) -> bool:
        if self.is_uncovered(slot):
            if bits.has(self.homes.awaited, card):
                return True
        elif self.slots.card[slot] >= codes.DOWN or self.slots.area[slot] != codes.PILE:
            return False  # Only a face-up card of a pile can move with others on it.
        if bits.has(self.homes.whole_runs, card):
            return True
        return bits.has(self.landings.has_one, card) and (
            may_land_on_load or self._has_other_landing(slot, card)
        )

    def _has_other_landing(self, slot: int, card: int) -> bool:
        """The top of a card's own load moves with it, so that is no place to land."""
        slots, tables = self.slots, self.tables
        if bits.has(self.landings.has_two, card) or slots.area[slot] != codes.PILE:
            return True
        if self.is_uncovered(slot - 1) and self.stays(slot - 1) and not tables.has_copies:
            # The card beneath is uncovered though this one stays, so this one is in a cell. To go
            # back on a card that takes no other would only undo that, unless that card has turned.
            if tables.takes[slots.card[slot - 1] & codes.FACE] == bits.bit(card):
                return slots.card[slot - 1] >= codes.DOWN
        top = slot
        while not self.is_uncovered(top):
            top += 1
        return not bits.has(tables.takes[slots.card[top] & codes.FACE], card)

    def _leave(self, slot: int) -> None:
        card, area = self.slots.card[slot] & codes.FACE, self.slots.area[slot]
        self.homes.linked |= bits.bit(card)
        self.pass_is_idle = False
        if area == codes.PILE:
            if self.tables.open_cells:  # A card that was parked from it may now go back.
                self.to_recheck |= self.tables.takes[card]
            self.uncover(slot - 1)
            return
        self.turns_or_has_cell |= area == codes.CELL and self.tables.open_cells > 0
        self.landings.outside |= bits.bit(card)
        self.to_recheck |= self.homes.expose(card)
        self.uncover(self._top_from(slot))

    def uncover(self, slot: int) -> None:
        card = self.slots.card[slot]
        if self.is_uncovered(slot) or card == codes.NO_CARD:
            return
        self.uncovered_in[slot] = self.round
        self.turns_or_has_cell |= card >= codes.DOWN or card == codes.UNKNOWN
        card &= codes.FACE
        self.to_recheck |= bits.bit(card)
        if self.slots.area[slot] == codes.PILE:
            self._add_landing(card)
            # A card further down may have had nothing to land on but its own load.
            has_only_one = self.landings.has_one & ~self.landings.has_two
            self.to_recheck |= self.slots.face_up_to[slot] & has_only_one
            self.to_recheck |= self.homes.expose(card)

    def suppose_uncovered(self, cards: int) -> None:
        """Go on as if each of a set of cards were on top of some pile. No proof may use this."""
        self.homes.linked |= cards
        while cards:
            self._add_landing(bits.lowest(cards))
            self.to_recheck |= self.homes.expose(bits.lowest(cards))
            cards = bits.without_lowest(cards)
        self._bring_cards_in()

    def _add_landing(self, top: int) -> None:
        self.landings.add(self.tables.takes[top])
        self.to_recheck |= self.tables.takes[top]

    def _bring_cards_in(self) -> None:
        """Each card that could come to a pile from elsewhere is one more landing."""
        landings, homes = self.landings, self.homes
        if self.tables.goal == codes.RUNS_HOME and homes.complete_runs(self.tables):
            self.to_recheck |= homes.whole_runs
        while landings.outside & landings.has_one:
            card = bits.highest(landings.outside & landings.has_one)
            landings.outside -= bits.bit(card)
            self._add_landing(card)
            if bits.has(homes.returning, card):  # Its foundation has the next lower card on top.
                homes.returning -= bits.bit(card)
                self.to_recheck |= homes.expect(card)
                landings.outside |= homes.release(card - codes.SUIT_COUNT)

    def _deal(self) -> bool:
        """Draw a card or turn the waste over, and say whether that was possible and of any use."""
        if self.dealt == codes.ABSENT:
            return False
        is_spent = self.dealt == self.slots.size - 1
        if is_spent and (self.pass_is_idle or not self.passes_left):
            return False
        self.uncovered_in[self._top_from(self.dealt)] = codes.ABSENT
        if is_spent:
            self.passes_left -= 1
            self.pass_is_idle = True
            self.dealt = self.board.floors[self.tables.waste]
        else:
            self.dealt += 1
            self.uncover(self._top_from(self.dealt))
        return True

    def _top_from(self, slot: int) -> int:
        """Return the highest slot from this one down whose card has not left, or else the floor."""
        while not self.stays(slot) and self.slots.card[slot] != codes.NO_CARD:
            slot -= 1
        return slot
