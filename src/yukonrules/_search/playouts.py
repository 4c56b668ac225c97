"""Quick games by a simple player who never looks at a face-down card."""

from yukonrules._engine.board import Board
from yukonrules._engine.codes import DOWN, FLOOR, PILE, SUITS
from yukonrules._engine.hiding import unmasked
from yukonrules._engine.native import zeros
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import ABSENT
from yukonrules._search.dice import Dice

# How much the player likes each kind of step. One with no appeal is never played.
_KIND = 1 << 16
_HOME, _SETTLE, _TURN, _SAFE = _KIND, 2 * _KIND, 3 * _KIND, 4 * _KIND
_A_CARD_DEEPER = 120
_CHANCE = 256
_MOST_STEPS = 512  # Of one position, that are looked at for gains.
_MOST_SHUTTLES = 4  # In a row.
_STEPS_A_CARD = 200  # The steps looked at in one game. Only an odd variant needs so many.


class Playouts:
    """It plays a safe step if there is one. Else it turns a card, settles one or sends one home.

    Failing those it moves a card aside to free the one beneath, or deals, or gives up.
    """

    def __init__(self, start: Board, unseen: bytes, seed: int) -> None:
        """Each game puts the ``unseen`` cards in the UNKNOWN ones' places in a new order."""
        self.start = start.snapshot()
        self.board = Board(start.tables, list(self.start))
        self.unseen = bytearray(unseen)
        self.dice = Dice(seed)
        self.appeals = zeros(_MOST_STEPS)
        # The totals of all games so far.
        self.wins = 0
        self.moves = 0
        self.gains = 0

    def play(self, games: int) -> None:
        for _ in range(games):
            self.dice.shuffle(self.unseen)
            self.board.piles = unmasked(self.start, self.unseen)
            self._play_one()
            self.wins += self.board.is_won()

    def _play_one(self) -> None:
        board, tables = self.board, self.board.tables
        shuttles = deals = 0
        work = _STEPS_A_CARD * tables.cards * tables.decks
        while work > 0:
            steps = board.steps()
            work -= len(steps) + 1
            if self._play_gains(steps):
                shuttles = deals = 0
                continue
            step = self._opening(steps) if shuttles < _MOST_SHUTTLES else None
            shuttles += 1
            if step is None:
                if not steps or not steps[-1].deals or deals > self._deals_a_pass():
                    return
                step, shuttles, deals = steps[-1], 0, deals + 1
            board.play(step)
            self.moves += 1

    def _play_gains(self, steps: list[Step]) -> bool:
        """Play, best first, the gains of the best kind that touch different places."""
        appeals, kind = self.appeals, 0
        size = min(len(steps), _MOST_STEPS)
        for index in range(size):
            appeals[index] = self._appeal_of_gain(steps[index])
            kind = max(kind, appeals[index] // _KIND)
        while kind:
            best = 0
            for index in range(1, size):
                best = index if appeals[index] > appeals[best] else best
            if appeals[best] < kind * _KIND:
                break
            played = steps[best]
            self._gain(played)
            for index in range(size):
                step = steps[index]
                if step.source in (played.source, played.target) or step.target in (
                    played.source,
                    played.target,
                ):
                    appeals[index] = 0
        if kind == _SAFE // _KIND:
            self._send_safe_cards_home()
        return kind > 0

    def _send_safe_cards_home(self) -> None:
        board, before = self.board, -1
        while self.moves != before:
            before = self.moves
            for step in board.steps_home():
                # Another copy may have gone to its foundation meanwhile.
                if len(board.piles[step.target]) == board.top(
                    step.source
                ) // SUITS and board.is_safe(step):
                    self._gain(step)

    def _gain(self, step: Step) -> None:
        self.board.play(step)
        self.moves += 1
        self.gains += 1

    def _appeal_of_gain(self, step: Step) -> int:
        board = self.board
        if step.deals or step.takes_back:
            return 0
        if step.goes_home and board.is_safe(step):
            return _SAFE
        if board.turns_a_card(step):
            depth = len(board.piles[step.source]) - step.count
            return _TURN + _A_CARD_DEEPER * depth + self.dice.below(_CHANCE)
        if step.goes_home:
            return _HOME + self.dice.below(_CHANCE)
        if board.starts_settled(step) or not board.ends_settled(step):
            return 0
        return _SETTLE + self.dice.below(_CHANCE)

    def _opening(self, steps: list[Step]) -> Step | None:
        """Return a step that uncovers a card which can go home or take an unsettled one."""
        board = self.board
        chosen: Step | None = None
        found, unsettled = 0, self._unsettled_cards() if steps else 0
        for step in steps:
            if step.deals or step.takes_back:
                continue
            beneath = board.beneath(step)
            wanted = board.tables.accepted[beneath] & unsettled & ~(1 << board.picked_up(step))
            if board.is_awaited(beneath) or (wanted and step.source_area == PILE):
                found += 1
                if not self.dice.below(found):
                    chosen = step
        return chosen

    def _unsettled_cards(self) -> int:
        tables, cards = self.board.tables, 0
        for place in tables.in_play:
            pile, beneath = self.board.piles[place.index], FLOOR
            if place.area != PILE:
                cards |= 1 << pile[-1] if pile else 0
                continue
            for card in pile:
                if card < DOWN and not tables.settled[DOWN * beneath + card]:
                    cards |= 1 << card
                beneath = card
        return cards

    def _deals_a_pass(self) -> int:
        tables, piles = self.board.tables, self.board.piles
        if tables.waste == ABSENT:
            return tables.cards
        return 2 * (len(piles[tables.stock]) + len(piles[tables.waste])) // tables.draw + 2
