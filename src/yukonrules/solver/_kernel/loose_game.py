"""The loose game: a simpler game that can be won whenever the real one can.

It forgets *where* cards have gone. Each card is still ANCHORED where it was, or is BUILT on some
card that it fits, or is AT_HOME. Cards that fit on the same cards form a *group*, which has a
number of free places: the uncovered cards that take it, less the cards built on those. The
foundations that are ready for a card are a group's places too. Where a card would have to land on
its own load, the loops module steps in.

A *step* builds an anchored card or sends a card home, and takes a free place: to go home, a card
needs nothing to be built on it. Steps hinder each other only by taking places, so once the order of
the steps in each group is fixed, nothing is left to choose: play whatever can be played.

``play_out`` does that when only the start of each order is fixed. The steps that come later need a
free place but do not use it up, which can only help. The game is won when every card is home or,
without foundations, when none is anchored.
"""

from yukonrules.solver._kernel.codes import (
    ANCHORED,
    AT_HOME,
    BUILT,
    DOWN,
    END,
    GO_HOME,
    KIND_BITS,
    KINDS,
    MAX_CELLS,
    array,
)
from yukonrules.solver._kernel.loops import NO_LOOP, Loops
from yukonrules.solver._kernel.position import Position
from yukonrules.solver._kernel.rules import Rules

# A group is named after its lowest card; the foundations for a card are _FOUNDATIONS + card.
# Loops have orders too, of one step, and are numbered from _GROUPS.
_FOUNDATIONS = KINDS
_NO_GROUP = 2 * KINDS + 4
_GROUPS = _NO_GROUP + 1

_NO_STEP = 0


def suits_loose_game(rules: Rules) -> bool:
    """Say whether cards fall into groups: any two places take the same cards, or none in common."""
    groups = set(rules.takes)
    cards = b"".join(groups)
    kings_start_piles = all(king in rules.takes[KIND_BITS] for king in range(KINDS - 4, KINDS))
    return (
        len(cards) == len(set(cards))
        and not rules.take_backs
        and (rules.has_foundations or kings_start_piles)
    )


