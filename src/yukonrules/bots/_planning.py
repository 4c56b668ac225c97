"""Finding and rating the ways on, while some cards are unseen."""

import functools
import os

from yukonrules import Rank, Variant, View
from yukonrules._catalog import YUKON
from yukonrules._core.bots.halving import find_candidates, halve
from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import SHAPE, Policy
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.pruning import Trait, traits_of
from yukonrules._core.search.planner import Planner
from yukonrules._model.boards import board_of
from yukonrules._model.positions import unseen_of
from yukonrules._model.variant import tables_of
from yukonrules._weights.files import WeightsFile
from yukonrules._weights.planner import planner_weights
from yukonrules.bots._risks import by_risk

POLICY_FILE = WeightsFile(
    os.path.join(os.path.dirname(__file__), "policy.bin"), "policy", "B", SHAPE
)

# At an effort of 1.
_ROLLOUTS, _CANDIDATES = 3500, 5  # In classic Yukon.
_NODES, _SAMPLES = 2000, 32  # In other games, with one deck.

_FEWEST_NODES_FOR_NONE = 5000  # The planner searches at least so far before it finds no plan.
_MOST_PLANS = 20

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
    ranked = by_risk(board, unseen, plans, int(_SAMPLES * effort))
    return [(plan.line, -cost / 1000) for plan, cost in ranked]


@functools.lru_cache(maxsize=64)
def _is_classic(variant: Variant) -> bool:
    """Say whether these are the rules that the rollouts' model has. It never takes a card back."""
    builds_alike = (variant.build, variant.empty_pile_ranks) == (YUKON.build, (Rank.KING,))
    return builds_alike and traits_of(tables_of(variant)) in Trait.TAKE_BACKS | Trait.ANY_FOUNDATION


policy_weights = functools.cache(POLICY_FILE.read)
