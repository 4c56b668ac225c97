"""The games of an environment, stepped together."""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import PILE
from yukonrules._engine.rules import generate
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import Tables
from yukonrules._search.stuck import StuckCheck
from yukonrules.gym._kernel.encoder import Encoder

PLAYING, WON, LOST, STUCK = range(4)
STATUS_NAMES = ("playing", "won", "lost", "stuck")

# An outcome is these bytes. A gain is one more than the cards turned or sent home, less any taken
# back. The cards home take two bytes, the lower first.
STATUS, MASKED, GAIN, CARDS_HOME_LOW, CARDS_HOME_HIGH, OUTCOME_SIZE = range(6)
WAIT = -1  # In place of an action, for a game that has just been dealt.


class Episodes:
    def __init__(self, tables: Tables, games: int, keeps_lines: bool) -> None:
        self.encoder = Encoder(tables, games)
        self.board = Board(tables, [])
        self.stuck_check = StuckCheck(self.board)
        self.positions: list[list[bytes]] = [[] for _ in range(games)]
        self.statuses = bytearray(games)
        self.keeps_lines = keeps_lines
        self.lines: list[list[Step]] = [[] for _ in range(games)]
        # What the last call of ``step`` wrote.
        self.masks = bytearray()
        self.outcomes = bytearray()

    def start(self, game: int, position: tuple[bytes, ...]) -> int:
        """Begin a game, and return its status."""
        self.positions[game] = self.board.piles = list(position)
        self.lines[game] = []
        status = self.statuses[game] = self._status(self._steps(), False)
        return status

    def step(self, actions: list[int]) -> None:
        """Play an action in each game: one in the action space, or WAIT."""
        board, encoder = self.board, self.encoder
        masks = self.masks = bytearray(len(actions) * encoder.actions)
        outcomes = self.outcomes = bytearray(len(actions) * OUTCOME_SIZE)
        for game in range(len(actions)):
            board.piles, at = self.positions[game], game * OUTCOME_SIZE
            step = None if actions[game] == WAIT else encoder.step_of(board, actions[game])
            gain, can_be_undone = 0, False
            if step is not None:
                if not step.deals:
                    gain = board.turns_a_card(step) + step.count * step.goes_home - step.takes_back
                    is_shuttle = step.source_area == PILE and step.target_area == PILE
                    can_be_undone = is_shuttle and board.starts_fitting(step)
                board.play(step)
                if self.keeps_lines:
                    self.lines[game].append(step)
            steps = self._steps()
            if step is not None:
                # A step that can be undone leaves the same positions within reach.
                is_free = can_be_undone and self.statuses[game] == PLAYING
                self.statuses[game] = self._status(steps, is_free)
            encoder.write(board, game, step)
            encoder.unmask(board, steps, masks, game)
            if not steps:  # Only a step can end an episode, and a sampler needs one to pick.
                masks[game * encoder.actions] = True
            cards_home = board.cards_home()
            outcomes[at + STATUS], outcomes[at + GAIN] = self.statuses[game], gain + 1
            outcomes[at + MASKED] = (
                step is None and actions[game] != WAIT and bool(steps or actions[game])
            )
            outcomes[at + CARDS_HOME_LOW], outcomes[at + CARDS_HOME_HIGH] = (
                cards_home & 255,
                cards_home >> 8,
            )

    def _steps(self) -> list[Step]:
        return generate(self.board.tables, self.board.piles, self.board.tables.steps, False)

    def _status(self, steps: list[Step], is_free: bool) -> int:
        if not steps:
            return WON if self.board.is_won() else LOST
        return PLAYING if is_free or not self.stuck_check.is_stuck(steps) else STUCK
