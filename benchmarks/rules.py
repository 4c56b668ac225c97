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

from baseline import in_release, interpreted, means

import yukonrules as yr

STEPS_A_GAME = 100
CALLS = (
    "targets(state, place, 3)",
    "observe(state)",
    "sample_state(view, rng)",
    "deal(YUKON_KINGS, 10**9)",
    "hash(state)",
)


def our_rate(name, games):
    """Return steps a second. Dealing is timed too, as OpenSpiel's chance nodes are."""
    variant, rng = yr.get_variant(name), random.Random()
    legal_moves, apply = yr.legal_moves, yr.apply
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
    """Return moves a second, from views. The core is asked, since only it counts them."""
    from yukonrules._core.search.playouts import Playouts
    from yukonrules._model.boards import board_of
    from yukonrules._model.cards import pack

    moves, started = 0, time.process_time()
    for _ in range(deals):
        view = yr.observe(yr.deal(yr.YUKON_KINGS, random.randrange(1, 10**9)))
        games = Playouts(board_of(view), pack(view.unseen, "unseen"), random.getrandbits(32))
        games.play(100)
        moves += games.moves
    return moves / (time.process_time() - started)


def inner_loop_rate(games):
    """Return the moves a second that a bot in Python tries, if it reads every pile after each."""
    allows, rng, seen = yr.YUKON_KINGS.build.allows, random.Random(), set()
    tried, started = 0, time.process_time()
    for _ in range(games):
        state = yr.deal(yr.YUKON_KINGS, rng.randrange(1, 10**9))
        for _ in range(STEPS_A_GAME // 2):
            if not (moves := yr.legal_moves(state)):
                break
            for move in moves:
                after, score = yr.apply(state, move), 0
                for pile in after.tableau:
                    if pile.top is not None:
                        score += pile.hidden + len(pile.face_up)
                        score += pile.top.color is pile.face_up[0].color
                        score += allows(pile.face_up[0], pile.top)
                seen.add((hash(after), hash(move), score))
            tried += len(moves)
            state = yr.apply(state, rng.choice(moves))
    return tried / (time.process_time() - started)


def call_seconds(call):
    state = yr.deal(yr.YUKON_KINGS, random.randrange(1, 10**9))
    names = {"state": state, "view": yr.observe(state), "rng": random.Random(), **vars(yr)}
    names["place"] = yr.Place.tableau(random.randrange(1, 7))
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


def beside_release(measure, *arguments, rounds=41):
    here = functools.partial(measure, *arguments)
    return means(here, in_release(measure, *arguments), rounds=rounds)


def main():
    kings, quadruple, playouts, peer, plain, old_kings, old_playouts, old_plain = means(
        lambda: our_rate("yukon-kings", 200),
        lambda: our_rate("quadruple-yukon", 50),
        lambda: playout_rate(20),
        lambda: openspiel_rate(60),
        interpreted(our_rate, "yukon-kings", 80),
        in_release(our_rate, "yukon-kings", 200),
        in_release(playout_rate, 20),
        interpreted(our_rate, "yukon-kings", 80, release=True),
    )
    print(f"OpenSpiel: {peer:,.0f} steps/s")
    for name, ours, old in ("Yukon Kings", kings, old_kings), ("playouts", playouts, old_playouts):
        print(f"{name}: {ours:,.0f}, {ours / peer:.1f} times that, {ours / old:.2f} the release")
    print(f"Quadruple Yukon: {quadruple:,.0f}, {kings / quadruple:.1f} times the cost of a step")
    print(f"interpreted: {plain:,.0f}, {plain / old_plain:.2f} times the release, interpreted")
    ours, theirs = beside_release(inner_loop_rate, 20)
    print(f"a bot's inner loop: {ours:,.0f} moves/s, {ours / theirs:.2f} times the release")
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
