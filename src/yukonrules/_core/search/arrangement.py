"""The features that say how the cards lie. An UNKNOWN card counts only as face down.

A *misfit* is a card in a pile that is not settled. Any card that lies directly on a face-down one
is a misfit, and is called a *key card*. Where runs go up, the features see the ranks in
reverse: a *lower* card is one that comes later in a run, and the Ace stands for the King.
"""

from yukonrules._core.inline import arrays, bits, codes
from yukonrules._core.rules.board import Board

FEATURES: list[str] = []


def _feature(name: str) -> int:
    FEATURES.append(name)
    return len(FEATURES) - 1


# The piles.
_CARD = _feature("card")  # a card in a pile
_HIDDEN = _feature("hidden")  # a face-down card
_DEEP = _feature("deep")  # a face-down card, for each one beneath it
_UNFINISHED = _feature("unfinished")  # a pile with face-down cards
_OCCUPIED = _feature("occupied")  # a pile that is not empty
_CROWDED = _feature("crowded")  # no pile is empty
_KING_PILE = _feature("king_pile")  # a pile that starts with a face-up King
_LOW_TOP = _feature("low_top")  # a pile whose top card takes nothing
_LOAD = _feature("load")  # a card in a pile with face-down cards
_LOW_LOAD = _feature("low_load")  # the same, for each rank that it is below a King
_MISFIT = _feature("misfit")
_LOADED_MISFIT = _feature("loaded_misfit")  # a misfit in a pile with face-down cards
_INVERTED = _feature("inverted")  # a card above one of lower rank
_BLOCKING = _feature("blocking")  # a card above a lower one of its suit
_DOOMED_MISFIT = _feature("doomed_misfit")  # a misfit in a pile that the next deal covers
_DOOMED_SPACE = _feature("doomed_space")  # such a pile, if it is empty
_DOOMED_UNFINISHED = _feature("doomed_unfinished")  # such a pile, if it has face-down cards

# The other places.
_PARKED = _feature("parked")  # a card in a cell
_NO_FREE_CELL = _feature("no_free_cell")
_ONE_FREE_CELL = _feature("one_free_cell")
_OUTSIDE = _feature("outside")  # a card in the reserve, the waste or a one-way cell
_OUTSIDE_BLOCKING = _feature("outside_blocking")  # the same, above a lower card of its suit
_OUTSIDE_KNOT = _feature("outside_knot")  # the same, above a card that would take it
_UNDEALT = _feature("undealt")  # a card in the stock


class Arrangement:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.counts = arrays.ints(len(FEATURES))
        self.blocks = bytearray(board.size)  # By slot: whether the card is a blocking one.

    def count(self) -> None:
        board, tables = self.board, self.board.tables
        arrays.fill(self.counts, 0)
        for pile in range(tables.piles):
            self._count_pile(pile)
        self.counts[_CROWDED] = self.counts[_OCCUPIED] == tables.piles
        for place in range(tables.piles, tables.first_foundation):
            if place < tables.piles + tables.open_cells:
                self.counts[_PARKED] += board.height(place)
            else:
                self._count_outside(place)
        if tables.open_cells:
            self.counts[_NO_FREE_CELL] = self.counts[_PARKED] == tables.open_cells
            self.counts[_ONE_FREE_CELL] = self.counts[_PARKED] == tables.open_cells - 1
        if tables.stock != codes.ABSENT:
            self.counts[_UNDEALT] = board.height(tables.stock)

    def _count_pile(self, pile: int) -> None:
        board, tables = self.board, self.board.tables
        bottom, end = board.floors[pile] + 1, board.floors[pile + 1]
        is_doomed = pile < board.piles_dealt_to()
        if bottom == end:
            self.counts[_DOOMED_SPACE] += is_doomed
            return
        cards = misfits = inverted = blocking = ranks = under = 0
        for slot in range(bottom, end):
            card = board.row[slot] & codes.FACE
            if card == codes.UNKNOWN:
                continue
            lower = under & tables.ranks_after[card]
            blocks = (lower & bits.same_suit(card)) != 0
            self.blocks[slot] = blocks
            cards += 1
            misfits += not bits.has(tables.settles[board.row[slot - 1]], card)
            inverted += lower != 0
            blocking += blocks
            ranks += card // codes.SUIT_COUNT
            under |= bits.bit(card)
        top = board.row[end - 1]
        self.counts[_OCCUPIED] += 1
        self.counts[_KING_PILE] += board.row[bottom] < codes.DOWN and bits.has(
            tables.run_starts, board.row[bottom]
        )
        self.counts[_LOW_TOP] += top != codes.UNKNOWN and not tables.takes[top]
        self.counts[_CARD] += cards
        self.counts[_MISFIT] += misfits
        self.counts[_INVERTED] += inverted
        self.counts[_BLOCKING] += blocking
        self.counts[_DOOMED_MISFIT] += misfits * is_doomed
        hidden = board.hidden(pile)
        if hidden:
            self.counts[_DOOMED_UNFINISHED] += is_doomed
            self.counts[_UNFINISHED] += 1
            self.counts[_HIDDEN] += hidden
            self.counts[_DEEP] += hidden * (hidden - 1) // 2
            self.counts[_LOAD] += cards
            self.counts[_LOW_LOAD] += cards * (codes.RANK_COUNT - 1) - ranks
            self.counts[_LOADED_MISFIT] += misfits

    def _count_outside(self, place: int) -> None:
        board = self.board
        blocking = knots = under = 0
        for slot in range(board.floors[place] + 1, board.floors[place + 1]):
            card = board.row[slot]
            blocking += (under & board.tables.ranks_after[card] & bits.same_suit(card)) != 0
            knots += (under & board.tables.takers[card]) != 0
            under |= bits.bit(card)
        self.counts[_OUTSIDE] += board.height(place)
        self.counts[_OUTSIDE_BLOCKING] += blocking
        self.counts[_OUTSIDE_KNOT] += knots
