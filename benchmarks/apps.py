"""How long an app's calls take along whole games, which hints play.

At the 99th percentile the target is 5 ms for the first four calls, and 1 ms for the others.

python benchmarks/apps.py [VARIANT ...]
"""

import random
import sys
import time
from collections import defaultdict

import yukonrules as yr
from yukonrules.solver import COMPILED

CALLS = "move", "undo", "tap", "hints", "to_dict"
CALLS += "changes", "explain", "autoplay", "seek", "settings"
FEWEST_GAMES, FEWEST_STEPS = 20, 1_000


def with_events(before, step):
    after = step()
    yr.changes(before, after)
    return after


def changes_as_data(before, after):
    return yr.to_dict(yr.changes(before, after))


def settings_of(variant):
    return variant.title, variant.to_text(), yr.options(variant), yr.rules_of(variant)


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
        timed("explain", yr.explain, game.state, tapped)
        dropped = yr.Move(tapped.source, rng.choice(game.variant.places), tapped.count)
        timed("explain", yr.explain, game.state, dropped)
        timed("autoplay", game.play(found[0].move).autoplay)
        before, game = game, timed("move", with_events, game, play_hint)
        timed("changes", changes_as_data, before, game)
        timed("undo", with_events, game, game.undo)
        timed("to_dict", yr.to_dict, game)
        timed("seek", game.seek, rng.randrange(len(game.steps)))
        timed("settings", settings_of, game.variant)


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
