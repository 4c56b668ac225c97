"""Tuning weights by simultaneous perturbation (SPSA).

Each deal is tried twice, with every weight nudged one way and then the other, and the weights drift
toward the side that did better. They move in their logarithms, so each keeps its sign.
"""

import math
import statistics

NUDGE = 0.5


def tune(first_weights, try_both, all_nodes, rate, rng):
    """Return the weights, and a report on how the scores changed.

    ``try_both`` tries two sets of weights on a new deal. It returns the score of each, where higher
    is better, and the nodes that they took.
    """
    logs, scores, nodes = dict.fromkeys(first_weights, 0.0), [], 0

    def scaled(nudges, sign):
        return {
            name: round(min(first * math.exp(logs[name] + sign * nudges[name]), 2**15 - 1))
            for name, first in first_weights.items()
        }

    while nodes < all_nodes:
        nudges = {name: rng.choice((-NUDGE, NUDGE)) for name in logs}
        up, down, spent = try_both(scaled(nudges, 1), scaled(nudges, -1))
        scores += [up, down]
        nodes += spent
        step = math.copysign(abs(up - down) ** 0.5, up - down) * rate
        for name in logs:
            logs[name] += nudges[name] * step * (1.05 - nodes / all_nodes)
    fifth = len(scores) // 5
    first, last = statistics.mean(scores[:fifth]), statistics.mean(scores[-fifth:])
    return scaled(logs, 0), f"{len(scores)} tries, scoring {first:.2f} and then {last:.2f}"
