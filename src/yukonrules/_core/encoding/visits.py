"""The positions that each episode has been in, for masking the moves that return to one."""

from yukonrules._core.inline import arrays, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.search.progress import never_comes_back
from yukonrules._core.search.rng import Rng
from yukonrules._core.search.transpositions import Transpositions

_OUTLINES = 256  # A power of two.


class Visits:
    """For one board, on which the games take turns.

    To look a position up, its move has to be played. So each game has a Bloom filter too, of the
    positions' *outlines*: a hash of the places' heights, which a move changes in a simple way.
    """

    def __init__(self, board: Board, games: int) -> None:
        self._board = board
        self._seen = [Transpositions(board, False) for _ in range(games)]
        self._filters = bytearray(games * _OUTLINES)
        self._factors = arrays.ints(board.tables.places)  # By place.
        rng = Rng(1)
        for place in range(board.tables.places):
            self._factors[place] = rng.below(_OUTLINES)
        # Of each game's present position: its outline, and the move that undoes the last one.
        self._outlines, self._ways_back = arrays.ints(games), arrays.ints(games)
        self._spare_row = bytearray(board.size)
        self._spare_floors = arrays.ints(len(self._board.floors))

    def add(self, game: int, move: int) -> None:
        """Note the position on the board, to which a move has led, or else NO_MOVE."""
        outline = self._ways_back[game] = 0
        if move and not (move & packed.DEALS):
            source, count, target = packed.source(move), packed.count(move), packed.target(move)
            self._ways_back[game] = self._board.tables.move(target, count, source)
        for place in range(len(self._factors)):
            outline += self._factors[place] * self._board.height(place)
        self._outlines[game] = outline
        self._filters[game * _OUTLINES + (outline & (_OUTLINES - 1))] = True
        self._of(game).add()

    def forget(self, game: int) -> None:
        arrays.zero(self._filters, game * _OUTLINES, _OUTLINES)
        self._of(game).clear()

    def rows(self, game: int) -> list[bytes]:
        return self._of(game).rows()

    def is_repeated_by(self, game: int, move: int) -> bool:
        """Say whether a legal move leads to a position that has been noted."""
        board, awaited = self._board, self._board.awaited
        if move == self._ways_back[game]:
            return True
        if not self._passes_filter(game, move) or never_comes_back(board, move):
            return False
        board.save(self._spare_row, 0)
        arrays.copy_ints(self._spare_floors, board.floors)
        board.play(move)
        is_repeated = self._of(game).has()
        # This is quicker than ``restore``, which has to look for the floors.
        arrays.copy(board.row, 0, self._spare_row, 0, board.size)
        arrays.copy_ints(board.floors, self._spare_floors)
        board.awaited = awaited
        return is_repeated

    def _passes_filter(self, game: int, move: int) -> bool:
        if move & packed.DEALS:
            return True
        change = self._factors[packed.target(move)] - self._factors[packed.source(move)]
        outline = self._outlines[game] + change * packed.count(move)
        return self._filters[game * _OUTLINES + (outline & (_OUTLINES - 1))] != 0

    def _of(self, game: int) -> Transpositions:
        return self._seen[game]
