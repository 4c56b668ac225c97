"""A beam search over the stages of a stock, where a stage lasts from one deal to the next.

Within a stage it is best first. The positions from which it deals are all that the next stage
starts with. It never goes back a stage, so it proves nothing. But it spreads its nodes evenly over
a long stock, where a best-first search deals it all at once and then stalls.
"""

from yukonrules._core.inline import codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, safe_move
from yukonrules._core.search.containers import IntList, Queue
from yukonrules._core.search.dead_ends import DeadEnds
from yukonrules._core.search.evaluation import Evaluation
from yukonrules._core.search.tree import Tree

_LOOKALIKE_COST = 200  # For each earlier position of the stage that had the same evaluation.
_LAST_STAGE_WIDTHS = 6  # With nothing left to deal, a stage goes on for so many times its width.
_MOST_NODES = 400_000  # This bounds its memory, and ends a search through endless passes.


class Beam:
    def __init__(self, start: Board, weights: dict[str, int], width: int) -> None:
        """``width`` is the positions of a stage."""
        self.board = Board(start.tables)
        self.board.load(start.freeze())
        self.nodes = 0
        self._tree = Tree(self.board)
        self._evaluation = Evaluation(self.board, weights, b"")
        self._dead_ends = DeadEnds(self.board)
        self._move_price = weights["move"]
        self._prices = IntList()  # For each node, of the moves that lead to it.
        self._width = width
        self._stage_start = 0  # The first node that was made in this stage.
        self._lookalikes: dict[int, int] = {}
        self._next_stage = Queue()
        self._node, self._untried = self._tree.visit(), IntList()
        self._prices.append(0)
        self._tree.queue.push(0, self._node)

    def run(self, nodes: int) -> int:
        """Go on until so many more nodes have been counted, and say how the search stands."""
        end = self.nodes + nodes
        while self.nodes < end:
            if self._untried.size:
                self._untried.size -= 1
                if self._wins_by(self._untried.items[self._untried.size]):
                    return codes.FOUND
            elif not self._has_stage_ended():
                self._expand(self._tree.queue.pop())
            elif self._next_stage.size and self.nodes < _MOST_NODES:
                self._tree.queue, self._next_stage = self._next_stage, Queue()
                self._stage_start, self._lookalikes = self._tree.size, {}
            else:
                return codes.GAVE_UP
        return codes.RUNNING

    def line(self) -> list[int]:
        """Return the moves to the win that was found."""
        return self._tree.line_to(self._tree.size - 1)

    def _has_stage_ended(self) -> bool:
        width = self._width * (1 if self._next_stage.size else _LAST_STAGE_WIDTHS)
        return not self._tree.queue.size or self._tree.size - self._stage_start >= width

    def _expand(self, node: int) -> None:
        self._node = node
        self._tree.go_to(node)
        safe = safe_move(self.board)
        if safe:
            self._untried.append(safe)
            return
        self.nodes += 1
        for index in range(0 if self._dead_ends.is_dead_end() else generate(self.board, True)):
            self._untried.append(self.board.moves[index])

    def _wins_by(self, move: int) -> bool:
        tree = self._tree
        tree.go_to(self._node)
        tree.play(self._node, move)
        child = tree.visit()
        if child == codes.ABSENT:
            return False
        self.nodes += 1
        price, evaluation = self._prices.items[self._node], self._evaluation.evaluate()
        self._prices.append(price + self._move_price)
        lookalikes = self._lookalikes.get(evaluation, 0)
        self._lookalikes[evaluation] = lookalikes + 1
        queue = self._next_stage if move & packed.DEALS else tree.queue
        queue.push(price + evaluation + _LOOKALIKE_COST * lookalikes, child)
        return self.board.is_won()
