"""Whether the release's games keep their moves and their speed, and what any_foundation costs.

    python benchmarks/catalog.py [--deals N]

Both sides play the same fresh deals, in short turns. A ratio is of their times, so lower is better.
"""

import argparse
import random
import statistics
import time
import zlib

from baseline import in_release

import yukonrules as yr
from yukonrules.solver import solve

STEPS, GAMES_A_DEAL, HINTS, NODES = 100, 20, 10, 3000


def names():
    return [*yr.FAMILY]


def digest(text, number):
    """Sum up the deal, and every list of legal moves along a random game."""
    state, rng = yr.deal(yr.Variant.parse(text), number), random.Random(number)
    lines = [yr.format_board(state)]
    while len(lines) < STEPS and (moves := yr.legal_moves(state)):
        lines.append(" ".join(map(str, moves)))
        state = yr.apply(state, rng.choice(moves))
    return zlib.crc32("\n".join(lines).encode())


def steps(start):
    rng = random.Random(0)
    for _ in range(GAMES_A_DEAL):
        state = start
        for _ in range(STEPS):
            if moves := yr.legal_moves(state):
                state = yr.apply(state, rng.choice(moves))


def hints(state):
    for _ in range(HINTS):
        if move := yr.hint(state):
            state = yr.apply(state, move)


def solver(state):
    return solve(state, seconds=None, max_nodes=NODES).verdict.value


TASKS = {task.__name__: task for task in (steps, hints, solver)}


def timed(task, text, number):
    """Return the result, and the shorter of two times: the first run also fills the caches."""
    state, times = yr.deal(yr.Variant.parse(text), number), []
    for _ in range(2):
        started = time.process_time()
        result = TASKS[task](state)
        times.append(time.process_time() - started)
    return result, min(times)


def compare(label, games, numbers, ours, theirs):
    """``ours`` and ``theirs`` take a game's name and a number, and return what ``timed`` does."""
    ratios, differences = {}, 0
    for name in games:
        pairs = [(ours(name, number), theirs(name, number)) for number in numbers]
        differences += sum({a[0], b[0]} == {"winnable", "unwinnable"} for a, b in pairs)
        ratios[name] = sum(a[1] for a, _ in pairs) / sum(b[1] for _, b in pairs)
    worst = max(ratios, key=ratios.get)
    mean = statistics.geometric_mean(ratios.values())
    print(
        f"{label}: {mean:.3f}, at most {ratios[worst]:.2f} ({worst}); {differences} verdicts clash"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    numbers, games = yr.random_deals(parser.parse_args().deals), in_release(names)()
    changed = [g for g in games for n in numbers if digest(g, n) != in_release(digest, g, n)()]
    print(f"games with other deals or legal moves: {sorted(set(changed)) or 'none'}")
    for task in TASKS:
        compare(
            f"{task}, beside the release",
            games,
            numbers,
            lambda name, number, task=task: timed(task, name, number),
            lambda name, number, task=task: in_release(timed, task, name, number)(),
        )
    compare(
        "solver with any_foundation, beside fixed suits",
        [name for name in games if yr.FAMILY[name].foundation_suits],
        numbers,
        lambda name, number: timed("solver", f"{name} any_foundation=yes", number),
        lambda name, number: timed("solver", name, number),
    )


if __name__ == "__main__":
    main()
