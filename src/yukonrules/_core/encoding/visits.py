"""The positions that each episode has been in, for masking the moves that return to one."""

from yukonrules._core.inline import arrays
from yukonrules._core.rules.board import Board


class Visits:
    """For one board, on which the games take turns.

    A position is kept as its *key*: a row that is the same for all states that are equal.
    """

    def __init__(self, board: Board, games: int) -> None:
        self.keys: list[set[bytes]] = [set() for _ in range(games)]
        self._board = board
        self._spare_row = bytearray(board.size)

    def add(self, game: int) -> None:
        """Note the position on the board."""
        self.keys[game].add(self._key())

    def forget(self, game: int) -> None:
        self.keys[game].clear()

    def is_repeated_by(self, game: int, move: int) -> bool:
        """Say whether a legal move leads to a position that has been noted."""
        board = self._board
        board.save(self._spare_row, 0)
        board.play(move)
        key = self._key()
        board.restore(self._spare_row, 0)
        return key in self.keys[game]

    def _key(self) -> bytes:
        row = arrays.frozen(self._board.row)
        if self._board.tables.ignores_turnovers:
            return row[:-1] + b"\0"
        return row