class LooseGame:
    def __init__(self, rules: Rules, cells: bytes) -> None:
        position = Position(rules)
        position.load(cells)
        self.cells = cells
        self.size = len(cells)
        self.has_foundations = rules.has_foundations

        # For each cell: how it starts, the group that it belongs to and the group that it takes.
        self.first = array(MAX_CELLS)
        self.belongs = array(MAX_CELLS)
        self.offers = array(MAX_CELLS)
        group_of = {card: cards[0] for cards in rules.takes for card in cards}
        for at, cell in enumerate(cells):
            takes = rules.takes[cell & KIND_BITS]
            self.first[at] = BUILT if cell == END or position.is_settled(at) else ANCHORED
            self.belongs[at] = group_of.get(cell & KIND_BITS, _NO_GROUP)
            self.offers[at] = takes[0] if takes else _NO_GROUP

        self.first_free = array(_GROUPS)
        self.first_givers = array(_GROUPS)
        for at in range(self.size - 1):
            if self.first[at + 1] == BUILT:
                self.first_free[self.offers[at]] += 1
                self.first_givers[self.offers[at]] += 1
            if self.first[at] == BUILT and cells[at] != END:
                self.first_free[self.belongs[at]] -= 1
        left = position.left
        for card in range(KINDS if self.has_foundations else 0):
            self.first_free[_FOUNDATIONS + card] = left[card] - (left[card - 4] if card > 3 else 0)

        self.orders: list[list[int]] = [[] for _ in range(_GROUPS)]
        self.overdrawn: list[int] = []
        self.played: list[int] = []
        self.state = bytearray([self.first[at] for at in range(self.size)])
        self.loops = Loops(
            cells,
            self.state,
            [self.belongs[at] for at in range(self.size)],
            [self.offers[at] for at in range(self.size)],
        )
        self.holds_place = array(MAX_CELLS)
        self.turn = array(_GROUPS)  # How far each order has been played.
        self.due = array(_GROUPS)  # Its next step.
        self.free = array(_GROUPS)
        self.truly_free = array(_GROUPS)  # The same, if every step used its place up.
        self.givers = array(_GROUPS)  # Uncovered cards that take the group.

    def steps_in(self, group: int) -> list[int]:
        """Return the steps that take one of the group's places, or that make a loop."""
        if group >= _GROUPS:
            return list(self.loops.found[group - _GROUPS][0])
        steps = []
        for at, cell in enumerate(self.cells):
            if cell != END:
                if self.belongs[at] == group and self.first[at] == ANCHORED:
                    steps.append(at)
                going_home = (self.offers[at], _FOUNDATIONS + (cell & KIND_BITS))
                if self.has_foundations and group in going_home:
                    steps.append(GO_HOME + at)
        return steps

    def plan(self) -> list[int]:
        """Return, for each step of the last play-out, the step before it in its group.

        Here a step is a card, to build it, or DOWN plus a card, to send it home, so this suits one
        deck only. A first step follows itself, and one that was not played follows END.
        """
        follows = [END] * (2 * DOWN)
        latest: dict[int, int] = {}
        for played in self.played:
            at = played % GO_HOME
            card = self.cells[at] & KIND_BITS
            group, step = (
                (self.belongs[at], card) if at == played else (self.offers[at], DOWN + card)
            )
            follows[step] = latest.get(group, step) if group != _NO_GROUP else step
            latest[group] = step
        return follows

    def play_out(self, thrifty: bool) -> bool:
        """Play all that ``orders`` allow, and say whether that wins.

        If ``thrifty``, a place that is not truly free is taken, or a loop made, only when nothing
        else can be done, and ``overdrawn`` lists those. A win with none is a win of the loose game.
        """
        self.thrifty = thrifty
        self.overdrawn = []
        self.played = []
        self.to_do = 0
        for at in range(self.size):
            self.state[at] = self.holds_place[at] = self.first[at]
            if self.cells[at] != END and (self.has_foundations or self.first[at] == ANCHORED):
                self.to_do += 1
        for group in range(_GROUPS):
            self.free[group] = self.truly_free[group] = self.first_free[group]
            self.givers[group] = self.first_givers[group]
            self.turn[group] = -1
            self._advance(group)
        self.loops.start(self.orders[_GROUPS:])
        while self.to_do:
            if not (thrifty and self._sweep(False)) and not self._sweep(True):
                return False
        return True

    def _sweep(self, overdraw: bool) -> bool:
        progress = False
        top = 0
        for at in range(self.size - 2, 0, -1):
            if self.state[at] == AT_HOME or self.cells[at] == END:
                continue
            if self.state[at + 1] != ANCHORED:
                top = at
                if self._go_home(at, overdraw):
                    progress = True
                    continue
            face_up = at == top or self.cells[at] < DOWN
            if self.state[at] == ANCHORED and face_up and self._build(at, top, overdraw):
                progress = True
        return progress

    def _build(self, at: int, top: int, overdraw: bool) -> bool:
        group = self.belongs[at]
        if group == _NO_GROUP or not self._may_take(group, at, overdraw):
            return False
        # The top of a card's own load moves with it, so it is no place to land.
        if self.givers[group] <= (self.offers[top] == group) or not self._loops_allow(at, overdraw):
            return False
        self.holds_place[at] = self._take(group, at)
        self._give(self.offers[at - 1])
        self.state[at] = BUILT
        self.to_do -= not self.has_foundations
        if self.thrifty:
            self.played.append(at)
        return True

    def _go_home(self, at: int, overdraw: bool) -> bool:
        step, foundations = GO_HOME + at, _FOUNDATIONS + (self.cells[at] & KIND_BITS)
        if not self._may_take(foundations, step, overdraw):
            return False
        offers, belongs = self.offers[at], self.belongs[at]
        if offers != _NO_GROUP:
            if not (self._may_take(offers, step, overdraw) and self._loops_allow(step, overdraw)):
                return False
            self.givers[offers] -= self._take(offers, step)
        self._take(foundations, step)
        self._give(foundations + 4)
        if self.state[at] == ANCHORED:
            self._give(self.offers[at - 1])
        else:
            self.free[belongs] += self.holds_place[at]
            self.truly_free[belongs] += 1
        self.state[at] = AT_HOME
        self.to_do -= 1
        if self.due[belongs] == at:
            self._advance(belongs)
        if self.thrifty:
            self.played.append(step)
        return True

    def _may_take(self, group: int, step: int, overdraw: bool) -> bool:
        return (
            self.free[group] > 0
            and (self.due[group] == step or self.due[group] == _NO_STEP)
            and (overdraw or self.truly_free[group] > 0)
        )

    def _loops_allow(self, step: int, overdraw: bool) -> bool:
        if self.loops.holds_back(step):
            return False
        loop = self.loops.closed_by(step) if self.thrifty else NO_LOOP
        if loop != NO_LOOP and overdraw:
            while len(self.orders) <= _GROUPS + loop:
                self.orders.append([])
            self.overdrawn.append(_GROUPS + loop)
        return loop == NO_LOOP or overdraw

    def _take(self, group: int, step: int) -> bool:
        """Take a place, and say whether it is used up."""
        self.truly_free[group] -= 1
        if self.due[group] == step:
            self.free[group] -= 1
            self._advance(group)
            return True
        if self.truly_free[group] < 0 and self.thrifty:
            self.overdrawn.append(group)
        return False

    def _give(self, group: int) -> None:
        self.free[group] += 1
        self.truly_free[group] += 1
        self.givers[group] += 1

    def _advance(self, group: int) -> None:
        """Go on to the next step of an order. A card that went straight home is not built."""
        order = self.orders[group]
        while True:
            self.turn[group] += 1
            step = order[self.turn[group]] if self.turn[group] < len(order) else _NO_STEP
            if not _NO_STEP < step < GO_HOME or self.state[step] != AT_HOME:
                self.due[group] = step
                return
