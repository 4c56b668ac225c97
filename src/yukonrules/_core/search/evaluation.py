"""An evaluation of a position is the sum of its features times weights. Lower is better.

The solver, the hints and SearchBot differ only in their weights. The features come in three groups,
each slower to count than the last, and a group is counted only if one of its features has a weight.
"""

from yukonrules._core.inline import arrays
from yukonrules._core.rules.board import Board
from yukonrules._core.search.arrangement import FEATURES as _ARRANGEMENT
from yukonrules._core.search.arrangement import Arrangement
from yukonrules._core.search.chances import FEATURES as _CHANCES
from yukonrules._core.search.chances import Chances
from yukonrules._core.search.delays import FEATURES as _DELAYS
from yukonrules._core.search.delays import Delays

FEATURES = [*_ARRANGEMENT, *_CHANCES, *_DELAYS]


class Evaluation:
    """Evaluates whatever position is on the board."""

    def __init__(self, board: Board, weights: dict[str, int], unseen: bytes) -> None:
        self._arrangement = Arrangement(board)
        self._arrangement_weights = _listed(weights, _ARRANGEMENT)
        self._has_chances = not weights.keys().isdisjoint(_CHANCES)
        if self._has_chances:
            self._chances = Chances(board, unseen)
            self._chance_weights = _listed(weights, _CHANCES)
        self._has_delays = not weights.keys().isdisjoint(_DELAYS)
        if self._has_delays:
            self._delays = Delays(board, unseen)
            self._delay_weights = _listed(weights, _DELAYS)

    def evaluate(self) -> int:
        self._arrangement.count()
        cost = _weighted_sum(self._arrangement_weights, self._arrangement.counts)
        if self._has_chances:
            self._chances.count(self._arrangement.blocks)
            cost += _weighted_sum(self._chance_weights, self._chances.counts)
        if self._has_delays:
            self._delays.count()
            cost += _weighted_sum(self._delay_weights, self._delays.counts)
        return cost

    def set_unseen(self, unseen: bytes) -> None:
        """Training calls this, which is quicker than to make a new evaluation for each plan."""
        self._chances.set_unseen(unseen)
        self._delays.set_unseen(unseen)

    def features(self) -> list[int]:
        """Return them in the order of FEATURES, for training. Every group must have a weight."""
        self.evaluate()
        return (
            list(self._arrangement.counts) + list(self._chances.counts) + list(self._delays.counts)
        )


def _listed(weights: dict[str, int], names: list[str]) -> arrays.Ints:
    listed = arrays.ints(len(names))
    for index in range(len(names)):
        listed[index] = weights.get(names[index], 0)
    return listed


def _weighted_sum(weights: arrays.Ints, counts: arrays.Ints) -> int:
    total = 0
    for index in range(len(weights)):
        total += weights[index] * counts[index]
    return total
