"""Fits the numbers that turn the cost of a plan into its chance of winning Yukon Kings.

    python tools/calibrate_ratings.py [GAMES]

It shows how well the present ratings foretell SearchBot's wins, and then prints a new CALIBRATION
for ``bots/_planning.py``. Run it whenever the planner's weights or the sampling have changed.
"""

import random
import sys

import numpy as np
from rows import random_deal

import yukonrules as yr
from yukonrules.bots import SearchBot
from yukonrules.bots._planning import CALIBRATION


def play(state, rng):
    """Return the best plan's rating, the unseen cards and the result, for each decision."""
    bot, decisions = SearchBot(rng), []
    while plans := bot.plans(view := yr.observe(state)):
        if len(view.unseen) > 1:
            decisions.append((plans[0].rating, len(view.unseen)))
        for move in plans[0].line:
            state = yr.apply(state, move)
    return [(*decision, yr.status(state) is yr.Status.WON) for decision in decisions]


def main(games=1000):
    rng = random.Random(0)
    rows = [row for _ in range(games) for row in play(random_deal([yr.YUKON_KINGS], rng), rng)]
    ratings, unseen, won = np.array(rows).T
    for band in np.array_split(np.argsort(ratings), 8):
        print(f"rated {ratings[band].mean():.1%}, won {won[band].mean():.1%}")

    # The present calibration is linear, so the costs need not be recovered to correct it.
    inputs = np.c_[np.ones(len(won)), np.log(ratings / (1 - ratings)), unseen]
    weights = np.zeros(3)
    for _ in range(20):  # Logistic regression, by Newton's method.
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs
        weights += np.linalg.solve(curvature, (won - chances) @ inputs)
    fitted = weights[1] * np.array(CALIBRATION) + [weights[0], 0, weights[2]]
    print("CALIBRATION =", ", ".join(f"{number:.3f}" for number in fitted))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
