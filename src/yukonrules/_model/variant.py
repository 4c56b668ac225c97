"""The rules of one game, as data."""

from __future__ import annotations

import enum
import functools
import re
from collections.abc import Iterable

import attrs

from yukonrules._core.inline import codes
from yukonrules._core.inline.codes import CELL, DECK_SIZE, MAX_CELLS, MAX_DECKS, RESERVE
from yukonrules._core.rules.tables import Tables
from yukonrules._model.arguments import expect, expect_all, head, integer, integers, shown
from yukonrules._model.build_rule import BuildRule, takes_of
from yukonrules._model.cards import RANK_OF, SUITS, Card, Rank, Suit, unpack
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import Checked
from yukonrules._model.layout import CLASSIC_LAYOUT, Layout, order_of
from yukonrules._model.moves import PLACES_BY_ID, Area, Move, Place
from yukonrules._model.stock import Stock

MAX_NAME_LENGTH = 1000
_NUMERALS = "ii", "iii", "iv"
_MOST_RANKS_GIVEN = 1000  # A rank may be given twice.


class Goal(enum.Enum):
    """What wins a game.

    >>> YUKON_NO_FOUNDATIONS.goal
    <Goal.RUNS: 'runs'>
    """

    FOUNDATIONS = "foundations"
    """Every card is on a foundation."""
    RUNS = "runs"
    """There are no foundations. Every pile that is not empty holds 13 face-up cards, from King to
    Ace, each fitting on the one below. No card is anywhere else."""
    SUITS = "suits"
    """Every card is on a foundation, but only whole suits go there: a face-up run from King to Ace,
    from the top of a pile, in one move. Nothing comes back."""


_GOALS = {Goal.FOUNDATIONS: codes.CARDS_HOME, Goal.SUITS: codes.SUITS_HOME, Goal.RUNS: codes.RUNS}


class _WithTables(Checked):
    __slots__ = ("_tables",)
    _tables: Tables  # Set by tables_of().


