"""Which search runs when.

Three methods take turns: short searches with ever different weights, which find most wins; the
loose game, which proves most losses; and one long search, which is complete. Turns are measured in
nodes, so the clock decides only where the sequence stops.
"""

import itertools
import random
from collections.abc import Generator

from yukonrules._model.positions import GameState
from yukonrules.solver._budget import Budget
from yukonrules.solver._kernel import search as _search_module
from yukonrules.solver._kernel.codes import FOUND, RUNNING
from yukonrules.solver._kernel.loose_game import LooseGame, suits_loose_game
from yukonrules.solver._kernel.position import encode
from yukonrules.solver._kernel.rules import Rules
from yukonrules.solver._kernel.search import Search
from yukonrules.solver._knots import Untangler
from yukonrules.solver._weights import Weights, shaken, weights_for

COMPILED = not (_search_module.__file__ or "").endswith((".py", ".pyc"))

# Nodes between looks at the clock. They are also Python's chance to see Ctrl-C or switch threads.
_SLICE = 64 if COMPILED else 1
_SHORTEST_TURN = 200
_LONG_SEARCH_BYTES = 450 * 2**20
_SHORT_SEARCH_BYTES = 200 * 2**20
_MOST_KNOTS = 5_000

Line = list[tuple[bytes, int, int]]


class Strategy:
    def __init__(self, state: GameState, rules: Rules, budget: Budget) -> None:
        self._rules = rules
        self._cells = encode(state)
        self._budget = budget
        self._weights = weights_for(state.variant)
        self._rng = random.Random(0)
        self._loose: LooseGame | None = None
        self._untangling: Generator[None, None, bool] | None = None
        self._plan: list[int] | None = None

    def decide(self) -> Line | None:
        """Return a winning line, or ``None`` if there is none. The budget may raise first."""
        unit = _SHORTEST_TURN * self._rules.decks**2
        long, short = Search(self._rules), Search(self._rules)
        long_is_live = True
        outcome = self._start(long, self._weights) or self._run(long, unit, _LONG_SEARCH_BYTES)
        latest = long
        if outcome == RUNNING and suits_loose_game(self._rules):
            self._loose = LooseGame(self._rules, self._cells)
            self._untangler = Untangler(self._loose)
            self._untangling = self._untangler.solve()

        for turn in itertools.count(1):
            if outcome != RUNNING:
                break
            nodes = unit * _luby(turn)
            if self._is_loosely_lost(nodes):
                return None
            latest, plan, self._plan = short, self._plan, None
            outcome = self._start(short, shaken(self._weights, self._rng), plan)
            outcome = outcome or self._run(short, nodes, _SHORT_SEARCH_BYTES)
            if outcome == RUNNING and long_is_live:
                latest, outcome = long, self._run(long, nodes // 2, _LONG_SEARCH_BYTES)
                long_is_live = long.memory() < _LONG_SEARCH_BYTES
        return latest.line() if outcome == FOUND else None

    def _start(self, search: Search, weights: Weights, plan: list[int] | None = None) -> int:
        self._budget.nodes += self._budget.grant(1)
        return search.start(self._cells, weights, int(self._rng.random() * 2**32), plan)

    def _run(self, search: Search, nodes: int, memory: int) -> int:
        outcome, end = RUNNING, search.nodes + nodes
        while outcome == RUNNING and search.nodes < end:
            before = search.nodes
            # Only at these steps, so that the size of a slice cannot change the result.
            if (end - before) % 64 == 0 and search.memory() >= memory:
                break
            outcome = search.run(self._budget.grant(min(_SLICE, (end - before - 1) % 64 + 1)))
            self._budget.nodes += search.nodes - before
        return outcome

    def _is_loosely_lost(self, nodes: int) -> bool:
        """Work on the loose game. A win of it is kept as a plan for the next short search."""
        if self._loose is None or self._untangling is None:
            return False
        try:
            for _ in range(nodes):
                self._budget.nodes += self._budget.grant(1)
                next(self._untangling)
        except StopIteration as done:
            if not done.value:
                return True
            self._untangling = None
            if self._rules.decks == 1:
                self._plan = self._loose.plan()
                self._untangling = self._untangler.solve(self._rng)
        if self._untangler.knots > _MOST_KNOTS:
            self._untangling = None
        return False


def _luby(turn: int) -> int:
    """Return that term of 1, 1, 2, 1, 1, 2, 4, ...: the best lengths when nothing is known."""
    while turn & (turn + 1):
        turn -= (1 << turn.bit_length() - 1) - 1
    return (turn + 1) // 2
