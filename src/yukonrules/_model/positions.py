"""Positions: the whole state of a game, and the part of it that a player sees.

A position holds only its variant and the engine's flat run of piles. Its other fields are read from
those when they are asked for, so a move makes no object but the new state.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, cast

import attrs

from yukonrules._engine.codes import FACE, MASKED, TURNED_DOWN, UNKNOWN
from yukonrules._engine.native import position_maker
from yukonrules._engine.tables import ABSENT
from yukonrules._model.arguments import expect, expect_all, integer, sequence, wrong_type
from yukonrules._model.cards import DECK, Card, pack, spell, unpack
from yukonrules._model.errors import YukonError
from yukonrules._model.faults import Parts, assemble
from yukonrules._model.moves import Place, id_of
from yukonrules._model.piles import UNSEEN, Pile, PileView, checked_cards, pile_of, pile_view_of
from yukonrules._model.unchecked import no_constructor
from yukonrules._model.variant import Variant

_OTHER_FIELDS = "cells", "reserve", "stock", "waste"


class AnyPosition:
    """What a state and a view have in common."""

    __slots__ = ("__weakref__", "_piles", "variant")
    variant: Variant
    _piles: tuple[bytes, ...]

    @property
    def tableau(self) -> tuple[Any, ...]:
        face = pile_view_of if isinstance(self, View) else pile_of
        return _faces(face, self._piles[: self.variant._tables.piles])

    @property
    def foundations(self) -> tuple[Pile, ...]:
        return _faces(pile_of, self._homes())

    @property
    def cells(self) -> tuple[Card | None, ...]:
        tables = self.variant._tables
        cells = self._piles[tables.piles : tables.piles + tables.cells]
        return tuple([DECK[cell[0]] if cell else None for cell in cells])

    @property
    def reserve(self) -> tuple[Card, ...]:
        return unpack(self._at(self.variant._tables.reserve))

    @property
    def stock(self) -> tuple[Card | None, ...]:
        cards = self._at(self.variant._tables.stock)
        return tuple([None if card & FACE == UNKNOWN else DECK[card & FACE] for card in cards])

    @property
    def waste(self) -> tuple[Card, ...]:
        return unpack(self._at(self.variant._tables.waste))

    @property
    def pass_number(self) -> int:
        stock = self.variant.stock
        return pass_reached(self) if stock and stock.passes else 1

    @property
    def cards_home(self) -> int:
        """How many cards are on the foundations."""
        return len(b"".join(self._homes()))

    def _homes(self) -> tuple[bytes, ...]:
        tables = self.variant._tables
        return self._piles[tables.first_foundation : tables.first_foundation + tables.foundations]

    def _at(self, index: int) -> bytes:
        return b"" if index == ABSENT else self._piles[index]

    def _index_of(self, place: Place) -> int:
        index = self.variant._tables.index_by_id[id_of(expect(place, Place, "place"))]
        if index == ABSENT:
            raise YukonError(f"this game has no {place!r}")
        return index

    def _assemble(self, variant: Variant, kind: type[Pile | PileView], **given: Any) -> None:
        """Check what a constructor or a pickle was given, and become that position."""
        foundations, cells = given.get("foundations"), given.get("cells")
        expect(variant, Variant, "variant")
        if foundations is None:
            foundations = [Pile()] * len(variant.foundation_suits)
        cells = [
            b"" if card is None else pack([card], "cells")
            for card in sequence(() if cells is None else cells, "cells")
        ]
        stock = [
            UNSEEN if card is None and kind is PileView else pack([card], "stock")
            for card in sequence(given.get("stock", ()), "stock")
        ]
        parts = Parts(
            [pile._cards for pile in expect_all(given["tableau"], kind, "tableau")],
            [pile._cards for pile in expect_all(foundations, Pile, "foundations")],
            cells or [b""] * variant.cells,
            pack(given.get("reserve", ()), "reserve"),
            b"".join(stock).translate(TURNED_DOWN),
            pack(given.get("waste", ()), "waste"),
            integer(given.get("pass_number", 1), "pass_number"),
        )
        unseen = b""
        if kind is PileView:
            unseen = bytes(sorted(checked_cards(given["_unseen"])))
            object.__setattr__(self, "_unseen", unseen)
        object.__setattr__(self, "_piles", assemble(variant, parts, unseen))
        object.__setattr__(self, "variant", variant)

    def __getstate__(self) -> dict[str, object]:
        fields = "variant", "tableau", "foundations", *_OTHER_FIELDS
        return {name: getattr(self, name) for name in fields} | {"pass_number": pass_reached(self)}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, AnyPosition) or type(other) is not type(self):
            return NotImplemented
        end = self.variant._tables.compared
        return self._piles[:end] == other._piles[:end] and (
            self.variant is other.variant or self.variant == other.variant
        )

    def __hash__(self) -> int:
        return hash(self._piles[: self.variant._tables.compared])

    def __repr__(self) -> str:
        tables = self.variant._tables
        others = "".join(
            f", {name} {spell(cards)}"
            for name, cards in (
                ("cells", b"".join(self._piles[tables.piles : tables.piles + tables.cells])),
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
    """Where every card is. It holds no history: two routes to one position give equal states.

    Places left out are empty. ``str`` gives :func:`render_text`, and a notebook shows
    :func:`render_svg`.

    >>> state = deal(YUKON_KINGS, 1)
    >>> state.pile(Place.tableau(1))
    Pile(<JD> AS QH TD 7D 8C)
    >>> GameState(YUKON_KINGS, [Pile(), *state.tableau[1:]])
    Traceback (most recent call last):
    InvalidPositionError: missing cards: 3D

    :raises InvalidPositionError: naming every fault: a missing or extra card, the wrong number of
        piles, a place that the variant lacks, or a foundation out of order.
    """

    __slots__ = ()

    variant: Variant
    """The rules in force."""
    tableau: tuple[Pile, ...]
    """The piles, from the left."""
    foundations: tuple[Pile, ...]
    """The foundations, in the order of :attr:`Variant.foundation_suits`."""
    cells: tuple[Card | None, ...] = attrs.field(kw_only=True)
    """What each cell holds."""
    reserve: tuple[Card, ...] = attrs.field(kw_only=True)
    """The reserve, bottom first."""
    stock: tuple[Card, ...] = attrs.field(kw_only=True)
    """The stock, bottom first: the last card is dealt next."""
    waste: tuple[Card, ...] = attrs.field(kw_only=True)
    """The waste, bottom first."""
    pass_number: int = attrs.field(kw_only=True)
    """The pass through the stock, from 1. Where passes have no limit it stays 1, so that equal
    tables are equal; there, give a higher number to say that the player has seen the stock."""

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
    ) -> None:
        self._assemble(
            variant,
            Pile,
            tableau=tableau,
            foundations=foundations,
            cells=cells,
            reserve=reserve,
            stock=stock,
            waste=waste,
            pass_number=pass_number,
        )

    def pile(self, place: Place) -> Pile:
        """Return the cards at any place. Those of the stock all lie face down.

        :raises YukonError: if the variant has no such place.
        """
        return pile_of(self._piles[self._index_of(place)])

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._assemble(kind=Pile, **state)


@attrs.frozen(init=False, repr=False, eq=False, slots=False)
class View(AnyPosition):
    """What a player may know of a state. Nothing in it leads to the order of the unseen cards.

    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> view.tableau[6].hidden, len(view.unseen)
    (6, 21)
    """

    __slots__ = ("_unseen",)
    __match_args__ = ("variant", "tableau", "foundations", "unseen")

    variant: Variant
    """The rules in force."""
    tableau: tuple[PileView, ...]
    """The piles, from the left."""
    foundations: tuple[Pile, ...]
    """The foundations, in the order of :attr:`Variant.foundation_suits`."""
    cells: tuple[Card | None, ...]
    """What each cell holds."""
    reserve: tuple[Card, ...]
    """The reserve, bottom first."""
    stock: tuple[Card | None, ...]
    """The stock, bottom first, with ``None`` for each card until the waste has been turned over."""
    waste: tuple[Card, ...]
    """The waste, bottom first."""
    pass_number: int
    """As in :class:`GameState`."""

    def __init__(self) -> None:
        raise no_constructor(self, "observe() or parse_view()")

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the player has not seen, in the tableau or the stock, sorted."""
        return unpack(unseen_of(self))

    def pile(self, place: Place) -> PileView | Pile:
        """Return the cards at any place: a :class:`PileView` in the tableau and for the stock.

        :raises YukonError: if the variant has no such place.
        """
        index, tables = self._index_of(place), self.variant._tables
        if index == tables.stock:
            return pile_view_of(self._piles[index].translate(MASKED))
        return (pile_view_of if index < tables.piles else pile_of)(self._piles[index])

    def __getstate__(self) -> dict[str, object]:
        return super().__getstate__() | {"_unseen": unseen_of(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._assemble(kind=PileView, **state)


Position: TypeAlias = GameState | View

make_state = position_maker(GameState)
_make_view = position_maker(View)
_set_unseen = vars(View)["_unseen"].__set__


def make_view(variant: Variant, piles: tuple[bytes, ...], unseen: bytes) -> View:
    view = _make_view(variant, piles)
    _set_unseen(view, unseen)
    return view


def unseen_of(view: View) -> bytes:
    return view._unseen  # type: ignore[attr-defined, no-any-return]  # Annotated, it would be a field.


def pass_reached(position: AnyPosition) -> int:
    """Return the pass, which is 2 once a stock with endless passes has been seen."""
    return len(position._at(position.variant._tables.turns)) + 1


def expect_position(position: object) -> None:
    if not isinstance(position, AnyPosition):
        raise wrong_type("position", "a GameState or a View", position)


@functools.lru_cache(maxsize=64)
def _faces(face: Callable[[bytes], Any], piles: tuple[bytes, ...]) -> tuple[Any, ...]:
    return tuple(map(face, piles))
