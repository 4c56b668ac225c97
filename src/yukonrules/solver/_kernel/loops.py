"""Loops: what keeps the loose game from putting cards on the cards that they carry.

A built card and the anchored cards on it form a *bundle*. In a real position each bundle rests,
through others, on a floor. If some bundles have no landings but in those very bundles, they make a
*loop*, which is impossible. Say that 8D and 6D are buried::

    : <2C> 7S 6H
    : <3C> 5S 8H

7S can go onto 8H, and 5S onto 6H. Counting landings would allow both, but then each pair of cards
would lie on the other. The acts that make a loop cannot all be played until one of its *breakers*
has been: an act that uncovers another landing, such as 8D, or splits a bundle.
"""

from yukonrules._engine.codes import FLOOR
from yukonrules._engine.native import Ints, zeros
from yukonrules.solver._kernel.groups import (
    ANCHORED,
    AT_HOME,
    BUILT,
    GO_HOME,
    MAX_LOOSE_SLOTS,
    Groups,
)


class Loops:
    def __init__(self, groups: Groups) -> None:
        self.groups = groups
        # The loops that have been met, by number.
        self.acts: list[list[int]] = []
        self.breakers: list[list[int]] = []
        self.numbers: dict[object, int] = {}
        # The loop that was found last: the lowest slot of each of its bundles.
        self.bundles = zeros(MAX_LOOSE_SLOTS)
        self.size = 0

    def would_close(self, standing: Ints, act: int) -> bool:
        """Say whether an act would make a loop. ``standing`` is how each slot's card stands."""
        if act < GO_HOME:
            return self._has_no_way_down(standing, act, act)
        groups = self.groups
        rider = groups.first_member[groups.offers[act - GO_HOME]]
        while rider:
            is_built = standing[rider] == BUILT and rider != act - GO_HOME
            if is_built and self._has_no_way_down(standing, rider, act):
                return True
            rider = groups.next_member[rider]
        return False

    def number_of_last(self, standing: Ints, act: int) -> int:
        """Record the loop that ``would_close`` has just found."""
        groups, root = self.groups, self.bundles[0]
        acts: set[int] = set()
        breakers: set[int] = {GO_HOME + root}
        for index in range(self.size):
            bundle = self.bundles[index]
            if groups.start[bundle] == ANCHORED:
                acts.add(bundle)
            giver = groups.first_giver[groups.belongs[bundle]] - 1
            while giver >= 0:
                if standing[giver] == AT_HOME or GO_HOME + giver == act:
                    acts.add(GO_HOME + giver)
                elif giver > groups.reserve and standing[giver] == ANCHORED:
                    breakers.add(giver)
                elif standing[giver + 1] == ANCHORED:
                    breakers.add(giver + 1)
                else:
                    breakers.update(range(_base(standing, giver, root) + 1, giver + 1))
                giver = groups.next_giver[giver] - 1
        number: int = self.numbers.setdefault(
            (frozenset(acts), frozenset(breakers)), len(self.acts)
        )
        if number == len(self.acts):
            self.acts.append(sorted(acts))
            self.breakers.append(sorted(breakers))
        return number

    def is_broken(self, standing: Ints, number: int) -> bool:
        for act in self.breakers[number]:
            if standing[act] != ANCHORED if act < GO_HOME else standing[act - GO_HOME] == AT_HOME:
                return True
        return False

    def _has_no_way_down(self, standing: Ints, root: int, act: int) -> bool:
        """Follow every landing of a bundle, as things would be after the act, to find a floor."""
        groups = self.groups
        self.bundles[0], self.size = root, 1
        index = 0
        while index < self.size:
            giver = groups.first_giver[groups.belongs[self.bundles[index]]] - 1
            while giver >= 0:
                is_gone = standing[giver] == AT_HOME or GO_HOME + giver == act
                if not is_gone and standing[giver + (giver < groups.reserve)] != ANCHORED:
                    base = _base(standing, giver, root)
                    if groups.cards[base] == FLOOR:
                        return False
                    self._include(base)
                giver = groups.next_giver[giver] - 1
            index += 1
        return True

    def _include(self, bundle: int) -> None:
        for index in range(self.size):
            if self.bundles[index] == bundle:
                return
        self.bundles[self.size] = bundle
        self.size += 1


def _base(standing: Ints, slot: int, root: int) -> int:
    while slot != root and standing[slot] == ANCHORED:
        slot -= 1
    return slot
