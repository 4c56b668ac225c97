"""How long calls take in the variants with the most moves and with the tallest piles.

python benchmarks/budgets.py
"""

import random
import time

import yukonrules as yr
from yukonrules.bots import SearchBot, playouts
from yukonrules.solver import solve

WIDE = yr.Variant(
    name="wide",
    decks=8,
    layout=yr.Layout.from_counts([0] * 32, [13] * 32),
    build=yr.BuildRule.from_predicate(lambda card, onto: True),
    empty_pile_ranks=yr.Rank,
    goal=yr.Goal.RUNS,
)
TALL = yr.Variant(name="tall", decks=8, layout=yr.Layout.from_counts([100, 100], [108, 108]))
CALLS = {
    "hint": yr.hint,
    "is_stuck": yr.is_stuck,
    "SearchBot.choose": lambda state: SearchBot(random.Random(0)).choose(yr.observe(state)),
    "one playout": lambda state: playouts(state, random.Random(0), 1),
    "solve, 0.3 s": lambda state: solve(state, seconds=0.3),
    **{
        f"solve, {nodes:,} nodes": lambda state, nodes=nodes: solve(
            state, seconds=None, max_nodes=nodes
        )
        for nodes in (12_800, 13_000, 52_000)
    },
}

if __name__ == "__main__":
    homes = WIDE.replace(
        name="wide, take-backs", goal=yr.Goal.FOUNDATIONS, foundation_to_tableau=True
    )
    for state in yr.deal(WIDE, 1), yr.deal(homes, 1), yr.deal(TALL, 2):
        for name, call in CALLS.items():
            started = time.monotonic()
            call(state)
            print(f"{state.variant.name}: {name}: {time.monotonic() - started:.3f} s", flush=True)
