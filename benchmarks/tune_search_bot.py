"""Tunes SearchBot's judgement by self-play, and prints it for bots/_judgement.py.

    python benchmarks/tune_search_bot.py --pairs 30000

Each deal is played twice, with every weight nudged one way and then the other. The weights drift
toward the side that won. It trains on deals from 10**12, which no reported figure uses.
"""

import argparse
import random

from yukonrules import YUKON_KINGS, apply, deal, observe
from yukonrules.bots._judgement import Judgement
from yukonrules.bots._search_bot import SearchBot

FIRST_DEAL = 10**12


def wins(weights, nodes, number):
    bot = SearchBot(random.Random(0))
    bot._judgement = Judgement(*map(round, weights))
    bot._planning_nodes, bot._solving_nodes = nodes, 1000
    state = deal(YUKON_KINGS, number)
    while state.cards_home < 52:
        move = bot.choose(observe(state))
        if move is None:
            return False
        if not any(pile.hidden for pile in state.tableau):
            return None not in bot._plan.values()  # The plan goes to the end of the game.
        state = apply(state, move)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=30_000)
    parser.add_argument("--nodes", type=int, default=150)
    parser.add_argument("--rate", type=float, default=0.03)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    weights, won = list(Judgement()), 0
    for pair in range(1, args.pairs + 1):
        nudges = [rng.choice((-1, 1)) * (40 + abs(weight) / 4) for weight in weights]
        number = FIRST_DEAL + rng.randrange(10**9)
        up, down = (
            wins([w + sign * n for w, n in zip(weights, nudges, strict=True)], args.nodes, number)
            for sign in (1, -1)
        )
        won += up + down
        pull = (up - down) * args.rate * (1.1 - pair / args.pairs)
        weights = [w + pull * n for w, n in zip(weights, nudges, strict=True)]
        if pair % 2500 == 0:
            print(f"{won / 5000:.1%} {Judgement(*map(round, weights))}", flush=True)
            won = 0


if __name__ == "__main__":
    main()
