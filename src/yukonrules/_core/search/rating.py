"""Rating lines of any variant by sampling the unseen cards."""

from yukonrules._core.inline import bits, codes, packed, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.dealing import unmasked
from yukonrules._core.rules.house_rules import ask
from yukonrules._core.rules.movegen import generate
from yukonrules._core.search.dead_ends import DeadEnds
from yukonrules._core.search.playouts import Playouts
from yukonrules._core.search.progress import share_done
from yukonrules._core.search.rng import Rng


class Tally:
    """A line, and its totals over the samples so far."""

    def __init__(self, line: list[int], with_playouts: bool) -> None:
        self.line = line
        self.with_playouts = with_playouts
        self.alive = 0
        self.wins = 0
        self.progress = 0.0
        # A move of the line that a house rule has forbidden in some sample, and the refusal.
        self.forbidden, self.refusal = packed.NO_MOVE, codes.LEGAL


class Rater:
    def __init__(self, board: Board, unseen: bytes, seed: int) -> None:
        """The board has a player's view, in which the variant's fields must allow every line."""
        self.board = board
        self._view = board.freeze()
        self._unseen = bytearray(unseen)
        self._rng = Rng(seed)
        self._dead_ends = DeadEnds(board)
        self._playouts = Playouts(board, b"", 0)

    def rate(self, tallies: list[Tally], samples: int) -> None:
        """Play every line in the same samples, and with the same luck in the playouts."""
        board = self.board
        for _ in range(samples):
            self._rng.shuffle(self._unseen)
            sample, luck = unmasked(self._view, self._unseen), self._rng.below(bits.bit(31))
            for tally in tallies:
                board.load(sample)
                self._play_line(tally)
                tally.alive += self._is_alive()
                if tally.with_playouts:
                    self._playouts.rng.state = luck
                    self._playouts.play_to_the_end()
                    tally.wins += board.is_won()
                    tally.progress += share_done(board)
                runtime.checkpoint()
        board.load(self._view)

    def _play_line(self, tally: Tally) -> None:
        """A card that turns may change what a house rule allows. The line then ends early."""
        board = self.board
        for move in tally.line:
            refusal = ask(board, move) if board.tables.has_house_rules else codes.LEGAL
            if refusal:
                tally.forbidden, tally.refusal = move, refusal
                return
            board.play(move)

    def _is_alive(self) -> bool:
        if self.board.is_won():
            return True
        return generate(self.board, True) > 0 and not self._dead_ends.is_dead_end()
