"""The solver on a variant that plays as Klondike does, beside the figures of Solvitaire.

    python benchmarks/klondike.py [DEALS]

Those are from its authors, Blake and Gent. Each of our intervals must contain theirs.
"""

import sys

import yukonrules as yr
from yukonrules.solver import survey

FIRST_DEAL = 10**18
WINNABLE = {3: 0.81945, 1: 0.90480}  # By the cards in a draw.


def main(deals=1000):
    for draw, published in WINNABLE.items():
        variant = yr.Variant(
            name="klondike",
            layout=yr.Layout.from_counts(range(7), [1] * 7),
            stock=yr.Stock.to_waste(draw, None),
            foundation_to_tableau=True,
        )
        result = survey(variant, range(FIRST_DEAL, FIRST_DEAL + deals), seconds=1)
        low, high = result.interval
        print(f"draw {draw}: {result}, {low:.1%} to {high:.1%}; Solvitaire, {published:.3%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
