"""Piles of cards, whole and as a player sees them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, SupportsIndex, overload

import attrs

from yukonrules._core.inline import codes
from yukonrules._core.rules.piles import PileMaker
from yukonrules._model.arguments import integer, no_constructor
from yukonrules._model.cards import DECK, SUITS, Card, Suit, pack, spell, unpack
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.frozen import Formattable

FACE_DOWN_CODES = bytes(range(codes.DOWN, codes.CODES))
UNSEEN = bytes([codes.DOWN + codes.UNKNOWN])


class AnyPile(Formattable):
    """What anyone can see of a pile."""

    # Bots read these in their inner loops, so they are worked out once and for all.
    __slots__ = ("_cards", "face_up", "hidden", "top")
    _cards: bytes  # As the core has them.
    face_up: tuple[Card, ...]
    hidden: int
    top: Card | None

    @property
    def _up(self) -> bytes:
        return self._cards[self.hidden :]

    def _hold(self, cards: bytes) -> None:
        PILES.fill(self, cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, AnyPile) and type(other) is type(self):
            return self._cards == other._cards
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._cards)


class _WholePile(AnyPile):
    __slots__ = ()

    @property
    def face_down(self) -> tuple[Card, ...]:
        return _unpacked(self._cards[: self.hidden])


# The fields of both classes are the slots and properties of their bases.
@attrs.frozen(init=False, repr=False, eq=False, slots=False)
class Pile(_WholePile):
    """The cards at one place, listed from the bottom to the top.

    The constructor takes ``face_down`` and ``face_up``. The top card is always face up, except in
    the stock. ``len``, indexes and loops treat a pile as its :attr:`cards`, which include those
    that lie face down.

    Attributes:
        face_down: The cards that lie face down.
        face_up: The cards that lie face up on the face-down ones.
        hidden: How many cards lie face down.
        top: The uncovered card, or ``None`` if no card lies face up.

    Raises:
        InvalidPositionError: If the top card would be face down.

    Example:
        >>> import yukonrules as yr
        >>> down, up = [yr.Card.parse("JD")], [yr.Card.parse("AS"), yr.Card.parse("QH")]
        >>> pile = yr.Pile(face_down=down, face_up=up)
        >>> len(pile), pile.hidden, str(pile.top)
        (3, 1, 'QH')
        >>> print(*pile)
        JD AS QH
    """

    __slots__ = ()

    face_down: tuple[Card, ...]
    face_up: tuple[Card, ...]

    def __init__(self, face_down: Iterable[Card] = (), face_up: Iterable[Card] = ()) -> None:
        down, up = pack(face_down, "face_down"), pack(face_up, "face_up")
        if down and not up:
            raise InvalidPositionError("the top card of a pile must be face up")
        self._hold(down.translate(codes.TURNED_DOWN) + up)

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards, face down and face up, bottom first."""
        return _unpacked(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Card, ...]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> object:
        return self.cards[index]

    def __getstate__(self) -> dict[str, bytes]:
        return {"_down": self._cards[: self.hidden].translate(codes.TURNED_UP), "_up": self._up}

    def __setstate__(self, state: dict[str, Any]) -> None:
        down, up = checked_cards(state["_down"]), checked_cards(state["_up"])
        self._hold(down.translate(codes.TURNED_DOWN) + up)

    def __repr__(self) -> str:
        return f"Pile({' '.join([*(f'<{c}>' for c in self.face_down), *map(str, self.face_up)])})"


@attrs.frozen(init=False, repr=False, eq=False, slots=False)
class PileView(AnyPile):
    """A pile as a player sees it, with the face-down cards counted but not named.

    A :class:`View` uses it for the tableau piles and the stock. It has no constructor. Indexes and
    loops give its cards from the bottom, with ``None`` for each that lies face down.

    Attributes:
        hidden: How many cards lie face down.
        face_up: The cards that lie face up on the face-down ones, bottom first.
        top: The uncovered card, or ``None`` if no card lies face up.

    Example:
        >>> import yukonrules as yr
        >>> pile = yr.observe(yr.deal(yr.YUKON_KINGS, 1)).tableau[2]
        >>> pile, pile[:3]
        (PileView(?? ?? AH 4H 4S 6D TC), (None, None, Card.parse('AH')))
    """

    __slots__ = ()

    hidden: int
    face_up: tuple[Card, ...]

    def __init__(self) -> None:
        raise no_constructor(self, "observe()")

    def __iter__(self) -> Iterator[Card | None]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: SupportsIndex) -> Card | None: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Card | None, ...]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> object:
        return ((None,) * self.hidden + self.face_up)[index]

    def __getstate__(self) -> dict[str, object]:
        return {"_hidden": self.hidden, "_up": self._up}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if not 0 <= integer(state["_hidden"], "hidden") <= codes.MAX_CARDS:
            raise InvalidPositionError(f"a pile has 0 to {codes.MAX_CARDS} face-down cards")
        self._hold(UNSEEN * state["_hidden"] + checked_cards(state["_up"]))

    def __repr__(self) -> str:
        return f"PileView({('?? ' * self.hidden + spell(self._up)).strip()})"


def checked_cards(cards: object) -> bytes:
    if type(cards) is not bytes or max(cards, default=0) >= codes.DECK_SIZE:
        raise InvalidPositionError("the pickle holds something that is not a card")
    return cards


_unpacked = functools.lru_cache(maxsize=1024)(unpack)


# A position keeps only the core's bytes. These make piles of them.
PILES, PILE_VIEWS = PileMaker(Pile, DECK), PileMaker(PileView, DECK)
pile_of: Callable[[bytes], Pile] = PILES.of
pile_view_of: Callable[[bytes], PileView] = PILE_VIEWS.of


def make_foundation(suit: Suit, height: int) -> Pile:
    """Return a foundation that is built up to ``height`` cards."""
    cards = range(SUITS.index(suit), codes.DECK_SIZE, codes.SUIT_COUNT)
    return pile_of(bytes(cards[:height]))
