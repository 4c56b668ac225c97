"""Finding and rating the ways on, while some cards are unseen."""

import math
import operator
import random

from yukonrules import View
from yukonrules._core.search.planner import Planner
from yukonrules._core.search.postponing import shortened
from yukonrules._core.search.risks import Sampling, by_risk
from yukonrules._model.boards import board_of
from yukonrules._model.positions import unseen_of
from yukonrules._weights.planner import planner_weights

_NODES, _SAMPLES = 1000, 32  # At an effort of 1, with one deck.
_SAMPLED_PLANS, _ROUNDS = 16, 3
_FEWEST_NODES_FOR_NONE = 5000  # The planner searches at least so far before it finds no plan.
_MOST_PLANS = 20
# The log odds of a win in Yukon Kings: a constant, and what a cost of a thousand and an unseen card
# each add. ``tools/calibrate_ratings.py`` fits them.
CALIBRATION = 1.820, -0.497, 0.107
_LARGEST_EXPONENT = 700  # Or ``math.exp`` overflows.


def rated_lines(view: View, effort: float, rng: random.Random) -> list[tuple[list[int], float]]:
    """Return them best first."""
    unseen, effort = unseen_of(view), effort / view.variant.decks**2
    nodes = max(2, int(_NODES * effort))
    sampling = Sampling(_SAMPLED_PLANS, int(_SAMPLES * effort), _ROUNDS, True)
    with board_of(view) as board:
        planner = Planner(board, unseen, planner_weights(board.tables, len(unseen)))
        plans = planner.plans(nodes, max(2 * nodes, _FEWEST_NODES_FOR_NONE), 2 * _MOST_PLANS)
        plans = shortened(board, plans)[:_MOST_PLANS]
        ranked = by_risk(board, unseen, plans, sampling, int(rng.random() * 2**32))
    return [(plan.line, _chance(cost, len(unseen))) for plan, cost in ranked]


def _chance(cost: float, unseen: int) -> float:
    log_odds = sum(map(operator.mul, CALIBRATION, (1, cost / 1000, unseen)))
    return 1 / (1 + math.exp(min(-log_odds, _LARGEST_EXPONENT)))
