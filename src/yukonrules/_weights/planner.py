"""The planner's weights, by kind of game. ``tools/train_planner.py`` learns them.

Each row of the file is a kind, its weights for a fresh deal, and those for when the last card is
seen. A variant gets the nearest kind's, blended by how many cards are still unseen. Chess programs
call that a tapered evaluation.

While cards are unseen, a thousand is the cost of dividing the odds of a win by e.
"""

import functools
import os
from collections.abc import Sequence

from yukonrules._core.inline import codes
from yukonrules._core.rules.tables import Tables
from yukonrules._core.search.evaluation import FEATURES
from yukonrules._core.search.planner import PRICES
from yukonrules._weights.files import WeightsFile
from yukonrules._weights.kinds import any_card_starts, takers_of_a_six

# The facts that make a kind, each with how much a difference of one in it matters.
_FACTS = {
    "all_known": 1000,
    "dealt_to_piles": 12,
    "waste": 12,
    "endless_passes": 2,
    "several_passes": 1,
    "long_stock": 2,
    "reserve": 4,  # Or cells that only give cards.
    "cells": 2,
    "whole_suits": 7,  # Or other runs that go home.
    "runs": 7,
    "takers": 5,  # Of a Six, in one deck: one, two or more.
    "builds_up": 9,
    "any_card_starts": 3,
    "several_decks": 8,
}
NAMES = [*PRICES, *FEATURES]
PLANNER_FILE = WeightsFile(
    os.path.join(os.path.dirname(__file__), "planner.bin"),
    "planner",
    "h",
    (43, len(_FACTS) + 2 * len(NAMES)),
    (*_FACTS, *NAMES, *NAMES),
)


def kind_of(tables: Tables, all_known: bool) -> list[int]:
    """Return the facts, in their order above."""
    has_stock = tables.stock != codes.ABSENT
    stock = len(tables.blank_row.split(bytes([codes.FLOOR]))[-2]) if has_stock else 0
    facts = {
        "all_known": all_known,
        "dealt_to_piles": has_stock and not tables.draw,
        "waste": tables.draw > 0,
        "endless_passes": tables.draw > 0 and tables.passes == codes.ENDLESS,
        "several_passes": tables.draw > 0 and tables.passes != 1,
        "long_stock": stock > 2 * tables.piles,
        "reserve": tables.reserve != codes.ABSENT or tables.cells > tables.open_cells,
        "cells": min(tables.open_cells, 4),
        "whole_suits": tables.goal == codes.RUNS_HOME,
        "runs": tables.goal == codes.RUNS,
        "takers": min(takers_of_a_six(tables), 3),
        "builds_up": tables.builds_backward,
        "any_card_starts": any_card_starts(tables),
        "several_decks": tables.decks > 1,
    }
    return [int(facts[name]) for name in _FACTS]


@functools.lru_cache(maxsize=256)
def planner_weights(tables: Tables, unseen: int) -> dict[str, int]:
    """Return the weights that are not zero, and every price. The caller must not change them."""
    return blended(nearest_row(tables, not unseen), share_unseen(tables, unseen))


def blended(row: Sequence[int], share: float) -> dict[str, int]:
    """``row`` has both sets of weights, and ``share`` is that of the first."""
    weights = [
        round(share * a + (1 - share) * b) for a, b in zip(row, row[len(NAMES) :], strict=False)
    ]
    return {
        name: weight
        for name, weight in zip(NAMES, weights, strict=True)
        if weight or name in PRICES
    }


def share_unseen(tables: Tables, unseen: int) -> float:
    return min(unseen / max(tables.blank_row.count(codes.DOWN), 1), 1)


@functools.lru_cache(maxsize=128)
def nearest_row(tables: Tables, all_known: bool) -> tuple[int, ...]:
    kind = kind_of(tables, all_known)

    def distance(row: tuple[int, ...]) -> int:
        facts = zip(_FACTS.values(), kind, row, strict=False)
        return sum([matters * abs(ours - theirs) for matters, ours, theirs in facts])

    return min(_rows(), key=distance)[len(_FACTS) :]


_rows = functools.cache(PLANNER_FILE.rows)
