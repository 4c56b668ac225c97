"""Tunes the solver's weights by hill climbing, and prints them for solver/_weights.py.

    python tools/tune_solver.py scorpion kiev double-scorpion

The variants should be of one kind. It trains on winnable deals from 1,000,001, which no reported
figure uses.
"""

import argparse
import math
import random
import time

from yukonrules import deal, get_variant
from yukonrules._core.inline.codes import FOUND
from yukonrules._core.solver.best_first import Search
from yukonrules._model.boards import board_of
from yukonrules.solver._budget import Budget
from yukonrules.solver._solve import Verdict, decide
from yukonrules.solver._weights import kind_of, weights_for

FIRST_DEAL = 1_000_001


def efforts(weights, boards, nodes):
    """Yield the logarithm of the nodes to each win. A miss counts as ten times the limit."""
    for board in boards:
        search, limit = Search(board, weights, 1, b"", 2**30), nodes * board.tables.decks**2
        yield math.log(search.nodes if search.run(limit) == FOUND else 10 * limit)


def is_better(trial, best, boards, nodes):
    """Return the trial's efforts if they beat the best's. Give up early on a poor one."""
    found, lead = [], 0
    for effort, to_beat in zip(efforts(trial, boards, nodes), best, strict=True):
        found.append(effort)
        lead += to_beat - effort
        if lead < -1.2 * math.sqrt(len(found) + 10):
            return None
    return found if lead > 0 else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", type=get_variant)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=300, help="times the square of the decks")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--as-pysolfc", action="store_true", help="face down, without take-backs")
    args = parser.parse_args()

    options = {"face_down": True, "foundation_to_tableau": False} if args.as_pysolfc else {}
    variants = [variant.replace(**options) for variant in args.variants]
    numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
    states = [deal(variant, number) for number in numbers for variant in variants]
    states = [s for s in states if decide(s, Budget(None, 1000))[0] is not Verdict.UNWINNABLE]
    boards = [board_of(state, peek=True) for state in states]
    rng, weights = random.Random(0), weights_for(boards[0].tables)
    best = list(efforts(weights, boards, args.nodes))
    print(f"{kind_of(boards[0].tables)}: {sum(best) / len(best):.3f} on {len(boards)} deals")
    while time.process_time() < args.seconds:
        trial = {
            name: max(0, round((weight + 2) * rng.lognormvariate(0, 0.6) - 2))
            if rng.random() < 0.25
            else weight
            for name, weight in weights.items()
        }
        if found := is_better(trial, best, boards, args.nodes):
            weights, best = trial, found
    print(f"{sum(best) / len(best):.3f} {weights}")


if __name__ == "__main__":
    main()
