"""Tunes the planner's weights by self-play, and prints them for _core/search/weights.py.

    python tools/tune_search_bot.py canberra raw-prawn

Each deal is played twice, with every weight nudged one way and then the other. The weights drift
toward the side that won (SPSA). It trains on deals from 10**12, which no reported figure uses.
"""

import argparse
import functools
import random
import time

from yukonrules import apply, deal, get_variant
from yukonrules._core.search.planner import Planner
from yukonrules._core.search.weights import kind_of, weights_for
from yukonrules._model.boards import board_of, moves_of, unseen_of
from yukonrules._model.variant import tables_of
from yukonrules.solver._budget import Budget
from yukonrules.solver._solve import Verdict, decide

FIRST_DEAL = 10**12


def wins(weights, state, nodes):
    """Follow the planner until every card is known, and leave the rest to the solver."""
    weights = rounded(weights)
    while len(unseen := unseen_of(state)) > 1:
        with board_of(state) as board:
            plans = Planner(board, unseen, weights).plans(nodes, 8 * nodes)
            if not plans:
                return False
            _, best_line = plans[0]
            state = functools.reduce(apply, moves_of(board, best_line), state)
    return decide(state, Budget(None, 4 * nodes))[0] is Verdict.WINNABLE


def nudged(weights, nudges, scale):
    return {name: weight + scale * nudges[name] for name, weight in weights.items()}


def rounded(weights):
    return {name: round(weight) for name, weight in weights.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", type=get_variant, help="of one kind")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--nodes", type=int, default=60)
    parser.add_argument("--rate", type=float, default=0.1)
    args = parser.parse_args()

    tables = tables_of(args.variants[0])
    rng, weights, results = random.Random(0), weights_for(tables), []
    while (time_left := 1 - time.process_time() / args.seconds) > 0 or len(results) < 3:
        nudges = {name: rng.choice((-1, 1)) * (30 + abs(w) / 4) for name, w in weights.items()}
        state = deal(rng.choice(args.variants), FIRST_DEAL + rng.randrange(10**9))
        up, down = (wins(nudged(weights, nudges, sign), state, args.nodes) for sign in (1, -1))
        results += [up, down]
        weights = nudged(weights, nudges, (up - down) * args.rate * (0.1 + max(time_left, 0)))
    third = len(results) // 3
    print(f"{len(results)} games: {sum(results[:third]) / third:.1%} won at first, then ", end="")
    print(f"{sum(results[-third:]) / third:.1%}")
    print(f"{kind_of(tables)}: {rounded(weights)}")


if __name__ == "__main__":
    main()
