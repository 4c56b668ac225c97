"""How long an app's calls take along whole games, which hints play. The target is 5 ms at p99.

python benchmarks/apps.py [VARIANT ...]
"""

import random
import sys
import time
from collections import defaultdict

import yukonrules as yr
from yukonrules.solver import COMPILED

CALLS = "move", "undo", "tap", "hints", "to_dict"
FEWEST_GAMES, FEWEST_STEPS = 20, 1_000


def with_events(before, step):
    after = step()
    yr.changes(before, after)
    return after


def play(game, rng, times):
    def timed(name, call, *arguments):
        started = time.process_time()
        result = call(*arguments)
        times[name].append(1000 * (time.process_time() - started))
        return result

    def play_hint():
        return game.play(found[0].move, autoplay=True)

    while found := timed("hints", yr.hints, game.state):
        tapped = rng.choice(yr.legal_moves(game.state))
        timed("tap", yr.best_move, game.state, tapped.source, tapped.count)
        game = timed("move", with_events, game, play_hint)
        timed("undo", with_events, game, game.undo)
        timed("to_dict", yr.to_dict, game)


def measure(variant):
    times, rng, games = defaultdict(list), random.Random(1), 0
    while games < FEWEST_GAMES or len(times["move"]) < FEWEST_STEPS:
        games += 1
        play(yr.Game.new(variant, games), rng, times)
    figures = [sorted(times[name])[len(times[name]) * 99 // 100] for name in CALLS]
    print(f"{variant.name:22}{games:6}", *[f"{figure:8.2f}" for figure in figures], flush=True)
    return figures


if __name__ == "__main__":
    print(f"99th percentile in ms, {'compiled' if COMPILED else 'interpreted'}.")
    print("A move includes autoplay. A move and an undo include their changes().")
    print(f"{'':22}{'games':>6}", *[f"{name:>8}" for name in CALLS])
    rows = [measure(yr.get_variant(name)) for name in sys.argv[1:] or yr.FAMILY]
    print(f"{'slowest':28}", *[f"{max(column):8.2f}" for column in zip(*rows, strict=True)])
