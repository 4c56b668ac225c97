"""The weights that order the search, by kind of game. ``tools/tune_solver.py`` tunes them.

The weights down to ``undealt`` belong to ``_core/search/features.py``. The next four also count
against a position, and the rest for or against a move, before its position has been made.
"""

import random

from yukonrules._core.inline.codes import ABSENT, CARDS_HOME
from yukonrules._core.rules.tables import Tables

_MOST_NOISE = 150

# fmt: off
KINDS = (
    "one deck", "several decks", "building up", "cells", "waste", "dealt", "dealt suits",
    "long waste", "reserve",
)
_TABLE = {
    "card":          ( 31,   4,  14,  41,   2,  20,   4,  22,   4),
    "hidden":        ( 48,  55, 156,  67,   9,  55,  55,  20,  48),
    "misfit":        ( 17,   8,  19,  38,  33,  17,  30,  39,  33),
    "inverted":      (  5,   5,  48,   5,   0,   5,   2,  11,   0),
    "blocking":      (  3,   2,   0,   2,   7,   3,   3,  10,   3),
    "occupied":      (  0,   0,   0,   8,  32,   5,  10,   6,  32),
    "parked":        ( 60,  30,  50, 110,  44,  60,  50,  20,  60),
    "outside":       ( 60,  30,  50, 100,  60,  60,  50, 107, 120),
    "undealt":       ( 60,  30,  50,  60,  55,  50,  40,  50,  50),
    "leaving_delay": (  2,   0,   3,   2,   0,   2,   2,   1,   0),  # 4 rounds that cards wait
    "turning_delay": (  8,   3,  12,   5,   4,   4,   4,  19,   8),  # the same, face-down cards
    "lookalike":     ( 38,  38,   0, 112,  25,  38,  38,  57,  38),  # each earlier look-alike
    "depth":         (  0,   1,   5,   0,   0,   0,   0,   0,   0),  # each move from the start
    "turn":          (106,  72, 256, 159, 391,  80,  80, 236,  80),  # for: it turns a card
    "tidy":          ( 21,   6,   8,   7,   2,  21,  21,  83,  21),  # for: it settles a card
    "home":          (  6,   3,  45,   2,   7,   6,   6,  15,   6),  # for: it sends one home
    "opening":       ( 13,  10,   5,  12,  17,  13,  13,   0,  13),  # for: it frees a wanted one
    "idle":          ( 17, 142,   0,  26,  74,  40,  40,  54,  74),  # against: a settled one moves
    "parking":       ( 20,  20,  20,  22, 186,  20,  30,  20, 100),  # against: one stays unsettled
    "deal":          ( 10,  10,  10,  10,   5,  10,  10,   3,  10),  # against: it is the deal
    "noise":         (  0,   6,  19,   8,   9,   4,   4,   7,   4),  # the most that chance adds
}
# fmt: on


def kind_of(tables: Tables) -> str:
    if tables.stock != ABSENT and not tables.draw:
        return "dealt" if tables.goal == CARDS_HOME else "dealt suits"
    if tables.draw:
        return "waste" if tables.decks == 1 else "long waste"
    if tables.reserve != ABSENT:
        return "reserve"
    if tables.cells:
        return "cells"
    if tables.builds_up:
        return "building up"
    return "one deck" if tables.decks == 1 else "several decks"


def weights_for(tables: Tables) -> dict[str, int]:
    column = KINDS.index(kind_of(tables))
    return {name: row[column] for name, row in _TABLE.items()}


def shaken(weights: dict[str, int], rng: random.Random) -> dict[str, int]:
    """Scale each weight at random, so that a new search makes different mistakes."""
    new = {name: int((value + 2) * (0.3 + 1.7 * rng.random())) for name, value in weights.items()}
    return new | {"noise": new["noise"] + int(_MOST_NOISE * rng.random() ** 3)}