@attrs.frozen(init=False, getstate_setstate=False)
class Variant(_WithTables):
    """The rules of one game. Everything but the name defaults to classic Yukon.

    Variants are equal when all their fields are, the name included.

    >>> relaxed = Variant(name="relaxed", empty_pile_ranks=Rank, foundation_to_tableau=True)
    >>> relaxed.replace(face_down=False).name
    'relaxed'

    :raises InvalidVariantError: if a field is out of range, or the layout does not suit the decks,
        the cells or the stock.
    """

    name: str
    """What the game is called. No rule depends on it."""
    decks: int
    """How many 52-card decks are shuffled together: 1 to 8."""
    # Left out of the hash, to keep that quick.
    layout: Layout = attrs.field(hash=False)
    """How they are dealt."""
    build: BuildRule = attrs.field(hash=False)
    """Which card may lie on which."""
    empty_pile_ranks: tuple[Rank, ...]
    """The ranks that may move to an empty pile, in order."""
    goal: Goal
    """What wins."""
    face_down: bool
    """If false, the same cards are dealt to the same places, but all face up."""
    foundation_to_tableau: bool
    """Whether the top card of a foundation may be taken back to the tableau."""
    cells: int = attrs.field(kw_only=True)
    """How many cells there are, each for any one card: 0 to 8."""
    stock: Stock | None = attrs.field(kw_only=True)
    """What becomes of the cards that the layout leaves undealt. ``None`` if it leaves none."""
    suits: tuple[Suit, ...] = attrs.field(kw_only=True, hash=False)
    """The four suits that make up each deck. They may repeat: ``[Suit.SPADES] * 4`` is 52 spades.
    A number gives its usual deal, with these in place of clubs, diamonds, hearts and spades."""

    def __init__(
        self,
        *,
        name: str,
        decks: int = 1,
        layout: Layout = CLASSIC_LAYOUT,
        build: BuildRule = BuildRule.DOWN_ALTERNATING_COLORS,
        empty_pile_ranks: Iterable[Rank | int] = (Rank.KING,),
        goal: Goal = Goal.FOUNDATIONS,
        face_down: bool = True,
        foundation_to_tableau: bool = False,
        cells: int = 0,
        stock: Stock | None = None,
        suits: Iterable[Suit] = SUITS,
    ) -> None:
        self.__attrs_init__(
            expect(name, str, "name"),
            integer(decks, "decks"),
            expect(layout, Layout, "layout"),
            expect(build, BuildRule, "build"),
            _ranks(empty_pile_ranks),
            expect(goal, Goal, "goal"),
            expect(face_down, bool, "face_down"),
            expect(foundation_to_tableau, bool, "foundation_to_tableau"),
            cells=integer(cells, "cells"),
            stock=None if stock is None else expect(stock, Stock, "stock"),
            suits=expect_all(head(suits, "suits", len(SUITS)), Suit, "suits"),
        )
        self._check()
        self._check_layout()

    def _check(self) -> None:
        if not 1 <= len(self.name) <= MAX_NAME_LENGTH:
            raise InvalidVariantError(f"a variant's name has 1 to {MAX_NAME_LENGTH} characters")
        for name, low, high in ("decks", 1, MAX_DECKS), ("cells", 0, MAX_CELLS):
            if not low <= (n := getattr(self, name)) <= high:
                raise InvalidVariantError(f"a variant has {low} to {high} {name}, not {shown(n)}")
        if len(self.suits) != len(SUITS):
            raise InvalidVariantError("a deck has four suits: for one suit, give it four times")

    def _check_layout(self) -> None:
        order, cards = order_of(self.layout), self.decks * DECK_SIZE
        if len(order) > cards or (len(order) < cards and self.stock is None):
            advice = ", and there is no stock for the rest" * (len(order) % DECK_SIZE > 0)
            raise InvalidVariantError(
                f"the layout deals {len(order)} cards, but decks={self.decks} makes {cards}"
                + advice * (len(order) < cards)
            )
        if self.stock is not None and not _leaves_a_stock(self.layout, self.decks):
            raise InvalidVariantError("the layout deals every card, and leaves none for the stock")
        if self.layout.waste and (self.stock is None or self.stock.draw is None):
            raise InvalidVariantError("the layout deals to a waste, which needs Stock.to_waste()")
        if missing := set(order).intersection(range(CELL + self.cells, RESERVE)):
            raise InvalidVariantError(
                f"the layout deals to {PLACES_BY_ID[max(missing)]}, but cells={self.cells}"
            )

    def replace(
        self,
        *,
        name: str | None = None,
        decks: int | None = None,
        layout: Layout | None = None,
        build: BuildRule | None = None,
        empty_pile_ranks: Iterable[Rank | int] | None = None,
        goal: Goal | None = None,
        face_down: bool | None = None,
        foundation_to_tableau: bool | None = None,
        cells: int | None = None,
        stock: Stock | None = None,
        suits: Iterable[Suit] | None = None,
    ) -> Variant:
        """Return a copy with some fields changed. A field left out, or ``None``, is kept.

        The stock goes by itself if a new layout deals every card.

        :raises InvalidVariantError: as the constructor does.
        """
        given = {key: new for key, new in locals().items() if key != "self" and new is not None}
        all_decks = self.decks if decks is None else integer(decks, "decks")
        if layout is not None and not _leaves_a_stock(expect(layout, Layout, "layout"), all_decks):
            given["stock"] = stock
        return attrs.evolve(self, **given)

    # The text names games of the catalog, which is a higher layer, so it is imported only here.
    def to_text(self) -> str:
        """Write the variant in one line: a game of the catalog, and the fields that differ from it.

        Variants have the same text exactly when they are equal, so it serves as the value of a
        setting and as a key for statistics. :ref:`variant-text` lists the forms.

        >>> YUKON_KINGS.replace(face_down=False, cells=1).to_text()
        'yukon-kings face_down=no cells=1'
        """
        from yukonrules._text.variant_text import format_variant

        return format_variant(self)

    @classmethod
    def parse(cls, text: str) -> Variant:
        """Read what :meth:`to_text` writes, in this release or an earlier one.

        >>> Variant.parse("Russian Solitaire cells=2") == RUSSIAN.replace(cells=2)
        True

        :raises ParseError: if a field cannot be read.
        :raises InvalidVariantError: if there is no such game, or the fields do not suit it.
        """
        from yukonrules._text.variant_text import parse_variant

        return parse_variant(expect(text, str, "text"))

    @property
    def title(self) -> str:
        """The name as a player should see it. A name that has capitals is left as it is.

        >>> YUKON_KINGS.title, SCORPION_II.title
        ('Yukon Kings', 'Scorpion II')
        """
        if not self.name.islower():
            return self.name
        words = [word for word in re.split("[-_ ]", self.name) if word]
        return " ".join([w.upper() if w in _NUMERALS else w.capitalize() for w in words])

    @property
    def foundation_suits(self) -> tuple[Suit, ...]:
        """The suit of each foundation: :attr:`suits`, once for each deck."""
        return () if self.goal is Goal.RUNS else self.suits * self.decks

    @property
    def places(self) -> tuple[Place, ...]:
        """Every place on the table: piles, foundations, cells, reserve, stock and waste."""
        return _places_in(tables_of(self))


