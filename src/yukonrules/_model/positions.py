"""Positions: the whole state of a game, and the part of it that a player sees.

A position holds only its variant and the core's row of bytes. Its other fields are read from
those when they are asked for, so a move makes only the new row and the new state.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias, TypeVar, cast

import attrs

from yukonrules._core.inline.codes import ABSENT, ENDLESS, FACE, FLOOR, MASKED, TURNED_DOWN, UNKNOWN
from yukonrules._core.rules.dealing import unknown_cards, unseen_cards
from yukonrules._core.rules.piles import PileMaker
from yukonrules._core.rules.tables import Tables
from yukonrules._model.arguments import expect, expect_all, integer, no_constructor, wrong_type
from yukonrules._model.cards import DECK, Card, Suit, pack, spell, unpack
from yukonrules._model.errors import YukonError
from yukonrules._model.frozen import blank, set_field
from yukonrules._model.limits import few
from yukonrules._model.moves import FOUNDATION, Place, id_of
from yukonrules._model.piles import (
    PILE_VIEWS,
    PILES,
    UNSEEN,
    Pile,
    PileView,
    checked_cards,
    pile_of,
    pile_view_of,
)
from yukonrules._model.variant import Variant, tables_of

P = TypeVar("P", bound="AnyPosition")

_FLOOR = bytes([FLOOR])


class AnyPosition:
    """What a state and a view have in common."""

    __slots__ = ("__weakref__", "_row", "_tables", "variant")
    variant: Variant
    _tables: Tables
    _row: bytes
    _piles: ClassVar[PileMaker]  # For the tableau.

    @property
    def tableau(self) -> tuple[Any, ...]:
        return self._piles.at(self._row, 0, self._tables.piles)

    @property
    def foundations(self) -> tuple[Pile, ...]:
        tables = self._tables
        return PILES.at(self._row, tables.first_foundation, tables.foundations)

    @property
    def cells(self) -> tuple[Card | None, ...]:
        tables = self._tables
        cells = PILES.at(self._row, tables.piles, tables.cells)
        return tuple([cell.top for cell in cells])

    @property
    def reserve(self) -> tuple[Card, ...]:
        return unpack(self._at(self._tables.reserve))

    @property
    def stock(self) -> tuple[Card | None, ...]:
        cards = self._at(self._tables.stock)
        return tuple([None if card & FACE == UNKNOWN else DECK[card & FACE] for card in cards])

    @property
    def waste(self) -> tuple[Card, ...]:
        return unpack(self._at(self._tables.waste))

    @property
    def pass_number(self) -> int:
        stock = self.variant.stock
        return pass_reached(self) if stock and stock.passes else 1

    @property
    def stock_seen(self) -> bool:
        return pass_reached(self) > 1

    @property
    def cards_home(self) -> int:
        """How many cards are on the foundations."""
        tables = self._tables
        return len(b"".join(_cards_at(self._row, tables.first_foundation, tables.foundations)))

    def suit_of(self, place: Place) -> Suit | None:
        """Return the suit that a foundation is for, such as to draw its symbol.

        Args:
            place: The place to look at.

        Returns:
            The suit, or ``None`` if the place is not kept for one. That is so for an empty
            foundation under ``any_foundation``, for the foundations of :attr:`Goal.RUNS_HOME`, and
            for every place that is no foundation.

        Raises:
            YukonError: If the variant has no such place.

        Example:
            >>> import yukonrules as yr
            >>> yr.deal(yr.YUKON_KINGS, 1).suit_of(yr.Place.foundation(2))
            <Suit.HEARTS: 'H'>
        """
        index, tables = self._index_of(place), self._tables
        if place.area is not FOUNDATION or not tables.goes_home_by_suit:
            return None
        if tables.has_fixed_suits:
            return self.variant.foundation_suits[place.index]
        return next((DECK[card].suit for card in self._at(index)), None)

    def _at(self, index: int) -> bytes:
        return b"" if index == ABSENT else self._row.split(_FLOOR, index + 2)[index + 1]

    def _index_of(self, place: Place) -> int:
        index = self._tables.place_of[id_of(expect(place, Place, "place"))]
        if index == ABSENT:
            raise YukonError(f"this game has no {place!r}")
        return index

    def _assemble(self, variant: Variant, kind: type[Pile | PileView], **given: Any) -> None:
        """Check what a constructor or a pickle was given, and become that position."""
        from yukonrules._model.assembly import Parts, assemble  # Most programs only deal.

        foundations, cells = given["foundations"], given["cells"]
        expect(variant, Variant, "variant")
        if foundations is None:
            foundations = [Pile()] * len(variant.foundation_suits)
        cells = [
            b"" if card is None else pack([card], "cells")
            for card in few(() if cells is None else cells, "cells")
        ]
        stock = [
            UNSEEN if card is None and kind is PileView else pack([card], "stock")
            for card in few(given["stock"], "stock")
        ]
        pass_number = integer(given["pass_number"], "pass_number")
        stock_seen = expect(given["stock_seen"], bool, "stock_seen")
        if stock_seen and pass_number == 1 and tables_of(variant).passes == ENDLESS:
            pass_number = 2
        parts = Parts(
            _cards_of(given["tableau"], kind, "tableau"),
            _cards_of(foundations, Pile, "foundations"),
            cells or [b""] * variant.cells,
            pack(given["reserve"], "reserve"),
            b"".join(stock).translate(TURNED_DOWN),
            pack(given["waste"], "waste"),
            pass_number,
        )
        unseen = checked_cards(given["_unseen"]) if kind is PileView else b""
        _with_row(self, variant, assemble(variant, parts, unseen))

    def __getstate__(self) -> dict[str, object]:
        fields = attrs.fields_dict(cast(Any, type(self)))
        return {name: getattr(self, name) for name in fields}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, AnyPosition) or type(other) is not type(self):
            return NotImplemented
        end = -1 if self._tables.ignores_turnovers else None
        return self._row[:end] == other._row[:end] and (
            self.variant is other.variant or self.variant == other.variant
        )

    def __hash__(self) -> int:
        return hash(self._row[:-1])

    def __repr__(self) -> str:
        tables = self._tables
        others = "".join(
            f", {name} {spell(cards)}"
            for name, cards in (
                ("cells", b"".join(_cards_at(self._row, tables.piles, tables.cells))),
                ("reserve", self._at(tables.reserve)),
                ("waste", self._at(tables.waste)),
            )
            if cards
        )
        others += f", {len(self.stock)} in the stock" * (tables.stock != ABSENT)
        return (
            f"<{type(self).__name__} of {self.variant.name!r}: "
            f"{list(self.tableau)}{others}, {self.cards_home} cards home>"
        )

    # Pictures belong to a higher layer, so they are imported only when they are asked for.
    def __str__(self) -> str:
        from yukonrules._render.text_picture import render_text

        return render_text(cast(Position, self))

    def _repr_svg_(self) -> str:
        from yukonrules._render.svg_picture import render_svg

        return render_svg(cast(Position, self))


@attrs.frozen(init=False, repr=False, eq=False, slots=False)
class GameState(AnyPosition):
    """A position: where every card is, including those that lie face down.

    Most states come from :func:`deal` and :func:`apply`. The constructor takes the attributes as
    arguments, and any place that you leave out is empty. A state holds no history, so two different
    series of moves that reach one position give equal states.

    ``print(state)`` shows :func:`render_text`, and a notebook shows :func:`render_svg`.

    Attributes:
        variant: The rules in force.
        tableau: The piles, from the left.
        foundations: The foundations, from the left. Each is listed from its Ace up.
        cells: The card in each cell, or ``None`` for an empty one.
        reserve: The reserve, bottom first.
        stock: The stock, bottom first. The last card is dealt next.
        waste: The waste, bottom first.
        pass_number: Which pass through the stock this is, counting from 1. If passes have no limit
            it stays 1, so that states with the same cards are equal. In such a game, giving the
            constructor a higher number means the same as ``stock_seen=True``.
        stock_seen: Whether the waste has been turned over to make a new stock. From then on the
            player knows the stock, so a :class:`View` shows it. Equality ignores this field, unless
            there are house rules. If passes are limited it follows from :attr:`pass_number`, and
            the constructor ignores it.

    Raises:
        InvalidPositionError: If a card is missing or extra, the number of piles is wrong, there are
            cards at a place that the variant lacks, or a foundation is out of order. The message
            names every fault.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> state.tableau[1]
        Pile(<JD> AS QH TD 7D 8C)
        >>> yr.GameState(yr.YUKON_KINGS, state.tableau[::-1]).tableau[6]
        Pile(3D)
    """

    __slots__ = ()
    _piles = PILES

    # These are declared for attrs and type checkers. AnyPosition computes them from the row.
    variant: Variant
    tableau: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    cells: tuple[Card | None, ...]
    reserve: tuple[Card, ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...]
    pass_number: int
    stock_seen: bool = attrs.field(eq=False)

    def __init__(
        self,
        variant: Variant,
        tableau: Iterable[Pile],
        *,
        foundations: Iterable[Pile] | None = None,
        cells: Iterable[Card | None] | None = None,
        reserve: Iterable[Card] = (),
        stock: Iterable[Card] = (),
        waste: Iterable[Card] = (),
        pass_number: int = 1,
        stock_seen: bool = False,
    ) -> None:
        places = {"cells": cells, "reserve": reserve, "stock": stock, "waste": waste}
        passes = {"pass_number": pass_number, "stock_seen": stock_seen}
        self._assemble(variant, Pile, tableau=tableau, foundations=foundations, **places, **passes)

    def pile(self, place: Place) -> Pile:
        """Return the cards at any place, as a :class:`Pile`. Those of the stock are face down.

        Args:
            place: The place to look at.

        Raises:
            YukonError: If the variant has no such place.

        Example:
            >>> import yukonrules as yr
            >>> yr.deal(yr.YUKON_KINGS, 1).pile(yr.Place.tableau(1))
            Pile(<JD> AS QH TD 7D 8C)
        """
        return pile_of(self._at(self._index_of(place)))

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._assemble(kind=Pile, **state)


class _WithUnseen(AnyPosition):
    __slots__ = ("_unseen",)
    _unseen: bytes  # Set by unseen_of(). Annotated in View itself, it would be a field.


@attrs.frozen(init=False, repr=False, eq=False, slots=False)
class View(_WithUnseen):
    """A position as the player sees it, with the face-down cards counted but not named.

    Get one from :func:`observe` or :func:`parse_view`. It holds nothing from which the order of the
    unseen cards could be worked out, so it is safe to give to a bot.

    Attributes:
        variant: The rules in force.
        tableau: The piles, from the left.
        foundations: The foundations, from the left. Each is listed from its Ace up.
        cells: The card in each cell, or ``None`` for an empty one.
        reserve: The reserve, bottom first.
        stock: The stock, bottom first. Each card is ``None`` until the player has seen the stock.
        waste: The waste, bottom first.
        pass_number: Which pass through the stock this is, counting from 1. If passes have no limit
            it stays 1.
        stock_seen: Whether the waste has been turned over, so that the player knows the stock.

    Example:
        >>> import yukonrules as yr
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
        >>> view.tableau[6].hidden, len(view.unseen)
        (6, 21)
    """

    __slots__ = ()
    _piles = PILE_VIEWS

    variant: Variant
    tableau: tuple[PileView, ...]
    foundations: tuple[Pile, ...]
    cells: tuple[Card | None, ...]
    reserve: tuple[Card, ...]
    stock: tuple[Card | None, ...]
    waste: tuple[Card, ...]
    pass_number: int
    stock_seen: bool

    def __init__(self) -> None:
        raise no_constructor(self, "observe() or parse_view()")

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the player has not seen, in the tableau or the stock, sorted."""
        return unpack(unseen_of(self))

    def pile(self, place: Place) -> PileView | Pile:
        """Return the cards at any place.

        Args:
            place: The place to look at.

        Returns:
            A :class:`PileView` for a tableau pile or the stock, and a :class:`Pile` for any other
            place.

        Raises:
            YukonError: If the variant has no such place.

        Example:
            >>> import yukonrules as yr
            >>> yr.observe(yr.deal(yr.YUKON_KINGS, 1)).pile(yr.Place.tableau(1))
            PileView(?? AS QH TD 7D 8C)
        """
        index, tables = self._index_of(place), self._tables
        if index == tables.stock:
            return pile_view_of(self._at(index).translate(MASKED))
        return (pile_view_of if index < tables.piles else pile_of)(self._at(index))

    def __getstate__(self) -> dict[str, object]:
        return super().__getstate__() | {"_unseen": unseen_of(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._assemble(kind=PileView, **state)


Position: TypeAlias = GameState | View


def make_state(variant: Variant, row: bytes) -> GameState:
    """Make a state without checking it."""
    return _with_row(blank(GameState), variant, row)


def make_view(variant: Variant, row: bytes) -> View:
    return _with_row(blank(View), variant, row)


def _with_row(position: P, variant: Variant, row: bytes) -> P:
    set_field(position, "variant", variant)
    set_field(position, "_tables", tables_of(variant))
    set_field(position, "_row", row)
    return position


def unseen_of(position: Position) -> bytes:
    """Return, sorted, the cards that the player has not seen."""
    if not isinstance(position, View):
        return unseen_cards(position._row)
    try:
        return position._unseen
    except AttributeError:  # Most views are never asked.
        set_field(position, "_unseen", unknown_cards(position._tables, position._row))
        return position._unseen


def pass_reached(position: AnyPosition) -> int:
    """Return the pass, which is 2 once a stock with endless passes has been seen."""
    return position._row[-1] + 1


def expect_position(position: object, name: str = "position") -> None:
    if not isinstance(position, AnyPosition):
        raise wrong_type(name, "a GameState or a View", position)


def _cards_of(piles: Iterable[object], kind: type[Pile | PileView], name: str) -> list[bytes]:
    return [pile._cards for pile in expect_all(few(piles, name), kind, name)]


def _cards_at(row: bytes, first: int, places: int) -> list[bytes]:
    return row.split(_FLOOR, first + places + 1)[first + 1 : first + places + 1]
