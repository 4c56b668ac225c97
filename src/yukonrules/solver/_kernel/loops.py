"""Loops: what keeps the loose game from putting a card on the cards that it carries.

A built card and the anchored cards on it form a *stack*. It lies on one of its group's *givers*:
the uncovered cards that take it. In a real position each stack rests, through others, on a pile.
If the only givers of some stacks are in those very stacks, they make a *loop*, which is impossible.

The steps that made a loop cannot all be played until one of its *breakers* has been: a step that
uncovers another giver or splits a stack. Which of them waits is a choice, like a group's order.
"""

from yukonrules.solver._kernel.codes import ANCHORED, AT_HOME, BUILT, END, GO_HOME

NO_LOOP = -1


class Loops:
    def __init__(
        self, cells: bytes, state: bytearray, belongs: list[int], offers: list[int]
    ) -> None:
        """Watch ``state``, which must be as the game starts. The lists give each cell's groups."""
        self.cells = cells
        self.state = state
        self.first = bytes(state)
        givers: dict[int, list[int]] = {group: [] for group in belongs + offers}
        members: dict[int, list[int]] = {group: [] for group in givers}
        for at in range(len(cells) - 1):
            givers[offers[at]].append(at)
            members[belongs[at]].append(at)
        # For each cell: the cells that take it, and those that it takes.
        self.givers = [givers[group] for group in belongs]
        self.riders = [members[group] for group in offers]

        self.found: list[tuple[tuple[int, ...], tuple[int, ...]]] = []  # Steps and breakers.
        self.numbers: dict[tuple[tuple[int, ...], tuple[int, ...]], int] = {}
        self.waits: dict[int, list[tuple[int, ...]]] = {}

    def start(self, choices: list[list[int]]) -> None:
        """Take, for each loop, the step that has been chosen to wait, if any has."""
        self.waits = {}
        for number, chosen in enumerate(choices):
            if chosen:
                self.waits.setdefault(chosen[0], []).append(self.found[number][1])

    def holds_back(self, step: int) -> bool:
        if not self.waits or step not in self.waits:
            return False
        for breakers in self.waits[step]:
            for breaker in breakers:
                if self._is_played(breaker):
                    break
            else:
                return True
        return False

    def closed_by(self, step: int) -> int:
        """Return the number of a loop that this step would make, or NO_LOOP."""
        if step < GO_HOME:
            return self._loop_under(step, step)
        for rider in self.riders[step - GO_HOME]:
            if self.state[rider] == BUILT and rider != step - GO_HOME:
                number = self._loop_under(rider, step)
                if number != NO_LOOP:
                    return number
        return NO_LOOP

    def _loop_under(self, root: int, step: int) -> int:
        """Follow every way down from a stack, as it would be after the step, to find a pile."""
        state = self.state
        stacks, steps, breakers = [root], [], [GO_HOME + root]
        for stack in stacks:
            if self.first[stack] == ANCHORED:
                steps.append(stack)
            for giver in self.givers[stack]:
                if state[giver] == AT_HOME or GO_HOME + giver == step:
                    steps.append(GO_HOME + giver)
                elif state[giver + 1] == ANCHORED:
                    breakers.append(giver + 1)
                else:
                    base = giver
                    while base != root and state[base] == ANCHORED:
                        base -= 1
                    if self.cells[base] == END:
                        return NO_LOOP
                    breakers += range(base + 1, giver + 1)
                    if base not in stacks:
                        stacks.append(base)

        loop = tuple(sorted(set(steps))), tuple(sorted(set(breakers)))
        if loop not in self.numbers:
            self.numbers[loop] = len(self.found)
            self.found.append(loop)
        return self.numbers[loop]

    def _is_played(self, step: int) -> bool:
        if step < GO_HOME:
            return self.state[step] != ANCHORED
        return self.state[step - GO_HOME] == AT_HOME
