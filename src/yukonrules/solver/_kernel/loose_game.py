"""The loose game: a simpler game that can be won whenever the real one can.

It forgets *where* cards have gone, and only counts each group's free landings. An act takes one: to
be built a card needs a landing, and to go home it gives up the landing that it was. Acts hinder
each other in no other way. So once the order of the acts in each group is fixed, nothing is left to
choose: play whatever can be played. Say that 8D is buried for good::

    : <AC> 7C
    : <AS> 7S
    : 8H

The black Sevens have one landing. If 7C is first in their order, 7S has to wait until 7C has gone
home. The dead-end test, in which nothing is used up, would let both move at once.

A *choice* puts one more act in a group's order, or names the act of a loop that waits. Acts past
the end of an order need a free landing but do not use it up, which can only help. So if a play-out
is lost, so is every real game that agrees with the choices.
"""

from yukonrules._engine.codes import CODES, DOWN, FACE, FLOOR, SUITS
from yukonrules._engine.native import zeros
from yukonrules.solver._kernel.groups import (
    ACTS,
    ANCHORED,
    AT_HOME,
    BUILT,
    GO_HOME,
    GROUPS,
    HOME_GROUP,
    MAX_LOOSE_SLOTS,
    NO_ACT,
    NO_GROUP,
    Groups,
)
from yukonrules.solver._kernel.heuristic import UNPLANNED
from yukonrules.solver._kernel.loops import Loops

MAX_CHOICES = 2 * ACTS  # They are numbered from 1. Loops are groups too, numbered from GROUPS.


