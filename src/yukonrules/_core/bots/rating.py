"""Rating lines of any variant by sampling the unseen cards."""

from yukonrules._core.inline import bits, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.dealing import unmasked
from yukonrules._core.rules.movegen import generate
from yukonrules._core.search.playouts import Playouts
from yukonrules._core.search.progress import share_done
from yukonrules._core.search.rng import Rng
from yukonrules._core.solver.dead_ends import DeadEnds


class Tally:
    """A line, and its totals over the samples so far."""

    def __init__(self, line: list[int]) -> None:
        self.line = line
        self.alive = 0
        self.wins = 0
        self.progress = 0.0


class Rater:
    def __init__(self, board: Board, unseen: bytes, seed: int) -> None:
        """The board has a player's view, in which every line must be legal."""
        self.board = board
        self._view = board.freeze()
        self._unseen = bytearray(unseen)
        self._rng = Rng(seed)
        self._dead_ends = DeadEnds(board)
        self._playouts = Playouts(board, b"", 0)

    def rate(self, tallies: list[Tally], samples: int, with_playouts: bool) -> None:
        """Play every line in the same samples, and with the same luck in the playouts."""
        board = self.board
        for _ in range(samples):
            self._rng.shuffle(self._unseen)
            sample, luck = unmasked(self._view, self._unseen), self._rng.below(bits.bit(31))
            for tally in tallies:
                board.load(sample)
                for move in tally.line:
                    board.play(move)
                tally.alive += self._is_alive()
                if with_playouts:
                    self._playouts.rng.state = luck
                    self._playouts.play_to_the_end()
                    tally.wins += board.is_won()
                    tally.progress += share_done(board)
                runtime.checkpoint()

    def _is_alive(self) -> bool:
        if self.board.is_won():
            return True
        return generate(self.board, True) > 0 and not self._dead_ends.is_dead_end()
