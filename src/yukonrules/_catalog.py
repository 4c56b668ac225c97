"""Every game that the library plays by name."""

import functools
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from yukonrules._core.inline.codes import RESERVE
from yukonrules._model.arguments import expect, quote
from yukonrules._model.build_rule import BuildRule
from yukonrules._model.cards import Rank, Suit
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.layout import Layout, in_rounds, make_layout, staircase
from yukonrules._model.layout import make_layout_in_rounds as _layout
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Goal, Variant

_TWO_DECKS = _layout([*range(9), 8], *staircase(10)[:-1], *[(1, 10)] * 6)
_THREE_DECKS = _layout(range(13), *staircase(13), *[(1, 13)] * 6)
_FOUR_DECKS = _layout(range(16), *staircase(16), (2, 13), *[(2, 16)] * 4, (1, 16))
_ODESSA = _layout([3] * 7, *[(1, 7)] * 5, *[(2, 6)] * 2, (1, 7))
_GEOFFREY = _layout([0] * 4 + [4] * 4, *[(1, 8)] * 6, (1, 4))
_BRISBANE = _layout(range(7), *staircase(7), *[(1, 7)] * 4, (1, 3))

YUKON_KINGS = Variant(name="yukon-kings")
QUADRUPLE_YUKON = Variant(
    name="quadruple-yukon", decks=4, layout=_FOUR_DECKS, face_down=False, foundation_to_tableau=True
)

YUKON = Variant(name="yukon")
DOUBLE_YUKON = YUKON.replace(name="double-yukon", decks=2, layout=_TWO_DECKS)
TRIPLE_YUKON = YUKON.replace(name="triple-yukon", decks=3, layout=_THREE_DECKS)
YUKON_NO_FOUNDATIONS = YUKON.replace(name="yukon-no-foundations", goal=Goal.RUNS)

RUSSIAN = YUKON.replace(name="russian", build=BuildRule.DOWN_SAME_SUIT)
DOUBLE_RUSSIAN = RUSSIAN.replace(name="double-russian", decks=2, layout=_TWO_DECKS)
TRIPLE_RUSSIAN = RUSSIAN.replace(name="triple-russian", decks=3, layout=_THREE_DECKS)
ODESSA = RUSSIAN.replace(name="odessa", layout=_ODESSA)
GEOFFREY = RUSSIAN.replace(name="geoffrey", layout=_GEOFFREY)

ALASKA = YUKON.replace(name="alaska", build=BuildRule.UP_OR_DOWN_SAME_SUIT)
ROSLIN = YUKON.replace(name="roslin", build=BuildRule.UP_OR_DOWN_ALTERNATING_COLORS)
MOOSEHIDE = YUKON.replace(name="moosehide", build=BuildRule.DOWN_OTHER_SUIT)
BRISBANE = Variant(
    name="brisbane", layout=_BRISBANE, build=BuildRule.DOWN_ANY_SUIT, empty_pile_ranks=Rank
)
QUEENSLAND = BRISBANE.replace(name="queensland", build=BuildRule.DOWN_SAME_SUIT)


def _rows(rows: int, face_down: Sequence[int], **others: int) -> Layout:
    """Deal so many full rows, of which each pile's first cards lie face down."""
    return Layout.from_counts(face_down, [rows - hidden for hidden in face_down], **others)


def _triangle(face_down: Sequence[int]) -> Layout:
    """Deal one card to the first pile, two to the second, and so on."""
    return _layout(face_down, *staircase(len(face_down)), (1, len(face_down)))


_LEFTWARD = [(7, last) for last in (2, 3, 4, 5, 6, 7, 1)]
_CHINESE = _rows(7, [0, 0, 0, 3, 4, 5, 6])
_TO_PILES = Stock.to_piles()

