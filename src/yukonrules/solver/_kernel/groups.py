"""The start of the loose game: which cards want the same landings, and how many there are.

Cards that fit on the same cards form a *group*. In Yukon the two black Sevens are one: either red
Eight is a *landing* for it. The foundations that are ready for a card are the landings of a group
too. The cards lie in one row of *slots*: each pile's floor, then its cards from the bottom. A
reserve is a last pile whose cards move one by one, and are no landings until they are built.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import (
    CARDS_HOME,
    DECK_SIZE,
    DOWN,
    FACE,
    FIRST_KING,
    FLOOR,
    MAX_CARDS,
    MAX_PILES,
    SUITS,
    SUITS_HOME,
)
from yukonrules._engine.native import zeros
from yukonrules._engine.tables import ABSENT, Tables

MAX_LOOSE_SLOTS = MAX_CARDS + MAX_PILES + 2  # One more floor ends the row.

# A group is named after its lowest card; that of the foundations for a card is HOME_GROUP + card.
HOME_GROUP = DECK_SIZE
NO_GROUP = HOME_GROUP + DECK_SIZE + SUITS  # Past those for the cards that would follow the Kings.
GROUPS = NO_GROUP + 1

# How a card stands: where it started and not settled, settled on some card or other, or home.
ANCHORED, BUILT, AT_HOME = range(3)

# An *act* is a slot, to build that card, or GO_HOME plus a slot. Slot 0 is a floor.
NO_ACT = 0
GO_HOME = MAX_LOOSE_SLOTS
ACTS = 2 * MAX_LOOSE_SLOTS


def suits_loose_game(tables: Tables) -> bool:
    """It needs no cells or stock, and any two landings to take the same cards or none."""
    if tables.take_backs or tables.goal == SUITS_HOME:
        return False
    if tables.cells or tables.stock != ABSENT:
        return False
    grouped = b"".join(set(tables.takes))
    kings_start_piles = tables.accepted[FLOOR] >> FIRST_KING == (1 << SUITS) - 1
    return len(grouped) == len(set(grouped)) and (tables.goal == CARDS_HOME or kings_start_piles)


class Groups:
    def __init__(self, board: Board) -> None:
        tables = board.tables
        self.has_foundations = tables.goal == CARDS_HOME
        self.cards = bytes([FLOOR]).join([b"", *board.piles[: tables.first_foundation], b""])
        self.slots = len(self.cards)
        self.reserve = self.slots - 1  # Its floor.
        if tables.reserve != ABSENT:
            self.reserve -= 1 + len(board.piles[tables.reserve])

        # For each slot: how it starts, the group that it is in, and the group that it takes.
        self.start = zeros(MAX_LOOSE_SLOTS)
        self.belongs = zeros(MAX_LOOSE_SLOTS)
        self.offers = zeros(MAX_LOOSE_SLOTS)
        # For each group, the slots that are in it and those that take it, as linked lists.
        self.first_member = zeros(GROUPS)
        self.next_member = zeros(MAX_LOOSE_SLOTS)
        self.first_giver = zeros(GROUPS)  # These links are slots plus 1, since slot 0 is a giver.
        self.next_giver = zeros(MAX_LOOSE_SLOTS)
        self._sort_into_groups(tables)

        self.landings = zeros(GROUPS)  # The uncovered cards that take the group.
        self.free = zeros(GROUPS)  # The same, less the cards that are built on those.
        for slot in range(self.reserve):
            if self.start[slot + 1] == BUILT:
                self.landings[self.offers[slot]] += 1
                self.free[self.offers[slot]] += 1
            if self.start[slot] == BUILT and self.cards[slot] != FLOOR:
                self.free[self.belongs[slot]] -= 1
        for card in board.piles[tables.awaited]:
            if card < DECK_SIZE:
                self.free[HOME_GROUP + card] += 1

    def _sort_into_groups(self, tables: Tables) -> None:
        group_of = zeros(DOWN)
        for card in range(DOWN):
            group_of[card] = NO_GROUP
        for takes in tables.takes:
            for card in takes:
                group_of[card] = takes[0]
        for slot in range(self.slots - 1, -1, -1):
            card = self.cards[slot] & FACE
            is_settled = (
                slot < self.reserve and tables.settled[DOWN * self.cards[slot - 1] + card] == 1
            )
            is_built = card == FLOOR or is_settled
            self.start[slot] = BUILT if is_built else ANCHORED
            belongs = self.belongs[slot] = group_of[card]
            offers = self.offers[slot] = tables.takes[card][0] if tables.takes[card] else NO_GROUP
            if card != FLOOR:
                self.next_member[slot], self.first_member[belongs] = (
                    self.first_member[belongs],
                    slot,
                )
            if slot < self.reserve or card != FLOOR:
                self.next_giver[slot], self.first_giver[offers] = self.first_giver[offers], slot + 1

    def acts_in(self, group: int) -> list[int]:
        """Return the acts that take one of a group's landings."""
        acts: list[int] = []
        for slot in range(self.slots):
            card = self.cards[slot] & FACE
            if card != FLOOR:
                if self.belongs[slot] == group and self.start[slot] == ANCHORED:
                    acts.append(slot)
                if self.has_foundations and group in (self.offers[slot], HOME_GROUP + card):
                    acts.append(GO_HOME + slot)
        return acts
