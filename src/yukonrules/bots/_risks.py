"""Ranking the planner's plans anew, by testing them in samples of the unseen cards.

The evaluation only guesses what the unseen cards may do to a plan. In a sample the dead-end test
can tell, and a playout shows how much is within easy reach. The samples are shared out by
successive halving: after each round the worse half of the plans drops out.
"""

import itertools
import math

from yukonrules._core.bots.rating import Rater, Tally
from yukonrules._core.rules.board import Board
from yukonrules._core.search.planner import Plan

# A cost of a thousand divides the odds of a win by e.
_LOSS_COST = 2000  # Of being alive in e times fewer samples.
_PROGRESS_GAIN = 8000  # Of playouts that go the whole way.
_SAMPLED_PLANS, _NEAR = 16, 2500  # A plan that costs so much more than the best is not sampled.
_ROUNDS = 3


class _Trial:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.cost = plan, float(plan.cost)
        self.line, self.outlook = Tally(plan.line), Tally(plan.outlook)

    def update(self, samples: int) -> None:
        # Two more samples are counted as alive, so that a few deaths decide nothing.
        alive = (self.line.alive + 2) * (self.outlook.alive + 2) / (samples + 2) ** 2
        progress = self.outlook.progress / samples
        self.cost = self.plan.cost - _LOSS_COST * math.log(alive) + _PROGRESS_GAIN * (1 - progress)


def by_risk(
    board: Board, unseen: bytes, plans: list[Plan], samples: int
) -> list[tuple[Plan, float]]:
    """Return the plans with their new costs, best first. ``samples`` is for the first round."""
    trials = [*map(_Trial, plans)]
    left = sum([plan.cost < plans[0].cost + _NEAR for plan in plans[:_SAMPLED_PLANS]])
    # With one seed, the two draw the same samples.
    of_lines, of_outlooks = [Rater(board, unseen, len(unseen)) for _ in range(2)]
    played = 0
    for more in [samples * 2**number for number in range(_ROUNDS if samples and left > 1 else 0)]:
        of_lines.rate([trial.line for trial in trials[:left]], more, False)
        of_outlooks.rate([trial.outlook for trial in trials[:left]], more, True)
        played += more
        for trial in trials[:left]:
            trial.update(played)
        trials[:left] = sorted(trials[:left], key=lambda trial: trial.cost)
        left = max(2, (left + 1) // 2)
    # A plan that dropped out early must not look better than one that stayed in.
    costs = itertools.accumulate([trial.cost for trial in trials], max)
    return [(trial.plan, cost) for trial, cost in zip(trials, costs, strict=True)]
