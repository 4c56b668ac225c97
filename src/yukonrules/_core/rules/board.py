"""A position that can be changed, and playing a move on it.

A position is one *row* of bytes. For each place it has a FLOOR and then the cards, bottom first.
One more FLOOR closes the last place, and the final byte counts the times that the waste has been
turned over. That count may equal FLOOR, so never search the row from its end. With ``|`` for FLOOR,
two piles and an empty foundation look like this::

    | KS 3D | 4C | | 0

An index into the row is a *slot*. A move shifts part of the row, and allocates nothing.
"""

from yukonrules._core.inline import arrays, bits, codes, packed, runtime
from yukonrules._core.rules.tables import Tables

COMPILED = runtime.is_compiled()


def row_of(piles: list[bytes], turnovers: int) -> bytes:
    """Make a row of the cards at each place. With endless passes, ``turnovers`` stops at 1."""
    return bytes([codes.FLOOR]).join([b"", *piles, bytes([turnovers])])


def canonical_row(board: "Board") -> bytes:
    """Return one row for all positions that differ only in the order of interchangeable places.

    A search has a quicker form, in ``search/transpositions.py``, that is right only for itself.
    """
    tables, first = board.tables, board.tables.first_foundation
    if not tables.uses_symmetry:
        return arrays.frozen(board.row)
    places = arrays.frozen(board.row)[1:-2].split(bytes([codes.FLOOR]))
    for start, size in (
        (0, 0 if board.deals_to_piles() else tables.piles),
        (tables.piles, tables.cells),
        (first, tables.foundations),
    ):
        places[start : start + size] = sorted(places[start : start + size])
    return row_of(places, 0 if tables.ignores_turnovers else board.turnovers())


def borrow_board(tables: Tables, row: bytes) -> "Board":
    """Return a board that nobody else has. Making one takes longer than a move, so give it back."""
    try:
        board: Board | None = tables.spare_boards.pop()
    except IndexError:
        board = None
    if board is None:
        board = Board(tables)
    if board.loaded is not row:  # Most often a call is about the position that the last one left.
        board.load(row)
    return board


