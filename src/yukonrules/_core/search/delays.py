"""The features that ask how long each card has to wait before it can leave, by ``Reach``.

The rounds are played twice: with the cards that the player has seen, and then on as if every
unseen card were uncovered. A card that cannot leave even then is likely to lose the game.
"""

from yukonrules._core.inline import arrays, bits, codes
from yukonrules._core.rules.board import Board
from yukonrules._core.search.reach import Reach

# There is a feature for each role of a face-up card with each wait, such as "key_after_2".
_ROLES = "key", "bottom", "inner", "outside", "settled"  # The first three are misfits.
_KEY, _BOTTOM, _INNER, _OUTSIDE, _SETTLED = range(len(_ROLES))
_ROUNDS = "after_0", "after_1", "after_2", "after_4"  # At least so many, and fewer than the next.
_WAITS = *_ROUNDS, *[f"{rounds}_with_unseen" for rounds in _ROUNDS], "never"
_WITH_UNSEEN, _NEVER, _WAIT_COUNT = len(_ROUNDS), len(_WAITS) - 1, len(_WAITS)

FEATURES = [f"{role}_{wait}" for role in _ROLES for wait in _WAITS]
FEATURES += [
    "deadlock",  # A card never leaves that is neither settled nor a King.
    "delay",  # a round that a card waits, face-down cards and the stock's too if they are known
    "misfit_delay",  # the same, for the cards that are not settled
    "rounds",
]
_DEADLOCK, _DELAY, _MISFIT_DELAY, _ALL_ROUNDS = range(len(FEATURES) - 4, len(FEATURES))


class Delays:
    def __init__(self, board: Board, unseen: bytes) -> None:
        self.counts = arrays.ints(len(FEATURES))
        self._reach = Reach(board)
        self.set_unseen(unseen)

    def set_unseen(self, unseen: bytes) -> None:
        self._unseen = 0
        for card in unseen:
            self._unseen |= bits.bit(card)

    def count(self) -> None:
        reach = self._reach
        reach.start()
        reach.play_rounds(False)
        rounds_with_seen = reach.round
        if self._unseen:
            reach.suppose_uncovered(self._unseen)
            reach.play_rounds(False)
        arrays.fill(self.counts, 0)
        self.counts[_ALL_ROUNDS] = reach.round
        for slot in range(1, reach.slots.size):
            if (reach.slots.card[slot] & codes.FACE) < codes.DECK_SIZE:
                self._count_card(slot, rounds_with_seen)

    def _count_card(self, slot: int, rounds_with_seen: int) -> None:
        slots, rounds = self._reach.slots, self._reach.left_in[slot]
        card, role = slots.card[slot], self._role(slot)
        if rounds == codes.ABSENT:
            wait = _NEVER
            if role != _SETTLED and not bits.has(self._reach.tables.run_starts, card & codes.FACE):
                self.counts[_DEADLOCK] = 1
        else:
            self.counts[_DELAY] += rounds
            self.counts[_MISFIT_DELAY] += rounds if role != _SETTLED else 0
            wait = 0
            if rounds >= rounds_with_seen:
                wait, rounds = _WITH_UNSEEN, rounds - rounds_with_seen
            wait += min(bits.highest(rounds) + 1, _WITH_UNSEEN - 1)
        if card < codes.DOWN and slots.area[slot] != codes.STOCK:
            self.counts[role * _WAIT_COUNT + wait] += 1

    def _role(self, slot: int) -> int:
        slots = self._reach.slots
        if slots.area[slot] != codes.PILE:
            return _OUTSIDE
        beneath, card = slots.card[slot - 1], slots.card[slot]
        if card < codes.DOWN and bits.has(self._reach.tables.settles[beneath], card):
            return _SETTLED
        return _KEY if beneath >= codes.DOWN else _BOTTOM if beneath == codes.FLOOR else _INNER