# Cells
YUKON_CELLS = YUKON.replace(name="yukon-cells", cells=2)
RUSSIAN_CELL = RUSSIAN.replace(name="russian-cell", cells=2)
PANOPTICON = RUSSIAN.replace(
    name="panopticon",
    cells=4,
    layout=_rows(6, [1, 2, 3, 4, 4, 3, 2, 1], cells=4),
    foundation_to_tableau=True,
)
TEN_ACROSS = RUSSIAN.replace(
    name="ten-across",
    cells=2,
    layout=_rows(5, [0, 1, 2, 3, 4, 4, 3, 2, 1, 0], cells=2),
    goal=Goal.SUITS,
)

# A reserve
YUKONIC_PLAGUE = YUKON.replace(
    name="yukonic-plague",
    layout=make_layout(
        [0, *[2] * 6], [RESERVE] * 13 + in_rounds((2, 7), (2, 7), *staircase(7)[:-1], (1, 7))
    ),
)
HAWAIIAN = YUKON.replace(
    name="hawaiian",
    decks=2,
    layout=_rows(5, [0] * 10, reserve=54),
    empty_pile_ranks=Rank,
    foundation_to_tableau=True,
)

# A stock with a waste
AUSTRALIAN_PATIENCE = RUSSIAN.replace(
    name="australian-patience",
    layout=_rows(4, [0] * 7, waste=1),
    stock=Stock.to_waste(),
    foundation_to_tableau=True,
)
OUTBACK_PATIENCE = AUSTRALIAN_PATIENCE.replace(
    name="outback-patience", decks=2, layout=_rows(7, [0] * 8, waste=1)
)
CANBERRA = AUSTRALIAN_PATIENCE.replace(name="canberra", stock=Stock.to_waste(passes=2))
TASMANIAN_PATIENCE = AUSTRALIAN_PATIENCE.replace(
    name="tasmanian-patience",
    layout=_rows(4, [0] * 7, waste=3),
    stock=Stock.to_waste(draw=3, passes=None),
)
RAW_PRAWN = AUSTRALIAN_PATIENCE.replace(name="raw-prawn", empty_pile_ranks=Rank)
BIM_BOM = RAW_PRAWN.replace(name="bim-bom", decks=2, layout=_rows(5, [0] * 8, waste=1))
SANIBEL = YUKON.replace(
    name="sanibel",
    decks=2,
    layout=_rows(10, [3] * 10, waste=1),
    empty_pile_ranks=Rank,
    stock=Stock.to_waste(),
)

# A stock dealt to the piles
QUEENIE = YUKON.replace(name="queenie", layout=_layout([0] * 7, *_LEFTWARD), stock=_TO_PILES)
CHINESE_DISCIPLINE = QUEENIE.replace(name="chinese-discipline", layout=_CHINESE)
RUSHDIKE = RUSSIAN.replace(name="rushdike", layout=_layout(range(7), *_LEFTWARD), stock=_TO_PILES)
RUSSIAN_POINT = RUSHDIKE.replace(
    name="russian-point",
    layout=_layout([0, 2, 4, 6, 4, 2, 0], *[(2, 6)] * 2, *[(3, 5)] * 2, *[(4, 4)] * 2, (1, 7)),
)
CHINESE_SOLITAIRE = CHINESE_DISCIPLINE.replace(name="chinese-solitaire", empty_pile_ranks=Rank)
LEXINGTON_HARP = CHINESE_SOLITAIRE.replace(
    name="lexington-harp", decks=2, layout=_triangle(range(8))
)
BRUNSWICK = LEXINGTON_HARP.replace(name="brunswick", layout=_triangle([0] * 8))
MISSISSIPPI = LEXINGTON_HARP.replace(name="mississippi", layout=_triangle(range(7)))
GRIFFON = LEXINGTON_HARP.replace(name="griffon", layout=_triangle([0] * 7))