class Board:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.size = len(tables.blank_row)
        self.row = bytearray(self.size)
        self.loaded: bytes | None = None  # The same bytes, until the row changes.
        self.floors = arrays.ints(tables.places + 1)  # The slot of each FLOOR.
        self.awaited = 0  # The set of cards that a foundation would take now, from a pile's top.
        # What house rules were last given, and the ``loaded`` that it was made of.
        self.view: object = None
        self.viewed: bytes | None = None

        # The move generator's own. It *marks*, for each card, the set of places that take it.
        self.targets_of = arrays.ints(codes.CODES)
        self.has_target = bytearray(256)  # By card, as ``bytes.translate`` wants it.
        self.marked_tops = bytearray([codes.UNKNOWN] * tables.first_foundation)
        self.empty_piles = 0  # As last marked.
        self.movable = arrays.ints(self.size)  # The slots of the cards that have a target.
        moves_home = tables.first_foundation * tables.foundations
        self.moves = arrays.ints(tables.cards * (tables.piles + tables.cells) + moves_home + 1)

    def give_back(self) -> None:
        self.tables.spare_boards.append(self)

    def __enter__(self) -> "Board":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:  # Ctrl-C can strike anywhere, and leave the generator's marks half made.
            self.give_back()

    def load(self, row: bytes) -> None:
        self.loaded = None
        arrays.thaw(self.row, row)
        self._find_floors()
        self.loaded = row

    def freeze(self) -> bytes:
        self.loaded = arrays.frozen(self.row)
        return self.loaded

    def save(self, rows: arrays.Bytes, index: int) -> None:
        """Write the row into an array of rows."""
        arrays.copy(rows, index * self.size, self.row, 0, self.size)

    def restore(self, rows: arrays.Bytes, index: int) -> None:
        self.loaded = None
        arrays.copy(self.row, 0, rows, index * self.size, self.size)
        self._find_floors()

    def _find_floors(self) -> None:
        arrays.find_all(self.floors, self.row, self.size, codes.FLOOR)
        self._find_awaited()

    def _find_awaited(self) -> None:
        awaited, first = 0, self.tables.first_foundation
        for place in range(first, first + self.tables.foundations):
            awaited |= self.wanted_at(place)
        self.awaited = awaited

    # Playing.

    def play(self, move: int) -> None:
        """Make a move, which must be legal."""
        self.loaded = None
        if move & packed.DEALS:
            move = self.deal_for(move)
            if move & packed.DEALS:
                self._deal(packed.count(move))
                return
        source, count, target = packed.source(move), packed.count(move), packed.target(move)
        self._transfer(source, count, target)
        self.row[self.floors[source + 1] - 1] &= codes.FACE  # An uncovered card turns up.
        if move & (packed.GOES_HOME | packed.TAKES_BACK):
            if count > 1 and not self.tables.runs_go_up:  # A run goes home Ace first.
                self._reverse(target, count)
            self._find_awaited()

    def deal_for(self, move: int) -> int:
        """Make the deals of a fetch, and return its last move. Return any other move as it is."""
        if not (move & packed.DEALS) or packed.target(move) == self.tables.stock:
            return move
        self.loaded = None
        self._deal(packed.count(move))
        return self.tables.move(self.tables.waste, 1, packed.target(move))

    def _transfer(self, source: int, count: int, target: int) -> None:
        """Move cards from top to top. The places in between slide along to make room."""
        source_end, target_end = self.floors[source + 1], self.floors[target + 1]
        if source < target:
            arrays.rotate(self.row, source_end - count, source_end, target_end)
            for place in range(source + 1, target + 1):
                self.floors[place] -= count
        else:
            arrays.rotate(self.row, target_end, source_end - count, source_end)
            for place in range(target + 1, source + 1):
                self.floors[place] += count

    def _reverse(self, place: int, count: int) -> None:
        low, high = self.floors[place + 1] - count, self.floors[place + 1] - 1
        while low < high:
            self.row[low], self.row[high] = self.row[high], self.row[low]
            low, high = low + 1, high - 1

    def _deal(self, times: int) -> None:
        tables, stock = self.tables, self.tables.stock
        for pile in range(self.piles_dealt_to()):
            self._turn_over(stock, 1, pile)
        while tables.draw and times:
            if self.height(stock):
                draws = min(times, (self.height(stock) - 1) // tables.draw + 1)
                self._turn_over(stock, min(draws * tables.draw, self.height(stock)), tables.waste)
                times -= draws
            else:
                self._turn_over(tables.waste, self.height(tables.waste), stock)
                is_endless = tables.passes == codes.ENDLESS
                self.row[self.size - 1] = 1 if is_endless else self.turnovers() + 1
                times -= 1

    def _turn_over(self, source: int, count: int, target: int) -> None:
        """Move a packet of cards to or from the stock, which turns it upside down."""
        self._transfer(source, count, target)
        self._reverse(target, count)
        for slot in range(self.floors[target + 1] - count, self.floors[target + 1]):
            self.row[slot] ^= codes.DOWN

    # The places.

    def height(self, place: int) -> int:
        return self.floors[place + 1] - self.floors[place] - 1

    def top(self, place: int) -> int:
        """Return the top card, or FLOOR."""
        return self.row[self.floors[place + 1] - 1]

    def hidden(self, place: int) -> int:
        """Return how many cards lie face down."""
        bottom = slot = self.floors[place] + 1
        while self.row[slot] >= codes.DOWN:
            slot += 1
        return slot - bottom

    def turnovers(self) -> int:
        return self.row[self.size - 1]

    def piles_dealt_to(self) -> int:
        """Return how many piles, from the first, the next deal puts a card on."""
        tables = self.tables
        if tables.stock == codes.ABSENT or tables.draw:
            return 0
        return min(self.height(tables.stock), tables.piles)

    def deals_to_piles(self) -> bool:
        """Say whether cards are still to be dealt to the piles, which makes their order matter."""
        return self.piles_dealt_to() > 0

    def deals_unseen_cards(self) -> bool:
        """Say whether the deal would show the player a new card."""
        stock = self.tables.stock
        return stock != codes.ABSENT and self.height(stock) > 0 and not self.turnovers()

    # The foundations.

    def wanted_at(self, place: int) -> int:
        """Return the set of cards that a foundation would take now, alone or on top of a run."""
        return self.tables.follows[self.top(place)] & self.tables.admits[place]

    def is_awaited(self, card: int) -> bool:
        return card < codes.DOWN and bits.has(self.awaited, card)

    def cards_home(self) -> int:
        first, count = self.tables.first_foundation, self.tables.foundations
        return self.floors[first + count] - self.floors[first] - count

    def copies_out(self, card: int) -> int:
        """Return how many copies of a card are not home."""
        copies, homes = self.tables.copies[card], self.tables.homes[card]
        while homes:
            place = self.tables.first_foundation + bits.lowest(homes)
            slot = self.floors[place] + 1 + card // codes.SUIT_COUNT
            if slot < self.floors[place + 1] and self.row[slot] == card:
                copies -= 1
            homes = bits.without_lowest(homes)
        return copies

    def is_won(self) -> bool:
        if self.tables.goal != codes.RUNS:
            return not self.awaited
        runs = 0
        for pile in range(self.tables.piles):
            if self.height(pile):
                if self.height(pile) != codes.RANK_COUNT or not self._is_settled_throughout(pile):
                    return False
                runs += 1
        return runs * codes.RANK_COUNT == self.tables.cards

    def _is_settled_throughout(self, pile: int) -> bool:
        for slot in range(self.floors[pile] + 1, self.floors[pile + 1]):
            card = self.row[slot]
            if card >= codes.DOWN or not bits.has(self.tables.settles[self.row[slot - 1]], card):
                return False
        return True

    # What a move would do. Of the deal, ask only ``turns_a_card``.

    def picked_up(self, move: int) -> int:
        return self.row[self.floors[packed.source(move) + 1] - packed.count(move)]

    def beneath(self, move: int) -> int:
        """Return the card that the move uncovers, or FLOOR."""
        return self.row[self.floors[packed.source(move) + 1] - packed.count(move) - 1]

    def turns_a_card(self, move: int) -> bool:
        return (move & packed.FROM_PILE) != 0 and self.beneath(move) >= codes.DOWN

    def starts_settled(self, move: int) -> bool:
        """Say whether the card that the move picks up is home, or settled in a pile."""
        if not (move & packed.FROM_PILE):
            return (move & packed.TAKES_BACK) != 0
        return bits.has(self.tables.settles[self.beneath(move)], self.picked_up(move))

    def ends_settled(self, move: int) -> bool:
        if not (move & packed.TO_PILE):
            return (move & packed.GOES_HOME) != 0
        return bits.has(self.tables.settles[self.top(packed.target(move))], self.picked_up(move))
