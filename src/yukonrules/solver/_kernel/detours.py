"""Shortening a winning line: drop a step, and the steps that then fail, if the rest still wins.

Here each card of the game has a number from 1, so that a step can name it wherever it lies. A step
is a card and where it goes: onto another card, to ANY_EMPTY pile, or HOME.
"""

from yukonrules.solver._kernel.codes import ANY_EMPTY, DOWN, HOME, KIND_BITS, MAX_CELLS, array
from yukonrules.solver._kernel.rules import Rules

_MOST_FAILURES = 12  # A line that loses more steps than this hardly ever wins.


class Table:
    """Cards as links. The floors of the piles are numbered after the cards."""

    def __init__(self, rules: Rules, cells: bytes, piles: list[list[int]]) -> None:
        self.rules = rules
        self.cards = len(cells)
        self.size = self.cards + len(piles) + 1
        self.cell, self.below, self.above = array(MAX_CELLS), array(MAX_CELLS), array(MAX_CELLS)
        self.home = array(64)  # For each kind of card, how many are home.
        for card, cell in enumerate(cells, start=1):
            self.cell[card] = cell
            self.below[card] = HOME
        for floor, pile in enumerate(piles, start=self.cards + 1):
            self.cell[floor] = KIND_BITS
            for beneath, card in zip([floor, *pile], pile, strict=False):
                self.below[card], self.above[beneath] = beneath, card
        for card, cell in enumerate(cells, start=1):
            if self.below[card] == HOME:
                self.home[cell] += 1

    def copy_from(self, other: "Table") -> None:
        for card in range(self.size):
            self.cell[card] = other.cell[card]
            self.below[card] = other.below[card]
            self.above[card] = other.above[card]
        for kind in range(64):
            self.home[kind] = other.home[kind]

    def play(self, card: int, onto: int) -> bool:
        """Play a step if it is legal and changes something, and say whether it was played."""
        kind, beneath = self.cell[card], self.below[card]
        if kind >= DOWN or (beneath == HOME and self.home[kind] == self.home[kind + 4]):
            return False
        if onto == HOME:
            ready = kind < 4 or self.home[kind - 4] > self.home[kind]
            if beneath == HOME or self.above[card] or not ready:
                return False
            self.home[kind] += 1
        else:
            onto = self._landing(card, onto)
            if not onto:
                return False
            self.above[onto] = card
        self.below[card] = onto
        if beneath == HOME:
            self.home[kind] -= 1
        else:
            self.above[beneath] = 0
            self.cell[beneath] &= KIND_BITS
        return True

    def _landing(self, card: int, onto: int) -> int:
        if onto == ANY_EMPTY:
            if not self.cards < self.below[card] < HOME:
                for floor in range(self.cards + 1, self.size):
                    if not self.above[floor]:
                        return floor
            return 0
        top = card
        while self.above[top]:
            top = self.above[top]
        return 0 if self.above[onto] or self.below[onto] == HOME or onto == top else onto

    def is_won(self) -> bool:
        for card in range(1, self.cards + 1):
            if self.below[card] != HOME:
                kind, beneath = self.cell[card], self.cell[self.below[card]]
                if self.rules.has_foundations or kind >= DOWN or beneath >= DOWN:
                    return False
                if not self.rules.settled[64 * beneath + kind]:
                    return False
        return True

    def failures_in_win(self, steps: list[tuple[int, int]], first: int) -> list[int] | None:
        """Play ``steps[first:]``. If they win, return the indexes of those that failed."""
        failed: list[int] = []
        for index in range(first, len(steps)):
            card, onto = steps[index]
            if not self.play(card, onto):
                if len(failed) == _MOST_FAILURES or (onto == HOME and not self.rules.take_backs):
                    return None
                failed.append(index)
        return failed if self.is_won() else None
