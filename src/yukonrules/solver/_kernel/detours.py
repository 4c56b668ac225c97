"""Shortening a win: drop a step, and the steps that then fail, if the rest still wins."""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import DOWN, LEGAL
from yukonrules._engine.rules import check
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import ABSENT

_MOST_FAILURES = 12  # A line that loses more steps than this hardly ever wins.
_MOST_WORK = 500_000  # In steps tried.


class Intent:
    """What a step was for, so that it can be made again when the cards lie elsewhere."""

    def __init__(self, board: Board, step: Step) -> None:
        self.step = step
        self.card = 0 if step.deals else board.picked_up(step)
        self.beneath = 0 if step.deals else board.beneath(step)
        self.onto = board.top(step.target)


class Shortener:
    def __init__(self, start: Board, line: list[Step]) -> None:
        self.start = start.snapshot()
        self.board = Board(start.tables, list(self.start))
        self.line = line
        self.intents: list[Intent] = []
        self.work = 0
        self.tried = 0  # How many steps of the line have been found necessary in this pass.
        self.before = self.start  # The position after those.
        self.length_at_start = len(line)
        self._note_intents()

    def advance(self) -> bool:
        """Try to drop one more step, and say whether it is worth going on."""
        if self.tried == len(self.line):
            if len(self.line) == self.length_at_start:
                return False
            self.tried, self.before, self.length_at_start = 0, self.start, len(self.line)
        board, step = self.board, self.line[self.tried]
        rest = None if step.goes_home and not board.tables.take_backs else self._win_without_next()
        if rest is None:
            board.restore(self.before)
            board.play(step)
            self.tried, self.before = self.tried + 1, board.snapshot()
        else:
            self.line[self.tried :] = rest
            self._note_intents()
        return self.work < _MOST_WORK

    def _note_intents(self) -> None:
        self.board.restore(self.before)
        del self.intents[self.tried :]
        for index in range(self.tried, len(self.line)):
            self.intents.append(Intent(self.board, self.line[index]))
            self.board.play(self.line[index])

    def _win_without_next(self) -> list[Step] | None:
        board = self.board
        board.restore(self.before)
        played: list[Step] = []
        failures = 0
        for index in range(self.tried + 1, len(self.intents)):
            intent = self.intents[index]
            step = self._step_for(intent)
            self.work += 1
            if step is not None:
                board.play(step)
                played.append(step)
                continue
            failures += 1
            if failures > _MOST_FAILURES or (intent.step.goes_home and not board.tables.take_backs):
                break
        return played if board.is_won() else None

    def _step_for(self, intent: Intent) -> Step | None:
        board, step = self.board, intent.step
        if step.deals or self._serves(intent, step.source, step.count, step.target):
            is_legal = (
                check(board.tables, board.piles, step.source, step.count, step.target) == LEGAL
            )
            return step if is_legal else None
        self.work += board.tables.decks
        target = self._target_for(intent)
        if target == ABSENT:
            return None
        found: Step | None = None
        for place in board.tables.givers:
            pile = board.piles[place.index]
            for count in range(1, len(pile) + 1 if intent.card in pile else 0):
                if pile[-count] == intent.card and not check(
                    board.tables, board.piles, place.index, count, target
                ):
                    found = board.step(place.index, count, target)
                    if board.beneath(found) % DOWN == intent.beneath % DOWN:
                        return found
        return found

    def _serves(self, intent: Intent, source: int, count: int, target: int) -> bool:
        pile = self.board.piles[source]
        return (
            count <= len(pile)
            and pile[-count] == intent.card
            and self.board.top(target) == intent.onto
        )

    def _target_for(self, intent: Intent) -> int:
        board, step = self.board, intent.step
        if board.top(step.target) == intent.onto:
            return step.target
        suit = board.tables.places[step.target].suit
        for place in board.tables.places:
            if place.area == step.target_area and place.suit == suit:
                if board.top(place.index) == intent.onto:
                    return place.index
        return ABSENT
