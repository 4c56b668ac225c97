"""The features that ask where a card could still go.

A card's *load* is the cards that lie above it. Its *chances* are the cards that could still take
it: those not home, built on or in its own load. ``arrangement.py`` explains the other terms.
"""

from yukonrules._core.inline import arrays, bits, codes
from yukonrules._core.rules.board import Board

FEATURES: list[str] = []


def _feature(name: str) -> int:
    FEATURES.append(name)
    return len(FEATURES) - 1


# The chances of the misfits. A feature named "key" counts the key cards in place of the one before.
_HOMELESS = _feature("homeless")  # a misfit that only an empty pile takes
_HOMELESS_KEY = _feature("homeless_key")
_KNOT = _feature("knot")  # a misfit, for each card in its own load that would take it
_KNOT_KEY = _feature("knot_key")
_KNOT_DEPTH = _feature("knot_depth")  # a key card's knot, for each face-down card beneath it
_STRANDED = _feature("stranded")  # a misfit with no chance
_STRANDED_KEY = _feature("stranded_key")
_STRANDED_BLOCKER = _feature("stranded_blocker")  # either, above a lower card of its suit
_STRANDED_GAP = _feature("stranded_gap")  # either, for each rank that its foundation is short
_SCARCE = _feature("scarce")  # a misfit with one chance
_SCARCE_KEY = _feature("scarce_key")
_SCARCE_GAP = _feature("scarce_gap")  # any card with one chance, for each such rank
_WAITING = _feature("waiting")  # a misfit with no chance among the seen cards
_WAITING_KEY = _feature("waiting_key")
_WAITING_DEPTH = _feature("waiting_depth")  # either, for each face-down card of its pile
_WAITING_GAP = _feature("waiting_gap")  # the same, for each unseen lower card of its suit as well
_READY = _feature("ready")  # a misfit that an uncovered card takes
_READY_KEY = _feature("ready_key")
_PARKED_GAP = _feature("parked_gap")  # a card in a cell, for each rank that its foundation is short

# The chances of the unseen cards.
_STRANDED_UNSEEN = _feature("stranded_unseen")
_STRANDED_UNSEEN_GAP = _feature("stranded_unseen_gap")
_SCARCE_UNSEEN = _feature("scarce_unseen")
_WAITING_UNSEEN = _feature("waiting_unseen")
_WELCOME = _feature("welcome")  # an unseen card that could move or go home as soon as it turns
_WELCOME_STARTER = _feature("welcome_starter")  # one that could move to a pile that is empty now
_DOOMED_LANDING = _feature("doomed_landing")  # one whose landing the next deal covers


