"""Piles of cards, whole and as a player sees them."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from yukonrules._model.cards import DECK, DECK_SIZE, SUITS, Card, pack, spell, unpack
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.unchecked import drafts_of, no_constructor


class AnyPile:
    """What anyone can see of a pile."""

    __slots__ = ()
    _up: bytes

    @property
    def hidden(self) -> int:
        raise NotImplementedError

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The cards that lie face up, bottom first."""
        return unpack(self._up)

    @property
    def top(self) -> Card | None:
        """The uncovered card, or ``None`` if the pile is empty."""
        return DECK[self._up[-1]] if self._up else None

    def __len__(self) -> int:
        return self.hidden + len(self._up)


@attrs.frozen(init=False, repr=False, weakref_slot=False)
class Pile(AnyPile):
    """A tableau pile or a foundation. Cards are listed bottom first.

    >>> pile = Pile(face_down=[Card.parse("JD")], face_up=[Card.parse("AS"), Card.parse("QH")])
    >>> len(pile), pile.hidden, str(pile.top)
    (3, 1, 'QH')

    :raises InvalidPositionError: if the top card would be face down.
    """

    __match_args__ = ("face_down", "face_up")
    _down: bytes = attrs.field(alias="face_down")
    _up: bytes = attrs.field(alias="face_up")

    def __init__(self, face_down: Iterable[Card] = (), face_up: Iterable[Card] = ()) -> None:
        self.__attrs_init__(pack(face_down, "face_down"), pack(face_up, "face_up"))
        if self._down and not self._up:
            raise InvalidPositionError("the top card of a pile must be face up")

    @property
    def face_down(self) -> tuple[Card, ...]:
        """The cards that lie face down."""
        return unpack(self._down)

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards."""
        return unpack(self._down + self._up)

    @property
    def hidden(self) -> int:
        """How many cards lie face down."""
        return len(self._down)

    def __repr__(self) -> str:
        down = [f"<{card}>" for card in self.face_down]
        return f"Pile({' '.join([*down, spell(self._up)])})"


@attrs.frozen(init=False, repr=False, weakref_slot=False)
class PileView(AnyPile):
    """A tableau pile in a :class:`View`: its face-down cards are only counted.

    >>> observe(deal(YUKON_KINGS, 1)).tableau[2]
    PileView(?? ?? AH 4H 4S 6D TC)
    """

    __match_args__ = ("hidden", "face_up")
    _hidden: int
    _up: bytes

    def __init__(self) -> None:
        raise no_constructor(self, "observe()")

    @property
    def hidden(self) -> int:
        """How many cards lie face down."""
        return self._hidden

    def __repr__(self) -> str:
        return f"PileView({'?? ' * self.hidden}{spell(self._up)})"


_draft_pile, _draft_pile_view = drafts_of(Pile), drafts_of(PileView)


def make_pile(down: bytes, up: bytes) -> Pile:
    pile = _draft_pile()
    pile._down = down
    pile._up = up
    pile.__class__ = Pile
    return pile  # type: ignore[no-any-return]


def make_pile_view(hidden: int, up: bytes) -> PileView:
    pile = _draft_pile_view()
    pile._hidden = hidden
    pile._up = up
    pile.__class__ = PileView
    return pile  # type: ignore[no-any-return]


def make_foundation(index: int, height: int) -> Pile:
    """Return foundation number ``index``, built up to ``height`` cards."""
    suits = len(SUITS)
    return make_pile(b"", bytes(range(index % suits, DECK_SIZE, suits))[:height])
