"""The moves of a position. None is left out, except those that only change the order of piles."""

from yukonrules.solver._kernel.codes import END, HOME, KIND_BITS, TAKE_BACK
from yukonrules.solver._kernel.position import Position


class Moves:
    def __init__(self, position: Position) -> None:
        self.position = position

    def generate(self) -> list[int]:
        """List the moves of the position that is loaded, each as ``source << 9 | target``."""
        position = self.position
        cells = position.cells
        moves = []
        seen_empty = False
        for pile in range(position.piles):
            end = position.ends[pile]
            top = cells[end - 1]
            if top == END:
                if seen_empty:
                    continue
                seen_empty = True
            elif position.can_go_home(top):
                moves.append(end - 1 << 9 | HOME)

            takes = position.rules.takes[top & KIND_BITS]
            for card in takes:
                at = position.first_copy[card]
                while at:
                    if position.pile_of[at] != pile and not (top == END and cells[at - 1] == END):
                        moves.append(at << 9 | end)
                    at = position.next_copy[at]
                if position.rules.take_backs and position.can_come_back(card):
                    moves.append(TAKE_BACK + card << 9 | end)
        return moves
