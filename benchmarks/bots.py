"""The win rates of the bots. searches.py compares SearchBot with the release's.

python benchmarks/bots.py [--games N] [VARIANT ...]
"""

import argparse
import time

import yukonrules as yr
from yukonrules import bots

FIRST_DEAL = 10**18  # Far from the deals that any weight was tuned on.


def measure(bot, name, games):
    """Return the wins, and the seconds that a game takes."""
    numbers, started = range(FIRST_DEAL, FIRST_DEAL + games), time.process_time()
    wins = bots.evaluate(bot, yr.get_variant(name), numbers).wins
    return wins, (time.process_time() - started) / games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    others = [name for name in yr.FAMILY if name not in ("yukon-kings", "yukon")]
    parser.add_argument("names", nargs="*", metavar="VARIANT", default=others)
    parser.add_argument("--games", type=int, default=60, help="divided by the decks")
    args = parser.parse_args()
    print("variant,games,GreedyBot,SearchBot,milliseconds")
    for name in args.names:
        games = args.games // yr.get_variant(name).decks
        greedy, _ = measure(bots.GreedyBot, name, games)
        wins, seconds = measure(bots.SearchBot, name, games)
        print(name, games, greedy, wins, round(1000 * seconds), sep=",", flush=True)


if __name__ == "__main__":
    main()
