"""Best-first search of the real game.

Only dead ends and positions seen before are dropped, and positions are compared whole, never by
hash. So an empty queue is a proof. The queue holds moves: most are never played, and a position is
made only when its move comes up.
"""

from heapq import heappop, heappush

from yukonrules.solver._kernel.codes import EXHAUSTED, FOUND, HOME, RUNNING
from yukonrules.solver._kernel.dead_ends import DeadEnds
from yukonrules.solver._kernel.heuristic import Heuristic
from yukonrules.solver._kernel.moves import Moves
from yukonrules.solver._kernel.position import Position
from yukonrules.solver._kernel.rules import Rules
from yukonrules.solver._weights import Weights

# A queue entry is one integer: rating, then node (newest first), source and target.
_NODE_MASK = (1 << 24) - 1
_CELL_MASK = (1 << 9) - 1
_RATING_OFFSET = 1 << 12
_WORST_RATING = (1 << 20) - 1


class Search:
    def __init__(self, rules: Rules) -> None:
        self.position = Position(rules)
        self.dead_ends = DeadEnds(self.position)
        self.heuristic = Heuristic(self.dead_ends)
        self.moves = Moves(self.position)
        self.nodes = 0

    def start(
        self, cells: bytes, weights: Weights, seed: int, plan: list[int] | None = None
    ) -> int:
        """Forget any earlier search and visit the first position."""
        self.heuristic.reset(weights, seed, plan)
        self.seen: set[bytes] = set()
        self.queue: list[int] = []
        # For each node: its position, the queue entry that made it, and its depth.
        self.positions: list[bytes] = []
        self.origins: list[int] = []
        self.depths: list[int] = []
        return self._visit(cells, 0, 0) or (RUNNING if self.queue else EXHAUSTED)

    def run(self, nodes: int) -> int:
        """Go on for at most so many nodes."""
        for _ in range(nodes):
            if not self.queue:
                return EXHAUSTED
            entry = heappop(self.queue)
            node = _NODE_MASK - (entry >> 18 & _NODE_MASK)
            cells = self.position.play(
                self.positions[node], entry >> 9 & _CELL_MASK, entry & _CELL_MASK
            )
            if self._visit(cells, entry, self.depths[node] + 1) == FOUND:
                return FOUND
        return RUNNING if self.queue else EXHAUSTED

    def memory(self) -> int:
        """Estimate the bytes in use, generously."""
        return 52 * len(self.queue) + (len(self.position.cells) + 360) * len(self.seen)

    def line(self) -> list[tuple[bytes, int, int]]:
        """Return the moves that lead to the last node, each with the position before it."""
        line = []
        node = len(self.positions) - 1
        while node:
            entry = self.origins[node]
            node = _NODE_MASK - (entry >> 18 & _NODE_MASK)
            line.append((self.positions[node], entry >> 9 & _CELL_MASK, entry & _CELL_MASK))
        return line[::-1]

    def _visit(self, cells: bytes, origin: int, depth: int) -> int:
        self.nodes += 1
        while True:
            if cells in self.seen:
                return RUNNING
            self.seen.add(cells)
            node = len(self.positions)
            self.positions.append(cells)
            self.origins.append(origin)
            self.depths.append(depth)
            self.position.load(cells)
            safe = self.position.safe_move()
            if not safe:
                break
            origin = _entry(0, node, safe, HOME)
            cells = self.position.play(cells, safe, HOME)

        if self.dead_ends.is_dead():
            return RUNNING
        rating = self.heuristic.of_position(depth)
        if self.heuristic.is_won:
            return FOUND
        for move in self.moves.generate():
            source, target = move >> 9, move & _CELL_MASK
            guess = rating + self.heuristic.of_move(source, target)
            heappush(self.queue, _entry(guess, node, source, target))
        return RUNNING


def _entry(rating: int, node: int, source: int, target: int) -> int:
    rating = max(0, min(rating + _RATING_OFFSET, _WORST_RATING))
    return rating << 42 | (_NODE_MASK - node) << 18 | source << 9 | target
