"""What a screen animates between one game and the next."""

from yukonrules._game.events import Covered, Event, Flipped, Moved, events_between
from yukonrules._game.game import Game, now_of
from yukonrules._game.history import Moment, follow, ids_at, moments_since
from yukonrules._model.arguments import expect
from yukonrules._model.errors import YukonError


def changes(before: Game, after: Game) -> tuple[Event, ...]:
    """Return the events that turn one game into the other, with the ids of their cards.

    The games are one step apart: a play, an undo or a redo. If they are at the same step, there
    are no events.

    >>> before = Game.new(YUKON_KINGS, 1)
    >>> after = before.play(Move.parse("2:5>6"))
    >>> [(type(event).__name__, event.ids) for event in changes(before, after)]
    [('Moved', (2, 3, 4, 5, 6)), ('Flipped', (1,))]
    >>> [type(event).__name__ for event in changes(after, before)]
    ['Covered', 'Moved']

    :raises YukonError: if the games are further apart.
    """
    old, new = now_of(expect(before, Game, "before")), now_of(expect(after, Game, "after"))
    # Shared moments are told at once. Those of a game that was loaded again must be compared.
    for is_same in _is_shared, _has_same_history:
        if new.before_step and is_same(new.before_step, old):
            return tuple(_events_of_step(new.before_step, new))
        if old.before_step and is_same(old.before_step, new):
            return tuple(map(_undone, reversed(_events_of_step(old.before_step, old))))
        if is_same(old, new):
            return ()
    raise YukonError("the games are not one play, undo or redo apart")


def _is_shared(one: Moment, other: Moment) -> bool:
    return one is other


def _has_same_history(one: Moment, other: Moment) -> bool:
    while one is not other and one.move == other.move and one.state == other.state:
        if one.previous is None or other.previous is None:
            return one.previous is other.previous
        one, other = one.previous, other.previous
    return one is other


def _events_of_step(start: Moment, end: Moment) -> list[Event]:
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