class LooseGame:
    def __init__(self, groups: Groups) -> None:
        self.groups = groups
        self.loops = Loops(groups)
        self.work = 0  # In slots looked at.

        self.choices = 0
        self.chosen_group = zeros(MAX_CHOICES + 1)
        self.chosen_act = zeros(MAX_CHOICES + 1)
        self.is_dropped = zeros(MAX_CHOICES + 1)
        self.next_choice = zeros(
            MAX_CHOICES + 1
        )  # In the same order, or with the same waiting act.
        self.due = zeros(GROUPS)  # The choice whose turn it is, or 0.
        self.first_wait = zeros(ACTS)

        self.standing = zeros(MAX_LOOSE_SLOTS)
        self.holds_landing = zeros(MAX_LOOSE_SLOTS)
        self.landings = zeros(GROUPS)
        self.free = zeros(GROUPS)
        self.truly_free = zeros(GROUPS)  # The same, if every act used its landing up.
        self.to_do = 0
        self.is_thrifty = False
        self.overdrawn: list[int] = []
        self.played = zeros(ACTS)
        self.turn_of = zeros(ACTS)  # The inverse of ``played``, from 1.
        self.turns = 0

    def play_out(self, is_thrifty: bool) -> bool:
        """Play all that the choices allow, and say whether that wins.

        If thrifty, a landing that is not truly free is taken, or a loop made, only when nothing
        else can be done, and ``overdrawn`` lists those groups. A win with none wins the loose game.
        """
        self.is_thrifty = is_thrifty
        self._reset()
        while self.to_do:
            if not (is_thrifty and self._sweep(False)) and not self._sweep(True):
                return False
        return True

    def plan(self) -> bytes:
        """Return, for each act of the last play-out, the act before it in its group.

        Here acts are named by card, which suits one deck only. A first act follows itself.
        """
        groups = self.groups
        follows = bytearray([UNPLANNED]) * CODES
        latest: dict[int, int] = {}
        for turn in range(self.turns):
            slot, goes_home = self.played[turn] % GO_HOME, self.played[turn] >= GO_HOME
            group = groups.offers[slot] if goes_home else groups.belongs[slot]
            act = (groups.cards[slot] & FACE) + DOWN * goes_home
            follows[act] = latest.get(group, act) if group != NO_GROUP else act
            latest[group] = act
        return bytes(follows)

    def _reset(self) -> None:
        groups = self.groups
        self.to_do = 0
        for slot in range(groups.slots):
            self.standing[slot] = self.holds_landing[slot] = groups.start[slot]
            self.first_wait[slot] = self.first_wait[GO_HOME + slot] = 0
            if self.is_thrifty:
                self.turn_of[slot] = self.turn_of[GO_HOME + slot] = 0
            if groups.cards[slot] != FLOOR:
                self.to_do += groups.has_foundations or groups.start[slot] == ANCHORED
        for group in range(GROUPS):
            self.free[group] = self.truly_free[group] = groups.free[group]
            self.landings[group], self.due[group] = groups.landings[group], 0
        for choice in range(self.choices, 0, -1):
            group, act = self.chosen_group[choice], self.chosen_act[choice]
            if self.is_dropped[choice]:
                continue
            if group < GROUPS:
                self.next_choice[choice], self.due[group] = self.due[group], choice
            else:
                self.next_choice[choice], self.first_wait[act] = self.first_wait[act], choice
        if self.is_thrifty:
            self.overdrawn, self.turns = [], 0

    def _sweep(self, overdraw: bool) -> bool:
        cards, standing = self.groups.cards, self.standing
        self.work += len(cards)
        progress, top = False, 0
        for slot in range(len(cards) - 2, 0, -1):
            if standing[slot] == AT_HOME or cards[slot] == FLOOR:
                continue
            if standing[slot + 1] != ANCHORED:
                top = slot
                if self.free[HOME_GROUP + (cards[slot] & FACE)] > 0 and self._go_home(
                    slot, overdraw
                ):
                    progress = True
                    continue
            is_face_up = cards[slot] < DOWN and slot < self.groups.reserve
            if standing[slot] == ANCHORED and (slot == top or is_face_up):
                if self.free[self.groups.belongs[slot]] > 0 and self._build(slot, top, overdraw):
                    progress = True
        return progress

    def _build(self, slot: int, top: int, overdraw: bool) -> bool:
        groups = self.groups
        group = groups.belongs[slot]
        if group == NO_GROUP or not self._may_take(group, slot, overdraw):
            return False
        # The top of a card's own load moves with it, so it is no place to land.
        if self.landings[group] <= (groups.offers[top] == group and slot < groups.reserve):
            return False
        if not self._loops_allow(slot, overdraw):
            return False
        self.holds_landing[slot] = self._take(group, slot)
        self._give(groups.offers[slot - (slot < groups.reserve)])
        self.standing[slot] = BUILT
        self.to_do -= not groups.has_foundations
        self._record(slot)
        return True

    def _go_home(self, slot: int, overdraw: bool) -> bool:
        groups = self.groups
        act, home = GO_HOME + slot, HOME_GROUP + (groups.cards[slot] & FACE)
        offers, belongs = groups.offers[slot], groups.belongs[slot]
        if not self._may_take(home, act, overdraw):
            return False
        if offers != NO_GROUP:
            if slot > groups.reserve and self.standing[slot] == ANCHORED:
                if self.chosen_act[self.due[offers]] not in (act, NO_ACT):
                    return False
                self._give(offers)  # It is a landing for just the moment that it takes to go.
            elif not (self._may_take(offers, act, overdraw) and self._loops_allow(act, overdraw)):
                return False
            self.landings[offers] -= self._take(offers, act)
        self._take(home, act)
        self._give(home + SUITS)
        if self.standing[slot] == ANCHORED:
            self._give(groups.offers[slot - 1] if slot < groups.reserve else NO_GROUP)
        else:
            self.free[belongs] += self.holds_landing[slot]
            self.truly_free[belongs] += 1
        self.standing[slot] = AT_HOME
        self.to_do -= 1
        if self.chosen_act[self.due[belongs]] == slot:
            self._pass_turn(belongs)
        self._record(act)
        return True

    def _may_take(self, group: int, act: int, overdraw: bool) -> bool:
        return (
            self.free[group] > 0
            and self.chosen_act[self.due[group]] in (act, NO_ACT)
            and (overdraw or self.truly_free[group] > 0)
        )

    def _loops_allow(self, act: int, overdraw: bool) -> bool:
        wait = self.first_wait[act]
        while wait:
            if not self.loops.is_broken(self.standing, self.chosen_group[wait] - GROUPS):
                return False
            wait = self.next_choice[wait]
        if not (self.is_thrifty and self.loops.would_close(self.standing, act)):
            return True
        self.work += self.groups.slots
        if overdraw:
            self.overdrawn.append(GROUPS + self.loops.number_of_last(self.standing, act))
        return overdraw

    def _take(self, group: int, act: int) -> bool:
        """Take a landing, and say whether it is used up."""
        self.truly_free[group] -= 1
        if self.chosen_act[self.due[group]] == act:
            self.free[group] -= 1
            self._pass_turn(group)
            return True
        if self.truly_free[group] < 0 and self.is_thrifty:
            self.overdrawn.append(group)
        return False

    def _give(self, group: int) -> None:
        self.free[group] += 1
        self.truly_free[group] += 1
        self.landings[group] += 1

    def _pass_turn(self, group: int) -> None:
        """Go on to the next act of an order. A card that went straight home is not built."""
        while True:
            self.due[group] = self.next_choice[self.due[group]]
            act = self.chosen_act[self.due[group]]
            if not NO_ACT < act < GO_HOME or self.standing[act] != AT_HOME:
                return

    def _record(self, act: int) -> None:
        if self.is_thrifty:
            self.played[self.turns] = act
            self.turns += 1
            self.turn_of[act] = self.turns
