"""Facts about a variant by which both the planner and the solver choose their weights."""

from yukonrules._core.inline import bits, codes
from yukonrules._core.rules.tables import Tables

_A_SIX = 5 * codes.SUIT_COUNT  # It stands for any card in the middle of a suit.


def takers_of_a_six(tables: Tables) -> int:
    """Return how many cards of one deck it may lie on."""
    return sum([bits.has(tables.takers[tables.deck[_A_SIX]], card) for card in tables.deck])


def any_card_starts(tables: Tables) -> bool:
    return bits.has(tables.takes[codes.FLOOR], tables.deck[_A_SIX])
