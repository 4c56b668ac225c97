"""The fields of a variant, each declared once.

A declaration has the field's default, its check, its ``form`` as text and, if a player may change
it, its ``offer``. ``replace``, ``options``, variant text and the stored formats loop over these.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import attrs

from yukonrules._core.inline.codes import DECK_SIZE, MAX_CELLS, MAX_DECKS
from yukonrules._model import forms, offers
from yukonrules._model.arguments import expect, expect_all, head, integer, integers, shown
from yukonrules._model.build_rule import BuildRule, pairs_in
from yukonrules._model.cards import SUITS, Rank, Suit
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import Checked
from yukonrules._model.goal import Goal
from yukonrules._model.house_rule import HouseRule, checked_rules
from yukonrules._model.layout import CLASSIC_LAYOUT, Layout, last_cell_of, order_of
from yukonrules._model.offers import Offer
from yukonrules._model.stock import Stock

MAX_NAME_LENGTH = 1000
_MOST_RANKS_GIVEN = 1000  # A rank may be given twice.


def _is(kind: type) -> Callable[[Any, Any, Any], object]:
    return lambda _, field, value: expect(value, kind, field.name)


def _switch(*, default: bool, offer: Offer) -> bool:
    """Declare a field that is on or off."""
    metadata = {"form": forms.SWITCH, "offer": offer}
    return attrs.field(default=default, validator=_is(bool), metadata=metadata)


def _name(name: str) -> str:
    if not 1 <= len(expect(name, str, "name")) <= MAX_NAME_LENGTH:
        raise InvalidVariantError(f"a variant's name has 1 to {MAX_NAME_LENGTH} characters")
    return name


def _count(value: int, name: str, low: int, high: int) -> int:
    if not low <= (count := integer(value, name)) <= high:
        raise InvalidVariantError(f"a variant has {low} to {high} {name}, not {shown(count)}")
    return count


def _decks(value: int) -> int:
    return _count(value, "decks", 1, MAX_DECKS)


def _cells(value: int) -> int:
    return _count(value, "cells", 0, MAX_CELLS)


def _suits(values: Iterable[Suit]) -> tuple[Suit, ...]:
    suits = expect_all(head(values, "suits", len(SUITS)), Suit, "suits")
    if len(suits) != len(SUITS):
        raise InvalidVariantError("a deck has four suits: for one suit, give it four times")
    return suits


def _ranks(values: Iterable[Rank | int]) -> tuple[Rank, ...]:
    ranks = integers(values, "empty_pile_ranks", _MOST_RANKS_GIVEN)
    if unknown := set(ranks).difference(Rank):
        raise InvalidVariantError(
            f"empty_pile_ranks run from 1 (Ace) to 13 (King), not {shown(min(unknown))}"
        )
    if len(ranks) > _MOST_RANKS_GIVEN:
        raise InvalidVariantError(f"empty_pile_ranks has over {_MOST_RANKS_GIVEN:,} entries")
    return tuple(map(Rank, sorted(set(ranks))))


@attrs.frozen(kw_only=True, getstate_setstate=False)
class VariantFields(Checked):
    """Stored games rest on these defaults and on this order. Add a field at the end."""

    name: str = attrs.field(converter=_name, metadata={"form": forms.TEXT})
    decks: int = attrs.field(default=1, converter=_decks, metadata={"form": forms.NUMBER})
    # The fields with ``hash=False`` would be slow to hash.
    layout: Layout = attrs.field(
        default=CLASSIC_LAYOUT, validator=_is(Layout), hash=False, metadata={"form": forms.LAYOUT}
    )
    build: BuildRule = attrs.field(
        default=BuildRule.DOWN_ALTERNATING_COLORS,
        validator=_is(BuildRule),
        hash=False,
        metadata={
            "form": forms.BUILD,
            "offer": Offer(
                6,
                "Piles build",
                lambda variant: offers.builds(variant.suits, variant.goal),
                offers.build_label,
                effect=lambda variant, rule: pairs_in(rule, variant.suits),
            ),
        },
    )
    empty_pile_ranks: tuple[Rank, ...] = attrs.field(
        default=(Rank.KING,),
        converter=_ranks,
        metadata={
            "form": forms.RANKS,
            "offer": Offer(
                4,
                "An empty pile takes",
                lambda variant: offers.starters(variant.build),
                offers.starters_label,
            ),
        },
    )
    goal: Goal = attrs.field(
        default=Goal.FOUNDATIONS, validator=_is(Goal), metadata={"form": forms.GOAL}
    )
    face_down: bool = _switch(
        default=True,
        offer=offers.switch(
            1, "Deal some cards face down", lambda variant: any(variant.layout.face_down)
        ),
    )
    foundation_to_tableau: bool = _switch(
        default=False,
        offer=offers.switch(
            2,
            "Cards may come back from the foundations",
            lambda variant: (
                variant.goal is Goal.FOUNDATIONS
                and (variant.empty_pile_ranks or pairs_in(variant.build, variant.suits))
            ),
        ),
    )
    cells: int = attrs.field(
        default=0,
        converter=_cells,
        metadata={
            "form": forms.NUMBER,
            "offer": Offer(
                3,
                "Number of cells",
                lambda variant: () if variant.one_way_cells else offers.cells(variant.layout),
                str,
            ),
        },
    )
    stock: Stock | None = attrs.field(
        default=None,
        validator=attrs.validators.optional(_is(Stock)),
        metadata={
            "form": forms.STOCK,
            "offer": Offer(
                5,
                "Dealing from the stock",
                lambda variant: offers.stocks(variant.stock),
                offers.stock_label,
            ),
        },
    )
    suits: tuple[Suit, ...] = attrs.field(
        default=SUITS,
        converter=_suits,
        hash=False,
        metadata={
            "form": forms.SUITS,
            "offer": Offer(
                7,
                "Suits in a deck",
                lambda variant: offers.decks(variant.build, variant.goal),
                offers.deck_label,
                effect=lambda variant, suits: offers.copies_of_suits(suits),
            ),
        },
    )
    any_foundation: bool = _switch(
        default=False,
        offer=offers.switch(
            8,
            "Any suit may go to any foundation",
            lambda variant: (
                variant.goal in (Goal.FOUNDATIONS, Goal.SUITS) and len(set(variant.suits)) > 1
            ),
        ),
    )
    one_way_cells: bool = _switch(
        default=False,
        offer=offers.switch(
            9,
            "No card may enter a cell",
            lambda variant: variant.cells if variant.one_way_cells else variant.layout.cells,
        ),
    )
    house_rules: tuple[HouseRule, ...] = attrs.field(
        default=(), converter=checked_rules, metadata={"form": forms.HOUSE_RULES}
    )

    def __attrs_post_init__(self) -> None:
        """Check that the fields suit each other."""
        dealt, cards = len(order_of(self.layout)), self.decks * DECK_SIZE
        if dealt > cards or (dealt < cards and self.stock is None):
            advice = ", and there is no stock for the rest" * (dealt % DECK_SIZE > 0)
            raise InvalidVariantError(
                f"the layout deals {dealt} cards, but decks={self.decks} makes {cards}"
                + advice * (dealt < cards)
            )
        if self.stock is not None and not leaves_a_stock(self.layout, self.decks):
            raise InvalidVariantError("the layout deals every card, and leaves none for the stock")
        if self.layout.waste and (self.stock is None or self.stock.draw is None):
            raise InvalidVariantError("the layout deals to a waste, which needs Stock.to_waste()")
        if (last := last_cell_of(self.layout)) > self.cells:
            raise InvalidVariantError(f"the layout deals to C{last}, but cells={self.cells}")


FIELDS = attrs.fields_dict(VariantFields)

if TYPE_CHECKING:

    @attrs.frozen(kw_only=True)
    class Changes(VariantFields):
        """The keywords of ``Variant.replace``, where even the name may be left out."""

        name: str = ""

else:
    Changes = VariantFields
    VariantFields.__match_args__ = tuple(FIELDS)  # attrs leaves out keyword-only fields.


def values_of(variant: VariantFields) -> dict[str, Any]:
    return {key: getattr(variant, key) for key in FIELDS}


def leaves_a_stock(layout: Layout, decks: int) -> bool:
    return len(order_of(layout)) - layout.waste < decks * DECK_SIZE
