"""The model that rollouts are played in: classic Yukon, far quicker and a little optimistic.

Like the solver's relaxation, whose terms it uses (see ``solver/groups.py``), it forgets where a
card has gone once it is built, and only counts the free landings of each group. So cards never have
to shuttle. In classic Yukon a group is the Kings, or else two *twins*: the cards of one rank and
color. An *action* is a card, to build it, or DOWN plus a card, to send it home.

It wins a few games that the rules would not, so it only rates moves. The rules play them.
"""

from yukonrules._core.inline import arrays, bits, codes, relaxed
from yukonrules._core.rules.board import Board
from yukonrules._core.search.rng import Rng
from yukonrules._core.solver.groups import group_of, group_taken_by


def twin_of(card: int) -> int:
    """Flip the two bits of the suit: clubs and spades are 0 and 3, diamonds and hearts 1 and 2."""
    return card ^ 3


class Progress:
    """All that changes during a rollout."""

    def __init__(self) -> None:
        # Sets of cards.
        self.seen = 0
        self.anchored = 0  # It is seen, still where it started, and not settled.
        self.covered = 0  # It lies directly under an anchored card.
        self.on_hidden = 0  # It is anchored, directly on a face-down card.
        self.home = 0
        self.awaited = 0
        self.has_landing = 0  # Its group has a free landing.
        # Of the two cards that take it, it is built on the higher code. While one is free it
        # can shuttle between them, so this matters only when twins fill both.
        self.on_higher = 0
        self.free = arrays.ints(relaxed.GROUPS)  # By group, the free landings.

    def copy_from(self, other: "Progress") -> None:
        self.seen, self.anchored, self.covered = other.seen, other.anchored, other.covered
        self.on_hidden, self.home, self.awaited = other.on_hidden, other.home, other.awaited
        self.has_landing, self.on_higher = other.has_landing, other.on_higher
        arrays.copy_ints(self.free, other.free)


