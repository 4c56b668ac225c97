"""The solver, the hints and SearchBot beside the release's, on the same fresh deals.

    python benchmarks/searches.py [--rounds N] [solver | hints | bot] [VARIANT ...]

The two builds take turns, a few deals at a time. Each line gives the deals that were decided or
won, and the CPU time of a deal.
"""

import argparse
import random
import time

from baseline import in_release

import yukonrules as yr
from yukonrules.bots import SearchBot, evaluate
from yukonrules.solver import survey


def solver(variant, numbers):
    result = survey(variant, numbers, seconds=None, max_nodes=20_000)
    return result.won + result.lost


def hints(variant, numbers):
    wins = 0
    for number in numbers:
        state = yr.deal(variant, number)
        while move := yr.hint(state):
            state = yr.apply(state, move)
        wins += yr.status(state) is yr.Status.WON
    return wins


def bot(variant, numbers):
    return evaluate(SearchBot, variant, numbers).wins


PLAYERS = {"solver": (solver, 20), "hints": (hints, 10), "bot": (bot, 2)}  # With deals a round.


def measure(player, name, numbers):
    started = time.process_time()
    return PLAYERS[player][0](yr.get_variant(name), numbers), time.process_time() - started


def compare(player, name, rounds):
    """Return the deals, then the successes and seconds here, then those of the release."""
    size, rows = max(1, PLAYERS[player][1] // yr.get_variant(name).decks), []
    for _ in range(rounds):
        numbers = [random.randrange(10**15, 10**16) for _ in range(size)]
        theirs = in_release(measure, player, name, numbers)()
        rows.append((size, *measure(player, name, numbers), *theirs))
    return [sum(column) for column in zip(*rows, strict=True)]


def show(name, deals, ours, seconds, theirs, their_seconds):
    speed = their_seconds / seconds
    print(
        f"{name:22} of {deals:6}: {ours:6} in {1000 * seconds / deals:6.1f} ms; the release, "
        f"{theirs:6} in {1000 * their_seconds / deals:6.1f} ms: {speed:.2f} times",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("names", nargs="*", metavar="VARIANT", default=[*yr.FAMILY])
    parser.add_argument("--rounds", type=int, default=10)
    args = parser.parse_args()
    rows = []
    for name in args.names:
        rows.append(compare(args.player, name, args.rounds))
        show(name, *rows[-1])
    show("all", *[sum(column) for column in zip(*rows, strict=True)])


if __name__ == "__main__":
    main()
