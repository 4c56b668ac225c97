"""Best-first search of the real game.

Only dead ends, positions seen before and moves that can wait are dropped, and only safe moves
are forced. So a search that runs out of moves proves the position lost.
"""

from yukonrules._core.inline import bits, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate, is_safe, move_home, safe_move
from yukonrules._core.search.containers import IntList
from yukonrules._core.search.dead_ends import DeadEnds
from yukonrules._core.search.fetches import Fetches, deals_late
from yukonrules._core.search.tree import Tree
from yukonrules._core.solver.ordering import Ordering

# A position counts as one more node for every so many of these, so that nodes measure time.
_MOVES_A_NODE = 64
_PARKINGS_A_NODE = 32
_ROUNDS_A_NODE = 256


def shuttles_late(board: Board) -> bool:
    """Say whether no card can ever carry a higher one, as in Klondike."""
    tables = board.tables
    if not tables.uses_late_shuttling:
        return False
    for slot in range(1, board.floors[tables.piles]):
        beneath, card = board.row[slot - 1], board.row[slot]
        if max(beneath, card) < codes.DECK_SIZE and not bits.has(tables.takes[beneath], card):
            return False
    for card in range(codes.DECK_SIZE):
        if tables.takes[card] & ~bits.lower_ranks(card):
            return False
    return True


class Search:
    def __init__(
        self, start: Board, weights: dict[str, int], seed: int, plan: dict[int, int], memory: int
    ) -> None:
        """``memory`` is the bytes that it may use."""
        self.board = Board(start.tables)
        self.board.load(start.freeze())
        self.tree = Tree(self.board)
        self.nodes = 0
        self._dead_ends = DeadEnds(self.board)
        self._ordering = Ordering(self._dead_ends.reach, weights, seed, plan)
        self._fetches = Fetches(self.board) if deals_late(start.tables) else None
        self.tree.seen.ignores_dealing = self._fetches is not None
        self._shuttles_late = self.tree.seen.ignores_shuttles = shuttles_late(self.board)
        # The moves of the position at hand, and what each adds to its rating.
        self._moves, self._costs = IntList(), IntList()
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
                depth = self._play_next()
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

    def _play_next(self) -> int:
        """Play the move that is first in the queue, and return the new depth."""
        tree, move = self.tree, self.tree.pop()
        depth, is_shuttle = self._depths.items[tree.parent] + 1, self._is_late_shuttle(move)
        tree.play(tree.parent, move)
        if is_shuttle:  # It was made so that this card can go home.
            self._note(depth, 0)
            tree.play(tree.add(), move_home(self.board, packed.source(move)))
        return depth

    def _note(self, depth: int, opened: int) -> None:
        self._depths.append(depth)
        self._opened.append(opened)

    def _visit(self, depth: int) -> bool:
        """Make the safe moves and queue the rest. Say whether the game is won."""
        board, tree = self.board, self.tree
        while True:
            node = tree.visit()
            if node == codes.ABSENT:
                return False
            self._note(depth, 0)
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
            rating = self._ordering.of_position(depth)
            self._list_moves(0)
            self.nodes += self._moves.size // _MOVES_A_NODE
            for index in range(self._moves.size):
                tree.offer(node, self._moves.items[index], rating + self._costs.items[index])
        return False

    def _list_moves(self, opened: int) -> None:
        """List those that may follow parking from the ``opened`` piles. This may deal."""
        board, fetches = self.board, self._fetches
        self._moves.size = self._costs.size = 0
        for index in range(generate(board, True)):
            move = board.moves[index]
            if not self._can_wait(move):
                self._list(move, move, opened)
        if fetches is None:
            return
        fetches.start()
        while size := fetches.advance():
            if not opened and is_safe(board, board.moves[0]):
                self._moves.size = self._costs.size = 0
                self._list(fetches.fetch_of(board.moves[0]), board.moves[0], 0)
                return
            for index in range(size):
                self._list(fetches.fetch_of(board.moves[index]), board.moves[index], opened)

    def _can_wait(self, move: int) -> bool:
        """A deal can wait for a fetch, and a shuttle until the card beneath can go home."""
        if move & packed.DEALS:
            return self._fetches is not None
        return self._is_late_shuttle(move) and not self.board.is_awaited(self.board.beneath(move))

    def _is_late_shuttle(self, move: int) -> bool:
        if not (self._shuttles_late and (move & packed.FROM_PILE) and (move & packed.TO_PILE)):
            return False
        return self.board.starts_settled(move)

    def _list(self, move: int, last_step: int, opened: int) -> None:
        if not opened or self._may_follow_parking(last_step, opened):
            self._moves.append(move)
            self._costs.append(self._ordering.of_move(last_step))

    def _parks(self, move: int) -> bool:
        if not (move & packed.FROM_PILE and (move & packed.TO_CELL)):
            return False
        return self.board.tables.uses_late_parking and not self.board.deals_to_piles()

    def _follow_parking(self, opened: int, depth: int) -> None:
        """``opened`` is the set of piles that were just parked from."""
        tree, rating = self.tree, self.tree.queue.priority
        node = tree.add()
        self._list_moves(opened)
        if not self._moves.size:
            tree.drop_last()
            return
        self._note(depth, opened)
        for index in range(self._moves.size):
            tree.offer(node, self._moves.items[index], rating + self._costs.items[index])

    def _may_follow_parking(self, move: int, opened: int) -> bool:
        """A card can always be parked later, so the next move must need what parking has uncovered.

        One move can need two piles.
        """
        needed = bits.bit(packed.target(move)) if move & packed.TO_PILE else 0
        if (move & packed.FROM_PILE) and (packed.count(move) == 1 or (move & packed.GOES_HOME)):
            needed |= bits.bit(packed.source(move))
        return not opened & ~needed or (self._parks(move) and bits.count(opened | needed) <= 2)

    def _bytes_used(self) -> int:
        """Arrays may be half empty. A node has a row, a key, six integers and a signature."""
        a_node = 2 * (2 * self.board.size + 6 * 8) + 100
        return a_node * self.tree.size + 2 * 16 * self.tree.queue.size