class Chances:
    def __init__(self, board: Board, unseen: bytes) -> None:
        self.board = board
        self.counts = arrays.ints(len(FEATURES))
        self._unseen = arrays.ints(codes.DOWN)  # By card: how many copies are unseen.
        self._unseen_takers = arrays.ints(codes.DOWN)  # By card: how many unseen cards take it.
        self.set_unseen(unseen)
        self._open = arrays.ints(codes.DOWN)  # By card: the copies neither home nor built on.
        self._in_load = arrays.ints(codes.DOWN)  # By card: the open copies in the load at hand.
        self._tops = 0  # The set of uncovered cards. FLOOR is in it if a pile is empty.
        self._doomed_tops = 0  # Those of them that the next deal covers.
        self._has_copy_home = 0  # A set of cards.

    def set_unseen(self, unseen: bytes) -> None:
        arrays.fill(self._unseen, 0)
        self._unseen_cards = 0
        for card in unseen:
            self._unseen[card] += 1
            self._unseen_cards |= bits.bit(card)
        for each in range(codes.DECK_SIZE):
            self._unseen_takers[each] = _total(self._unseen, self.board.tables.takers[each])

    def count(self, blocks: arrays.Bytes) -> None:
        """``blocks`` is what ``Arrangement`` has noted of this position."""
        counts = self.counts
        arrays.fill(counts, 0)
        self._find_open_cards()
        for pile in range(self.board.tables.piles):
            self._count_pile(counts, blocks, pile)
        first_cell = self.board.tables.piles
        for cell in range(first_cell, first_cell + self.board.tables.open_cells):
            if self.board.top(cell) < codes.UNKNOWN:
                counts[_PARKED_GAP] += self._gap(self.board.top(cell))
        unseen = self._unseen_cards
        while unseen:
            self._count_unseen(counts, bits.lowest(unseen))
            unseen = bits.without_lowest(unseen)

    def _find_open_cards(self) -> None:
        board, tables = self.board, self.board.tables
        arrays.copy_ints(self._open, tables.copies)
        self._has_copy_home = self._tops = self._doomed_tops = 0
        first = tables.first_foundation
        for slot in range(board.floors[first], board.floors[first + tables.foundations]):
            self._open[board.row[slot]] -= 1
            self._has_copy_home |= bits.bit(board.row[slot])
        for slot in range(1, board.floors[tables.piles]):
            beneath = board.row[slot - 1]
            if bits.has(tables.takes[beneath], board.row[slot] & codes.FACE):
                self._open[beneath] -= 1
        for pile in range(tables.piles):
            self._tops |= bits.bit(board.top(pile))
            if pile < board.piles_dealt_to():
                self._doomed_tops = self._tops

    def _count_pile(self, counts: arrays.Ints, blocks: arrays.Bytes, pile: int) -> None:
        """Go down from the top, so that each card's load is known when its turn comes."""
        board, tables = self.board, self.board.tables
        top, hidden = board.floors[pile + 1] - 1, board.hidden(pile)
        first = board.floors[pile] + 1 + hidden
        if board.row[top] == codes.UNKNOWN:  # It has just turned.
            return
        load = 0  # The set of cards in ``_in_load``.
        for slot in range(top, first - 1, -1):
            card = board.row[slot]
            if not bits.has(tables.settles[board.row[slot - 1]], card):
                self._count_misfit(counts, card, load, hidden, slot == first, blocks[slot])
            if not bits.has(tables.takes[card], board.row[slot + 1]):
                self._in_load[card] = self._in_load[card] + 1 if bits.has(load, card) else 1
                load |= bits.bit(card)

    def _count_misfit(
        self, counts: arrays.Ints, card: int, load: int, hidden: int, is_first: bool, blocks: int
    ) -> None:
        """Count for a misfit that is in a pile with so many face-down cards."""
        takers, is_key = self.board.tables.takers[card], is_first and hidden > 0
        if not takers:
            counts[_HOMELESS_KEY if is_key else _HOMELESS] += 1
            return
        knots = _total(self._in_load, takers & load)
        chances = _total(self._open, takers) - knots
        if knots:
            counts[_KNOT_KEY if is_key else _KNOT] += knots
            counts[_KNOT_DEPTH] += knots * hidden * is_key
        if chances == 0:
            counts[_STRANDED_KEY if is_key else _STRANDED] += 1
            counts[_STRANDED_BLOCKER] += blocks
            counts[_STRANDED_GAP] += self._gap(card)
        elif chances == 1:
            counts[_SCARCE_KEY if is_key else _SCARCE] += 1
            counts[_SCARCE_GAP] += self._gap(card)
        if chances == self._unseen_takers[card]:
            counts[_WAITING_KEY if is_key else _WAITING] += 1
            counts[_WAITING_DEPTH] += hidden
            counts[_WAITING_GAP] += hidden * bits.count(self._unseen_cards & self._lower(card))
        if takers & self._tops & ~load:
            counts[_READY_KEY if is_key else _READY] += 1

    def _count_unseen(self, counts: arrays.Ints, card: int) -> None:
        tables, copies = self.board.tables, self._unseen[card]
        takers = tables.takers[card]
        if (takers & self._tops) or bits.has(self.board.awaited, card):
            counts[_WELCOME] += copies
        if bits.has(self._tops, codes.FLOOR) and bits.has(tables.takes[codes.FLOOR], card):
            counts[_WELCOME_STARTER] += copies
        if not takers:
            return
        counts[_DOOMED_LANDING] += copies * ((takers & self._doomed_tops) != 0)
        chances = _total(self._open, takers)
        if chances == 0:
            counts[_STRANDED_UNSEEN] += copies
            counts[_STRANDED_UNSEEN_GAP] += copies * self._gap(card)
        elif chances == 1:
            counts[_SCARCE_UNSEEN] += copies
            counts[_SCARCE_GAP] += copies * self._gap(card)
        if chances == self._unseen_takers[card]:
            counts[_WAITING_UNSEEN] += copies

    def _gap(self, card: int) -> int:
        """Return how many lower cards of its suit must go home before this one can."""
        return bits.count(self._lower(card) & ~self._has_copy_home)

    def _lower(self, card: int) -> int:
        return bits.same_suit(card) & self.board.tables.ranks_after[card]


def _total(by_card: arrays.Ints, cards: int) -> int:
    total = 0
    while cards:
        total += by_card[bits.lowest(cards)]
        cards = bits.without_lowest(cards)
    return total
