"""The games of an environment, stepped together on one board."""

from yukonrules._core.encoding.encoder import Encoder
from yukonrules._core.encoding.visits import Visits
from yukonrules._core.inline import arrays, bits, codes, packed, runtime
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate
from yukonrules._core.rules.tables import Tables
from yukonrules._core.search.progress import never_comes_back
from yukonrules._core.search.stuck import StuckCheck

_GAMES_BETWEEN_CHECKPOINTS = 1024
_CORNERED = codes.STUCK + 1  # The status of a game whose every move is masked as a repeat.


class Episodes:
    def __init__(self, tables: Tables, games: int, masks_repeats: bool) -> None:
        self.encoder = Encoder(tables, games)
        self.board = Board(tables)
        self.masks_repeats = masks_repeats
        self.visits = Visits(self.board, games if masks_repeats else 0)
        self._stuck_check = StuckCheck(self.board)
        self._rows = bytearray(games * self.board.size)
        self.statuses = bytearray(games)
        # For each game, what its last step did.
        self.was_masked = bytearray(games)
        self.gains = arrays.ints(games)  # The cards turned or sent home, less any taken back.
        self.cards_home = arrays.ints(games)
        self._last_move = packed.NO_MOVE

    def start(self, game: int, row: bytes) -> int:
        """Begin a game, and return its status."""
        self.board.load(row)
        status = self.statuses[game] = self._status(generate(self.board, False), False)
        self._keep(game, packed.NO_MOVE)
        return status

    def row(self, game: int) -> bytes:
        self.board.restore(self._rows, game)
        return self.board.freeze()

    def observe(self, game: int) -> None:
        """Fill the arrays for a game that has just begun."""
        self._step(game, codes.ABSENT)

    def step(self, actions: list[int]) -> None:
        """Play an action in each game: one of the action space, or ABSENT only to observe."""
        for game in range(len(actions)):
            self._step(game, actions[game])
            if game % _GAMES_BETWEEN_CHECKPOINTS == _GAMES_BETWEEN_CHECKPOINTS - 1:
                runtime.checkpoint()

    def step_alone(self, action: int) -> tuple[int, int, bool, int, int]:
        """Step the only game, and return the move and all that the arrays have about it."""
        self._step(0, action)
        was_masked = self.was_masked[0] != 0
        return self._last_move, self.statuses[0], was_masked, self.gains[0], self.cards_home[0]

    def _step(self, game: int, action: int) -> None:
        """Nothing is kept until the house rules have been asked, since one may raise."""
        board, encoder = self.board, self.encoder
        board.restore(self._rows, game)
        move = packed.NO_MOVE if action == codes.ABSENT else encoder.move_of(board, action)
        if self.masks_repeats and move and self.visits.is_repeated_by(game, move):
            move = packed.NO_MOVE
        gain, repeats_nothing = self._gain(move), self._leaves_the_past(move)
        # A move that can be undone leaves the same positions within reach.
        is_still_open = self.statuses[game] == codes.PLAYING and self._can_be_undone(move)
        if move:
            board.play(move)
        size = generate(board, False)
        if move:
            self.statuses[game] = self._status(size, is_still_open)
            self._keep(game, packed.NO_MOVE if repeats_nothing else move)
        self._last_move, self.gains[game] = move, gain
        encoder.write(board, game, move)
        encoder.write_mask(board, game, size)
        has_action = self._mask_repeats(game, size) if self.masks_repeats else size > 0
        self.was_masked[game] = not move and action != codes.ABSENT and (has_action or action > 0)
        self.cards_home[game] = board.cards_home()
        if not has_action:  # Only a step can end an episode, and a sampler needs an action to pick.
            encoder.masks[game * encoder.actions] = True
            if self.statuses[game] == codes.PLAYING:
                self.statuses[game] = _CORNERED

    def _keep(self, game: int, move: int) -> None:
        """Make the position on the board the game's. Give NO_MOVE if no earlier one can return."""
        self.board.save(self._rows, game)
        if self.masks_repeats:
            if not move:
                self.visits.forget(game)
            self.visits.add(game, move)

    def _mask_repeats(self, game: int, size: int) -> bool:
        """Mask the actions that return to a position, and say whether any action is left."""
        board, encoder = self.board, self.encoder
        first = game * encoder.actions
        # Backwards, since an action that several moves share stands for the first of them.
        for index in range(size - 1, -1, -1):
            move = board.moves[index]
            at = first + encoder.action_of(board, move)
            encoder.masks[at] = not self.visits.is_repeated_by(game, move)
        return arrays.find(encoder.masks, True, first, first + encoder.actions) != codes.ABSENT

    def _leaves_the_past(self, move: int) -> bool:
        """An endless stock may come round again, but by then the player has seen its cards."""
        if (move & packed.DEALS) and self.board.deals_unseen_cards():
            return True
        return move != packed.NO_MOVE and never_comes_back(self.board, move)

    def _gain(self, move: int) -> int:
        if move & packed.TAKES_BACK:
            return -1
        return self.board.turns_a_card(move) + (
            packed.count(move) if move & packed.GOES_HOME else 0
        )

    def _can_be_undone(self, move: int) -> bool:
        if not (move & packed.FROM_PILE and (move & packed.TO_PILE)):
            return False
        if self.board.tables.has_house_rules:  # One might forbid the way back.
            return False
        return bits.has(
            self.board.tables.takes[self.board.beneath(move)], self.board.picked_up(move)
        )

    def _status(self, size: int, is_still_open: bool) -> int:
        if not size:
            return codes.WON if self.board.is_won() else codes.LOST
        return (
            codes.PLAYING if is_still_open or not self._stuck_check.is_stuck(size) else codes.STUCK
        )
