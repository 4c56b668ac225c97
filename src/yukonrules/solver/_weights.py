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


ONE_DECK = Weights(6, 30, 20, 6, 6, 4, 8, 40, 1, 30, 20, 10, 15, 15, 5)
SEVERAL_DECKS = ONE_DECK


def weights_for(variant: Variant) -> Weights:
    return ONE_DECK if variant.decks == 1 else SEVERAL_DECKS


def shaken(weights: Weights, rng: random.Random) -> Weights:
    """Scale each weight at random, so that a new search makes different mistakes."""
    return Weights(*[int(weight * (0.3 + 1.7 * rng.random())) for weight in weights])
