"""The weights that order the search, for each kind of game. ``benchmarks/tune_solver.py`` finds them."""

import random

from yukonrules._engine.codes import CARDS_HOME, DECK_SIZE, SUITS
from yukonrules._engine.tables import ABSENT, Tables

_MOST_NOISE = 150

# fmt: off
KINDS = (
    "one deck", "several decks", "building up", "cells", "waste", "dealt", "dealt suits",
)
_TABLE = {
    "card":          ( 31,   4,  14,  41,  20,  20,   4),
    "hidden":        ( 48,  55, 156,  67,  48,  55,  55),
    "misfit":        ( 17,   8,  19,  38,  17,  17,  30),
    "inverted":      (  5,   5,  48,   5,   5,   5,   2),
    "blocking":      (  3,   2,   0,   2,   8,   3,   3),
    "occupied":      (  0,   0,   0,   8,  10,   5,  10),
    "parked":        ( 60,  30,  50, 110,  60,  60,  50),
    "outside":       ( 60,  30,  50, 100,  60,  60,  50),
    "undealt":       ( 60,  30,  50,  60,  50,  50,  40),
    "leaving_delay": (  2,   0,   3,   2,   2,   2,   2),
    "turning_delay": (  8,   3,  12,   5,   8,   4,   4),
    "lookalike":     ( 38,  38,   0, 112,  38,  38,  38),
    "depth":         (  0,   1,   5,   0,   0,   0,   0),
    "turn":          (106,  72, 256, 159,  80,  80,  80),
    "tidy":          ( 21,   6,   8,   7,  21,  21,  21),
    "home":          (  6,   3,  45,   2,   6,   6,   6),
    "opening":       ( 13,  10,   5,  12,  13,  13,  13),
    "idle":          ( 17, 142,   0,  26,  17,  40,  40),
    "parking":       ( 20,  20,  20,  22,  20,  20,  30),
    "deal":          ( 10,  10,  10,  10,  10,  10,  10),
    "noise":         (  0,   6,  19,   8,   4,   4,   4),
}
# fmt: on


def kind_of(tables: Tables) -> str:
    if tables.stock != ABSENT and not tables.draw:
        return "dealt" if tables.goal == CARDS_HOME else "dealt suits"
    if tables.draw or tables.reserve != ABSENT:
        return "waste"
    if tables.cells:
        return "cells"
    if any(
        max(tables.takes[card], default=0) // SUITS > card // SUITS for card in range(DECK_SIZE)
    ):
        return "building up"
    return "one deck" if tables.decks == 1 else "several decks"


def weights_for(tables: Tables) -> dict[str, int]:
    column = KINDS.index(kind_of(tables))
    return {name: row[column] for name, row in _TABLE.items()}


def shaken(weights: dict[str, int], rng: random.Random) -> dict[str, int]:
    """Scale each weight at random, so that a new search makes different mistakes."""
    new = {name: int((value + 2) * (0.3 + 1.7 * rng.random())) for name, value in weights.items()}
    return new | {"noise": new["noise"] + int(_MOST_NOISE * rng.random() ** 3)}
