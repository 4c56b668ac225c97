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
    """What a player has to do to win.

    Attributes:
        FOUNDATIONS: Every card is on a foundation.
        RUNS: There are no foundations. Every pile that is not empty holds 13 face-up cards, from
            King to Ace, each fitting on the one below. No card is anywhere else.
        SUITS: Every card is on a foundation, but only whole suits go there. A suit goes in one
            move, once it lies face up and in order from King to Ace at the top of a pile. No card
            comes back.

    Example:
        >>> import yukonrules as yr
        >>> yr.YUKON_NO_FOUNDATIONS.goal
        <Goal.RUNS: 'runs'>
    """

    FOUNDATIONS = "foundations"
    RUNS = "runs"
    SUITS = "suits"


_GOALS = {Goal.FOUNDATIONS: codes.CARDS_HOME, Goal.SUITS: codes.SUITS_HOME, Goal.RUNS: codes.RUNS}


class _WithTables(Checked):
    __slots__ = ("_tables",)
    _tables: Tables  # Set by tables_of().


@attrs.frozen(init=False, getstate_setstate=False)
class Variant(_WithTables):
    """The rules of one game.

    The constructor takes each attribute as a keyword argument. Only ``name`` is required, and the
    others default to the rules of classic Yukon. To change a ready-made game such as
    ``YUKON_KINGS``, use :meth:`replace`. Two variants are equal when all their fields are equal,
    including the name.

    Attributes:
        name: What the game is called. No rule depends on it.
        decks: How many 52-card decks are shuffled together, from 1 to 8.
        layout: How many cards are dealt to each place, and in what order.
        build: Which card may be put on which in the tableau.
        empty_pile_ranks: The ranks that may move to an empty pile, lowest first.
        goal: What the player has to do to win.
        face_down: Whether the layout's face-down cards are dealt face down. If it is false, the
            same cards go to the same places, but face up. It has no effect on a stock, or in a game
            such as Canberra whose layout has no face-down cards.
        foundation_to_tableau: Whether the top card of a foundation may be moved back to a pile. It
            has an effect only if the goal is :attr:`Goal.FOUNDATIONS`.
        cells: How many cells there are, from 0 to 8. A cell holds any one card.
        stock: How the cards that the layout leaves undealt come into play, or ``None`` if it deals
            every card.
        suits: The four suits that make up each deck. A suit may repeat, so ``[Suit.SPADES] * 4`` is
            a deck of 52 spades. A deal number gives its usual deal, with these suits in place of
            clubs, diamonds, hearts and spades.

    Raises:
        InvalidVariantError: If a field is out of range, or the layout does not suit the decks, the
            cells or the stock.

    Example:
        >>> import yukonrules as yr
        >>> relaxed = yr.Variant(name="relaxed", face_down=False, foundation_to_tableau=True)
        >>> yr.deal(relaxed, 1).tableau[1]
        Pile(JD AS QH TD 7D 8C)
    """

    name: str
    decks: int
    # Left out of the hash, to keep that quick.
    layout: Layout = attrs.field(hash=False)
    build: BuildRule = attrs.field(hash=False)
    empty_pile_ranks: tuple[Rank, ...]
    goal: Goal
    face_down: bool
    foundation_to_tableau: bool
    cells: int
    stock: Stock | None
    suits: tuple[Suit, ...] = attrs.field(hash=False)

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
        """Return a copy with some fields changed.

        A field that is left out, or given as ``None``, keeps its value. The one exception is the
        stock, which is removed if a new layout deals every card.

        Args:
            name: What the game is called.
            decks: How many decks are used.
            layout: How the cards are dealt.
            build: Which card may be put on which.
            empty_pile_ranks: The ranks that may move to an empty pile.
            goal: What the player has to do to win.
            face_down: Whether the layout's face-down cards are dealt face down.
            foundation_to_tableau: Whether a card may come back from a foundation.
            cells: How many cells there are.
            stock: How the stock is dealt.
            suits: The four suits that make up each deck.

        Raises:
            InvalidVariantError: If a field is out of range, or the fields do not suit each other.

        Example:
            >>> import yukonrules as yr
            >>> yr.YUKON_KINGS.replace(foundation_to_tableau=True).foundation_to_tableau
            True
        """
        given = {key: new for key, new in locals().items() if key != "self" and new is not None}
        all_decks = self.decks if decks is None else integer(decks, "decks")
        if layout is not None and not _leaves_a_stock(expect(layout, Layout, "layout"), all_decks):
            given["stock"] = stock
        return attrs.evolve(self, **given)

    # The text names games of the catalog, which is a higher layer, so it is imported only here.
    def to_text(self) -> str:
        """Write the variant as one line of text, which :meth:`parse` reads.

        Two variants have the same text exactly when they are equal. So an app can store the text as
        a setting, or use it as a key for statistics.

        Returns:
            The name of a ready-made game, followed by the fields that differ from that game. The
            manual describes them under :ref:`variant-text`.

        Example:
            >>> import yukonrules as yr
            >>> yr.YUKON_KINGS.replace(face_down=False, cells=1).to_text()
            'yukon-kings face_down=no cells=1'
        """
        from yukonrules._text.variant_text import format_variant

        return format_variant(self)

    @classmethod
    def parse(cls, text: str) -> Variant:
        """Read a variant from text.

        Args:
            text: What :meth:`to_text` wrote, in this release or an earlier one. The name of a
                ready-made game is enough.

        Returns:
            The variant.

        Raises:
            ParseError: If a field cannot be read.
            InvalidVariantError: If there is no such game, or the fields do not suit it.

        Example:
            >>> import yukonrules as yr
            >>> yr.Variant.parse("Russian Solitaire cells=2") == yr.RUSSIAN.replace(cells=2)
            True
        """
        from yukonrules._text.variant_text import parse_variant

        return parse_variant(expect(text, str, "text"))

    @property
    def title(self) -> str:
        """The name as a player should see it. A name that has capitals is left as it is.

        Example:
            >>> import yukonrules as yr
            >>> yr.YUKON_KINGS.title, yr.SCORPION_II.title
            ('Yukon Kings', 'Scorpion II')
        """
        if not self.name.islower():
            return self.name
        words = [word for word in re.split("[-_ ]", self.name) if word]
        return " ".join([w.upper() if w in _NUMERALS else w.capitalize() for w in words])

    @property
    def foundation_suits(self) -> tuple[Suit, ...]:
        """The suit of each foundation, in order.

        That is :attr:`suits`, repeated for each deck. It is empty in a game without foundations.
        """
        return () if self.goal is Goal.RUNS else self.suits * self.decks

    @property
    def places(self) -> tuple[Place, ...]:
        """Every place on the table, in the order of the members of :class:`Area`."""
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
