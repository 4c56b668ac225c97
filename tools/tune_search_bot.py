"""Tunes the costs of SearchBot's judge by self-play, and prints them for bots/_costs.py.

    python tools/tune_search_bot.py canberra raw-prawn

Each deal is played twice, with every cost nudged one way and then the other. The costs drift toward
the side that won. It trains on deals from 10**12, which no reported figure uses.
"""

import argparse
import random
import time

from yukonrules import deal, get_variant
from yukonrules._engine.board import Board
from yukonrules._engine.hiding import masked, unseen_cards
from yukonrules._model.boards import board_of
from yukonrules._model.variant import tables_of
from yukonrules.bots._costs import costs_for
from yukonrules.bots._kernel.judge import Costs
from yukonrules.bots._kernel.planner import Planner
from yukonrules.solver._budget import Budget
from yukonrules.solver._solve import Verdict, decide

FIRST_DEAL = 10**12


def wins(costs, state, nodes):
    table, costs = board_of(state, peek=True), Costs({k: round(v) for k, v in costs.items()})
    while len(unseen := unseen_cards(table.tables, table.snapshot())) > 1:
        view = Board(table.tables, masked(table.tables, table.snapshot()))
        if not (plans := Planner(view, unseen, costs).search(nodes, 8 * nodes)):
            return False
        for step in min(plans, key=lambda plan: plan.cost).line():
            table.play(step)
    return decide(table, Budget(None, 4 * nodes))[0] is Verdict.WINNABLE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", type=get_variant, help="of one kind")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--nodes", type=int, default=60)
    parser.add_argument("--rate", type=float, default=0.1)
    args = parser.parse_args()

    rng, costs, results = random.Random(0), costs_for(tables_of(args.variants[0])), []
    while (time_left := 1 - time.process_time() / args.seconds) > 0:
        nudges = {name: rng.choice((-1, 1)) * (30 + abs(cost) / 4) for name, cost in costs.items()}
        state = deal(rng.choice(args.variants), FIRST_DEAL + rng.randrange(10**9))
        up, down = (
            wins(
                {name: cost + sign * nudges[name] for name, cost in costs.items()},
                state,
                args.nodes,
            )
            for sign in (1, -1)
        )
        results += [up, down]
        pull = (up - down) * args.rate * (0.1 + time_left)
        costs = {name: cost + pull * nudges[name] for name, cost in costs.items()}
    third = len(results) // 3
    print(f"{len(results)} games: {sum(results[:third]) / third:.1%} won at first, then ", end="")
    print(f"{sum(results[-third:]) / third:.1%}")
    print({name: round(cost) for name, cost in costs.items()})


if __name__ == "__main__":
    main()
