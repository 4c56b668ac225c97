"""How long hint and is_stuck take along games that follow hints, beside the release.

    python benchmarks/assists.py [GAMES]

Both builds are timed on the same positions, in every game with each setting of the two options.
"""

import itertools
import random
import sys
import time

from baseline import in_release
from catalog import names

import yukonrules as yr


def hinted_game(variant):
    states = [yr.deal(variant, random.randrange(10**15, 10**16))]
    while move := yr.hint(states[-1]):
        states.append(yr.apply(states[-1], move))
    return states


def percentiles(name, options, boards):
    """Return the 99th percentile of each call, in milliseconds."""
    variant, times = yr.get_variant(name).replace(**options), {yr.hint: [], yr.is_stuck: []}
    for state in (yr.parse_board(board, variant) for board in boards):
        for call, spent in times.items():
            started = time.process_time()
            call(state)
            spent.append(1000 * (time.process_time() - started))
    return [sorted(spent)[len(spent) * 99 // 100] for spent in times.values()]


def main(games=12):
    rows, released = [], in_release(names)()
    for name, down, back in itertools.product(yr.FAMILY, [True, False], [False, True]):
        options = {"face_down": down, "foundation_to_tableau": back}
        variant = yr.get_variant(name).replace(**options)
        played = [hinted_game(variant) for _ in range(max(1, games // variant.decks**2))]
        states = [*itertools.chain(*played)]
        boards = [*map(yr.format_board, random.sample(states, min(len(states), 25 * games)))]
        ours = percentiles(name, options, boards)
        theirs = in_release(percentiles, name, options, boards)() if name in released else (0, 0)
        rows.append((f"{name} {options}", *ours, *theirs))
    for column, call in enumerate(
        ["hint", "is_stuck", "the release's hint", "its is_stuck"], start=1
    ):
        worst = max(rows, key=lambda row, column=column: row[column])
        print(f"{call}: {worst[column]:.2f} ms at the 99th percentile, in {worst[0]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
