"""Finding and rating the ways on, while some cards are unseen."""

import functools
import math
import os

from yukonrules import Rank, Variant, View
from yukonrules._catalog import YUKON
from yukonrules._core.bots.halving import find_candidates, halve
from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import SHAPE, Policy
from yukonrules._core.bots.rating import Rater, Tally
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.pruning import Trait
from yukonrules._core.search.planner import Plan, Planner
from yukonrules._model.boards import board_of, unseen_of
from yukonrules._model.variant import tables_of
from yukonrules._weights.files import WeightsFile
from yukonrules._weights.planner import planner_weights

POLICY_FILE = WeightsFile(
    os.path.join(os.path.dirname(__file__), "policy.bin"), "policy", "B", SHAPE
)

# At an effort of 1.
_ROLLOUTS, _CANDIDATES = 3500, 5  # In classic Yukon.
_NODES, _SAMPLES = 2000, 64  # In other games, with one deck.

_FEWEST_NODES_FOR_NONE = 5000  # The planner searches at least so far before it finds no plan.
_MOST_PLANS = 20
# The best few plans are sampled, if their costs are near enough to the least to overtake it.
_SAMPLED_PLANS, _NEAR = 8, 1000
_LOSS_COST = 500  # Of being alive in e times fewer samples.
_WIN_COST = 0

RatedLines = list[tuple[list[int], float]]


def rated_lines(view: View, effort: float) -> RatedLines:
    """Return them best first."""
    lines = []
    if _is_classic(view.variant):
        with board_of(view) as board:
            lines = _by_rollouts(board, unseen_of(view), effort)
    with board_of(view) as board:
        return (lines or _by_planning(board, unseen_of(view), effort))[:_MOST_PLANS]


def _by_rollouts(board: Board, unseen: bytes, effort: float) -> RatedLines:
    game, policy = Model(board, unseen), Policy(policy_weights())
    candidates, favorite = find_candidates(board, game), policy.choose(game)
    if not candidates:
        return []
    candidates.sort(key=lambda each: (each.action != favorite, -policy.appeal(game, each.action)))
    if game.is_free(candidates[0].action):
        candidates = [each for each in candidates if each.action == candidates[0].action]
    del candidates[max(2, round(_CANDIDATES * effort**0.25)) :]
    winner = halve(game, policy, candidates, int(_ROLLOUTS * effort))
    candidates.sort(key=lambda each: (each is not winner, each.lag))
    return [(each.line, max(0.0, winner.share() - each.lag)) for each in candidates]


def _by_planning(board: Board, unseen: bytes, effort: float) -> RatedLines:
    effort /= board.tables.decks**2
    planner = Planner(board, unseen, planner_weights(board.tables, False))
    nodes = max(2, int(_NODES * effort))
    plans = planner.plans(nodes, max(2 * nodes, _FEWEST_NODES_FOR_NONE), _MOST_PLANS)
    near = [plan for plan in plans[:_SAMPLED_PLANS] if plan.cost < plans[0].cost + _NEAR]
    risks = _risks(board, unseen, near, int(_SAMPLES * effort))
    risks += [max(risks, default=0)] * (len(plans) - len(near))
    rated = [
        (plan.line, -(plan.cost + risk) / 1000) for plan, risk in zip(plans, risks, strict=True)
    ]
    return sorted(rated, key=lambda each: -each[1])


def _risks(board: Board, unseen: bytes, plans: list[Plan], samples: int) -> list[int]:
    """Return what it should cost each plan that it, or its outlook, loses in some samples.

    The evaluation only guesses where the unseen cards may lie. In a sample that can be tested.
    """
    if len(plans) < 2 or not samples:
        return [0] * len(plans)
    pairs = [(Tally(plan.line), Tally(plan.outlook)) for plan in plans]
    tallies = [tally for pair in pairs for tally in pair]
    Rater(board, unseen, len(unseen)).rate(tallies, samples, _WIN_COST > 0)

    def risk(tally: Tally) -> int:
        return round(
            _LOSS_COST * math.log((samples + 2) / (tally.alive + 2))
            - _WIN_COST
            * (math.log((tally.wins + 4) / (samples + 4)) + 10 * tally.progress / samples)
        )

    return [risk(line) + risk(outlook) for line, outlook in pairs]


def _is_classic(variant: Variant) -> bool:
    """Say whether these are the rules that the rollouts' model has. It never takes a card back."""
    builds_alike = (variant.build, variant.empty_pile_ranks) == (YUKON.build, (Rank.KING,))
    return builds_alike and tables_of(variant).traits in Trait.TAKE_BACKS


policy_weights = functools.cache(POLICY_FILE.read)
