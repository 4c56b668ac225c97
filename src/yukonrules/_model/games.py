"""The table of ready-made games, and finding one by its name."""

import functools
from collections.abc import Sequence
from typing import Any

import attrs

from yukonrules._core.inline.codes import RESERVE
from yukonrules._model.arguments import quote
from yukonrules._model.build_rule import BuildRule
from yukonrules._model.cards import Rank, Suit
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.fields import VariantFields
from yukonrules._model.goal import Goal
from yukonrules._model.layout import Layout, in_rounds, make_layout, staircase
from yukonrules._model.layout import make_layout_in_rounds as _layout
from yukonrules._model.stock import Stock


def _like(game: str, **changes: Any) -> tuple[str, dict[str, Any]]:
    return game, changes


def _rows(rows: int, face_down: Sequence[int], **others: int) -> Layout:
    """Deal so many full rows, of which each pile's first cards lie face down."""
    return Layout.from_counts(face_down, [rows - hidden for hidden in face_down], **others)


def _triangle(face_down: Sequence[int]) -> Layout:
    """Deal one card to the first pile, two to the second, and so on."""
    return _layout(face_down, *staircase(len(face_down)), (1, len(face_down)))


_TWO_DECKS = _layout([*range(9), 8], *staircase(10)[:-1], *[(1, 10)] * 6)
_THREE_DECKS = _layout(range(13), *staircase(13), *[(1, 13)] * 6)
_FOUR_DECKS = _layout(range(16), *staircase(16), (2, 13), *[(2, 16)] * 4, (1, 16))
_ODESSA = _layout([3] * 7, *[(1, 7)] * 5, *[(2, 6)] * 2, (1, 7))
_GEOFFREY = _layout([0] * 4 + [4] * 4, *[(1, 8)] * 6, (1, 4))
_BRISBANE = _layout(range(7), *staircase(7), *[(1, 7)] * 4, (1, 3))
_LEFTWARD = [(7, last) for last in (2, 3, 4, 5, 6, 7, 1)]
_CHINESE = _rows(7, [0, 0, 0, 3, 4, 5, 6])
_TO_PILES = Stock.to_piles()

