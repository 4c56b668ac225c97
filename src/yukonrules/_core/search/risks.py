"""Ranking the planner's plans anew, by testing them in samples of the unseen cards.

The evaluation only guesses what the unseen cards may do to a plan. In a sample the dead-end test
can tell, and a playout shows how much is within easy reach. The samples are shared out by
successive halving: after each round the worse half of the plans drops out, and so does any plan
that is too far behind to catch up.
"""

import itertools
import math
from typing import NamedTuple

from yukonrules._core.rules.board import Board
from yukonrules._core.search.planner import Plan
from yukonrules._core.search.rating import Rater, Tally

# A cost of a thousand divides the odds of a win by e.
_LOSS_COST = 2000  # Of being alive in e times fewer samples.
_PROGRESS_GAIN = 8000  # Of playouts that go the whole way.
_NEAR = 2500  # A plan that costs so much more than the best is not sampled.
_NOISE = 4000  # What chance may add to a difference of costs, times the root of the samples.


class Sampling(NamedTuple):
    plans: int  # The most that are sampled.
    samples: int  # In the first round. Each later one has twice as many.
    rounds: int
    with_playouts: bool


class _Trial:
    def __init__(self, plan: Plan, with_playouts: bool) -> None:
        self.plan, self.cost = plan, float(plan.cost)
        self.line, self.outlook = Tally(plan.line, False), Tally(plan.outlook, with_playouts)

    def update(self, samples: int) -> None:
        # Two more samples are counted as alive, so that a few deaths decide nothing.
        alive = (self.line.alive + 2) * (self.outlook.alive + 2) / (samples + 2) ** 2
        self.cost = self.plan.cost - _LOSS_COST * math.log(alive)
        if self.outlook.with_playouts:  # Halfway is neutral, as for a plan that is not sampled.
            self.cost -= _PROGRESS_GAIN * (self.outlook.progress / samples - 0.5)


def by_risk(
    board: Board, unseen: bytes, plans: list[Plan], sampling: Sampling, seed: int
) -> list[tuple[Plan, float]]:
    """Return the plans with their new costs, best first. The board is left as it was."""
    if not (plans and sampling.samples):
        return [(plan, plan.cost) for plan in plans]
    left = sum([plan.cost < plans[0].cost + _NEAR for plan in plans[: sampling.plans]])
    trials = [_Trial(plan, sampling.with_playouts) for plan in plans]
    rater, played = Rater(board, unseen, seed), 0
    for number in range(sampling.rounds):
        samples = sampling.samples * 2**number
        rater.rate([tally for t in trials[:left] for tally in (t.line, t.outlook)], samples)
        played += samples
        for trial in trials[:left]:
            trial.update(played)
        trials[:left] = sorted(trials[:left], key=lambda trial: trial.cost)
        limit = trials[0].cost + _NOISE / math.sqrt(played)
        left = sum([trial.cost < limit for trial in trials[: max(2, (left + 1) // 2)]])
        if left == 1:
            break
    # A plan that dropped out early must not look better than one that stayed in.
    costs = itertools.accumulate([trial.cost for trial in trials], max)
    return [(trial.plan, cost) for trial, cost in zip(trials, costs, strict=True)]
