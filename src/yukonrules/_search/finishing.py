"""The search behind ``finishing_moves``: depth first, lowest card first."""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import CARDS_HOME, DECK_SIZE, FACE, MAX_PLACES, RUNS, SUITS
from yukonrules._engine.native import zeros
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import ABSENT

_MOST_POSITIONS = 2_000


class Finisher:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.line: list[Step] = []
        self.tried: set[tuple[bytes, ...]] = set()
        self.positions = 0

    def finish(self) -> list[Step] | None:
        board, tables = self.board, self.board.tables
        if tables.goal == RUNS or (tables.stock != ABSENT and board.piles[tables.stock]):
            return [] if board.is_won() else None
        return self.line if self._wins() else None

    def _wins(self) -> bool:
        board = self.board
        steps = board.steps_home()
        sure = self._sure_step(steps)
        while sure is not None:
            self._play(sure)
            steps = board.steps_home()
            sure = self._sure_step(steps)
        if not steps:
            return board.is_won()
        if not self._could_clear():
            return False
        here, length, known = board.snapshot(), len(self.line), len(self.tried)
        self.tried.add(here)
        if len(self.tried) == known:
            return False
        while steps and self.positions < _MOST_POSITIONS:
            step = self._lowest(steps)
            steps.remove(step)
            self._play(step)
            if self._wins():
                return True
            board.restore(here)
            del self.line[length:]
        return False

    def _play(self, step: Step) -> None:
        self.board.play(step)
        self.line.append(step)
        self.positions += 1

    def _lowest(self, steps: list[Step]) -> Step:
        lowest = steps[0]
        for step in steps:
            if self.board.picked_up(step) < self.board.picked_up(lowest):
                lowest = step
        return lowest

    def _sure_step(self, steps: list[Step]) -> Step | None:
        """Return the lowest card for which there is no choice: each copy has a foundation."""
        sure: Step | None = None
        for step in steps:
            card = self.board.picked_up(step)
            if sure is not None and card >= self.board.picked_up(sure):
                continue
            if (
                self.board.tables.goal != CARDS_HOME
                or card < SUITS
                or self.board.copies_out(card) == 1
                or not self.board.copies_out(card - SUITS)
            ):
                sure = step
        return sure

    def _could_clear(self) -> bool:
        """Say whether all could go home if one foundation took every copy of a card."""
        piles, tables = self.board.piles, self.board.tables
        cleared = zeros(MAX_PLACES)
        awaited = 0
        for card in piles[tables.awaited]:
            awaited |= 1 << card if card < DECK_SIZE else 0
        before, is_clear = 0, False
        while awaited != before:
            before, is_clear = awaited, True
            for index in range(tables.first_foundation):
                pile = piles[index]
                height = len(pile) - cleared[index]
                while height and awaited >> (pile[height - 1] & FACE) & 1:
                    height -= 1
                    awaited |= 1 << (pile[height] & FACE) + SUITS
                cleared[index] = len(pile) - height
                is_clear = is_clear and not height
        return is_clear
