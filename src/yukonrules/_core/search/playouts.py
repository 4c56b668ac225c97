"""Playouts: quick games of any variant, by a simple player who never looks at a face-down card."""

from yukonrules._core.inline import arrays, bits, codes, packed, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.dealing import unmasked
from yukonrules._core.rules.movegen import generate, is_safe, move_home
from yukonrules._core.search.rng import Rng

# The kinds of gain, worst first. An appeal is a kind, shifted up, plus what breaks ties within it.
_HOME, _SETTLE, _TURN, _SAFE = range(1, 5)
_KIND_SHIFT = 16
_A_CARD_DEEPER = 120
_CHANCE = 256

_MOST_MOVES = 512  # Of one position, that are looked at for gains.
_MOST_SHUTTLES = 4  # In a row.
_MOVES_A_CARD = 200  # The moves looked at in one game. Only an odd variant needs so many.


class Playouts:
    """It plays a safe move if there is one. Else it turns a card, settles one or sends one home.

    Failing those it moves a card aside to free the one beneath, or deals, or gives up.
    """

    def __init__(self, board: Board, unseen: bytes, seed: int) -> None:
        """Each game puts the ``unseen`` cards in the UNKNOWN ones' places in a new order."""
        self.board = board
        self._start = board.freeze()
        self._unseen = bytearray(unseen)
        self.rng = Rng(seed)
        self._gains = arrays.ints(_MOST_MOVES)  # Of the position on the board, with their appeals.
        self._appeals = arrays.ints(_MOST_MOVES)
        # The totals of all games so far.
        self.wins = 0
        self.moves = 0
        self.gains = 0

    def play(self, games: int) -> None:
        for _ in range(games):
            self.rng.shuffle(self._unseen)
            self.board.load(unmasked(self._start, self._unseen))
            self.play_to_the_end()
            self.wins += self.board.is_won()
            runtime.checkpoint()

    def play_to_the_end(self) -> None:
        board = self.board
        shuttles = deals = 0
        work = _MOVES_A_CARD * board.tables.cards * board.tables.decks
        while work > 0:
            size = generate(board, True)
            work -= size + 1
            if self._play_gains(size):
                shuttles = deals = 0
                continue
            move = self._opening(size) if shuttles < _MOST_SHUTTLES else packed.NO_MOVE
            shuttles += 1
            if not move:
                move = board.moves[size - 1] if size else packed.NO_MOVE
                if not (move & packed.DEALS) or deals > self._most_idle_deals():
                    return
                shuttles, deals = 0, deals + 1
            board.play(move)
            self.moves += 1

    def _play_gains(self, size: int) -> bool:
        """Play, best first, the gains of the best kind that touch different places."""
        count = best_kind = 0
        for index in range(min(size, _MOST_MOVES)):
            move = self.board.moves[index]
            appeal = self._appeal(move)
            if (appeal >> _KIND_SHIFT) > best_kind:
                count, best_kind = 0, appeal >> _KIND_SHIFT
            if appeal and (appeal >> _KIND_SHIFT) == best_kind:
                self._gains[count], self._appeals[count] = move, appeal
                count += 1
        while count:
            count = self._play_best_gain(count)
        if best_kind == _SAFE:
            self._send_safe_cards_home()
        return best_kind > 0

    def _play_best_gain(self, count: int) -> int:
        """Keep the other gains that stay legal for certain, and return how many they are."""
        best = kept = 0
        for index in range(1, count):
            if self._appeals[index] > self._appeals[best]:
                best = index
        played = self._gains[best]
        self._gain(played)
        if self.board.tables.has_house_rules:
            return 0
        source, target = packed.source(played), packed.target(played)
        for index in range(count):
            move = self._gains[index]
            if packed.source(move) in (source, target) or packed.target(move) in (source, target):
                continue
            self._gains[kept], self._appeals[kept] = move, self._appeals[index]
            kept += 1
        return kept

    def _send_safe_cards_home(self) -> None:
        before = codes.ABSENT
        while self.moves != before:
            before = self.moves
            for source in range(self.board.tables.first_foundation):
                move = move_home(self.board, source)
                if move and is_safe(self.board, move):
                    self._gain(move)

    def _gain(self, move: int) -> None:
        self.board.play(move)
        self.moves += 1
        self.gains += 1

    def _appeal(self, move: int) -> int:
        """Return 0 if the move is no gain."""
        board = self.board
        if move & (packed.DEALS | packed.TAKES_BACK):
            return 0
        if (move & packed.GOES_HOME) and is_safe(board, move):
            return _SAFE << _KIND_SHIFT
        source = packed.source(move)
        slot = board.floors[source + 1] - packed.count(move)
        card, beneath = board.row[slot], board.row[slot - 1]
        if beneath >= codes.DOWN:
            depth = slot - 1 - board.floors[source]
            return (_TURN << _KIND_SHIFT) + _A_CARD_DEEPER * depth + self.rng.below(_CHANCE)
        if move & packed.GOES_HOME:
            return (_HOME << _KIND_SHIFT) + self.rng.below(_CHANCE)
        is_settled = (move & packed.FROM_PILE) and bits.has(board.tables.settles[beneath], card)
        if is_settled or not board.ends_settled(move):
            return 0
        return (_SETTLE << _KIND_SHIFT) + self.rng.below(_CHANCE)

    def _opening(self, size: int) -> int:
        """Return one of the moves that uncover a card which can go home or take a misfit."""
        board = self.board
        chosen, found, misfits = packed.NO_MOVE, 0, self._misfits() if size else 0
        for index in range(size):
            move = board.moves[index]
            if move & (packed.DEALS | packed.TAKES_BACK):
                continue
            beneath = board.beneath(move)
            wanted = board.tables.takes[beneath] & misfits & ~bits.bit(board.picked_up(move))
            if board.is_awaited(beneath) or (wanted and (move & packed.FROM_PILE)):
                found += 1
                if not self.rng.below(found):
                    chosen = move
        return chosen

    def _misfits(self) -> int:
        """Return the face-up cards that are not settled, and can be picked up."""
        board, tables, cards = self.board, self.board.tables, 0
        for slot in range(1, board.floors[tables.piles]):
            if board.row[slot] < codes.DOWN:
                cards |= bits.bit(board.row[slot]) & ~tables.settles[board.row[slot - 1]]
        for place in range(tables.piles, tables.first_foundation):
            cards |= bits.bit(board.top(place))
        return cards

    def _most_idle_deals(self) -> int:
        """Return enough deals in a row to go through the stock twice."""
        board, tables = self.board, self.board.tables
        if not tables.draw:
            return tables.cards
        return 2 * (board.height(tables.stock) + board.height(tables.waste)) // tables.draw + 2
