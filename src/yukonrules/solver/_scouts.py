"""Scouts: searches that never look back. They prove nothing, but they get through long games.

They are needed only where several decks have to come in from a waste or a reserve.
"""

import itertools
import random
from collections.abc import Iterator

from yukonrules._core.inline.codes import ABSENT
from yukonrules._core.rules.board import Board
from yukonrules._core.solver.beam import Beam
from yukonrules._core.solver.dives import Dive
from yukonrules._weights.planner import planner_weights

Scout = Beam | Dive

# The scouts of a game take these in turn.
_WIDTHS = 100, 400, 1600, 1600, 4000
_NODES_A_PLAN = 40, 100, 200
_SHAKE = 1.0


def scouts(board: Board, rng: random.Random) -> Iterator[Scout]:
    """Yield new scouts for ever, or none if the game needs none."""
    tables = board.tables
    if tables.decks == 1 or (tables.waste, tables.reserve) == (ABSENT, ABSENT):
        return
    weights = tuned = planner_weights(tables, True)
    for size in itertools.cycle(_WIDTHS if tables.draw else _NODES_A_PLAN):
        yield Beam(board, weights, size) if tables.draw else Dive(board, weights, size)
        weights = {name: int(w * (1 + _SHAKE * (rng.random() - 0.5))) for name, w in tuned.items()}
