"""Learns the planner's weights from nothing, for each kind of game, and writes them.

    python tools/train_planner.py

A row for unseen cards then plays a match against the row in ``_weights/planner.bin``, and replaces
it only by winning. ``planner_methods.py`` says how.
"""

import contextlib

from planner_methods import better_of, learn_for_known_cards, learn_for_unseen_cards
from rows import learn_rows

from yukonrules import YukonError, get_variant
from yukonrules._model.variant import tables_of
from yukonrules._weights.planner import PLANNER_FILE, kind_of, nearest_row

# A row for each kind, with the games that it learns from and how many of them it plays. A game that
# is nearly always won, or lost, has nothing to teach, and takes the row of the nearest kind.
WITH_UNSEEN_CARDS = {
    "yukon": 25_600,
    "double-yukon": 1_600,
    "yukon-no-foundations": 6_400,
    "russian odessa geoffrey": 12_800,
    "double-russian": 6_400,
    "alaska": 25_600,
    "roslin": 3_200,
    "brisbane": 3_200,
    "queensland": 6_400,
    "yukon-cells": 3_200,
    "russian-cell": 25_600,
    "panopticon": 12_800,
    "ten-across": 25_600,
    "yukonic-plague": 25_600,
    "australian-patience": 6_400,
    "canberra": 3_200,
    "tasmanian-patience": 12_800,
    "outback-patience": 1_600,
    "bim-bom": 1_600,
    "chinese-discipline": 6_400,
    "chinese-solitaire": 3_200,
    "rushdike russian-point": 25_600,
    "scorpion": 12_800,
    "double-scorpion": 3_200,
    "wasp": 102_400,
    "kiev sevastopol dnieper": 102_400,
    "triple-scorpion": 1_600,
    "scorpion-tail": 6_400,
    "three-blind-mice": 6_400,
    "farmers-wife": 3_200,
    "daddy-longlegs": 6_400,
}
WITH_KNOWN_CARDS = [
    "yukon",
    "double-yukon",
    "double-russian",
    "alaska",
    "roslin",
    "ten-across",
    "hawaiian",
    "tasmanian-patience",
    "outback-patience",
    "bim-bom",
    "wasp",
    "double-russian-spider",
]
MOST_GAMES_A_MATCH = 6_400
KNOWN = "known "
ROWS = [*WITH_UNSEEN_CARDS, *[KNOWN + games for games in WITH_KNOWN_CARDS]]


def learn_row(row, rng):
    all_known = row.startswith(KNOWN)
    variants = [*map(get_variant, row.removeprefix(KNOWN).split())]
    if all_known:
        weights, report = learn_for_known_cards(variants, rng)
    else:
        weights, report = learn_for_unseen_cards(variants, WITH_UNSEEN_CARDS[row], rng)
        with contextlib.suppress(YukonError):  # After a change of features, no row can be read.
            present = nearest_row(tables_of(variants[0]), False)
            games = min(WITH_UNSEEN_CARDS[row] // 8, MOST_GAMES_A_MATCH)
            weights, match = better_of(variants, present, weights, games)
            report += f"; {match}"
    return kind_of(tables_of(variants[0]), all_known) + weights, report


if __name__ == "__main__":
    learn_rows(PLANNER_FILE, ROWS, learn_row, __doc__)
