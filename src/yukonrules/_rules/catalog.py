"""The games that have a tableau and foundations alone. ``family`` has the rest."""

from collections.abc import Mapping
from types import MappingProxyType

from yukonrules._model.build_rule import BuildRule
from yukonrules._model.cards import Rank
from yukonrules._model.layout import make_layout_in_rounds as _layout
from yukonrules._model.layout import staircase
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

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {
        variant.name: variant
        for variant in (
            YUKON_KINGS,
            QUADRUPLE_YUKON,
            YUKON,
            DOUBLE_YUKON,
            TRIPLE_YUKON,
            YUKON_NO_FOUNDATIONS,
            RUSSIAN,
            DOUBLE_RUSSIAN,
            TRIPLE_RUSSIAN,
            ODESSA,
            GEOFFREY,
            ALASKA,
            ROSLIN,
            MOOSEHIDE,
            BRISBANE,
            QUEENSLAND,
        )
    }
)
