"""Scouts: searches that never look back. They prove nothing, but they get through long games.

They are needed only where several decks have to come in from a waste or a reserve.
"""

import itertools
import random
from collections.abc import Iterator

from yukonrules import Rank, Variant
from yukonrules._core.inline.codes import ABSENT
from yukonrules._core.rules.board import Board
from yukonrules._core.solver.beam import Beam
from yukonrules._core.solver.dives import Dive
from yukonrules._model.variant import tables_of
from yukonrules._weights.planner import planner_weights

Scout = Beam | Dive

# The scouts of a game take these in turn. Many small ones win more than a few large ones.
_WIDTHS = 60, 120, 60, 120, 400
_NODES_A_PLAN = 40, 100, 200
# A beam never comes back for a card that it leaves in the waste, so it also minds how long each
# would have to wait there, unless any card may start a pile. Each is a share of "outside".
_WAIT_SHARES = {"outside_after_1": 1 / 8, "outside_after_2": 1 / 4, "outside_after_4": 1 / 2}


def scouts(start: Board, variant: Variant, rng: random.Random) -> Iterator[Scout]:
    """Yield new scouts for ever, or none if the game needs none."""
    tables = start.tables
    if tables.decks == 1 or (tables.waste, tables.reserve) == (ABSENT, ABSENT):
        return
    # Where cards may come back, hardly any position is a dead end. So every other scout plays as
    # if none could, unless a house rule might notice that.
    simpler = variant.replace(foundation_to_tableau=False)
    strict = Board(tables if variant.house_rules else tables_of(simpler))
    strict.load(start.freeze())
    kind, sizes = (Beam, _WIDTHS) if tables.draw else (Dive, _NODES_A_PLAN)
    tuned = planner_weights(tables, 0)
    if kind is Beam and len(variant.empty_pile_ranks) < len(Rank):
        tuned = tuned | {name: int(tuned["outside"] * s) for name, s in _WAIT_SHARES.items()}
    weights = tuned
    for board, size in zip(itertools.cycle([strict, start]), itertools.cycle(sizes)):
        yield kind(board, weights, size)
        weights = {name: int(w * _factor(rng)) for name, w in tuned.items()}


def _factor(rng: random.Random) -> float:
    """Return a number from about a quarter to four, which is as likely to shrink as to grow."""
    return (0.3 + rng.random()) / (0.3 + rng.random())
