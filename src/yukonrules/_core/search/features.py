"""The feature extractor. An evaluation of a position is the sum of its features times weights.

The solver, the hints and SearchBot differ only in their weights. For all of them lower is better.

A *misfit* is a card in a pile that is not settled. Any card that lies directly on a face-down one
is a misfit, and is called a *key card*. A card's *load* is the cards that lie above it. Its
*chances* are the cards that could still take it: those not home, built on or in its own load.
"""

from yukonrules._core.inline import arrays, bits, codes
from yukonrules._core.rules.board import Board

FEATURES: list[str] = []


def _feature(name: str) -> int:
    FEATURES.append(name)
    return len(FEATURES) - 1


# How the cards lie. An UNKNOWN card counts only as face down.
_CARD = _feature("card")  # a card in a pile
_PARKED = _feature("parked")  # a card in a cell
_OUTSIDE = _feature("outside")  # a card in the reserve or the waste
_UNDEALT = _feature("undealt")  # a card in the stock
_HIDDEN = _feature("hidden")  # a face-down card
_DEEP = _feature("deep")  # a face-down card, for each one beneath it
_UNFINISHED = _feature("unfinished")  # a pile with face-down cards
_OCCUPIED = _feature("occupied")  # a pile that is not empty
_LOAD = _feature("load")  # a card in a pile with face-down cards
_LOW_LOAD = _feature("low_load")  # the same, for each rank that it is below a King
_MISFIT = _feature("misfit")
_LOADED_MISFIT = _feature("loaded_misfit")  # a misfit in a pile with face-down cards
_INVERTED = _feature("inverted")  # a card above one of lower rank
_BLOCKING = _feature("blocking")  # a card above a lower one of its suit
_LAYOUT_FEATURES = len(FEATURES)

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
_READY = _feature("ready")  # a misfit that an uncovered card takes
_READY_KEY = _feature("ready_key")

# The chances of the unseen cards.
_STRANDED_UNSEEN = _feature("stranded_unseen")
_STRANDED_UNSEEN_GAP = _feature("stranded_unseen_gap")
_SCARCE_UNSEEN = _feature("scarce_unseen")
_WAITING_UNSEEN = _feature("waiting_unseen")
_WELCOME = _feature("welcome")  # an unseen card that could move or go home as soon as it turns
_WELCOME_STARTER = _feature("welcome_starter")  # one that could move to a pile that is empty now


class Evaluation:
    """Evaluates whatever position is on the board. Features without a weight count for nothing."""

    def __init__(self, board: Board, weights: dict[str, int], unseen: bytes) -> None:
        self.board = board
        self.weights = arrays.ints(len(FEATURES))
        for index in range(len(FEATURES)):
            self.weights[index] = weights.get(FEATURES[index], 0)
        self.counts = arrays.ints(len(FEATURES))  # The features of the last position.
        self._needs_chances = any([name in weights for name in FEATURES[_LAYOUT_FEATURES:]])
        self._blocks = bytearray(board.size)  # By slot: whether the card is a blocking one.
        if self._needs_chances:
            self._chances = Chances(board, unseen)

    def evaluate(self) -> int:
        board, tables = self.board, self.board.tables
        arrays.fill(self.counts, 0)
        for pile in range(tables.piles):
            self._count_pile(pile)
        for place in range(tables.piles, tables.first_foundation):
            feature = _PARKED if tables.area[place] == codes.CELL else _OUTSIDE
            self.counts[feature] += board.height(place)
        if tables.stock != codes.ABSENT:
            self.counts[_UNDEALT] = board.height(tables.stock)
        if self._needs_chances:
            self._chances.count(self.counts, self._blocks)
        cost = 0
        for feature in range(len(self.counts) if self._needs_chances else _LAYOUT_FEATURES):
            cost += self.weights[feature] * self.counts[feature]
        return cost

    def _count_pile(self, pile: int) -> None:
        board, tables = self.board, self.board.tables
        bottom, end = board.floors[pile] + 1, board.floors[pile + 1]
        cards = misfits = inverted = blocking = ranks = under = 0
        for slot in range(bottom, end):
            card = board.row[slot] & codes.FACE
            if card == codes.UNKNOWN:
                continue
            lower = under & bits.lower_ranks(card)
            blocks = (lower & bits.same_suit(card)) != 0
            self._blocks[slot] = blocks
            cards += 1
            misfits += not bits.has(tables.settles[board.row[slot - 1]], card)
            inverted += lower != 0
            blocking += blocks
            ranks += card // codes.SUIT_COUNT
            under |= bits.bit(card)
        self.counts[_OCCUPIED] += bottom < end
        self.counts[_CARD] += cards
        self.counts[_MISFIT] += misfits
        self.counts[_INVERTED] += inverted
        self.counts[_BLOCKING] += blocking
        hidden = board.hidden(pile)
        if hidden:
            self.counts[_UNFINISHED] += 1
            self.counts[_HIDDEN] += hidden
            self.counts[_DEEP] += hidden * (hidden - 1) // 2
            self.counts[_LOAD] += cards
            self.counts[_LOW_LOAD] += cards * (codes.RANK_COUNT - 1) - ranks
            self.counts[_LOADED_MISFIT] += misfits


