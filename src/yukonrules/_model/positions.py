"""Positions: the whole state of a game, and the part of it that a player sees."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar, cast

import attrs

from yukonrules._model.arguments import expect, expect_all, wrong_type
from yukonrules._model.cards import DECK_SIZE, Card, unpack
from yukonrules._model.errors import YukonError
from yukonrules._model.faults import check_position
from yukonrules._model.moves import TABLEAU, Place
from yukonrules._model.piles import Pile, PileView
from yukonrules._model.unchecked import blank, drafts_of, no_constructor
from yukonrules._model.variant import Variant

_PileT = TypeVar("_PileT", Pile, PileView)


class AnyPosition:
    """What a state and a view have in common."""

    __slots__ = ()
    foundations: tuple[Pile, ...]

    @property
    def cards_home(self) -> int:
        """How many cards are on the foundations."""
        return sum([len(pile._up) for pile in self.foundations])

    def __repr__(self) -> str:
        position = cast(Position, self)
        return (
            f"<{type(self).__name__} of {position.variant.name!r}: "
            f"{list(position.tableau)}, {self.cards_home} cards home>"
        )

    # Pictures belong to a higher layer, so they are imported only when they are asked for.
    def __str__(self) -> str:
        from yukonrules._formats.text_picture import render_text

        return render_text(cast(Position, self))

    def _repr_svg_(self) -> str:
        from yukonrules._formats.svg_picture import render_svg

        return render_svg(cast(Position, self))


@attrs.frozen(init=False, repr=False)
class GameState(AnyPosition):
    """Where every card is. It holds no history: two routes to one position give equal states.

    Foundations left out are empty. ``str`` gives :func:`render_text`, and a notebook shows
    :func:`render_svg`.

    >>> state = deal(YUKON_KINGS, 1)
    >>> state.pile(Place.tableau(1))
    Pile(<JD> AS QH TD 7D 8C)
    >>> GameState(YUKON_KINGS, [Pile(), *state.tableau[1:]])
    Traceback (most recent call last):
    InvalidPositionError: missing cards: 3D

    :raises InvalidPositionError: naming every fault: a missing or extra card, the wrong number of
        piles, or a foundation out of order.
    """

    variant: Variant
    """The rules in force."""
    tableau: tuple[Pile, ...]
    """The piles, from the left."""
    foundations: tuple[Pile, ...]
    """The foundations, in the order of :attr:`Variant.foundation_suits`."""
    # The card that each unfinished foundation takes next.
    _awaited: bytes = attrs.field(init=False, eq=False)

    def __init__(
        self,
        variant: Variant,
        tableau: Iterable[Pile],
        *,
        foundations: Iterable[Pile] | None = None,
    ) -> None:
        expect(variant, Variant, "variant")
        if foundations is None:
            foundations = [Pile()] * len(variant.foundation_suits)
        self.__attrs_init__(
            variant,
            expect_all(tableau, Pile, "tableau"),
            expect_all(foundations, Pile, "foundations"),
        )
        check_position(variant, self.tableau, self.foundations)
        object.__setattr__(self, "_awaited", _awaited_by(self.foundations))

    def pile(self, place: Place) -> Pile:
        """Return the pile at a place.

        :raises YukonError: if the variant has no such place.
        """
        return _pile_at(place, self.tableau, self.foundations)


@attrs.frozen(init=False, repr=False)
class View(AnyPosition):
    """What a player may know of a state. Nothing in it leads to the order of the face-down cards.

    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> view.tableau[6].hidden, len(view.unseen)
    (6, 21)
    """

    __match_args__ = ("variant", "tableau", "foundations", "unseen")
    variant: Variant
    """The rules in force."""
    tableau: tuple[PileView, ...]
    """The piles, from the left."""
    foundations: tuple[Pile, ...]
    """The foundations, in the order of :attr:`Variant.foundation_suits`."""
    _awaited: bytes = attrs.field(eq=False)
    _unseen: bytes

    def __init__(self) -> None:
        raise no_constructor(self, "observe() or parse_view()")

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that lie face down somewhere, sorted."""
        return unpack(self._unseen)

    def pile(self, place: Place) -> PileView | Pile:
        """Return the pile at a place.

        :raises YukonError: if the variant has no such place.
        """
        return _pile_at(place, self.tableau, self.foundations)


Position: TypeAlias = GameState | View

_draft_state = drafts_of(GameState)


def make_state(
    variant: Variant,
    tableau: tuple[Pile, ...],
    foundations: tuple[Pile, ...],
    awaited: bytes | None = None,
) -> GameState:
    state = _draft_state()
    state.variant = variant
    state.tableau = tableau
    state.foundations = foundations
    state._awaited = _awaited_by(foundations) if awaited is None else awaited
    state.__class__ = GameState
    return state  # type: ignore[no-any-return]


def make_view(
    variant: Variant, tableau: tuple[PileView, ...], foundations: tuple[Pile, ...], unseen: bytes
) -> View:
    view = blank(View)
    awaited = _awaited_by(foundations)
    view.__attrs_init__(variant, tableau, foundations, awaited, bytes(sorted(unseen)))
    return view


def _awaited_by(foundations: Sequence[Pile]) -> bytes:
    following = [4 * len(pile._up) + index % 4 for index, pile in enumerate(foundations)]
    return bytes([card for card in following if card < DECK_SIZE])


def expect_position(position: object) -> None:
    if not isinstance(position, (GameState, View)):
        raise wrong_type("position", "a GameState or a View", position)


def _pile_at(place: Place, tableau: Sequence[_PileT], foundations: Sequence[Pile]) -> _PileT | Pile:
    piles = tableau if expect(place, Place, "place").area is TABLEAU else foundations
    if not 0 <= place.index < len(piles):
        raise YukonError(f"this game has no {place!r}")
    return piles[place.index]
