"""Cycles: what keeps the relaxation from putting cards on the cards that they carry.

A built card and the anchored cards on it form a *bundle*, and that built card is its *base*. In a
real position each bundle rests, through others, on a floor. If some bundles have no landings but in
those very bundles, they make a *cycle*, which is impossible. Say that 8D and 4D are buried::

    : <2C> 7S 4H
    : <2S> 3S 8H

7S can go onto 8H, and 3S onto 4H. Counting landings would allow both, but then each pair of cards
would lie on the other. The actions that make a cycle cannot all be played until one of its
*breakers* has been: an action that uncovers another landing, such as 8D, or splits a bundle.
"""

from yukonrules._core.inline import arrays, codes, relaxed
from yukonrules._core.solver.groups import Groups


class Cycles:
    def __init__(self, groups: Groups, standing: arrays.Ints) -> None:
        """``standing`` is the relaxation's own array of how each slot's card stands."""
        self.groups = groups
        self.standing = standing
        # The cycles that have been recorded, by number.
        self.actions: list[list[int]] = []
        self._breakers: list[list[int]] = []
        self._numbers: dict[object, int] = {}
        # The bases of the cycle that was found last.
        self._bases = arrays.ints(groups.slots)
        self._size = 0

    def would_close(self, action: int) -> bool:
        """Say whether an action would make a cycle."""
        if action < relaxed.GO_HOME:
            return self._find_cycle(action, action)
        # Going home takes a landing away, which any built card of that group may have relied on.
        leaving = action - relaxed.GO_HOME
        member = self.groups.first_member[self.groups.landing_for[leaving]]
        while member != codes.ABSENT:
            is_built = self.standing[member] == relaxed.BUILT and member != leaving
            if is_built and self._find_cycle(member, action):
                return True
            member = self.groups.next_member[member]
        return False

    def _find_cycle(self, root: int, action: int) -> bool:
        """Say whether, after the action, no floor can be reached from the bundle based at ``root``.

        The search goes from each bundle to every landing of its base, and on to its bundle.
        """
        groups = self.groups
        self._bases[0], self._size = root, 1
        index = 0
        while index < self._size:
            group = groups.belongs[self._bases[index]]
            if groups.has_whole_suits and group == groups.starters:
                return False  # It may lie on the landing that a whole suit gave.
            taker = groups.first_taker[group]
            while taker != codes.ABSENT:
                if not self._is_gone(taker, action) and self._blocker(taker) == codes.ABSENT:
                    base = self._base(taker, root)
                    if groups.cards[base] == codes.FLOOR:
                        return False
                    self._include(base)
                taker = groups.next_taker[taker]
            index += 1
        return True

    def record_last(self, action: int) -> int:
        """Record the cycle that ``would_close`` has just found, and return its number."""
        groups, root = self.groups, self._bases[0]
        actions, breakers = set(), {relaxed.GO_HOME + root}  # At home, it needs no landing.
        for index in range(self._size):
            base = self._bases[index]
            if groups.start[base] == relaxed.ANCHORED:
                actions.add(base)
            taker = groups.first_taker[groups.belongs[base]]
            while taker != codes.ABSENT:
                if self._is_gone(taker, action):
                    actions.add(relaxed.GO_HOME + taker)
                elif self._blocker(taker) != codes.ABSENT:
                    breakers.add(self._blocker(taker))
                else:  # It is in the cycle. Moving it, or a card under it, splits its bundle.
                    breakers.update(range(self._base(taker, root) + 1, taker + 1))
                taker = groups.next_taker[taker]
        key = frozenset(actions), frozenset(breakers)
        if key not in self._numbers:
            self._numbers[key] = len(self.actions)
            self.actions.append(sorted(actions))
            self._breakers.append(sorted(breakers))
        return self._numbers[key]

    def is_broken(self, number: int) -> bool:
        """Say whether one of a cycle's breakers has been played."""
        for action in self._breakers[number]:
            if action < relaxed.GO_HOME:
                if self.standing[action] != relaxed.ANCHORED:
                    return True
            elif self.standing[action - relaxed.GO_HOME] == relaxed.AT_HOME:
                return True
        return False

    def _is_gone(self, slot: int, action: int) -> bool:
        return self.standing[slot] == relaxed.AT_HOME or relaxed.GO_HOME + slot == action

    def _blocker(self, slot: int) -> int:
        """Return the anchored card that has to move before a slot is a landing, or ABSENT.

        In a pile that is the card on it. In the reserve it is the card itself.
        """
        blocker = slot + 1 if slot < self.groups.reserve else slot
        return blocker if self.standing[blocker] == relaxed.ANCHORED else codes.ABSENT

    def _base(self, slot: int, root: int) -> int:
        """Return the base of a slot's bundle. The root is one even if it is only being built."""
        while slot != root and self.standing[slot] == relaxed.ANCHORED:
            slot -= 1
        return slot

    def _include(self, base: int) -> None:
        for index in range(self._size):
            if self._bases[index] == base:
                return
        self._bases[self._size] = base
        self._size += 1
