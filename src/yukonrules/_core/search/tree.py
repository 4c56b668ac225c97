"""The tree that every search grows: the positions visited, and the moves that are yet to be tried.

The queue holds moves, not positions. Most moves are never played, and a position is made only when
its move comes up. The priorities decide whether a search is best first, breadth first or depth
first.
"""

from yukonrules._core.inline import bits, codes, packed, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate
from yukonrules._core.search.containers import IntList, Queue, with_room
from yukonrules._core.search.transpositions import Transpositions

_FIRST_ROWS = 64
_MOVES_BETWEEN_CHECKPOINTS = 256


class Tree:
    """Nodes are numbered from 0, the root. Of equal priorities, the newest node's come first."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.queue = Queue()
        self.seen = Transpositions(board, True)
        # For each node: its position, its parent and the move from there.
        self.size = 0
        self._rows = bytearray(_FIRST_ROWS * board.size)
        self.parents = IntList()
        self.moves = IntList()
        # How the board came to its position.
        self.parent = codes.ABSENT
        self.move = packed.NO_MOVE
        self.moves_played = 0

    def clear(self) -> None:
        self.size = self.parents.size = self.moves.size = self.queue.size = 0
        self.seen.clear()

    def visit(self) -> int:
        """Make a node of the position on the board and return it, or ABSENT if it was seen."""
        return self.add() if self.seen.add() else codes.ABSENT

    def add(self) -> int:
        """Make a node of the position on the board, without noting that it has been seen."""
        needed = (self.size + 1) * self.board.size
        if needed > len(self._rows):
            self._rows = with_room(self._rows, needed)
        self.board.save(self._rows, self.size)
        self.parents.append(self.parent)
        self.moves.append(self.move)
        self.size += 1
        return self.size - 1

    def drop_last(self) -> None:
        """Undo ``add``."""
        self.size = self.parents.size = self.moves.size = self.size - 1

    def go_to(self, node: int) -> None:
        self.board.restore(self._rows, node)

    def play(self, node: int, move: int) -> None:
        """Play a move from a node, which must be on the board."""
        self.parent, self.move = node, move
        self.board.play(move)
        self.moves_played += 1
        if self.moves_played % _MOVES_BETWEEN_CHECKPOINTS == 0:
            runtime.checkpoint()

    def offer(self, node: int, move: int, priority: int) -> None:
        # The node is negated so that the newest is the lowest.
        self.queue.push(priority, -node * bits.bit(packed.MOVE_BITS) + move)

    def pop(self) -> int:
        """Return the move that is first in the queue. Go to its node, which becomes ``parent``."""
        item = self.queue.pop()
        self.parent = -(item >> packed.MOVE_BITS)  # The shift rounds down, so the move drops out.
        self.go_to(self.parent)
        return item & bits.below(packed.MOVE_BITS)

    def play_next(self) -> None:
        move = self.pop()
        self.play(self.parent, move)

    def visit_next(self) -> int:
        """Play queued moves until one gives a new position. Return its node, or else ABSENT."""
        while self.queue.size:
            self.play_next()
            node = self.visit()
            if node != codes.ABSENT:
                return node
        return codes.ABSENT

    def line_to(self, node: int) -> list[int]:
        """Return real moves: a fetch is spelled out."""
        tables, line = self.board.tables, []
        while node:
            move, node = self.moves.items[node], self.parents.items[node]
            if (move & packed.DEALS) and packed.target(move) != tables.stock:
                line.append(tables.move(tables.waste, 1, packed.target(move)))
                line += [tables.move(tables.stock, 1, tables.stock)] * packed.count(move)
            else:
                line.append(move)
        line.reverse()
        return line


class BreadthFirst:
    """Visits the nearest positions first, along those moves that the caller says to follow.

    Each call of ``advance`` puts a position on the board, and its moves in ``board.moves``.
    """

    def __init__(self, board: Board, most_moves: int) -> None:
        self.tree = Tree(board)
        self.node = codes.ABSENT
        self.move_count = 0
        self.is_depth_whole = True  # Every position as near as this one is, or will be, visited.
        self._moves_left = most_moves
        self._first_at_depth = 0  # The first node that is as deep as this one.

    def advance(self) -> bool:
        """Go to the next position, if there is one."""
        self.node = self.tree.visit_next() if self.tree.size else self.tree.visit()
        if self.node == codes.ABSENT:
            return False
        if self.node and self.tree.parent >= self._first_at_depth:
            self._first_at_depth, self.is_depth_whole = self.node, self._moves_left > 0
        self.move_count = generate(self.tree.board, True)
        return True

    def follow(self, move: int) -> None:
        if self._moves_left:
            self._moves_left -= 1
            self.tree.offer(self.node, move, -self._moves_left)

    def line_with(self, move: int) -> list[int]:
        return [*self.tree.line_to(self.node), move]
