"""Finding and rating the ways on, while some cards are unseen."""

import functools
import os
import zlib

from yukonrules._catalog import YUKON
from yukonrules._engine.board import Board
from yukonrules._engine.codes import CARDS_HOME
from yukonrules._engine.steps import Step
from yukonrules._engine.tables import Tables
from yukonrules._model.variant import tables_of
from yukonrules.bots._costs import costs_for
from yukonrules.bots._kernel.judge import Costs
from yukonrules.bots._kernel.planner import Planner
from yukonrules.bots._kernel.policy import Policy
from yukonrules.bots._kernel.race import race
from yukonrules.bots._kernel.rehearsal import Rehearsal
from yukonrules.bots._kernel.staging import runners_on

# At an effort of 1.
_NODES, _GUESSES = 600, 3500
_MOST_RUNNERS = 5
_PATIENCE = 8  # With no plan yet, the planner goes on for this many times its nodes.
POLICY_FILE = os.path.join(os.path.dirname(__file__), "policy.bin")

RatedLines = list[tuple[list[Step], float]]


def rated_lines(board: Board, unseen: bytes, effort: float) -> RatedLines:
    """Return them best first."""
    start = board.snapshot()
    lines = _rehearsed(board, unseen, effort) if _is_classic(board.tables) else []
    board.restore(start)
    return lines or _judged(board, unseen, effort, costs_for(board.tables))


def _judged(board: Board, unseen: bytes, effort: float, costs: dict[str, int]) -> RatedLines:
    nodes = max(2, int(_NODES * effort))
    plans = Planner(board, unseen, Costs(costs)).search(nodes, _PATIENCE * max(nodes, _NODES))
    return [(plan.line(), -plan.cost / 1000) for plan in sorted(plans, key=lambda plan: plan.cost)]


def _rehearsed(board: Board, unseen: bytes, effort: float) -> RatedLines:
    game, policy = Rehearsal(board, unseen), Policy(_weights())
    runners, favorite = runners_on(board, game), policy.choose(game)
    if not runners:
        return []
    runners.sort(key=lambda runner: (runner.act != favorite, -policy.appeal(game, runner.act)))
    if policy.is_free(game, runners[0].act):
        runners = [runner for runner in runners if runner.act == runners[0].act]
    del runners[max(2, round(_MOST_RUNNERS * effort**0.25)) :]
    winner = race(game, policy, runners, int(_GUESSES * effort))
    runners.sort(key=lambda runner: (runner is not winner, runner.lag))
    return [(runner.line, max(0.0, winner.share() - runner.lag)) for runner in runners]


def _is_classic(tables: Tables) -> bool:
    """Say whether these are the rules that rehearsals have."""
    has_piles_alone = len(tables.places) == tables.piles + tables.foundations
    is_plain = has_piles_alone and tables.decks == 1 and tables.goal == CARDS_HOME
    return is_plain and tables.takes == tables_of(YUKON).takes


@functools.cache
def _weights() -> bytes:
    with open(POLICY_FILE, "rb") as file:
        return zlib.decompress(file.read())