class Chances:
    """Counts the features that ask where a card could still go. The board is a player's view."""

    def __init__(self, board: Board, unseen: bytes) -> None:
        self.board = board
        self._unseen = arrays.ints(codes.DOWN)  # By card: how many copies are unseen.
        self._unseen_takers = arrays.ints(codes.DOWN)  # By card: how many unseen cards take it.
        self._unseen_cards = 0
        self._count_unseen_takers(unseen)
        self._open = arrays.ints(codes.DOWN)  # By card: the copies neither home nor built on.
        self._in_load = arrays.ints(codes.DOWN)  # By card: the open copies in the load at hand.
        self._tops = 0  # The set of uncovered cards. FLOOR is in it if a pile is empty.
        self._has_copy_home = 0  # A set of cards.

    def _count_unseen_takers(self, unseen: bytes) -> None:
        for card in unseen:
            self._unseen[card] += 1
            self._unseen_cards |= bits.bit(card)
        for each in range(codes.DECK_SIZE):
            self._unseen_takers[each] = _total(self._unseen, self.board.tables.takers[each])

    def count(self, counts: arrays.Ints, blocks: arrays.Bytes) -> None:
        """Add to ``counts``."""
        self._find_open_cards()
        for pile in range(self.board.tables.piles):
            self._count_pile(counts, blocks, pile)
        unseen = self._unseen_cards
        while unseen:
            self._count_unseen(counts, bits.lowest(unseen))
            unseen = bits.without_lowest(unseen)

    def _find_open_cards(self) -> None:
        board, tables = self.board, self.board.tables
        arrays.copy_ints(self._open, tables.copies)
        self._has_copy_home = self._tops = 0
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
                self._count_misfit(counts, card, load, hidden if slot == first else 0, blocks[slot])
            if not bits.has(tables.takes[card], board.row[slot + 1]):
                self._in_load[card] = self._in_load[card] + 1 if bits.has(load, card) else 1
                load |= bits.bit(card)

    def _count_misfit(
        self, counts: arrays.Ints, card: int, load: int, depth: int, blocks: int
    ) -> None:
        """Count for a misfit that lies directly on ``depth`` face-down cards."""
        takers, is_key = self.board.tables.takers[card], depth > 0
        if not takers:
            counts[_HOMELESS_KEY if is_key else _HOMELESS] += 1
            return
        knots = _total(self._in_load, takers & load)
        chances = _total(self._open, takers) - knots
        if knots:
            counts[_KNOT_KEY if is_key else _KNOT] += knots
            counts[_KNOT_DEPTH] += knots * depth
        if chances == 0:
            counts[_STRANDED_KEY if is_key else _STRANDED] += 1
            counts[_STRANDED_BLOCKER] += blocks
            counts[_STRANDED_GAP] += self._gap(card)
        elif chances == 1:
            counts[_SCARCE_KEY if is_key else _SCARCE] += 1
            counts[_SCARCE_GAP] += self._gap(card)
        if chances == self._unseen_takers[card]:
            counts[_WAITING_KEY if is_key else _WAITING] += 1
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
        return bits.count(bits.same_suit(card) & bits.below(card) & ~self._has_copy_home)


def _total(by_card: arrays.Ints, cards: int) -> int:
    total = 0
    while cards:
        total += by_card[bits.lowest(cards)]
        cards = bits.without_lowest(cards)
    return total
