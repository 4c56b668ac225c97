"""Finding and rating the ways on, while some cards are unseen."""

import functools
import os
import zlib

from yukonrules import Rank, Variant, View
from yukonrules._catalog import YUKON
from yukonrules._core.bots.halving import find_candidates, halve
from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import Policy
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.pruning import Trait
from yukonrules._core.search.planner import Planner
from yukonrules._core.search.weights import weights_for
from yukonrules._model.boards import board_of, unseen_of
from yukonrules._model.variant import tables_of

# At an effort of 1.
_NODES, _SAMPLES, _CANDIDATES = 600, 3500, 5
_PATIENCE = 8  # With no plan yet, the planner goes on for this many times its nodes.
POLICY_FILE = os.path.join(os.path.dirname(__file__), "policy.bin")

RatedLines = list[tuple[list[int], float]]


def rated_lines(view: View, effort: float) -> RatedLines:
    """Return them best first."""
    if _is_classic(view.variant):
        with board_of(view) as board:
            if lines := _by_rollouts(board, unseen_of(view), effort):
                return lines
    with board_of(view) as board:
        planner = Planner(board, unseen_of(view), weights_for(board.tables))
        nodes = max(2, int(_NODES * effort))
        plans = planner.plans(nodes, _PATIENCE * max(nodes, _NODES))
    return [(line, -cost / 1000) for cost, line in plans]


def _by_rollouts(board: Board, unseen: bytes, effort: float) -> RatedLines:
    game, policy = Model(board, unseen), Policy(policy_weights())
    candidates, favorite = find_candidates(board, game), policy.choose(game)
    if not candidates:
        return []
    candidates.sort(key=lambda each: (each.action != favorite, -policy.appeal(game, each.action)))
    if game.is_free(candidates[0].action):
        candidates = [each for each in candidates if each.action == candidates[0].action]
    del candidates[max(2, round(_CANDIDATES * effort**0.25)) :]
    winner = halve(game, policy, candidates, int(_SAMPLES * effort))
    candidates.sort(key=lambda each: (each is not winner, each.lag))
    return [(each.line, max(0.0, winner.share() - each.lag)) for each in candidates]


def _is_classic(variant: Variant) -> bool:
    """Say whether these are the rules that the rollouts' model has. It never takes a card back."""
    builds_alike = (variant.build, variant.empty_pile_ranks) == (YUKON.build, (Rank.KING,))
    return builds_alike and tables_of(variant).traits in Trait.TAKE_BACKS


@functools.cache
def policy_weights() -> bytes:
    with open(POLICY_FILE, "rb") as file:
        return zlib.decompress(file.read())
