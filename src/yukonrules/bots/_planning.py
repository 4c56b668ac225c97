"""Choosing among the ways to see a new card."""

import functools
import os

from yukonrules._engine.codes import CARDS_HOME, UNKNOWN
from yukonrules._engine.tables import Tables
from yukonrules._model.boards import board_of
from yukonrules._model.positions import View, unseen_of
from yukonrules._model.variant import tables_of
from yukonrules._rules.catalog import YUKON
from yukonrules.bots._costs import costs_for
from yukonrules.bots._kernel.judge import Costs
from yukonrules.bots._kernel.network import ODDS_SCALE, Network
from yukonrules.bots._kernel.planner import Node, Planner

# At an effort of 1.
_JUDGED_NODES, _NETWORK_NODES, _NODES_AFTER_A_CARD, _FINALISTS = 600, 200, 25, 5
_PATIENCE = 8  # With no plan yet, a search goes on for this many times its nodes.
_CONTENDS = 0.06  # A plan is a finalist only if its chance is within this of the best.
_CERTAIN = 1 << 20  # A chance of 1.


def rated_plans(view: View, effort: float) -> list[tuple[Node, float]]:
    """Return the ends of lines that show a card, best first, each with its rating."""
    board, unseen = board_of(view), unseen_of(view)
    network = _network() if _is_classic(board.tables) else None
    planner = Planner(board, Costs(costs_for(board.tables)), network)
    nodes = _scaled(_JUDGED_NODES if network is None else _NETWORK_NODES, effort)
    most_nodes = _PATIENCE * max(nodes, _JUDGED_NODES)
    plans = sorted(planner.search(board.snapshot(), unseen, nodes, most_nodes), key=_cost)
    if network is None:
        return [(plan, -plan.cost / 1000) for plan in plans]
    chances = [_chance(plan) for plan in plans]
    finalists = sum(chance >= chances[0] - _CONTENDS * _CERTAIN for chance in chances)
    finalists = min(finalists, round(_FINALISTS * effort**0.5))
    if finalists > 1 and len(unseen) > 2:
        nodes = _scaled(_NODES_AFTER_A_CARD, effort**0.5)
        deeper = [
            _chance_after_any_card(planner, plan, unseen, nodes) for plan in plans[:finalists]
        ]
        chances = deeper + [min(chance, *deeper) for chance in chances[finalists:]]
    rated = [(plan, chance / _CERTAIN) for plan, chance in zip(plans, chances, strict=True)]
    return sorted(rated, key=lambda pair: -pair[1])


def _chance_after_any_card(planner: Planner, plan: Node, unseen: bytes, nodes: int) -> int:
    """Average, over each card that might turn up, the chance of the best plan after it."""
    total = 0
    for card in unseen:
        known = bytes([card])
        position = tuple([pile.replace(bytes([UNKNOWN]), known) for pile in plan.position])
        plans = planner.search(position, unseen.replace(known, b""), nodes, _PATIENCE * nodes)
        total += _chance(min(plans, key=_cost)) if plans else 0
    return total // len(unseen)


def _chance(plan: Node) -> int:
    # Powers by multiplication, since exp() may differ in its last digit between machines.
    odds = 1 + max(-12 * ODDS_SCALE, min(plan.cost, 12 * ODDS_SCALE)) / (ODDS_SCALE << 12)
    for _ in range(12):
        odds *= odds
    return int(_CERTAIN / (1 + odds))


def _cost(plan: Node) -> int:
    return plan.cost


def _scaled(nodes: int, effort: float) -> int:
    return max(2, int(nodes * effort))


def _is_classic(tables: Tables) -> bool:
    """Say whether these are the rules that the network has learned."""
    classic = tables_of(YUKON)
    shape = tables.piles, len(tables.places), tables.decks, tables.goal
    return (
        shape == (classic.piles, len(classic.places), 1, CARDS_HOME)
        and tables.takes == classic.takes
    )


@functools.cache
def _network() -> Network:
    with open(os.path.join(os.path.dirname(__file__), "network.bin"), "rb") as file:
        return Network(file.read())
