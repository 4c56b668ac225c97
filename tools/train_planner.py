"""Learns the planner's weights from nothing, for each kind of game, and writes them.

    python tools/train_planner.py

That makes the shipped ``_weights/planner.bin`` again. ``planner_methods.py`` says how.
"""

from planner_methods import learn_for_known_cards, learn_for_unseen_cards
from rows import learn_rows

from yukonrules import get_variant
from yukonrules._model.variant import tables_of
from yukonrules._weights.planner import NAMES, PLANNER_FILE, kind_of

# A row for each kind, with the games that it learns from. A game that is nearly always won, or
# lost, has nothing to teach, and takes the row of the nearest kind.
WITH_UNSEEN_CARDS = [
    "yukon",
    "double-yukon",
    "yukon-no-foundations",
    "russian odessa geoffrey",
    "double-russian",
    "alaska",
    "roslin",
    "brisbane",
    "queensland",
    "yukon-cells",
    "russian-cell",
    "panopticon",
    "ten-across",
    "yukonic-plague",
    "australian-patience",
    "canberra",
    "tasmanian-patience",
    "outback-patience",
    "bim-bom",
    "chinese-discipline",
    "chinese-solitaire",
    "rushdike russian-point",
    "scorpion",
    "double-scorpion",
    "wasp",
    "kiev sevastopol dnieper",
    "triple-scorpion",
    "scorpion-tail",
    "three-blind-mice",
    "farmers-wife",
    "daddy-longlegs",
]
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
KNOWN = "known "
ROWS = WITH_UNSEEN_CARDS + [KNOWN + games for games in WITH_KNOWN_CARDS]


def learn_row(row, rng):
    all_known = row.startswith(KNOWN)
    variants = [*map(get_variant, row.removeprefix(KNOWN).split())]
    weights, report = (learn_for_known_cards if all_known else learn_for_unseen_cards)(
        variants, rng
    )
    kind = kind_of(tables_of(variants[0]), all_known)
    return kind + [weights.get(name, 0) for name in NAMES], report


if __name__ == "__main__":
    learn_rows(PLANNER_FILE, ROWS, learn_row, __doc__)
