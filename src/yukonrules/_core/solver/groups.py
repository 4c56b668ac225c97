"""Where the relaxation starts: which cards want the same landings, and how many there are.

Cards that fit on the same cards form a *group*. In Yukon the two black Sevens are one, and either
red Eight is a *landing* for it, once it is uncovered. The foundations that are ready for a card are
the landings of a group too.

A card is *anchored* while it lies where it started and is not settled. From there it can be
*built*, which is to settle it on some landing, and from either it can go home. Those are its two
*actions*. A reserve counts as a last pile whose cards move one by one, and are no landings until
they are built. So does each one-way cell, and each card of a waste or of its stock.

Where whole suits go home, each counts as having moved to a new pile instead. A card is *ready* once
it is built and is a landing, as every card of such a suit must be. So the Kings get one more
landing whenever a copy of every card of a suit is ready. The suit's King may use it to get ready.
"""

from yukonrules._core.inline import arrays, bits, codes, relaxed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.tables import Tables


def group_taken_by(tables: Tables, onto: int) -> int:
    """Return the group that a card, or FLOOR, is a landing for."""
    return bits.lowest(tables.takes[onto]) if tables.takes[onto] else relaxed.NO_GROUP


def group_of(tables: Tables, card: int) -> int:
    if tables.takers[card]:
        return group_taken_by(tables, bits.lowest(tables.takers[card]))
    starts_piles = bits.has(tables.takes[codes.FLOOR], card)
    return group_taken_by(tables, codes.FLOOR) if starts_piles else relaxed.NO_GROUP


def completes_a_suit(ready: arrays.Ints, card: int) -> bool:
    """Say whether a suit lacks only one more copy of this card, given how many are ready."""
    for rank in range(codes.RANK_COUNT):
        other = rank * codes.SUIT_COUNT + card % codes.SUIT_COUNT
        if other != card and ready[other] <= ready[card]:
            return False
    return True


class Groups:
    def __init__(self, board: Board) -> None:
        self.board = board
        tables = self.board.tables
        self.has_foundations = tables.goal == codes.CARDS_HOME
        self.has_whole_suits = tables.whole_suits
        self.starters = group_taken_by(tables, codes.FLOOR)
        # The board's row for the places in play, with the stock's cards added to the waste.
        row, floors = board.freeze(), self.board.floors
        stock = row[floors[tables.stock] + 1 : len(row) - 2] if tables.draw else b""
        self.cards = bytearray(
            row[: floors[tables.first_foundation]] + stock + bytes([codes.FLOOR])
        )
        self.slots = len(self.cards)
        self.waste = floors[tables.waste] if tables.draw else self.slots  # Its floor.
        self.reserve = self.board.floors[tables.piles]  # The floor that closes the last pile.

        # For each slot: how it starts, the group that it is in, and the group that fits on it.
        self.start = arrays.ints(self.slots)
        self.belongs = arrays.ints(self.slots)
        self.landing_for = arrays.ints(self.slots)
        # For each group, its members and its takers (the slots that they fit on), as linked lists.
        self.first_member = arrays.ints(relaxed.GROUPS)
        self.next_member = arrays.ints(self.slots)
        self.first_taker = arrays.ints(relaxed.GROUPS)
        self.next_taker = arrays.ints(self.slots)
        self._sort_into_groups()

        self.landings = arrays.ints(relaxed.GROUPS)  # Its takers that are under no anchored card.
        self.free = arrays.ints(relaxed.GROUPS)  # The same, less the cards that are built on those.
        self.to_do = 0  # How many cards have yet to be built or, if there are foundations, go home.
        self.ready = arrays.ints(codes.DOWN)  # By card, if there are whole suits.
        self._count()

    def _sort_into_groups(self) -> None:
        tables = self.board.tables
        arrays.fill(self.first_member, codes.ABSENT)
        arrays.fill(self.first_taker, codes.ABSENT)
        for slot in range(self.slots - 1, -1, -1):
            card = self.cards[slot] & codes.FACE
            is_built = card == codes.FLOOR or (
                slot < self.reserve and bits.has(tables.settles[self.cards[slot - 1]], card)
            )
            self.start[slot] = relaxed.BUILT if is_built else relaxed.ANCHORED
            belongs = self.belongs[slot] = group_of(tables, card)
            takes = self.landing_for[slot] = group_taken_by(tables, card)
            if card != codes.FLOOR:
                self.next_member[slot] = self.first_member[belongs]
                self.first_member[belongs] = slot
            if card != codes.FLOOR or slot < self.reserve:
                self.next_taker[slot] = self.first_taker[takes]
                self.first_taker[takes] = slot

    def _count(self) -> None:
        board = self.board
        for slot in range(self.slots - 1):
            if slot < self.reserve and self.start[slot + 1] == relaxed.BUILT:
                self.landings[self.landing_for[slot]] += 1
                self.free[self.landing_for[slot]] += 1
            if self.cards[slot] != codes.FLOOR:
                self.free[self.belongs[slot]] -= self.start[slot] == relaxed.BUILT
                self.to_do += self.has_foundations or self.start[slot] == relaxed.ANCHORED
                is_ready = self.start[slot] == self.start[slot + 1] == relaxed.BUILT
                if self.has_whole_suits and is_ready:
                    if completes_a_suit(self.ready, self.cards[slot]):
                        self.landings[self.starters] += 1
                        self.free[self.starters] += 1
                    self.ready[self.cards[slot]] += 1
        for card in range(codes.DECK_SIZE * self.has_foundations):
            waiting = board.copies_out(card - codes.SUIT_COUNT) if card >= codes.SUIT_COUNT else 0
            self.free[relaxed.HOME_GROUP + card] = board.copies_out(card) - waiting

    def actions_in(self, group: int) -> list[int]:
        """Return the actions that take one of a group's landings."""
        actions = []
        for slot in range(self.slots):
            card = self.cards[slot] & codes.FACE
            if card != codes.FLOOR:
                if self.belongs[slot] == group and self.start[slot] == relaxed.ANCHORED:
                    actions.append(slot)
                given_up = self.landing_for[slot], relaxed.HOME_GROUP + card
                if self.has_foundations and group in given_up:
                    actions.append(relaxed.GO_HOME + slot)
        return actions
