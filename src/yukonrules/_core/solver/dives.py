"""A dive: following the planner, with every card known, until it wins or sees no way on.

It never looks back, so it proves nothing. But in a long game it gets past the plateaus on which a
best-first search spends all its nodes.
"""

from yukonrules._core.inline import codes
from yukonrules._core.rules.board import Board
from yukonrules._core.search.dead_ends import DeadEnds
from yukonrules._core.search.planner import Plan, Planner

_PATIENCE = 4  # With no plan yet, the planner goes on for this many times its nodes.


class Dive:
    def __init__(self, start: Board, weights: dict[str, int], nodes_a_plan: int) -> None:
        self.board = Board(start.tables)
        self.board.load(start.freeze())
        self.nodes = 0
        self._planner = Planner(self.board, b"", weights)
        self._dead_ends = DeadEnds(self.board)
        self._nodes_a_plan = nodes_a_plan
        self._is_planning = False
        self._line: list[int] = []

    def run(self, nodes: int) -> int:
        """Go on until so many more nodes have been counted, and say how the dive stands."""
        planner, end = self._planner, self.nodes + nodes
        while self.nodes < end:
            if not self._is_planning:
                if self.board.is_won():
                    return codes.FOUND
                self.nodes += 1
                if self._dead_ends.is_dead_end():
                    return codes.GAVE_UP
                planner.start(self._nodes_a_plan, _PATIENCE * self._nodes_a_plan)
            work = planner.work()
            self._is_planning = not planner.search(end - self.nodes)
            self.nodes += planner.work() - work
            if not (self._is_planning or self._follow(planner.best_plans(1))):
                return codes.GAVE_UP
        return codes.RUNNING

    def line(self) -> list[int]:
        return self._line

    def _follow(self, plans: list[Plan]) -> bool:
        """Go halfway to the best outlook, since the later moves have been looked at less."""
        for plan in plans:
            for move in plan.outlook[: max(len(plan.line), (len(plan.outlook) + 1) // 2)]:
                self.board.play(move)
                self._line.append(move)
        return len(plans) > 0
