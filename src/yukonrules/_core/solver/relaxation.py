"""The relaxation: a simpler game that can be won whenever the real one can.

It forgets *where* cards have gone, and only counts each group's free landings (see ``groups.py``).
An action takes one: to be built a card needs a landing, and to go home it gives up the landing that
it was. Actions hinder each other in no other way. So once the order of the actions in each group is
fixed, nothing is left to choose: play whatever can be played. A real win gives such orders: those
in which its cards were first built, and went home.

Say that 8D is home::

    : <AC> 7C
    : <AS> 7S
    : 8H

The black Sevens have one landing. If 7C is first in their order, 7S has to wait until 7C has gone
home. The dead-end test, in which nothing is used up, would let both move at once.

``conflicts.py`` fixes the orders bit by bit. Each of its *choices* adds one action to the end of a
group's order, or names the action of a cycle that has to wait (see ``cycles.py``). An action that
is not in an order may go once all that are have gone. It needs a free landing but does not use it
up, which can only help. So if this game is lost, so is every real game that fits the choices.

Such an action *overdraws* its group if it would have found no landing left had every action used
its landing up. A win that overdraws nothing is a true win of the relaxation.
"""

from yukonrules._core.inline import arrays, codes, relaxed
from yukonrules._core.search.containers import IntList
from yukonrules._core.solver.cycles import Cycles
from yukonrules._core.solver.groups import Groups, completes_a_suit


class Choices:
    """The choices that have been made, numbered from 1. Choice 0 has NO_ACTION, and ends a list.

    A choice is about a *subject*: a group, or GROUPS plus the number of a cycle.
    """

    def __init__(self) -> None:
        self.size = 0
        self.subject = arrays.ints(2 * relaxed.ACTIONS + 1)
        self.action = arrays.ints(len(self.subject))
        self.is_dropped = arrays.ints(len(self.subject))  # To see whether it matters.
        # The choices that are still ahead in a game, as linked lists.
        self.due = arrays.ints(relaxed.GROUPS)  # By group: the rest of its order.
        self.waits = arrays.ints(relaxed.ACTIONS)  # By action: the cycles that it must wait for.
        self.next = arrays.ints(len(self.subject))

    def is_full(self) -> bool:
        return self.size + 1 == len(self.subject)

    def add(self, subject: int, action: int) -> None:
        self.size += 1
        self.subject[self.size], self.action[self.size] = subject, action
        self.is_dropped[self.size] = False

    def link(self) -> None:
        """Make the lists, for a new game."""
        arrays.fill(self.due, 0)
        arrays.fill(self.waits, 0)
        for choice in range(self.size, 0, -1):
            subject, action = self.subject[choice], self.action[choice]
            if self.is_dropped[choice]:
                continue
            if subject < relaxed.GROUPS:
                self.next[choice], self.due[subject] = self.due[subject], choice
            else:
                self.next[choice], self.waits[action] = self.waits[action], choice

    def due_action(self, group: int) -> int:
        """Return the action whose turn it is, or NO_ACTION once the order has run out."""
        return self.action[self.due[group]]

    def allow(self, group: int, action: int) -> bool:
        return self.due[group] == 0 or self.due_action(group) == action


