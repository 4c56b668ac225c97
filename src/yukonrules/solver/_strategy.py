"""Which search runs when.

Three methods take turns: short searches with ever different weights, which find most wins; the
loose game, which proves most losses where it applies; and one long search, which is complete. Turns
are measured in nodes, so the clock decides only where the sequence stops.
"""

import itertools
import random

from yukonrules._engine.board import Board
from yukonrules._engine.native import COMPILED
from yukonrules._engine.steps import Step
from yukonrules.solver._budget import Budget
from yukonrules.solver._kernel.groups import Groups, suits_loose_game
from yukonrules.solver._kernel.heuristic import Weights
from yukonrules.solver._kernel.loose_game import LooseGame
from yukonrules.solver._kernel.search import EXHAUSTED, FOUND, FULL, RUNNING, Search
from yukonrules.solver._kernel.untangler import Untangler
from yukonrules.solver._weights import shaken, weights_for

# Nodes between looks at the clock. They are also Python's chance to see Ctrl-C or switch threads.
_SLICE = 100 if COMPILED else 1
_SHORTEST_TURN = 200
_LONG_SEARCH_BYTES = 500 * 2**20
_SHORT_SEARCH_BYTES = 200 * 2**20


class Strategy:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._weights = weights_for(board.tables)
        self._rng = random.Random(0)
        self._untangler: Untangler | None = None
        self._plan = b""

    def decide(self) -> list[Step] | None:
        """Return a winning line, or ``None`` if there is none. The budget may raise first."""
        tables = self._board.tables
        unit = _SHORTEST_TURN * tables.decks**2
        search = long = Search(self._board, Weights(self._weights), 1, b"", _LONG_SEARCH_BYTES)
        outcome = long_outcome = self._run(long, unit)
        if outcome in (RUNNING, FULL) and suits_loose_game(tables):
            self._untangler = Untangler(LooseGame(Groups(self._board)))
        for turn in itertools.count(1):
            if outcome in (FOUND, EXHAUSTED):
                break
            nodes = unit * _luby(turn)
            if self._is_loosely_lost(nodes):
                return None
            # The loose game's plans all share its blind spots, so every other search goes without.
            plan, self._plan = (self._plan, b"") if turn % 2 else (b"", self._plan)
            weights = Weights(shaken(self._weights, self._rng))
            search = Search(self._board, weights, self._seed(), plan, _SHORT_SEARCH_BYTES)
            outcome = self._run(search, nodes)
            if outcome in (RUNNING, FULL) and long_outcome == RUNNING:
                search = long
                outcome = long_outcome = self._run(long, self._long_turn(nodes))
        return search.line() if outcome == FOUND else None

    def _long_turn(self, nodes: int) -> int:
        """Without the loose game only this search proves a loss. With one deck, wins come early."""
        if self._untangler is not None:
            return nodes // 6
        return nodes // 2 if self._board.tables.decks > 1 else 4 * nodes

    def _seed(self) -> int:
        return int(self._rng.random() * 2**32)

    def _run(self, method: Search | Untangler, nodes: int) -> int:
        outcome, end = RUNNING, method.nodes + nodes
        while outcome == RUNNING and method.nodes < end:
            before = method.nodes
            outcome = method.run(self._budget.grant(min(_SLICE, end - before)))
            self._budget.spend(method.nodes - before)
        return outcome

    def _is_loosely_lost(self, nodes: int) -> bool:
        """Work on the loose game. A win of it is kept as a plan for the next short search."""
        if self._untangler is None or self._plan:
            return False
        outcome = self._run(self._untangler, nodes * (1 if self._untangler.round > 1 else 2))
        if outcome == FOUND and self._board.tables.decks == 1:
            self._plan = self._untangler.game.plan()
            self._untangler.look_for_another_win()
        elif outcome != RUNNING:
            self._untangler = None
        return outcome == EXHAUSTED


def _luby(turn: int) -> int:
    """Return that term of 1, 1, 2, 1, 1, 2, 4, ...: the best lengths when nothing is known."""
    while turn & (turn + 1):
        turn -= (1 << turn.bit_length() - 1) - 1
    return (turn + 1) // 2
