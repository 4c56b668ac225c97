"""What house rules cost, on fresh deals.

    python benchmarks/house_rules.py [GAME ...] [--deals N]

A game is "trivial", which is Yukon Kings with a rule that allows every move, or the name of a
variant in examples/house_rules.py.
"""

import argparse
import collections
import random
import runpy
import time
from pathlib import Path

from baseline import means

import yukonrules as yr
from yukonrules.solver import solve


def allows(view, move):
    return True


TRIVIAL = yr.YUKON_KINGS.replace(house_rules=[yr.HouseRule("trivial", allows, "Anything goes.")])
EXAMPLES = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "house_rules.py"))
GAMES = {"trivial": TRIVIAL} | {
    each.name.lower(): each for each in EXAMPLES.values() if isinstance(each, yr.Variant)
}
SECONDS = 2


def random_states(variant, numbers):
    for number in numbers:
        state, rng = yr.deal(variant, number), random.Random(number)
        for _ in range(20):
            if moves := yr.legal_moves(state):
                yield state
                state = yr.apply(state, rng.choice(moves))


def by_the_library(states):
    for state in states:
        yr.legal_moves(state)


def by_hand(states):
    for state in states:
        view = yr.observe(state)
        tuple([move for move in yr.legal_moves(state) if allows(view, move)])


def by_hand_with_no_view(states):
    for state in states:
        tuple([move for move in yr.legal_moves(state) if allows(state, move)])


def microseconds(way, states):
    def measure():
        started = time.process_time()
        way(states)
        return 1e6 * (time.process_time() - started) / len(states)

    return measure


def compare_legal_moves(plain, numbers):
    ruled = [*random_states(plain.replace(house_rules=TRIVIAL.house_rules), numbers)]
    states = [*random_states(plain, numbers)]
    ours, theirs, viewless = means(
        microseconds(by_the_library, ruled),
        microseconds(by_hand, states),
        microseconds(by_hand_with_no_view, states),
    )
    print(
        f"legal_moves in {plain.name}: {ours:.2f} us; filtered by hand {theirs:.2f} us, "
        f"or {viewless:.2f} us with no view"
    )


def hints(variant, numbers):
    times, wins = [], 0
    for number in numbers:
        state = yr.deal(variant, number)
        while True:
            started = time.process_time()
            move = yr.hint(state)
            times.append(1000 * (time.process_time() - started))
            if move is None:
                break
            state = yr.apply(state, move)
        wins += yr.status(state) is yr.Status.WON
    slow = sorted(times)[len(times) * 99 // 100]
    return f"a hint takes {slow:.1f} ms at the 99th percentile; hints win {wins / len(numbers):.1%}"


def solver(variant, numbers):
    started = time.process_time()
    solutions = [solve(yr.deal(variant, number), seconds=SECONDS) for number in numbers]
    mean = 1000 * (time.process_time() - started) / len(numbers)
    verdicts = collections.Counter(solution.verdict.value for solution in solutions)
    decided = 1 - verdicts["unknown"] / len(numbers)
    return (
        f"the solver decides {decided:.1%} in {SECONDS} s, {mean:.0f} ms a deal: {dict(verdicts)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["trivial", "hasty", "freecell"])
    parser.add_argument("--deals", type=int, default=200)
    args = parser.parse_args()
    numbers = yr.random_deals(args.deals)
    for plain in yr.YUKON_KINGS, yr.QUADRUPLE_YUKON:
        compare_legal_moves(plain, numbers[:50])
    for name in args.games:
        for measure in hints, solver:
            print(f"{name}: {measure(GAMES[name], numbers)}", flush=True)


if __name__ == "__main__":
    main()