class Relaxation:
    def __init__(self, groups: Groups) -> None:
        self.groups = groups
        self.choices = Choices()
        self.work = 0  # In slots looked at.

        # The game that is being played.
        self._standing = arrays.ints(groups.slots)
        self._holds_landing = arrays.ints(groups.slots)  # It is built, and has used a landing up.
        self._landings = arrays.ints(relaxed.GROUPS)  # By group: all, whether taken or not.
        self._free = arrays.ints(relaxed.GROUPS)  # Less those that ordered actions have taken.
        self._truly_free = arrays.ints(relaxed.GROUPS)  # Less those that any action has taken.
        self._ready = arrays.ints(codes.DOWN)  # As in ``Groups``.
        self._to_do = 0
        self.cycles = Cycles(groups, self._standing)

        # What the last careful game did: see ``play``.
        self._is_careful = False
        self.overdrawn = IntList()  # The groups that it overdrew and the cycles that it closed.
        self._played = IntList()
        self.turn_of = arrays.ints(relaxed.ACTIONS)  # By action, from 1; or 0 if it was not played.

    def play(self, is_careful: bool) -> bool:
        """Play all that the choices allow, and say whether that wins.

        A careful game overdraws, or closes a cycle, only when nothing else can be done. It is won
        just as often, but shows where more choices are needed.
        """
        self._start(is_careful)
        while self._to_do:
            if is_careful and self._sweep(False):
                continue
            if not self._sweep(True):
                return False
        return True

    def plan(self) -> dict[int, int]:
        """Return, for each action of the last careful game, the action before it in its group.

        A first action follows itself. Here an action is a card times CODES, plus the card that it
        starts on. To go home it is plus DOWN, which does not tell copies apart.
        """
        groups, follows = self.groups, {}
        latest: dict[int, int] = {}
        for turn in range(self._played.size):
            goes_home, slot = divmod(self._played.items[turn], relaxed.GO_HOME)
            group = groups.landing_for[slot] if goes_home else groups.belongs[slot]
            action = (groups.cards[slot] & codes.FACE) * codes.CODES
            action += codes.DOWN if goes_home else groups.cards[slot - 1] & codes.FACE
            follows[action] = latest.get(group, action) if group != relaxed.NO_GROUP else action
            latest[group] = action
        return follows

    def _start(self, is_careful: bool) -> None:
        groups = self.groups
        arrays.copy_ints(self._standing, groups.start)
        arrays.copy_ints(self._holds_landing, groups.start)  # ANCHORED is 0, and BUILT is 1.
        arrays.copy_ints(self._landings, groups.landings)
        arrays.copy_ints(self._free, groups.free)
        arrays.copy_ints(self._truly_free, groups.free)
        arrays.copy_ints(self._ready, groups.ready)
        self._to_do, self._is_careful = groups.to_do, is_careful
        self.choices.link()
        if is_careful:
            for turn in range(self._played.size):
                self.turn_of[self._played.items[turn]] = 0
            self.overdrawn.size = self._played.size = 0

    def _sweep(self, may_overdraw: bool) -> bool:
        """Go down each pile, play what can be played, and say whether anything could."""
        groups = self.groups
        self.work += groups.slots
        progress, top = False, 0  # The top of the bundle that the slot is in.
        for slot in range(groups.slots - 2, 0, -1):
            card = groups.cards[slot]
            if card == codes.FLOOR or self._standing[slot] == relaxed.AT_HOME:
                continue
            if self._standing[slot + 1] != relaxed.ANCHORED or slot > groups.waste:
                top = slot
                is_awaited = self._free[relaxed.HOME_GROUP + (card & codes.FACE)] > 0
                if is_awaited and self._go_home(slot, may_overdraw):
                    progress = True
                    continue
            can_be_picked_up = slot == top or (card < codes.DOWN and slot < groups.reserve)
            if can_be_picked_up and self._standing[slot] == relaxed.ANCHORED:
                may_land = self._free[groups.belongs[slot]] > 0 or self._brings_a_landing(slot)
                if may_land and self._build(slot, top, may_overdraw):
                    progress = True
        return progress

    def _build(self, slot: int, top: int, may_overdraw: bool) -> bool:
        groups = self.groups
        group, in_pile = groups.belongs[slot], slot < groups.reserve
        brought = self._brings_a_landing(slot)
        if group == relaxed.NO_GROUP or not self._may_take(group, slot, may_overdraw, brought):
            return False
        # The top of a card's own load moves with it, so it is no place to land.
        own_landings = 1 if in_pile and groups.landing_for[top] == group else 0
        if self._landings[group] + brought <= own_landings:
            return False
        if not self._cycles_allow(slot, may_overdraw):
            return False
        if groups.has_whole_suits and (not in_pile or self._standing[slot + 1] == relaxed.BUILT):
            self._get_ready(slot)
        self._holds_landing[slot] = self._take(group, slot)
        # In a pile the card beneath becomes a landing. A card of the reserve becomes one itself.
        self._give(groups.landing_for[slot - 1 if in_pile else slot])
        self._standing[slot] = relaxed.BUILT
        if groups.has_whole_suits and in_pile and self._standing[slot - 1] == relaxed.BUILT:
            self._get_ready(slot - 1)
        self._to_do -= not groups.has_foundations
        self._record(slot)
        return True

    def _get_ready(self, slot: int) -> None:
        card = self.groups.cards[slot] & codes.FACE
        if card != codes.FLOOR:
            if completes_a_suit(self._ready, card):
                self._give(self.groups.starters)
            self._ready[card] += 1

    def _brings_a_landing(self, slot: int) -> bool:
        """Say whether a card is a King that completes a suit, and so can leave with it."""
        groups = self.groups
        if not (groups.has_whole_suits and groups.belongs[slot] == groups.starters):
            return False
        is_uncovered = self._standing[slot + 1] == relaxed.BUILT
        return is_uncovered and completes_a_suit(self._ready, groups.cards[slot] & codes.FACE)

    def _go_home(self, slot: int, may_overdraw: bool) -> bool:
        groups, action = self.groups, relaxed.GO_HOME + slot
        home, belongs = relaxed.HOME_GROUP + (groups.cards[slot] & codes.FACE), groups.belongs[slot]
        if not self._may_take(home, action, may_overdraw, False):
            return False
        if not self._give_up_own_landing(slot, may_overdraw):
            return False
        self._take(home, action)
        self._give(home + codes.SUIT_COUNT)
        if self._standing[slot] == relaxed.BUILT:  # The landing that it lay on is free again.
            self._free[belongs] += self._holds_landing[slot]
            self._truly_free[belongs] += 1
        elif slot < groups.reserve:
            self._give(groups.landing_for[slot - 1])
        self._standing[slot] = relaxed.AT_HOME
        self._to_do -= 1
        if self.choices.due_action(belongs) == slot:  # It will never be built now.
            self._pass_turn(belongs)
        self._record(action)
        return True

    def _give_up_own_landing(self, slot: int, may_overdraw: bool) -> bool:
        """A card that goes home is a landing no more. Say whether its group can spare it."""
        group, action = self.groups.landing_for[slot], relaxed.GO_HOME + slot
        if group == relaxed.NO_GROUP:
            return True
        # From the reserve, it is a landing for just the moment of going, so it needs no other.
        in_reserve = slot > self.groups.reserve and self._standing[slot] == relaxed.ANCHORED
        if not self.choices.allow(group, action):
            return False
        if not (in_reserve or self._may_take(group, action, may_overdraw, False)):
            return False
        if not self._cycles_allow(action, may_overdraw):
            return False
        if in_reserve:
            self._give(group)
        if self._take(group, action):
            self._landings[group] -= 1
        return True

    def _may_take(self, group: int, action: int, may_overdraw: bool, brought: bool) -> bool:
        if self._free[group] + brought <= 0 or not self.choices.allow(group, action):
            return False
        return may_overdraw or self._truly_free[group] + brought > 0

    def _cycles_allow(self, action: int, may_overdraw: bool) -> bool:
        wait = self.choices.waits[action]
        while wait:
            if not self.cycles.is_broken(self.choices.subject[wait] - relaxed.GROUPS):
                return False
            wait = self.choices.next[wait]
        if not (self._is_careful and self.cycles.would_close(action)):
            return True
        self.work += self.groups.slots
        if may_overdraw:
            self.overdrawn.append(relaxed.GROUPS + self.cycles.record_last(action))
        return may_overdraw

    def _take(self, group: int, action: int) -> bool:
        """Take a landing, and say whether it is used up, as it is by an action in the order."""
        self._truly_free[group] -= 1
        if self.choices.due_action(group) == action:
            self._free[group] -= 1
            self._pass_turn(group)
            return True
        if self._truly_free[group] < 0 and self._is_careful:
            self.overdrawn.append(group)
        return False

    def _give(self, group: int) -> None:
        self._free[group] += 1
        self._truly_free[group] += 1
        self._landings[group] += 1

    def _pass_turn(self, group: int) -> None:
        """Go on to the next action of an order, past the building of cards that are home."""
        choices = self.choices
        while True:
            choices.due[group] = choices.next[choices.due[group]]
            action = choices.due_action(group)
            is_building = relaxed.NO_ACTION < action < relaxed.GO_HOME
            if not (is_building and self._standing[action] == relaxed.AT_HOME):
                return

    def _record(self, action: int) -> None:
        if self._is_careful:
            self._played.append(action)
            self.turn_of[action] = self._played.size