# Each game is an earlier one with some fields changed. Add a new one at the end.
_TABLE = {
    "quadruple-yukon": _like(
        "yukon-kings", decks=4, layout=_FOUR_DECKS, face_down=False, foundation_to_tableau=True
    ),
    "yukon": _like("yukon-kings"),
    "double-yukon": _like("yukon", decks=2, layout=_TWO_DECKS),
    "triple-yukon": _like("yukon", decks=3, layout=_THREE_DECKS),
    "yukon-no-foundations": _like("yukon", goal=Goal.RUNS),
    "russian": _like("yukon", build=BuildRule.DOWN_SAME_SUIT),
    "double-russian": _like("russian", decks=2, layout=_TWO_DECKS),
    "triple-russian": _like("russian", decks=3, layout=_THREE_DECKS),
    "odessa": _like("russian", layout=_ODESSA),
    "geoffrey": _like("russian", layout=_GEOFFREY),
    "alaska": _like("yukon", build=BuildRule.UP_OR_DOWN_SAME_SUIT),
    "roslin": _like("yukon", build=BuildRule.UP_OR_DOWN_ALTERNATING_COLORS),
    "moosehide": _like("yukon", build=BuildRule.DOWN_OTHER_SUIT),
    "brisbane": _like(
        "yukon", layout=_BRISBANE, build=BuildRule.DOWN_ANY_SUIT, empty_pile_ranks=Rank
    ),
    "queensland": _like("brisbane", build=BuildRule.DOWN_SAME_SUIT),
    # Cells
    "yukon-cells": _like("yukon", cells=2),
    "russian-cell": _like("russian", cells=2),
    "panopticon": _like(
        "russian",
        cells=4,
        layout=_rows(6, [1, 2, 3, 4, 4, 3, 2, 1], cells=4),
        foundation_to_tableau=True,
    ),
    "ten-across": _like(
        "russian",
        cells=2,
        layout=_rows(5, [0, 1, 2, 3, 4, 4, 3, 2, 1, 0], cells=2),
        goal=Goal.SUITS,
    ),
    # A reserve
    "yukonic-plague": _like(
        "yukon",
        layout=make_layout(
            [0, *[2] * 6], [RESERVE] * 13 + in_rounds((2, 7), (2, 7), *staircase(7)[:-1], (1, 7))
        ),
    ),
    "hawaiian": _like(
        "yukon",
        decks=2,
        layout=_rows(5, [0] * 10, reserve=54),
        empty_pile_ranks=Rank,
        foundation_to_tableau=True,
    ),
    # A stock with a waste
    "australian-patience": _like(
        "russian",
        layout=_rows(4, [0] * 7, waste=1),
        stock=Stock.to_waste(),
        foundation_to_tableau=True,
    ),
    "outback-patience": _like("australian-patience", decks=2, layout=_rows(7, [0] * 8, waste=1)),
    "canberra": _like("australian-patience", stock=Stock.to_waste(passes=2)),
    "tasmanian-patience": _like(
        "australian-patience",
        layout=_rows(4, [0] * 7, waste=3),
        stock=Stock.to_waste(draw=3, passes=None),
    ),
    "raw-prawn": _like("australian-patience", empty_pile_ranks=Rank),
    "bim-bom": _like("raw-prawn", decks=2, layout=_rows(5, [0] * 8, waste=1)),
    "sanibel": _like(
        "yukon",
        decks=2,
        layout=_rows(10, [3] * 10, waste=1),
        empty_pile_ranks=Rank,
        stock=Stock.to_waste(),
    ),
    # A stock dealt to the piles
    "queenie": _like("yukon", layout=_layout([0] * 7, *_LEFTWARD), stock=_TO_PILES),
    "chinese-discipline": _like("queenie", layout=_CHINESE),
    "rushdike": _like("russian", layout=_layout(range(7), *_LEFTWARD), stock=_TO_PILES),
    "russian-point": _like(
        "rushdike",
        layout=_layout([0, 2, 4, 6, 4, 2, 0], *[(2, 6)] * 2, *[(3, 5)] * 2, *[(4, 4)] * 2, (1, 7)),
    ),
    "chinese-solitaire": _like("chinese-discipline", empty_pile_ranks=Rank),
    "lexington-harp": _like("chinese-solitaire", decks=2, layout=_triangle(range(8))),
    "brunswick": _like("lexington-harp", layout=_triangle([0] * 8)),
    "mississippi": _like("lexington-harp", layout=_triangle(range(7))),
    "griffon": _like("lexington-harp", layout=_triangle([0] * 7)),
    # Whole suits
    "scorpion": _like(
        "russian", layout=_rows(7, [3] * 4 + [0] * 3), goal=Goal.SUITS, stock=_TO_PILES
    ),
    "double-scorpion": _like("scorpion", decks=2, layout=_rows(10, [4] * 5 + [0] * 5)),
    "wasp": _like("scorpion", empty_pile_ranks=Rank),
    "kiev": _like("wasp", layout=_rows(4, [3] * 7)),
    "sevastopol": _like(
        "wasp",
        layout=_layout([2, 3, 2, 3, 2, 3, 2], (1, 7), (1, 7), (2, 2), (4, 4), (6, 6), (1, 7)),
    ),
    "dnieper": _like("kiev", build=BuildRule.DOWN_SAME_SUIT_WRAPPING),
    "triple-scorpion": _like(
        "russian", decks=3, layout=_rows(12, [5] * 5 + [0] * 8), goal=Goal.SUITS
    ),
    "russian-spider": _like("russian", goal=Goal.SUITS),
    "double-russian-spider": _like("double-russian", goal=Goal.SUITS),
    "scorpion-ii": _like("scorpion", layout=_rows(7, [3] * 3 + [0] * 4)),
    "wasp-ii": _like("scorpion-ii", empty_pile_ranks=Rank),
    "scorpion-head": _like(
        "scorpion",
        cells=4,
        layout=Layout.from_counts([0] * 3 + [4] * 4, [8] * 3 + [3] * 4),
        stock=None,
    ),
    "how-they-run": _like(
        "scorpion", cells=2, layout=_rows(5, [0] * 7 + [3] * 3, cells=2), stock=None
    ),
    # Repeated suits
    "yukon-one-suit": _like("yukon", suits=[Suit.SPADES] * 4, build=BuildRule.DOWN_ANY_SUIT),
    # Runs, and one-way cells
    "scorpion-tail": _like(
        "scorpion", build=BuildRule.DOWN_ALTERNATING_COLORS, goal=Goal.RUNS_HOME
    ),
    "three-blind-mice": _like("how-they-run", one_way_cells=True),
    "farmers-wife": _like(
        "three-blind-mice", build=BuildRule.DOWN_ALTERNATING_COLORS, goal=Goal.RUNS_HOME
    ),
    "applegate": _like(
        "yukon-no-foundations",
        layout=_rows(7, [0, *[2] * 6], cells=3),
        build=BuildRule.DOWN_SAME_SUIT_WRAPPING,
        cells=3,
        one_way_cells=True,
    ),
    "daddy-longlegs": _like(
        "yukon-no-foundations",
        layout=_rows(1, [0] * 4),
        build=BuildRule.from_pattern("up", "same-suit"),
        empty_pile_ranks=[Rank.ACE],
        stock=_TO_PILES,
    ),
}
GAMES = {"yukon-kings": VariantFields(name="yukon-kings")}
for _name, (_earlier, _changes) in _TABLE.items():
    GAMES[_name] = attrs.evolve(GAMES[_earlier], name=_name, **_changes)

# PySolFC's other titles.
_OTHER_NAMES = {
    "Ukrainian Solitaire": "russian-spider",
    "Finnish Solitaire": "russian-cell",
    "Milligan Yukon": "lexington-harp",
    "Thornq": "geoffrey",
    "Roslyn": "roslin",
    "Kyiv": "kiev",
    "Dnipro": "dnieper",
}
_SPELLINGS = str.maketrans(dict.fromkeys("_-\u2013'\u2019", "") | {"1": "one", "2": "ii"})


def find_game(name: str) -> VariantFields:
    games, wanted = _by_any_name(), _simplified(name)
    if wanted in games:
        return GAMES[games[wanted]]

    import difflib  # Here, since it is slow to import and seldom needed.

    near = {games[match]: None for match in difflib.get_close_matches(wanted[:100], games)}
    advice = f"did you mean {' or '.join(near)}?" if near else f"there are {', '.join(GAMES)}"
    raise InvalidVariantError(f"no variant is called {quote(name)}; {advice}")


@functools.cache
def _by_any_name() -> dict[str, str]:
    names = _OTHER_NAMES | {name: name for name in GAMES}
    return {_simplified(any_name): name for any_name, name in names.items()}


def _simplified(name: str) -> str:
    """Return what stays the same however a name is written."""
    letters = "".join(name.casefold().translate(_SPELLINGS).split())
    return letters.replace("solitaire", "").replace("patience", "")
