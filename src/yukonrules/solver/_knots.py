"""Deciding the loose game, by learning which orders of steps cannot go together.

A lost deal is usually a knot in a few groups, beside countless harmless choices in the others. So
this fixes the order only in groups that run out of places. When the game then cannot be played
out, it finds the few choices that are to blame and never makes them together again, as a SAT
solver learns clauses. Once no choice is to blame, the game is lost.
"""

import random
from collections import defaultdict
from collections.abc import Generator

from yukonrules.solver._kernel.loose_game import LooseGame

# A group, and the steps that its order starts with.
Choice = tuple[int, ...]
Knot = frozenset[Choice]


class Untangler:
    def __init__(self, game: LooseGame) -> None:
        self._game = game
        self._made: list[Choice] = []
        self._knots_with: defaultdict[Choice, list[Knot]] = defaultdict(list)
        self._blame: defaultdict[int, int] = defaultdict(int)
        self._habits: dict[Choice, int] = {}
        self._steps: dict[int, list[int]] = {}
        self._rng: random.Random | None = None
        self.knots = 0

    def solve(self, rng: random.Random | None = None) -> Generator[None, None, bool]:
        """Say whether the loose game can be won. It yields before each play-out.

        With a generator, it looks for a different win each time. What it has learned is kept.
        """
        self._rng = rng
        self._habits.clear()
        while True:
            knot = yield from self._descend()
            for choice in self._made:
                self._game.orders[choice[0]].clear()
            self._made.clear()
            if not knot:
                return knot is None
            self.knots += 1
            for choice in knot:
                self._knots_with[choice].append(knot)
                self._blame[choice[0]] = self.knots + self._blame[choice[0]] // 2

    def _descend(self) -> Generator[None, None, Knot | None]:
        """Make choices until they win, or until there is a new knot to return."""
        game = self._game
        while True:
            yield
            if not game.play_out(True):
                return (yield from self._choices_to_blame())
            if not game.overdrawn:
                return None
            knot = self._extend(max(game.overdrawn, key=self._blame.__getitem__))
            if knot is not None:
                return knot

    def _extend(self, group: int) -> Knot | None:
        """Add a step to a group's order. If known knots forbid every step, return the cause."""
        order = self._game.orders[group]
        so_far = (group, *order)
        if group not in self._steps:
            self._steps[group] = self._game.steps_in(group)
        habit = self._habits.get(so_far)
        played = self._game.played
        if habit is None and self._rng is not None:
            habit = self._steps[group][int(self._rng.random() * len(self._steps[group]))]
        steps = sorted(
            (step for step in self._steps[group] if step not in order),
            key=lambda step: (step != habit, played.index(step) if step in played else len(played)),
        )
        made = set(self._made)
        cause = {so_far[:length] for length in range(2, len(so_far) + 1)}
        for step in steps:
            choice = (*so_far, step)
            made.add(choice)
            knot = next((knot for knot in self._knots_with[choice] if knot <= made), None)
            if knot is None:
                self._habits[so_far] = step
                self._make(choice)
                return None
            made.remove(choice)
            cause |= knot - {choice}
        return frozenset(cause)

    def _choices_to_blame(self) -> Generator[None, None, Knot]:
        """Drop each choice without which the game is still lost, the latest first."""
        orders = self._game.orders
        kept: list[Choice] = []
        for choice in reversed(self._made):
            order = orders[choice[0]]
            if len(order) == len(choice) - 1:  # A step that others follow has to stay.
                step = order.pop()
                if kept:  # Without the very last choice the game was not lost.
                    yield
                    if not self._game.play_out(False):
                        continue
                order.append(step)
            kept.append(choice)
        return frozenset(kept)

    def _make(self, choice: Choice) -> None:
        self._made.append(choice)
        self._game.orders[choice[0]].append(choice[-1])