# Whole suits
SCORPION = RUSSIAN.replace(
    name="scorpion", layout=_rows(7, [3] * 4 + [0] * 3), goal=Goal.SUITS, stock=_TO_PILES
)
DOUBLE_SCORPION = SCORPION.replace(
    name="double-scorpion", decks=2, layout=_rows(10, [4] * 5 + [0] * 5)
)
WASP = SCORPION.replace(name="wasp", empty_pile_ranks=Rank)
KIEV = WASP.replace(name="kiev", layout=_rows(4, [3] * 7))
SEVASTOPOL = WASP.replace(
    name="sevastopol",
    layout=_layout([2, 3, 2, 3, 2, 3, 2], (1, 7), (1, 7), (2, 2), (4, 4), (6, 6), (1, 7)),
)
DNIEPER = KIEV.replace(name="dnieper", build=BuildRule.DOWN_SAME_SUIT_WRAPPING)
TRIPLE_SCORPION = RUSSIAN.replace(
    name="triple-scorpion", decks=3, layout=_rows(12, [5] * 5 + [0] * 8), goal=Goal.SUITS
)
RUSSIAN_SPIDER = RUSSIAN.replace(name="russian-spider", goal=Goal.SUITS)
DOUBLE_RUSSIAN_SPIDER = DOUBLE_RUSSIAN.replace(name="double-russian-spider", goal=Goal.SUITS)
SCORPION_II = SCORPION.replace(name="scorpion-ii", layout=_rows(7, [3] * 3 + [0] * 4))
WASP_II = SCORPION_II.replace(name="wasp-ii", empty_pile_ranks=Rank)
SCORPION_HEAD = SCORPION.replace(
    name="scorpion-head", cells=4, layout=Layout.from_counts([0] * 3 + [4] * 4, [8] * 3 + [3] * 4)
)
HOW_THEY_RUN = SCORPION.replace(
    name="how-they-run", cells=2, layout=_rows(5, [0] * 7 + [3] * 3, cells=2)
)

# Repeated suits
YUKON_ONE_SUIT = YUKON.replace(
    name="yukon-one-suit", suits=[Suit.SPADES] * 4, build=BuildRule.DOWN_ANY_SUIT
)

FAMILY: Mapping[str, Variant] = MappingProxyType(
    {game.name: game for game in globals().values() if isinstance(game, Variant)}
)

# PySolFC's other titles.
_OTHER_NAMES = {
    "Ukrainian Solitaire": RUSSIAN_SPIDER,
    "Finnish Solitaire": RUSSIAN_CELL,
    "Milligan Yukon": LEXINGTON_HARP,
    "Thornq": GEOFFREY,
    "Roslyn": ROSLIN,
    "Kyiv": KIEV,
    "Dnipro": DNIEPER,
}
_SPELLINGS = str.maketrans({"_": "", "-": "", "\u2013": "", "1": "one", "2": "ii"})


def get_variant(name: str) -> Variant:
    """Look a ready-made variant up by name.

    Args:
        name: The game's name, or another title that PySolFC has for it, such as "Kyiv". Letter
            case, spaces, ``_``, ``-`` and the words "solitaire" and "patience" are ignored.

    Returns:
        The variant. ``FAMILY`` maps the names of all the games to their variants.

    Raises:
        InvalidVariantError: If there is no such game. The message suggests similar names.

    Example:
        >>> import yukonrules as yr
        >>> yr.get_variant("Yukon Kings") is yr.YUKON_KINGS
        True
        >>> yr.get_variant("Russian Solitaire") is yr.RUSSIAN
        True
    """
    games, wanted = _by_any_name(), _simplified(expect(name, str, "name"))
    if wanted in games:
        return games[wanted]

    import difflib  # Here, since it is slow to import and seldom needed.

    near = {games[match].name: None for match in difflib.get_close_matches(wanted[:100], games)}
    advice = f"did you mean {' or '.join(near)}?" if near else f"there are {', '.join(FAMILY)}"
    raise InvalidVariantError(f"no variant is called {quote(name)}; {advice}")


@functools.cache
def _by_any_name() -> dict[str, Variant]:
    return {_simplified(name): game for name, game in {**_OTHER_NAMES, **FAMILY}.items()}


def _simplified(name: str) -> str:
    """Return what stays the same however a name is written."""
    letters = "".join(name.casefold().translate(_SPELLINGS).split())
    return letters.replace("solitaire", "").replace("patience", "")
