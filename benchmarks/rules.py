"""The rules' speed, memory and import time, beside the release and OpenSpiel's C++ Klondike.

pip install open-spiel
python benchmarks/rules.py
"""

import compileall
import functools
import random
import subprocess
import sys
import time
import timeit
import tracemalloc

from baseline import in_release, interpreted, medians

import yukonrules as yr

STEPS_A_GAME = 100
CALLS = "observe(state)", "sample_state(view, rng)", "deal(YUKON_KINGS, 10**9)", "hash(state)"


def our_rate(name, games):
    """Return steps a second. Dealing is timed too, as OpenSpiel's chance nodes are."""
    variant, rng, legal_moves, apply = (
        yr.get_variant(name),
        random.Random(),
        yr.legal_moves,
        yr.apply,
    )
    steps, started = 0, time.process_time()
    for _ in range(games):
        state = yr.deal(variant, rng.randrange(1, 10**9))
        for _ in range(STEPS_A_GAME):
            moves = legal_moves(state)
            if not moves:
                break
            state = apply(state, rng.choice(moves))
            steps += 1
    return steps / (time.process_time() - started)


def openspiel_rate(games):
    """It steps with ``child()``, and draws cards by ``legal_actions()``, its quickest way."""
    import pyspiel

    game, rng = pyspiel.load_game("solitaire"), random.Random()
    steps, started = 0, time.process_time()
    for _ in range(games):
        state, played = game.new_initial_state(), 0
        while played < STEPS_A_GAME and not state.is_terminal():
            played += not state.is_chance_node()
            state = state.child(rng.choice(state.legal_actions()))
        steps += played
    return steps / (time.process_time() - started)


def playout_rate(deals):
    """Return moves a second, from views. The kernel is asked, since only it counts them."""
    from yukonrules._model.boards import board_of
    from yukonrules._model.positions import unseen_of
    from yukonrules._search.playouts import Playouts

    moves, started = 0, time.process_time()
    for _ in range(deals):
        view = yr.observe(yr.deal(yr.YUKON_KINGS, random.randrange(1, 10**9)))
        playouts = Playouts(board_of(view), unseen_of(view), random.getrandbits(32))
        playouts.play(100)
        moves += playouts.moves
    return moves / (time.process_time() - started)


def call_seconds(call):
    state = yr.deal(yr.YUKON_KINGS, random.randrange(1, 10**9))
    names = {"state": state, "view": yr.observe(state), "rng": random.Random(), **vars(yr)}
    return timeit.timeit(call, timer=time.process_time, number=500, globals=names) / 500


def bytes_a_state(name):
    variant, rng, kept = yr.get_variant(name), random.Random(1), []
    our_rate(name, 100)  # Moves are made once, and shared by all states.
    tracemalloc.start()
    for _ in range(100):
        kept.append(yr.deal(variant, rng.randrange(1, 10**9)))
        for _ in range(STEPS_A_GAME):
            if moves := yr.legal_moves(kept[-1]):
                kept.append(yr.apply(kept[-1], rng.choice(moves)))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def import_seconds():
    compileall.compile_dir(yr.__path__[0], quiet=1)  # As pip does.
    code = "import time; t = time.process_time(); import yukonrules; print(time.process_time() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def beside_release(measure, *arguments, rounds=21):
    here = functools.partial(measure, *arguments)
    return medians(here, in_release(measure, *arguments), rounds=rounds)


def main():
    kings, quadruple, playouts, peer, plain, released = medians(
        lambda: our_rate("yukon-kings", 200),
        lambda: our_rate("quadruple-yukon", 50),
        lambda: playout_rate(20),
        lambda: openspiel_rate(60),
        interpreted(our_rate, "yukon-kings", 80),
        in_release(our_rate, "yukon-kings", 80),
    )
    print(f"OpenSpiel       {peer:10,.0f} steps/s")
    print(f"Yukon Kings     {kings:10,.0f}: {kings / peer:.1f} times OpenSpiel")
    print(f"playouts        {playouts:10,.0f}: {playouts / peer:.1f} times OpenSpiel")
    print(
        f"Quadruple Yukon {quadruple:10,.0f}: {kings / quadruple:.1f} times the cost of Yukon Kings"
    )
    print(f"interpreted     {plain:10,.0f}: {plain / released:.2f} times the release")
    for call in CALLS:
        ours, theirs = beside_release(call_seconds, call)
        print(f"{call}: {ours * 1e6:.2f} us, {theirs / ours:.1f} times as fast as the release")
    for name in "yukon-kings", "quadruple-yukon":
        ours, theirs = beside_release(bytes_a_state, name, rounds=1)
        print(f"{name}: {ours:.0f} bytes kept a state; the release, {theirs:.0f}")
    ours, theirs = beside_release(import_seconds)
    print(f"import: {ours * 1e3:.1f} ms; the release, {theirs * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
