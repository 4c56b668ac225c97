"""The search behind ``is_stuck``."""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import CODES, RUNS, UNKNOWN
from yukonrules._engine.native import zeros
from yukonrules._engine.steps import Step
from yukonrules._search.reach import Reach
from yukonrules._search.tree import SEEN, Tree

_MOST_POSITIONS = 10_000
_MOST_STEPS = (
    50 * _MOST_POSITIONS
)  # Only a variant with far more moves than the catalog's gets here.
_CAREFUL_POSITIONS = 300
_ONE_TIDYING = 1 << 8  # In a rating. Below it is how often the card beneath has been uncovered.
_MOST_TIDYINGS = 500


class StuckCheck:
    """For one board, which may show its face-down cards: nothing here looks at them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.reach = Reach(board)
        # Of the search that is running.
        self.cards_home = 0
        self.work = 0

    def is_stuck(self, steps: list[Step]) -> bool:
        """``steps`` are those of the position on the board, which is left as it was."""
        board = self.board
        if self._any_advances(steps, 0) or board.is_won():
            return False
        # This settles most stuck positions at once, however many ways their cards can shuttle.
        if not steps or not self.reach.could_advance():
            return True
        piles, self.cards_home, self.work = board.piles, board.cards_home(), 0
        is_shut_in = self._is_shut_in(steps)
        board.piles = piles
        return is_shut_in

    def _any_advances(self, steps: list[Step], cards_taken_back: int) -> bool:
        for step in steps:
            if step.deals:
                if self.board.deals_unseen_cards():
                    return True
            elif self.board.turns_a_card(step) or (step.goes_home and not cards_taken_back):
                return True
        return False

    def _is_shut_in(self, steps: list[Step]) -> bool:
        """Try every position within reach. Too many of them count as a way out.

        The likeliest way out is past a card that has seldom been uncovered. Without foundations it
        may be a whole win away, so there the tidiest positions come first.
        """
        board, tree = self.board, Tree(self.board)
        times_uncovered = zeros(CODES)
        node, untidiness = tree.visit(), _MOST_TIDYINGS
        while True:
            for step in steps:
                card = (
                    UNKNOWN
                    if step.deals
                    else board.picked_up(step)
                    if step.takes_back
                    else board.beneath(step)
                )
                times_uncovered[card] += 1
                tidies = board.tables.goal == RUNS and not (
                    step.deals or board.starts_settled(step)
                )
                rarity = min(times_uncovered[card], _ONE_TIDYING - 1)
                tree.offer(node, step, (untidiness - tidies) * _ONE_TIDYING + rarity)
            node = SEEN
            while node == SEEN:
                if not tree.queue.size:
                    return True
                tree.advance()
                node = tree.visit()
            untidiness, steps = tree.rating() // _ONE_TIDYING, board.steps()
            if self._is_way_out(steps, len(tree.seen)):
                return False
            if node >= _CAREFUL_POSITIONS and self._dive_finds_way_out(steps, tree.seen):
                return False

    def _dive_finds_way_out(self, steps: list[Step], seen: set[bytes]) -> bool:
        """Use up ``steps``, depth first, which finds new positions soonest."""
        board = self.board
        positions: list[tuple[bytes, ...]] = [board.snapshot()]
        untried: list[list[Step]] = [steps]
        while untried:
            steps = untried[-1]
            if not steps:
                untried.pop()
                positions.pop()
                continue
            board.restore(positions[-1])
            board.play(steps.pop())
            known = len(seen)
            seen.add(board.key())
            if len(seen) > known:
                positions.append(board.snapshot())
                untried.append(board.steps())
                if self._is_way_out(untried[-1], len(seen)):
                    return True
        return False

    def _is_way_out(self, steps: list[Step], positions: int) -> bool:
        self.work += len(steps)
        if positions > _MOST_POSITIONS or self.work > _MOST_STEPS:
            return True
        if not steps:
            return self.board.is_won()
        return self._any_advances(steps, self.cards_home - self.board.cards_home())
