"""Tunes the solver's weights by hill climbing, and prints them for solver/_weights.py.

    python benchmarks/tune_solver.py yukon

It trains on deals from 1,000,001, which no reported figure uses.
"""

import argparse
import math
import random

from yukonrules import deal, get_variant
from yukonrules.solver._kernel.codes import FOUND
from yukonrules.solver._kernel.position import encode
from yukonrules.solver._kernel.rules import Rules
from yukonrules.solver._kernel.search import Search
from yukonrules.solver._weights import Weights, weights_for

FIRST_DEAL = 1_000_001


def effort(weights, deals, nodes):
    """Return the mean logarithm of the nodes to a win. A miss counts as ten times the limit."""
    total = 0
    for search, cells in deals:
        before = search.nodes
        won = (search.start(cells, weights, 0) or search.run(nodes)) == FOUND
        total += math.log(search.nodes - before if won else 10 * nodes)
    return total / len(deals)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", type=get_variant)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--nodes", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=200)
    args = parser.parse_args()

    deals = []
    for variant in args.variants:
        search = Search(Rules(variant))
        deals += [(search, encode(deal(variant, FIRST_DEAL + n))) for n in range(args.deals)]
    rng = random.Random(0)
    best = weights_for(args.variants[0])
    least = effort(best, deals, args.nodes)
    print(f"{least:.3f} {best}")
    for _ in range(args.rounds):
        trial = Weights(
            *[
                max(0, round((weight + 2) * rng.lognormvariate(0, 0.6) - 2))
                if rng.random() < 0.25
                else weight
                for weight in best
            ]
        )
        if (cost := effort(trial, deals, args.nodes)) < least:
            best, least = trial, cost
    print(f"{least:.3f} {best}")


if __name__ == "__main__":
    main()
