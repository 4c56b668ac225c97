"""The positions that a best-first search has visited, and the steps that it has yet to try.

The queue holds steps: most are never played, and a position is made only when its step comes up.
Positions are compared whole, never by hash alone, so an empty queue is a proof.
"""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import MAX_CARDS, MAX_PLACES
from yukonrules._engine.native import Queue
from yukonrules._engine.steps import Step

SEEN = -1  # In place of a node.

# An entry of the queue is one integer: a rating, a node, and a step's source, count and target.
_PLACE_BITS, _COUNT_BITS = MAX_PLACES.bit_length(), MAX_CARDS.bit_length()
_STEP_BITS = 2 * _PLACE_BITS + _COUNT_BITS
_NODE_BITS = 22
MOST_NODES = (1 << _NODE_BITS) - 1
_WORST_RATING = (1 << 63 - _NODE_BITS - _STEP_BITS) - 1


class Tree:
    """Of steps with equal ratings, those of the newest node come first."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.queue = Queue()
        self.seen: set[bytes] = set()
        self.positions: list[tuple[bytes, ...]] = []
        self.origins: list[int] = []  # For each node, the entry that led to it.
        self.origin = 0  # The entry that led to the position on the board.
        self.parent = 0

    def visit(self) -> int:
        """Make a node of the position on the board and return its number, unless it is SEEN."""
        known = len(self.seen)
        self.seen.add(self.board.key())
        return SEEN if len(self.seen) == known else self.pass_through()

    def pass_through(self) -> int:
        """Make a node of the position on the board, without noting that it has been seen."""
        self.positions.append(self.board.snapshot())
        self.origins.append(self.origin)
        return len(self.positions) - 1

    def offer(self, node: int, step: Step, rating: int) -> None:
        self.queue.push(_entry(node, step, rating))

    def advance(self) -> Step:
        """Put the position after the best step on the board."""
        self.origin = self.queue.pop()
        self.parent = _node_in(self.origin)
        self.board.restore(self.positions[self.parent])
        step = self._step_in(self.origin)
        self.board.play(step)
        return step

    def force(self, node: int, step: Step) -> None:
        """Play a step at once, from the node that is on the board."""
        self.origin, self.parent = _entry(node, step, 0), node
        self.board.play(step)

    def rating(self) -> int:
        """Return the rating with which the last step was offered."""
        return self.origin >> _NODE_BITS + _STEP_BITS

    def line_to(self, node: int) -> list[Step]:
        line: list[Step] = []
        while node:
            line.append(self._step_in(self.origins[node]))
            node = _node_in(self.origins[node])
        line.reverse()
        return line

    def _step_in(self, entry: int) -> Step:
        return self.board.step(
            entry >> _COUNT_BITS + _PLACE_BITS & (1 << _PLACE_BITS) - 1,
            entry >> _PLACE_BITS & (1 << _COUNT_BITS) - 1,
            entry & (1 << _PLACE_BITS) - 1,
        )


def _entry(node: int, step: Step, rating: int) -> int:
    entry = max(0, min(rating, _WORST_RATING)) << _NODE_BITS | MOST_NODES - node
    entry = (entry << _PLACE_BITS | step.source) << _COUNT_BITS | step.count
    return entry << _PLACE_BITS | step.target


def _node_in(entry: int) -> int:
    return MOST_NODES - (entry >> _STEP_BITS & MOST_NODES)
