"""Best-first search of the real game.

Only dead ends, positions seen before and needless parking are dropped, and only safe steps are
forced. So a search that runs out of steps proves the position lost.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import CELL, PILE
from yukonrules._engine.rules import deals_to_piles
from yukonrules._engine.steps import Step
from yukonrules._search.tree import MOST_NODES, SEEN, Tree
from yukonrules.solver._kernel.dead_ends import DeadEnds
from yukonrules.solver._kernel.heuristic import Heuristic, Weights

# How a search stands. One that is FULL has no room left, and proves nothing.
RUNNING, FOUND, EXHAUSTED, FULL = range(4)

_STEPS_A_NODE = 64  # A position counts as one more node for every so many steps that it has.
_TRIALS_A_NODE = 32  # The same, for the cards that the dead-end test has parked.
_BEST_RATING = 1 << 12  # Added to every rating, since steps may take something off.


class Search:
    def __init__(self, start: Board, weights: Weights, seed: int, plan: bytes, memory: int) -> None:
        """``memory`` is the bytes that it may use."""
        tables = start.tables
        self.board = Board(tables, start.piles.copy())
        self.tree = Tree(self.board)
        self.dead_ends = DeadEnds(self.board)
        self.heuristic = Heuristic(self.dead_ends.reach, weights, seed, plan)
        self.depths: list[int] = []
        self.opened: dict[int, int] = {}  # By node.
        self.nodes = 0
        self.memory = memory
        # Generously: a key, a snapshot, its two new piles, and their entries in sets and lists.
        self.bytes_a_node = 420 + 8 * tables.size + tables.cards + 4 * tables.cards // tables.piles

    def run(self, nodes: int) -> int:
        """Go on until so many more nodes have been counted."""
        tree, end = self.tree, self.nodes + nodes
        while self.nodes < end:
            step = tree.advance() if self.nodes else None
            depth = self.depths[tree.parent] + 1 if self.nodes else 0
            self.nodes += 1
            if step is not None and self._parks(step):
                self._follow_parking(self.opened.get(tree.parent, 0) | 1 << step.source, depth)
            elif self._visit(depth):
                return FOUND
            if not tree.queue.size:
                return EXHAUSTED
            used = self.bytes_a_node * len(self.depths) + 24 * tree.queue.size
            if used > self.memory or len(self.depths) > MOST_NODES // 2:
                return FULL
        return RUNNING

    def line(self) -> list[Step]:
        """Return the steps to the win that was found."""
        return self.tree.line_to(len(self.depths) - 1)

    def _parks(self, step: Step) -> bool:
        is_parking = step.source_area == PILE and step.target_area == CELL
        return is_parking and not deals_to_piles(self.board.tables, self.board.piles)

    def _follow_parking(self, opened: int, depth: int) -> None:
        """A card can always be parked later, so the next step must need what parking has uncovered.

        ``opened`` has a bit for each pile that was just parked from. One step can need two.
        """
        node, rating = SEEN, self.tree.rating()
        for step in self.board.steps():
            needed = 1 << step.target if step.target_area == PILE else 0
            if step.source_area == PILE and (step.count == 1 or step.goes_home):
                needed |= 1 << step.source
            if not opened & ~needed or (self._parks(step) and (opened | needed).bit_count() <= 2):
                if node == SEEN:
                    node = self.tree.pass_through()
                    self.depths.append(depth)
                    self.opened[node] = opened
                self.tree.offer(node, step, rating + self.heuristic.of_step(step))

    def _visit(self, depth: int) -> bool:
        board, tree = self.board, self.tree
        while True:
            node = tree.visit()
            if node == SEEN:
                return False
            self.depths.append(depth)
            safe = board.safe_step()
            if safe is None:
                break
            tree.force(node, safe)
        if board.is_won():
            return True
        is_dead_end = self.dead_ends.is_dead_end()
        self.nodes += self.dead_ends.trials // _TRIALS_A_NODE
        if not is_dead_end:
            rating = self.heuristic.of_position() + self.heuristic.weights.depth * depth
            steps = board.steps()
            self.nodes += len(steps) // _STEPS_A_NODE
            for step in steps:
                tree.offer(node, step, _BEST_RATING + rating + self.heuristic.of_step(step))
        return False
