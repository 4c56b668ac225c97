"""One position: an index of its cards, and the positions that its moves lead to."""

from yukonrules._model.piles import Pile
from yukonrules._model.positions import GameState
from yukonrules.solver._kernel.codes import (
    DOWN,
    END,
    END_BYTE,
    HOME,
    KIND_BITS,
    KINDS,
    MAX_CELLS,
    TAKE_BACK,
    UNKNOWN,
    array,
)
from yukonrules.solver._kernel.rules import Rules

_ONE_CELL = [bytes([cell]) for cell in range(END + 1)]


def encode_pile(pile: Pile) -> bytes:
    return bytes([card + DOWN for card in pile._down]) + pile._up


def encode(state: GameState) -> bytes:
    return _in_order(END_BYTE.join([b"", *map(encode_pile, state.tableau), b""]))


def _in_order(cells: bytes) -> bytes:
    piles = cells[1:].split(END_BYTE)  # One empty pile too many, which gives the first END.
    piles.sort()
    return END_BYTE.join(piles) + END_BYTE


class Position:
    """Where each card of a position is. One instance is loaded again for each node."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cells = b""
        self.piles = 0
        self.ends = array(32)  # The END of each pile.
        self.left = array(64)  # For each card, how many copies are not home.
        self.unseen = array(64)  # Copies that lie in UNKNOWN cells.
        self.first_copy = array(64)  # The cell of a card's first face-up copy, or 0.
        self.next_copy = array(MAX_CELLS)  # The cell of the next, or 0.
        self.pile_of = array(MAX_CELLS)

    def load(self, cells: bytes) -> None:
        self.cells = cells
        for card in range(KINDS + 1):
            self.left[card] = self.unseen[card]
            self.first_copy[card] = 0
        pile = 0
        for at in range(1, len(cells)):
            card = cells[at]
            if card < DOWN:
                self.left[card] += 1
                self.next_copy[at] = self.first_copy[card]
                self.first_copy[card] = at
                self.pile_of[at] = pile
            elif card == END:
                self.ends[pile] = at
                pile += 1
            else:
                self.left[card & KIND_BITS] += 1
        self.piles = pile

    def can_go_home(self, card: int) -> bool:
        if card == UNKNOWN or not self.rules.has_foundations:
            return False
        return card < 4 or self.left[card - 4] < self.left[card]

    def can_come_back(self, card: int) -> bool:
        above = self.left[card + 4] if card + 4 < KINDS else self.rules.decks
        return self.rules.take_backs and self.left[card] < above

    def is_settled(self, at: int) -> bool:
        """Say whether a card is in place: on a face-up card, or an empty pile, that takes it."""
        beneath = self.cells[at - 1]
        if DOWN <= beneath < END:
            return False
        return self.rules.settled[64 * (beneath & KIND_BITS) + (self.cells[at] & KIND_BITS)] == 1

    def safe_move(self) -> int:
        """Return the cell of a card that can go home and that no other card needs, or 0."""
        for pile in range(self.piles):
            at = self.ends[pile] - 1
            card = self.cells[at]
            if card != END and self.can_go_home(card):
                dependants = self.rules.dependants[card]
                for other in dependants:
                    if self.left[other] > (other == card):
                        break
                else:
                    return at
        return 0

    def play(self, cells: bytes, source: int, target: int) -> bytes:
        """Return the position after a move, which must be legal."""
        if source >= TAKE_BACK:
            after = cells[:target] + _ONE_CELL[source - TAKE_BACK] + cells[target:]
            return _in_order(after) if cells[target - 1] == END else after

        end = source + 1
        while cells[end] != END:
            end += 1
        beneath = cells[source - 1]
        reorder = beneath == END or (target != HOME and cells[target - 1] == END)
        if DOWN <= beneath < END:
            reorder = reorder or cells[source - 2] == END
            cells = cells[: source - 1] + _ONE_CELL[beneath - DOWN] + cells[source:]

        if target == HOME:
            after = cells[:source] + cells[end:]
        elif target < source:
            after = cells[:target] + cells[source:end] + cells[target:source] + cells[end:]
        else:
            after = cells[:source] + cells[end:target] + cells[source:end] + cells[target:]
        return _in_order(after) if reorder else after