def hides_cards(variant: Variant) -> bool:
    """Say whether any card is dealt face down to a pile."""
    return variant.face_down and any(variant.layout.face_down)


def cards_in(variant: Variant) -> tuple[Card, ...]:
    """Return one copy of each card of the deck, in order."""
    return unpack(sorted(set(tables_of(variant).deck)))


def tables_of(variant: Variant) -> Tables:
    """Return the core's tables for a variant. This is the only way from one to the other."""
    try:
        return variant._tables
    except AttributeError:
        object.__setattr__(variant, "_tables", _make_tables(variant))
        return variant._tables


@functools.lru_cache(maxsize=128)
def _make_tables(variant: Variant) -> Tables:
    stock = variant.stock or Stock.to_piles()
    return Tables(
        decks=variant.decks,
        suits=[*map(SUITS.index, variant.suits)],
        takes=list(takes_of(variant.build)),
        starters=bytes([c for c, rank in enumerate(RANK_OF) if rank in variant.empty_pile_ranks]),
        goal=_GOALS[variant.goal],
        take_backs=variant.foundation_to_tableau,
        hidden=[count * variant.face_down for count in variant.layout.face_down],
        order=list(order_of(variant.layout)),
        cells=variant.cells,
        draw=stock.draw or 0,
        passes=stock.passes or codes.ENDLESS,
        make_move=_make_move,
    )


def _make_move(source: int, count: int, target: int) -> Move:
    return Move(PLACES_BY_ID[source], PLACES_BY_ID[target], count)


@functools.lru_cache(maxsize=128)
def _places_in(tables: Tables) -> tuple[Place, ...]:
    places = [PLACES_BY_ID[place] for place in tables.ids]
    return tuple([place for area in Area for place in places if place.area is area])


def _leaves_a_stock(layout: Layout, decks: int) -> bool:
    return len(order_of(layout)) - layout.waste < decks * DECK_SIZE


def _ranks(values: Iterable[Rank | int]) -> tuple[Rank, ...]:
    ranks = integers(values, "empty_pile_ranks", _MOST_RANKS_GIVEN)
    if unknown := set(ranks).difference(Rank):
        raise InvalidVariantError(
            f"empty_pile_ranks run from 1 (Ace) to 13 (King), not {shown(min(unknown))}"
        )
    if len(ranks) > _MOST_RANKS_GIVEN:
        raise InvalidVariantError(f"empty_pile_ranks has over {_MOST_RANKS_GIVEN:,} entries")
    return tuple(map(Rank, sorted(set(ranks))))
