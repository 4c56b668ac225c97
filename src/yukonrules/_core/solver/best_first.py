"""Best-first search of the real game.

Only dead ends, positions seen before and needless parking are dropped, and only safe moves are
forced. So a search that runs out of moves proves the position lost.
"""

from yukonrules._core.inline import bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, safe_move
from yukonrules._core.search.containers import IntList
from yukonrules._core.search.tree import Tree
from yukonrules._core.solver.dead_ends import DeadEnds
from yukonrules._core.solver.ordering import Ordering

# A position counts as one more node for every so many of these, so that nodes measure time.
_MOVES_A_NODE = 64
_PARKINGS_A_NODE = 32
_ROUNDS_A_NODE = 256


class Search:
    def __init__(
        self, start: Board, weights: dict[str, int], seed: int, plan: bytes, memory: int
    ) -> None:
        """``memory`` is the bytes that it may use."""
        self.board = Board(start.tables)
        self.board.load(start.freeze())
        self.tree = Tree(self.board)
        self.nodes = 0
        self._dead_ends = DeadEnds(self.board)
        self._ordering = Ordering(self._dead_ends.reach, weights, seed, plan)
        # For each node.
        self._depths = IntList()
        self._opened = IntList()  # The set of piles that were parked from on the way into it.
        self._memory = memory

    def run(self, nodes: int) -> int:
        """Go on until so many more nodes have been counted, and say how the search stands."""
        tree, end = self.tree, self.nodes + nodes
        while self.nodes < end:
            depth = 0
            if self.nodes:
                tree.play_next()
                depth = self._depths.items[tree.parent] + 1
            self.nodes += 1
            if self._parks(tree.move):
                opened = self._opened.items[tree.parent] | bits.bit(packed.source(tree.move))
                self._follow_parking(opened, depth)
            elif self._visit(depth):
                return codes.FOUND
            if not tree.queue.size:
                return codes.EXHAUSTED
            if self._bytes_used() > self._memory:
                return codes.GAVE_UP
        return codes.RUNNING

    def line(self) -> list[int]:
        """Return the moves to the win that was found."""
        return self.tree.line_to(self.tree.size - 1)

    def _visit(self, depth: int) -> bool:
        """Make the safe moves and queue the rest. Say whether the game is won."""
        board, tree = self.board, self.tree
        while True:
            node = tree.visit()
            if node == codes.ABSENT:
                return False
            self._depths.append(depth)
            self._opened.append(0)
            safe = safe_move(board)
            if not safe:
                break
            tree.play(node, safe)
        if board.is_won():
            return True
        is_dead_end = self._dead_ends.is_dead_end()
        self.nodes += self._dead_ends.trials // _PARKINGS_A_NODE
        self.nodes += self._dead_ends.reach.round // _ROUNDS_A_NODE
        if not is_dead_end:
            rating, size = self._ordering.of_position(depth), generate(board, True)
            self.nodes += size // _MOVES_A_NODE
            for index in range(size):
                move = board.moves[index]
                tree.offer(node, move, rating + self._ordering.of_move(move))
        return False

    def _parks(self, move: int) -> bool:
        if not (move & packed.FROM_PILE and (move & packed.TO_CELL)):
            return False
        return self.board.tables.uses_late_parking and not self.board.deals_to_piles()

    def _follow_parking(self, opened: int, depth: int) -> None:
        """A card can always be parked later, so the next move must need what parking has uncovered.

        ``opened`` is the set of piles that were just parked from. One move can need two.
        """
        node, rating = codes.ABSENT, self.tree.queue.priority
        for index in range(generate(self.board, True)):
            move = self.board.moves[index]
            needed = bits.bit(packed.target(move)) if move & packed.TO_PILE else 0
            if (move & packed.FROM_PILE) and (packed.count(move) == 1 or (move & packed.GOES_HOME)):
                needed |= bits.bit(packed.source(move))
            if not opened & ~needed or (self._parks(move) and bits.count(opened | needed) <= 2):
                if node == codes.ABSENT:
                    node = self.tree.add()
                    self._depths.append(depth)
                    self._opened.append(opened)
                self.tree.offer(node, move, rating + self._ordering.of_move(move))

    def _bytes_used(self) -> int:
        """Arrays may be half empty. A node has a row, a key, six integers and a signature."""
        a_node = 2 * (2 * self.board.size + 6 * 8) + 100
        return a_node * self.tree.size + 2 * 16 * self.tree.queue.size
