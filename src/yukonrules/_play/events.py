"""What a screen animates when a move is played."""

from typing import TypeAlias

import attrs

from yukonrules._model.cards import Card
from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import GameState
from yukonrules._rules.moving import apply


def _as_tuple(cards: tuple[Card, ...] | list[Card]) -> tuple[Card, ...]:
    return tuple(cards)


@attrs.frozen
class Moved:
    """Cards travel from one place to another.

    >>> state = deal(YUKON_KINGS, 1)
    >>> print(*events(state, legal_moves(state)[0])[0].cards)
    AS QH TD 7D 8C
    """

    cards: tuple[Card, ...] = attrs.field(converter=_as_tuple)
    """The cards, bottom first."""
    source: Place
    """Where they were."""
    target: Place
    """Where they land."""


@attrs.frozen
class Flipped:
    """An uncovered card turns face up.

    >>> state = deal(YUKON_KINGS, 1)
    >>> events(state, legal_moves(state)[0])[1]
    Flipped(card=Card.parse('JD'), place=Place.tableau(1))
    """

    card: Card
    """The card, now face up."""
    place: Place
    """The pile that it tops."""


Event: TypeAlias = Moved | Flipped


def events(state: GameState, move: Move) -> tuple[Event, ...]:
    """Return what happens when a move is played, in order.

    >>> state = deal(YUKON_KINGS, 1)
    >>> [type(event).__name__ for event in events(state, legal_moves(state)[0])]
    ['Moved', 'Flipped']

    :raises IllegalMoveError: if the move is not legal.
    """
    after = apply(state, move).pile(move.source)
    before = state.pile(move.source)
    moved = Moved(before.face_up[-move.count :], move.source, move.target)
    if after.hidden < before.hidden:
        return moved, Flipped(after.face_up[0], move.source)
    return (moved,)
