"""The speed, memory and import time of the rules, beside OpenSpiel's C++ Klondike.

pip install open-spiel
python benchmarks/rules.py
"""

import compileall
import random
import statistics
import subprocess
import sys
import time
import tracemalloc

import yukonrules
from yukonrules import QUADRUPLE_YUKON, YUKON_KINGS, apply, deal, legal_moves

STEPS_A_GAME = 100
ROUNDS = 31


def our_rate(variant, games, rng):
    """Return steps a second. Dealing is timed too, as OpenSpiel's chance nodes are."""
    steps, started = 0, time.process_time()
    for _ in range(games):
        state = deal(variant, rng.randrange(1, 10**9))
        for _ in range(STEPS_A_GAME):
            moves = legal_moves(state)
            if not moves:
                break
            state = apply(state, rng.choice(moves))
            steps += 1
    return steps / (time.process_time() - started)


def openspiel_rate(game, games, rng, weigh_chances):
    """Without ``weigh_chances`` it skips ``chance_outcomes()``, as even chances allow."""
    steps, started = 0, time.process_time()
    for _ in range(games):
        state, played = game.new_initial_state(), 0
        while played < STEPS_A_GAME and not state.is_terminal():
            is_chance = state.is_chance_node()
            if is_chance and weigh_chances:
                actions, chances = zip(*state.chance_outcomes(), strict=True)
                state = state.child(rng.choices(actions, chances)[0])
            else:
                state = state.child(rng.choice(state.legal_actions()))
            played += not is_chance
        steps += played
    return steps / (time.process_time() - started)


def bytes_a_state(variant, rng):
    kept = []
    tracemalloc.start()
    for _ in range(100):
        kept.append(deal(variant, rng.randrange(1, 10**9)))
        for _ in range(STEPS_A_GAME):
            if moves := legal_moves(kept[-1]):
                kept.append(apply(kept[-1], rng.choice(moves)))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def import_seconds(module):
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def medians(*measures):
    """Take the measures in turn, so that a busy moment falls on all of them alike."""
    samples = [[measure() for measure in measures] for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def main():
    rng = random.Random()
    measures = [lambda: our_rate(YUKON_KINGS, 150, rng), lambda: our_rate(QUADRUPLE_YUKON, 30, rng)]
    try:
        import pyspiel
    except ImportError:
        print("open-spiel is not installed: skipping the comparison")
    else:
        klondike = pyspiel.load_game("solitaire")
        measures.append(lambda: openspiel_rate(klondike, 100, rng, weigh_chances=True))
        measures.append(lambda: openspiel_rate(klondike, 100, rng, weigh_chances=False))

    kings, quadruple, *peer = medians(*measures)
    print(f"Yukon Kings      {kings:9,.0f} steps/s")
    print(f"Quadruple Yukon  {quadruple:9,.0f} steps/s, {kings / quadruple:.1f} times the cost")
    for rate, way in zip(peer, ("chance_outcomes", "legal_actions"), strict=False):
        print(f"OpenSpiel        {rate:9,.0f} steps/s by {way}; ours is {kings / rate:.2f} times")
    for variant in (YUKON_KINGS, QUADRUPLE_YUKON):
        print(f"{variant.name}: {bytes_a_state(variant, rng):.0f} bytes kept a state")
    compileall.compile_dir(yukonrules.__path__[0], quiet=1)  # As pip has done for attrs.
    ours, theirs = medians(lambda: import_seconds("yukonrules"), lambda: import_seconds("attrs"))
    print(f"import: {ours * 1e3:.1f} ms, {ours / theirs:.2f} times attrs' {theirs * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
