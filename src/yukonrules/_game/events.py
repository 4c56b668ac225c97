"""What a screen animates: the events of a move, and those between one game and the next."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias, TypeVar

import attrs

from yukonrules._game.game import Game, now_of
from yukonrules._game.history import Moment, follow, fork, ids_at, moments_since, transfers_of
from yukonrules._model.arguments import expect
from yukonrules._model.cards import Card
from yukonrules._model.errors import YukonError
from yukonrules._model.frozen import Checked
from yukonrules._model.limits import few
from yukonrules._model.moves import Area, Move, Place
from yukonrules._model.positions import GameState
from yukonrules._rules import apply

T = TypeVar("T")


def _as_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(few(cards, "cards"))


def _as_ids(ids: Iterable[int]) -> tuple[int, ...]:
    return tuple(few(ids, "ids"))


class _AnyEvent(Checked):
    __slots__ = ()

    def __repr__(self) -> str:
        fields: dict[str, Any] = self.__getstate__()
        shown = [f"{name}={value!r}" for name, value in fields.items() if name != "ids" or value]
        return f"{type(self).__name__}({', '.join(shown)})"


@attrs.frozen(repr=False, getstate_setstate=False)
class Moved(_AnyEvent):
    """An event in which face-up cards travel from one place to another, keeping their order.

    Attributes:
        cards: The cards, bottom first.
        source: Where they were.
        target: Where they land.
        ids: The numbers that :meth:`Game.card_ids` gives these cards. Only events from
            :func:`changes` have them. Equality ignores them.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> print(*yr.events(state, yr.legal_moves(state)[0])[0].cards)
        AS QH TD 7D 8C
    """

    cards: tuple[Card, ...] = attrs.field(converter=_as_cards)
    source: Place
    target: Place
    ids: tuple[int, ...] = attrs.field(default=(), converter=_as_ids, kw_only=True, eq=False)


@attrs.frozen(repr=False, getstate_setstate=False)
class Flipped(_AnyEvent):
    """An event in which a card turns face up.

    Attributes:
        card: The card, now face up.
        place: The pile that the card is on top of, or the stock.
        ids: The card's number from :meth:`Game.card_ids`, as a tuple of one. Only events from
            :func:`changes` have it. Equality ignores it.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> yr.events(state, yr.legal_moves(state)[0])[1]
        Flipped(card=Card.parse('JD'), place=Place.tableau(1))
    """

    card: Card
    place: Place
    ids: tuple[int, ...] = attrs.field(default=(), converter=_as_ids, kw_only=True, eq=False)


@attrs.frozen(repr=False, getstate_setstate=False)
class Covered(_AnyEvent):
    """An event in which a card turns face down, after an undo or on its return to the stock.

    Attributes:
        card: The card, which the player has just seen.
        place: The pile that the card is on top of, or the stock.
        ids: The card's number from :meth:`Game.card_ids`, as a tuple of one. Only events from
            :func:`changes` have it. Equality ignores it.

    Example:
        >>> import yukonrules as yr
        >>> game = yr.Game.new(yr.YUKON_KINGS, 1).play(yr.Move.parse("2:5>6"))
        >>> yr.changes(game, game.undo())[0]
        Covered(card=Card.parse('JD'), place=Place.tableau(1), ids=(1,))
    """

    card: Card
    place: Place
    ids: tuple[int, ...] = attrs.field(default=(), converter=_as_ids, kw_only=True, eq=False)


Event: TypeAlias = Moved | Flipped | Covered


def events(state: GameState, move: Move) -> tuple[Event, ...]:
    """List what happens on the table when a move is played, for an app to animate.

    A deal flips each card on the stock and then moves it. Turning the waste over moves each card
    and then covers it. A whole suit, or any run from King to Ace, goes to its foundation card by
    card, starting with the Ace.

    Args:
        state: The position before the move.
        move: A legal move.

    Returns:
        The :class:`Moved`, :class:`Flipped` and :class:`Covered` events, in order.

    Raises:
        IllegalMoveError: If the move is not legal.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> [type(event).__name__ for event in yr.events(state, yr.legal_moves(state)[0])]
        ['Moved', 'Flipped']
    """
    expect(state, GameState, "state")
    return tuple(events_between(state, move, apply(state, move), {}))


def events_between(
    before: GameState, move: Move, after: GameState, all_ids: dict[Place, tuple[int, ...]]
) -> Iterator[Event]:
    """Yield a move's events. ``all_ids`` has the ids from before the move, or is empty."""
    transfers = transfers_of(before, move, after)
    source = transfers[0].source
    pile, ids = before.pile(source), all_ids.get(source, ())
    cards = pile.cards
    for transfer in transfers:
        cards, load = _split(cards, transfer.count)
        ids, load_ids = _split(ids, transfer.count)
        if source.area is Area.STOCK:
            yield Flipped(load[0], source, ids=load_ids)
        yield Moved(load, source, transfer.target, ids=load_ids)
        if transfer.target.area is Area.STOCK:
            yield Covered(load[0], transfer.target, ids=load_ids)
    if after.pile(source).hidden < min(pile.hidden, len(cards)):
        yield Flipped(cards[-1], source, ids=ids[-1:])


def _split(items: tuple[T, ...], count: int) -> tuple[tuple[T, ...], tuple[T, ...]]:
    return items[:-count], items[-count:]


def changes(before: Game, after: Game) -> tuple[Event, ...]:
    """List the events that turn one game into another, for an app to animate.

    It works for a move, an undo, a redo, a restart or a :meth:`Game.seek`. The events first undo
    the moves that only ``before`` has, starting with the last. Then they play the moves that only
    ``after`` has.

    Args:
        before: The game that the screen shows now.
        after: The game to show next. It must have the same start.

    Returns:
        The events in order, each with the ids of its cards.

    Raises:
        YukonError: If the games have different starts.

    Example:
        >>> import yukonrules as yr
        >>> before = yr.Game.new(yr.YUKON_KINGS, 1)
        >>> after = before.play(yr.Move.parse("2:5>6"))
        >>> [(type(event).__name__, event.ids) for event in yr.changes(before, after)]
        [('Moved', (2, 3, 4, 5, 6)), ('Flipped', (1,))]
        >>> [type(event).__name__ for event in yr.changes(after, before)]
        ['Covered', 'Moved']
    """
    old, new = now_of(expect(before, Game, "before")), now_of(expect(after, Game, "after"))
    if before.start is not after.start and before.start != after.start:
        raise YukonError("the games have different starts, so no moves lead from one to the other")
    old_fork, new_fork = fork(old, new)
    return (*map(_undone, reversed(_events_since(old_fork, old))), *_events_since(new_fork, new))


def _events_since(start: Moment, end: Moment) -> list[Event]:
    if start is end:
        return []
    found: list[Event] = []
    ids, before = ids_at(start), start.state
    for moment in moments_since(start, end):
        found += events_between(before, moment.move, moment.state, ids)
        follow(ids, before, moment.move, moment.state)
        before = moment.state
    return found


def _undone(event: Event) -> Event:
    if isinstance(event, Moved):
        return Moved(event.cards, event.target, event.source, ids=event.ids)
    opposite = Covered if isinstance(event, Flipped) else Flipped
    return opposite(event.card, event.place, ids=event.ids)