class Model(Progress):
    def __init__(self, board: Board, unseen: bytes) -> None:
        super().__init__()
        # The rules, by card or FLOOR.
        self.group = arrays.ints(codes.DOWN)
        self.group_taken = arrays.ints(codes.DOWN)
        self._members = arrays.ints(relaxed.GROUPS)

        # Where each card starts. A pile's face-up cards divide into *stacks*: each settled card
        # begins a new one, which takes in the misfits that lie on it.
        self.beneath = arrays.ints(codes.DOWN)
        self.cover = arrays.ints(codes.DOWN)  # The anchored card on it.
        self.under = arrays.ints(codes.DOWN)  # The set of cards below it in its stack.
        self.load = arrays.ints(codes.DOWN)  # The set of cards above it in its stack.
        self.depth = arrays.ints(codes.DOWN)  # How many face-down cards its stack lies on.
        self.unseen = bytearray(unseen)
        self._keys = bytearray()  # The card on each pile's face-down ones.
        self._read(board)
        self._start = Progress()
        self._start.copy_from(self)

    def _read(self, board: Board) -> None:
        tables = board.tables
        self.takes, self.takers = tables.takes, tables.takers
        for card in range(codes.FLOOR + 1):
            self.group[card] = group_of(tables, card)
            self.group_taken[card] = group_taken_by(tables, card)
            self._members[self.group_taken[card]] = tables.takes[card]
            if card < codes.DECK_SIZE and not board.copies_out(card):
                self.home |= bits.bit(card)
        self.seen, self.awaited = self.home, board.awaited & ~self.home
        for pile in range(tables.piles):
            self._read_pile(board, pile)

    def _read_pile(self, board: Board, pile: int) -> None:
        under, depth = 0, board.hidden(pile)
        first = board.floors[pile] + 1 + depth
        if depth:
            self._keys.append(board.row[first])
            self.on_hidden |= bits.bit(board.row[first])
        for slot in range(first, board.floors[pile + 1]):
            card, beneath = board.row[slot], board.row[slot - 1]
            self.seen |= bits.bit(card)
            if bits.has(board.tables.settles[beneath], card):
                under = depth = 0
                self._note_landing(card, beneath)
            else:
                self.anchored |= bits.bit(card)
                if beneath < codes.DECK_SIZE:
                    self.covered |= bits.bit(beneath)
                    self.cover[beneath] = card
            self.beneath[card], self.under[card], self.depth[card] = beneath, under, depth
            for below in range(first, slot):
                if bits.has(under, board.row[below]):
                    self.load[board.row[below]] |= bits.bit(card)
            under |= bits.bit(card)
        self._add_landings(self.group_taken[board.top(pile)], 1)

    def sample(self, rng: Rng) -> None:
        """Put the unseen cards in a new order: a determinization. Call ``restart`` next."""
        rng.shuffle(self.unseen)
        dealt = 0
        for key in self._keys:
            beneath = codes.FLOOR
            for depth in range(self.depth[key]):
                card = self.unseen[dealt]
                self.beneath[card], self.depth[card] = beneath, depth
                beneath, dealt = card, dealt + 1
            self.beneath[key] = beneath

    def restart(self) -> None:
        self.copy_from(self._start)

    # What can be played.

    def is_won(self) -> bool:
        return not self.anchored

    def can_be_built(self) -> int:
        """Return the cards that have a landing, be it one that ``would_cycle``."""
        return self.anchored & self.has_landing

    def can_go_home(self) -> int:
        cards = others = self.awaited & self.seen & ~self.covered
        while others:
            card = bits.lowest(others)
            others = bits.without_lowest(others)
            if self.takes[card] & ~self.has_landing:  # A card is built on it and cannot move off.
                cards -= bits.bit(card)
        return cards

    def unsettled(self) -> int:
        """Return the cards that may still want a landing."""
        return self.anchored | ~self.seen

    def landings_of(self, card: int) -> int:
        """Return the cards that take this one and are not buried or home. They may be built on."""
        return self.takers[card] & self.seen & ~(self.covered | self.home)

    def is_free(self, action: int) -> bool:
        """Say whether no other card wants the landing that the action uses up."""
        if action >= codes.DOWN:
            return not (self.takes[action - codes.DOWN] & self.unsettled())
        group = self.group[action]
        return bits.count_peers(self._members[group] & self.unsettled()) <= self.free[group]

    def fills_both_landings(self, card: int) -> bool:
        """Say whether building the card would leave it and its twin unable to shuttle."""
        return bits.has_several(self.landings_of(card)) and self.free[self.group[card]] == 1

    def would_cycle(self, action: int) -> bool:
        """Say whether the action would leave built cards nothing to lie on but what they carry."""
        if action < codes.DOWN:
            return not self._has_way_down(action, self.anchored & ~bits.bit(action), self.home)
        card = action - codes.DOWN
        built = self.takes[card] & self.seen & ~(self.anchored | self.home)
        if not built:
            return False
        home = self.home | bits.bit(card)
        return not self._has_way_down(bits.highest(built), self.anchored, home)

    def _has_way_down(self, card: int, anchored: int, home: int) -> bool:
        """Search from a built card for a floor or a face-down card. See ``solver/cycles.py``."""
        usable = self.seen & ~(self.covered | home)
        reached = waiting = bits.bit(card)
        while waiting:
            card = bits.highest(waiting)
            if card >= codes.FIRST_KING:  # A built King lies on a floor.
                return True
            waiting -= bits.bit(card)
            landings = self.takers[card] & usable
            if bits.has_several(landings) and not bits.has(self.has_landing, card):
                landings = bits.bit(self._landing_under(card))  # It cannot shuttle to the other.
            while landings:
                base = bits.lowest(landings)
                landings = bits.without_lowest(landings)
                while bits.has(anchored, base):
                    if bits.has(self.on_hidden, base) or self.beneath[base] == codes.FLOOR:
                        return True
                    base = self.beneath[base]
                waiting |= bits.bit(base) & ~reached
                reached |= bits.bit(base)
        return False

    def carried_by(self, card: int) -> int:
        """Return the anchored cards that would move with this one."""
        load = self.load[card]
        gone = load & ~self.anchored
        while gone:
            other = bits.lowest(gone)
            load &= ~(bits.bit(other) | self.load[other])  # It took its own load along.
            gone &= load
        return load

    # Playing.

    def play(self, action: int) -> None:
        card = action & codes.FACE
        if action < codes.DOWN:
            self._add_landings(self.group[card], -1)
            self._choose_landing(card)
        else:
            self.home |= bits.bit(card)
            self.awaited -= bits.bit(card)
            if card < codes.FIRST_KING:
                self.awaited |= bits.bit(card + codes.SUIT_COUNT)
            self._add_landings(self.group_taken[card], -1)
        if bits.has(self.anchored, card):
            self._uncover_beneath(card)
        else:  # It goes home from a landing, which is free again.
            self._add_landings(self.group[card], 1)

    def _uncover_beneath(self, card: int) -> None:
        beneath = self.beneath[card]
        self.anchored -= bits.bit(card)
        self._add_landings(self.group_taken[beneath], 1)
        if not bits.has(self.on_hidden, card):
            self.covered &= ~bits.bit(beneath)
            return
        self.on_hidden -= bits.bit(card)
        self.seen |= bits.bit(beneath)
        if self.beneath[beneath] != codes.FLOOR:
            self.on_hidden |= bits.bit(beneath)
            self.anchored |= bits.bit(beneath)
        elif beneath < codes.FIRST_KING:  # Only a King is settled on the floor.
            self.anchored |= bits.bit(beneath)

    def _add_landings(self, group: int, change: int) -> None:
        self.free[group] += change
        self.has_landing &= ~self._members[group]
        self.has_landing |= self._members[group] if self.free[group] > 0 else 0

    # Which twin lies on which landing.

    def lay_on(self, card: int, landing: int) -> None:
        """Put a card that has just filled both landings on this one, and its twin on the other."""
        if self._landing_under(card) != landing:
            self._swap_twins(card)

    def _choose_landing(self, card: int) -> None:
        """Place a card that is being built. Its twin may shuttle first, to avoid a cycle."""
        landings, twin = self.landings_of(card), twin_of(card)
        if not bits.has_several(landings):
            self.on_higher &= ~bits.bit(twin)
            self._note_landing(card, bits.highest(landings))
        elif not bits.has(self.has_landing, card):  # It takes the one that its twin has left.
            self.on_higher &= ~bits.bit(card)
            if not bits.has(self.on_higher, twin):
                self.on_higher |= bits.bit(card)
            if not self._has_way_down(card, self.anchored & ~bits.bit(card), self.home):
                self._swap_twins(card)

    def _note_landing(self, card: int, landing: int) -> None:
        self.on_higher &= ~bits.bit(card)
        if card < codes.FIRST_KING and landing == bits.highest(self.takers[card]):
            self.on_higher |= bits.bit(card)

    def _landing_under(self, card: int) -> int:
        takers = self.takers[card]
        return bits.highest(takers) if bits.has(self.on_higher, card) else bits.lowest(takers)

    def _swap_twins(self, card: int) -> None:
        self.on_higher ^= bits.bit(card) | bits.bit(twin_of(card))
