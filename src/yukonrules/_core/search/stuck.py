"""The search behind ``is_stuck``. The order in which it tries moves never changes its answer."""

from yukonrules._core.inline import arrays, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate
from yukonrules._core.search.reach import Reach
from yukonrules._core.search.tree import Tree

_MOST_POSITIONS = 10_000
_MOST_MOVES = 500_000  # Only a variant with far more moves than the catalog's gets so far.
_CAREFUL_POSITIONS = 300  # After these it goes depth first, which finds new positions soonest.
_MOST_RARITY = 255


def advances_at_once(board: Board, size: int, may_go_home: bool) -> bool:
    """Say whether one of the first ``size`` of ``board.moves`` shows a card or sends one home."""
    for index in range(size):
        move = board.moves[index]
        if move & packed.DEALS:
            if board.deals_unseen_cards():
                return True
        elif board.turns_a_card(move) or (may_go_home and (move & packed.GOES_HOME)):
            return True
    return False


class StuckCheck:
    """For one board, which may show its face-down cards: nothing here looks at them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.reach = Reach(board)
        self.tree = Tree(board)
        self._times_uncovered = arrays.ints(codes.CODES)

    def is_stuck(self, size: int) -> bool:
        """``board.moves`` must start with the ``size`` legal moves, and will again afterwards."""
        if advances_at_once(self.board, size, True) or self.board.is_won():
            return False
        # This settles most stuck positions at once, however many ways their cards can shuttle.
        if not size or (self.board.tables.uses_reachability and not self.reach.could_advance()):
            return True
        is_shut_in = self._is_shut_in(size)
        self.tree.go_to(0)
        generate(self.board, False)
        return is_shut_in

    def _is_shut_in(self, size: int) -> bool:
        """Try every position within reach. Too many of them count as a way out."""
        board, tree = self.board, self.tree
        tree.clear()
        arrays.fill(self._times_uncovered, 0)
        cards_home, moves_seen = board.cards_home(), 0
        self._offer_moves(tree.visit(), size, 0)
        while True:
            node = tree.visit_next()
            if node == codes.ABSENT:
                return True
            size = generate(board, True)
            moves_seen += size
            if tree.size > _MOST_POSITIONS or moves_seen > _MOST_MOVES or board.is_won():
                return False
            # After a take-back, a move home only makes up for that.
            if advances_at_once(board, size, board.cards_home() == cards_home):
                return False
            self._offer_moves(node, size, tree.queue.priority // (_MOST_RARITY + 1))

    def _offer_moves(self, node: int, size: int, untidiness: int) -> None:
        """The likeliest way out is past a card that has seldom been uncovered.

        Without foundations it may be a whole win away, so there the tidiest positions come first.
        """
        board = self.board
        for index in range(size):
            move = board.moves[index]
            if node >= _CAREFUL_POSITIONS:
                self.tree.offer(node, move, -node * (_MOST_RARITY + 1))
                continue
            card, tidies = codes.UNKNOWN, False
            if not (move & packed.DEALS):
                card = board.picked_up(move) if move & packed.TAKES_BACK else board.beneath(move)
                tidies = board.tables.goal == codes.RUNS and not board.starts_settled(move)
            self._times_uncovered[card] += 1
            rarity = min(self._times_uncovered[card], _MOST_RARITY)
            self.tree.offer(node, move, (untidiness - tidies) * (_MOST_RARITY + 1) + rarity)
