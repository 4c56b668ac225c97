"""Best-first search of the real game.

Only dead ends and positions seen before are dropped, and only safe steps are forced. So a search
that runs out of steps proves the position lost.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.steps import Step
from yukonrules._search.reach import Reach
from yukonrules._search.tree import MOST_NODES, SEEN, Tree
from yukonrules.solver._kernel.heuristic import Heuristic, Weights

# How a search stands. One that is FULL has no room left, and proves nothing.
RUNNING, FOUND, EXHAUSTED, FULL = range(4)

_STEPS_A_NODE = 64  # A position counts as one more node for every so many steps that it has.
_BEST_RATING = 1 << 12  # Added to every rating, since steps may take something off.


class Search:
    def __init__(self, start: Board, weights: Weights, seed: int, plan: bytes, memory: int) -> None:
        """``memory`` is the bytes that it may use."""
        tables = start.tables
        self.board = Board(tables, start.piles.copy())
        self.tree = Tree(self.board)
        self.reach = Reach(self.board)
        self.heuristic = Heuristic(self.reach, weights, seed, plan)
        self.depths: list[int] = []
        self.nodes = 0
        self.memory = memory
        # Generously: a key, a snapshot, its two new piles, and their entries in sets and lists.
        self.bytes_a_node = 420 + 8 * tables.size + tables.cards + 4 * tables.cards // tables.piles

    def run(self, nodes: int) -> int:
        """Go on until so many more nodes have been counted."""
        tree, end = self.tree, self.nodes + nodes
        while self.nodes < end:
            depth = 0
            if self.nodes:
                tree.advance()
                depth = self.depths[tree.parent] + 1
            if self._visit(depth):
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

    def _visit(self, depth: int) -> bool:
        board, tree = self.board, self.tree
        self.nodes += 1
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
        if not self.reach.is_dead_end():
            rating = self.heuristic.of_position() + self.heuristic.weights.depth * depth
            steps = board.steps()
            self.nodes += len(steps) // _STEPS_A_NODE
            for step in steps:
                tree.offer(node, step, _BEST_RATING + rating + self.heuristic.of_step(step))
        return False
