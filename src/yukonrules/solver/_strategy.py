"""Which search runs when.

Four methods take turns: short searches with ever different weights, which find most wins; scouts,
which find them in the longest games; the relaxation, which proves most losses where it applies; and
one long search, which is complete. Turns are measured in nodes, so the clock decides only where the
sequence stops.

House rules turn off the shortcuts that make wins quick to find. So under them a second, hopeful
strategy takes most of the turns: see ``pruning.prune_hopefully``. Only its wins count.
"""

import itertools
import random

from yukonrules import Variant
from yukonrules._core.inline.codes import CARDS_HOME, EXHAUSTED, FOUND, GAVE_UP, RUNNING
from yukonrules._core.rules.board import COMPILED, Board
from yukonrules._core.solver.best_first import Search
from yukonrules._core.solver.conflicts import ConflictLearner
from yukonrules._core.solver.groups import Groups
from yukonrules._core.solver.relaxation import Relaxation
from yukonrules._model.variant import hopeful_tables_of
from yukonrules.solver._budget import Budget
from yukonrules.solver._scouts import Scout, scouts
from yukonrules.solver._weights import shaken, weights_for

# Nodes between looks at the clock.
_SLICE = 100 if COMPILED else 1
_SHORTEST_TURN = 200
_SCOUT_TURNS = 8  # A scout's turn is so many times as long as a short search.
_TURNS_BEFORE_SCOUTS = 7  # Short searches win an easy deal sooner than one scout gets through it.
_HOPE = 4  # The hopeful strategy's nodes, for each of the exact one's.
_LONG_SEARCH_BYTES = 500 * 2**20
_SHORT_SEARCH_BYTES = 200 * 2**20


def find_win(board: Board, variant: Variant, budget: Budget) -> list[int] | None:
    """Return a winning line, or ``None`` if there is none. The budget may raise first."""
    exact, hopeful = _Strategy(board, variant, budget), None
    if variant.house_rules:
        hopeful_board = Board(hopeful_tables_of(variant))
        hopeful_board.load(board.freeze())
        hopeful = _Strategy(hopeful_board, variant, budget)
    while True:
        strategy = hopeful if hopeful and hopeful.nodes < _HOPE * exact.nodes else exact
        outcome = strategy.take_turn()
        if outcome == FOUND:
            return strategy.line
        if outcome == EXHAUSTED:
            if strategy is exact:
                return None
            hopeful = None


class _Strategy:
    def __init__(self, board: Board, variant: Variant, budget: Budget) -> None:
        self.nodes = 0
        self.line: list[int] = []  # The win, once it is found.
        self._board = board
        self._budget = budget
        self._slice = 1 if variant.house_rules else _SLICE  # A rule may be slow.
        self._weights = weights_for(board.tables)
        self._rng = random.Random(0)
        self._turns = itertools.count()
        memory = _LONG_SEARCH_BYTES // (2 if variant.house_rules else 1)  # There are two then.
        self._long = Search(board, self._weights, 1, {}, memory)
        self._long_outcome = RUNNING
        self._learner: ConflictLearner | None = None
        self._plan: dict[int, int] = {}
        self._scouts = scouts(board, variant, self._rng)
        self._scout: Scout | None = None

    def take_turn(self) -> int:
        """Give each method its next turn, and say how the search stands."""
        turn, tables = next(self._turns), self._board.tables
        unit = _SHORTEST_TURN * tables.decks**2
        if not turn:
            outcome = self._long_outcome = self._search(self._long, unit)
            if outcome in (RUNNING, GAVE_UP) and tables.uses_relaxation:
                self._learner = ConflictLearner(Relaxation(Groups(self._board)))
            return outcome
        nodes = unit * _luby(turn)
        if self._is_relaxation_lost(nodes):
            return EXHAUSTED
        if turn > _TURNS_BEFORE_SCOUTS and self._scout_wins(_SCOUT_TURNS * nodes):
            return FOUND
        # The relaxation's plans all share its blind spots, so every other search goes without.
        plan, self._plan = (self._plan, {}) if turn % 2 else ({}, self._plan)
        weights = shaken(self._weights, self._rng)
        short = Search(self._board, weights, self._seed(), plan, _SHORT_SEARCH_BYTES)
        outcome = self._search(short, nodes)
        if outcome in (RUNNING, GAVE_UP) and self._long_outcome == RUNNING:
            outcome = self._long_outcome = self._search(self._long, self._long_turn(nodes))
        return outcome

    def _long_turn(self, nodes: int) -> int:
        """Without the relaxation only this search proves a loss. With one deck, wins come early."""
        if self._learner is not None:
            return nodes // 6
        return nodes // 2 if self._board.tables.decks > 1 else 4 * nodes

    def _seed(self) -> int:
        return int(self._rng.random() * 2**32)

    def _run(self, method: Search | Scout | ConflictLearner, nodes: int) -> int:
        outcome, end = RUNNING, method.nodes + nodes
        while outcome == RUNNING and method.nodes < end:
            before = method.nodes
            outcome = method.run(self._budget.grant(min(self._slice, end - before)))
            self._budget.spend(method.nodes - before)
            self.nodes += method.nodes - before
        return outcome

    def _search(self, method: Search | Scout, nodes: int) -> int:
        outcome = self._run(method, nodes)
        if outcome == FOUND:
            self.line = method.line()
        return outcome

    def _scout_wins(self, nodes: int) -> bool:
        scout = self._scout or next(self._scouts, None)
        if scout is None:
            return False
        outcome = self._search(scout, nodes)
        self._scout = scout if outcome == RUNNING else None
        return outcome == FOUND

    def _is_relaxation_lost(self, nodes: int) -> bool:
        """Work on the relaxation. A win of it is kept as a plan for the next short search."""
        if self._learner is None or self._plan:
            return False
        outcome = self._run(self._learner, nodes * (1 if self._learner.attempt > 1 else 2))
        tables = self._board.tables
        # A plan says nothing of which copy goes home, or of when to deal.
        is_poor = tables.draw or (tables.has_copies and tables.goal == CARDS_HOME)
        if outcome == FOUND and not is_poor:
            self._plan = self._learner.game.plan()
            self._learner.restart()
        elif outcome != RUNNING:
            self._learner = None
        return outcome == EXHAUSTED


def _luby(turn: int) -> int:
    """Return that term of 1, 1, 2, 1, 1, 2, 4, ...: the best lengths when nothing is known."""
    while turn & (turn + 1):
        turn -= 2 ** (turn.bit_length() - 1) - 1
    return (turn + 1) // 2
