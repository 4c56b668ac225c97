"""What the search takes for a hard position. Weights order the search; no proof depends on them."""

import random
from typing import NamedTuple

from yukonrules._model.variant import Variant


class Weights(NamedTuple):
    # What counts against a position, for each of these:
    card: int  # a card that is not home
    hidden: int  # a face-down card
    misfit: int  # a face-up card that is not in place
    inverted: int  # a card above one of lower rank
    blocking: int  # a card above a lower one of its suit
    leaving_delay: int  # a round that a card waits in the dead-end test
    turning_delay: int  # a round that a face-down card waits
    lookalike: int  # an earlier position with the same cards home, hidden and out of place
    depth: int  # a move from the start
    # What counts for or against a move, before its position has been made:
    turn: int  # for: it turns a card
    tidy: int  # for: it moves a card that is out of place
    home: int  # for: it sends a card home
    opening: int  # for: the card that it uncovers can go home or take a misfit
    idle: int  # against: it moves a card that is in place
    noise: int  # the most that chance adds


# From benchmarks/tune_solver.py.
_ONE_DECK = Weights(31, 48, 17, 5, 3, 2, 8, 38, 0, 106, 21, 6, 13, 17, 0)
_SEVERAL_DECKS = Weights(4, 55, 8, 5, 2, 0, 3, 38, 1, 72, 6, 3, 10, 142, 6)
_BUILDING_UP = Weights(14, 156, 19, 48, 0, 3, 12, 0, 5, 256, 8, 45, 5, 0, 19)


def weights_for(variant: Variant) -> Weights:
    if any(cards and cards[-1] // 4 > onto // 4 for onto, cards in enumerate(variant.build._takes)):
        return _BUILDING_UP
    return _ONE_DECK if variant.decks == 1 else _SEVERAL_DECKS


def shaken(weights: Weights, rng: random.Random) -> Weights:
    """Scale each weight at random, so that a new search makes different mistakes."""
    return Weights(*[int((weight + 2) * (0.3 + 1.7 * rng.random())) for weight in weights])
