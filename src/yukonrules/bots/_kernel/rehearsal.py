"""A rehearsal of classic Yukon, some ten times as quick as the real game, and a little too kind.

Like the solver's loose game, it forgets where a card has gone once it is settled, and only counts
the free landings of each *group*: the two cards of a rank and color, or the Kings. So cards never
have to shuttle. An *act* is a card, to settle it, or DOWN plus a card, to send it home. Sets of
cards are bits. A rehearsal only rates moves, and the engine plays them.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import DECK_SIZE, DOWN, FIRST_KING, FLOOR, SUITS
from yukonrules._engine.native import zeros
from yukonrules._search.dice import Dice

TWIN = 3  # ``card ^ TWIN`` is the other card of its rank and color.
_NO_GROUP = DECK_SIZE  # What an Ace is a landing for.


class Rehearsal:
    def __init__(self, board: Board, unseen: bytes) -> None:
        """The board is a player's view."""
        tables = board.tables
        # By card, or FLOOR.
        self.takes = zeros(DOWN)
        self.takers = zeros(DOWN)
        self.group = zeros(DOWN)  # A group is named after its lowest card.
        self.offers = zeros(DOWN)
        self.members = zeros(DOWN)  # By group.
        for onto in range(FLOOR + 1):
            self.takes[onto] = tables.accepted[onto]
            self.offers[onto] = tables.takes[onto][0] if tables.takes[onto] else _NO_GROUP
            self.members[self.offers[onto]] = self.takes[onto]
            for card in tables.takes[onto]:
                self.group[card] = self.offers[onto]
                self.takers[card] |= 1 << onto if onto != FLOOR else 0

        # Where the cards start. Of a seen card's pile, only its unbroken run of misfits counts.
        self.beneath = zeros(DOWN)
        self.cover = zeros(DOWN)
        self.under = zeros(DOWN)
        self.load = zeros(DOWN)
        self.depth = zeros(DOWN)  # The face-down cards under that run.
        self.unseen = bytearray(unseen)
        self.hidden_counts = bytearray()
        self.keys = bytearray()  # The card on each pile's face-down ones.

        self.anchored = 0  # Still where it started, and not settled.
        self.covered = 0  # Under an anchored card.
        self.seen = 0
        self.home = 0
        self.awaited = 0
        self.has_landing = 0
        self.on_hidden = 0
        self.on_higher = (
            0  # Settled on the higher of its two takers, which matters if neither is free.
        )
        self.free = zeros(DOWN)
        self.start = zeros(DOWN + 8)
        for index in range(tables.piles):
            self._read_pile(board, board.piles[index])
        for card in range(DECK_SIZE):
            self.home |= 0 if board.copies_out(card) else 1 << card
            self.awaited |= 1 << card if board.is_awaited(card) else 0
        self.seen |= self.home
        self._keep_start()

    def _read_pile(self, board: Board, pile: bytes) -> None:
        hidden = 0
        while hidden < len(pile) and pile[hidden] >= DOWN:
            hidden += 1
        beneath, under, depth = DOWN if hidden else FLOOR, 0, hidden
        if hidden:
            self.hidden_counts.append(hidden)
            self.keys.append(pile[hidden])
            self.on_hidden |= 1 << pile[hidden]
        for card in pile[hidden:]:
            self.seen |= 1 << card
            if board.tables.settled[DOWN * beneath + card]:
                under = depth = 0
                self.on_higher |= (self.takers[card] >> beneath == 1) << card
            else:
                self.anchored |= 1 << card
                if beneath < DECK_SIZE:
                    self.covered |= 1 << beneath
                    self.cover[beneath] = card
            self.beneath[card], self.under[card], self.depth[card] = beneath, under, depth
            for other in range(DECK_SIZE):
                self.load[other] |= (under >> other & 1) << card
            beneath, under = card, under | 1 << card
        self._add_landings(self.offers[beneath], 1)

    def _keep_start(self) -> None:
        start = self.start
        for group in range(DOWN):
            start[group] = self.free[group]
        start[DOWN], start[DOWN + 1], start[DOWN + 2] = self.anchored, self.covered, self.seen
        start[DOWN + 3], start[DOWN + 4] = self.home, self.awaited
        start[DOWN + 5], start[DOWN + 6] = self.has_landing, self.on_hidden
        start[DOWN + 7] = self.on_higher

    def guess(self, dice: Dice) -> None:
        """Put the unseen cards in a new order. It holds from the next ``restart``."""
        dice.shuffle(self.unseen)
        at = 0
        for index in range(len(self.keys)):
            beneath = FLOOR
            for depth in range(self.hidden_counts[index]):
                card = self.unseen[at]
                self.beneath[card], self.depth[card] = beneath, depth
                beneath, at = card, at + 1
            self.beneath[self.keys[index]] = beneath

    def restart(self) -> None:
        start = self.start
        for group in range(_NO_GROUP + 1):
            self.free[group] = start[group]
        self.anchored, self.covered, self.seen = start[DOWN], start[DOWN + 1], start[DOWN + 2]
        self.home, self.awaited = start[DOWN + 3], start[DOWN + 4]
        self.has_landing, self.on_hidden = start[DOWN + 5], start[DOWN + 6]
        self.on_higher = start[DOWN + 7]

    def is_won(self) -> bool:
        return not self.anchored

    def can_settle(self) -> int:
        """Return the cards that have a landing, be it one that ``would_loop``."""
        return self.anchored & self.has_landing

    def can_go_home(self) -> int:
        cards = others = self.awaited & self.seen & ~self.covered
        while others:
            card = others.bit_length() - 1
            others -= 1 << card
            if self.takes[card] & ~self.has_landing:  # Something is built on it, for good.
                cards -= 1 << card
        return cards

    def would_loop(self, act: int) -> bool:
        """Say whether the act would leave settled cards nothing to lie on but what they carry."""
        if act < DOWN:
            return not self._rests(act, self.anchored - (1 << act), self.home)
        riders, home = self.takes[act - DOWN] & self.seen & ~(self.anchored | self.home), self.home
        return riders != 0 and not self._rests(
            riders.bit_length() - 1, self.anchored, home | 1 << act - DOWN
        )

    def _rests(self, card: int, anchored: int, home: int) -> bool:
        """Follow every landing of a settled card downward, to find a floor or a face-down card."""
        uncovered = self.seen & ~(self.covered | home)
        reached = waiting = 1 << card
        while waiting:
            card = waiting.bit_length() - 1
            if card >= FIRST_KING:
                return True
            waiting -= 1 << card
            landings = self.takers[card] & uncovered
            if landings & landings - 1 and not self.has_landing >> card & 1:
                landings &= self._taker(card)
            while landings:
                base = landings.bit_length() - 1
                landings -= 1 << base
                while anchored >> base & 1:
                    if self.on_hidden >> base & 1 or self.beneath[base] == FLOOR:
                        return True
                    base = self.beneath[base]
                waiting |= 1 << base & ~reached
                reached |= 1 << base
        return False

    def locks(self, card: int) -> bool:
        """Say whether settling the card would fill the second of two landings."""
        landings = self.takers[card] & self.seen & ~(self.covered | self.home)
        return landings.bit_count() > 1 and self.free[self.group[card]] == 1

    def lay_on(self, card: int, landing: int) -> None:
        """Put a card that has just locked its landings on this one, and its twin on the other."""
        if self._taker(card) != 1 << landing:
            self.on_higher ^= 1 << card | 1 << (card ^ TWIN)

    def _taker(self, card: int) -> int:
        lower = self.takers[card] & -self.takers[card]
        return self.takers[card] - lower if self.on_higher >> card & 1 else lower

    def _land(self, card: int) -> None:
        """Choose the card's landing. Its twin may shuttle first, to keep them out of a loop."""
        landings, twin = self.takers[card] & self.seen & ~(self.covered | self.home), card ^ TWIN
        pair = 1 << card | 1 << twin
        if not landings & landings - 1:
            self.on_higher &= ~pair
            self.on_higher |= (landings > self.takers[card] & -self.takers[card]) << card
        elif not self.has_landing >> card & 1:
            self.on_higher = self.on_higher & ~(1 << card) | (~self.on_higher >> twin & 1) << card
            if not self._rests(card, self.anchored & ~(1 << card), self.home):
                self.on_higher ^= pair

    def carried_by(self, card: int) -> int:
        """Return the anchored cards that would move with it."""
        load = self.load[card]
        gone = load & ~self.anchored
        while gone:
            other = gone.bit_length() - 1
            load &= ~(1 << other | self.load[other])
            gone &= load
        return load

    def play(self, act: int) -> None:
        card = act % DOWN
        bit = 1 << card
        if act < DOWN:
            self._add_landings(self.group[card], -1)
            self._land(card)
        else:
            self.home |= bit
            self.awaited ^= bit if card >= FIRST_KING else bit | bit << SUITS
            self._add_landings(self.offers[card], -1)
            if not self.anchored & bit:
                self._add_landings(self.group[card], 1)
                return
        self.anchored -= bit
        beneath = self.beneath[card]
        self._add_landings(self.offers[beneath], 1)
        if self.on_hidden & bit:
            self.on_hidden -= bit
            self.seen |= 1 << beneath
            if self.beneath[beneath] != FLOOR:
                self.on_hidden |= 1 << beneath
            if self.beneath[beneath] != FLOOR or beneath < FIRST_KING:
                self.anchored |= 1 << beneath
        else:
            self.covered &= ~(1 << beneath)

    def _add_landings(self, group: int, change: int) -> None:
        self.free[group] += change
        self.has_landing &= ~self.members[group]
        self.has_landing |= self.members[group] if self.free[group] > 0 else 0
