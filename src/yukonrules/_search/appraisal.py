"""How untidy a place looks to a player. Lower is better."""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import DECK_SIZE, DOWN, FACE, FLOOR, PILE, UNKNOWN
from yukonrules._engine.native import zeros
from yukonrules._search.disorder import Disorder

# What each thing counts against a position.
_CARD = 6  # a card that is not home
_NEEDED = -6  # a card that one which is not settled could land on
_HIDDEN = 60  # a face-down card
_DEEP = 4  # a face-down card, for each one beneath it
_MISFIT = 10  # a card that is not settled
_KNOT = 10  # a misfit, for each card in its own load that would take it
_HOMELESS = 10  # a misfit that no card takes, such as a King
_INVERTED = 2
_BLOCKING = 4
_OCCUPIED = 10  # a pile that is not empty
_OUTSIDE = 30  # a card in a cell, the reserve or the waste


class Appraisal:
    """Which cards are needed is decided once, for the position that the board starts with."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.disorder = Disorder()
        tables = board.tables
        settled = zeros(DOWN)
        for index in range(tables.piles):
            pile = board.piles[index]
            for height in range(1, len(pile)):
                pair = DOWN * pile[height - 1] + (pile[height] & FACE)
                settled[pile[height] & FACE] += tables.settled[pair]
        self.wanting = 0  # The cards with a copy that has yet to find its place.
        for card in range(DECK_SIZE):
            self.wanting |= (1 << card) * (board.copies_out(card) > settled[card])

    def of_place(self, index: int) -> int:
        tables, pile = self.board.tables, self.board.piles[index]
        if tables.places[index].area != PILE:
            return _OUTSIDE * len(pile) if index < tables.first_foundation else 0
        hidden = 0
        while hidden < len(pile) and pile[hidden] >= DOWN:
            hidden += 1
        cost = _HIDDEN * hidden + _DEEP * hidden * (hidden - 1) // 2 + _OCCUPIED * (len(pile) > 0)
        if not pile or pile[hidden] == UNKNOWN:
            return cost
        beneath, misfits = pile[hidden - 1] if hidden else FLOOR, 0
        for height in range(hidden, len(pile)):
            card = pile[height]
            cost += _CARD + _NEEDED * (tables.accepted[card] & self.wanting != 0)
            if not tables.settled[DOWN * beneath + card]:
                cost += _MISFIT if tables.takers[card] else _MISFIT + _HOMELESS
                misfits |= 1 << card
            cost += _KNOT * (tables.accepted[card] & misfits).bit_count()
            beneath = card
        self.disorder.measure(pile, hidden)
        return cost + _INVERTED * self.disorder.inverted + _BLOCKING * self.disorder.blocking
