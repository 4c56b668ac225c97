"""How often following hints wins, and how long hint and is_stuck take along the way.

python benchmarks/assists.py
"""

import random
import time

from yukonrules import (
    QUADRUPLE_YUKON,
    VARIANTS,
    YUKON_KINGS,
    YUKON_NO_FOUNDATIONS,
    Status,
    apply,
    deal,
    hint,
    is_stuck,
    status,
)


def timed(call, state, times):
    started = time.process_time()
    result = call(state)
    times.append(1000 * (time.process_time() - started))
    return result


def summary(times):
    return f"p99 {sorted(times)[len(times) * 99 // 100]:5.1f} ms, max {max(times):5.1f} ms"


def measure(label, variant, games):
    hint_times, stuck_times, wins = [], [], 0
    for _ in range(games):
        state = deal(variant, random.randrange(10**15, 10**16))
        while True:
            timed(is_stuck, state, stuck_times)
            move = timed(hint, state, hint_times)
            if move is None:
                break
            state = apply(state, move)
        wins += status(state) is Status.WON
    print(f"{label:27} won {wins:3} of {games:4}; ", end="")
    print(f"hint {summary(hint_times)}; is_stuck {summary(stuck_times)}", flush=True)


if __name__ == "__main__":
    measure("yukon-kings", YUKON_KINGS, 1000)
    measure("yukon-kings, take-backs", YUKON_KINGS.replace(foundation_to_tableau=True), 50)
    for name, variant in VARIANTS.items():
        if variant.decks == 1 and variant.replace(name="yukon-kings") != YUKON_KINGS:
            measure(name, variant, 50)
    measure("no foundations, face up", YUKON_NO_FOUNDATIONS.replace(face_down=False), 50)
    measure("quadruple-yukon", QUADRUPLE_YUKON, 10)
    measure("quadruple-yukon, face down", QUADRUPLE_YUKON.replace(face_down=True), 10)
