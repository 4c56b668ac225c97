"""The weights that order the search, by kind of game. ``tools/tune_solver.py`` tunes them."""

import functools
import os
import random

from yukonrules._core.inline.codes import ABSENT, CARDS_HOME, ENDLESS, RUNS_HOME
from yukonrules._core.rules.tables import Tables
from yukonrules._weights.files import WeightsFile
from yukonrules._weights.kinds import any_card_starts, takers_of_a_six

NAMES = (
    # Against a position: these features of ``_core/search/arrangement.py``.
    *("card", "hidden", "misfit", "inverted", "blocking", "occupied", "parked", "outside"),
    "undealt",
    # Against a position too.
    "leaving_delay",  # four rounds that cards wait
    "settling_delay",  # the same, for the cards that are not settled
    "turning_delay",  # the same, for the cards that lie on face-down ones
    "lookalike",  # each earlier position that looked alike
    "depth",  # each move from the start
    # For a move, before its position has been made.
    "turn",  # it turns a card
    "tidy",  # it settles a card
    "home",  # it sends one home
    "opening",  # it frees a card that is wanted
    # Against a move.
    "idle",  # a settled card moves
    "parking",  # a card stays unsettled
    "deal",
    "noise",  # the most that chance adds
)
KINDS = (
    "one deck", "several decks", "several decks in suit", "building up", "cells", "waste",
    "endless waste", "long waste", "open long waste", "reserve", "long reserve", "dealt",
    "dealt in suit", "dealt suits", "suits",
)  # fmt: skip
SOLVER_FILE = WeightsFile(
    os.path.join(os.path.dirname(__file__), "weights.bin"),
    "solver",
    "h",
    (len(KINDS), len(NAMES)),
    NAMES,
)
_MOST_NOISE = 600


def kind_of(tables: Tables) -> str:
    in_suit = takers_of_a_six(tables) == 1
    if tables.stock != ABSENT and not tables.draw:
        if tables.goal != CARDS_HOME:
            return "dealt suits"
        return "dealt in suit" if in_suit else "dealt"
    if tables.draw:
        if tables.decks == 1:
            return "endless waste" if tables.passes == ENDLESS else "waste"
        return "open long waste" if any_card_starts(tables) else "long waste"
    if tables.reserve != ABSENT:
        return "reserve" if tables.decks == 1 else "long reserve"
    if tables.open_cells:
        return "cells"
    if tables.builds_backward:
        return "building up"
    if tables.decks == 1:
        return "one deck"
    if tables.goal == RUNS_HOME:
        return "suits"
    return "several decks in suit" if in_suit else "several decks"


def weights_for(tables: Tables) -> dict[str, int]:
    return dict(zip(NAMES, _rows()[KINDS.index(kind_of(tables))], strict=True))


def shaken(weights: dict[str, int], rng: random.Random) -> dict[str, int]:
    """Scale each weight at random, so that a new search makes different mistakes."""
    new = {name: int((value + 8) * (0.3 + 1.7 * rng.random())) for name, value in weights.items()}
    return new | {"noise": new["noise"] + int(_MOST_NOISE * rng.random() ** 3)}


_rows = functools.cache(SOLVER_FILE.rows)
