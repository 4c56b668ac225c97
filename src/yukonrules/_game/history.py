"""The chain of moves behind a game, and the ids that follow the cards along it."""

from __future__ import annotations

import itertools
from typing import TypeAlias

from yukonrules._model.moves import FOUNDATION, Area, Move, Place
from yukonrules._model.positions import GameState

CardIds: TypeAlias = dict[Place, tuple[int, ...]]

# Ids on every moment would double a game's size. On none, each call would replay the game.
_MOVES_BETWEEN_KEPT_IDS = 16


class Moment:
    """A state, and the moment that it came from. Games share their moments."""

    __slots__ = ("before_step", "ids", "move", "moves", "previous", "state", "steps")

    def __init__(
        self, state: GameState, move: Move, previous: Moment | None, before_step: Moment | None
    ) -> None:
        self.state = state
        self.move = move  # The one that led here. At the start it means nothing.
        self.previous = previous
        self.before_step = before_step  # Where an undo leads.
        self.moves: int = 0 if previous is None else previous.moves + 1  # So far.
        self.steps: int = 0 if before_step is None else before_step.steps + 1
        self.ids: CardIds | None = None


def moments_since(earlier: Moment | None, last: Moment) -> list[Moment]:
    """Return the moments after ``earlier`` and up to ``last``, in order."""
    moments = []
    moment: Moment | None = last
    while moment is not None and moment is not earlier:
        moments.append(moment)
        moment = moment.previous
    return moments[::-1]


def fork(one: Moment, other: Moment) -> tuple[Moment, Moment]:
    """Return, in each of two histories with equal starts, the last moment that they agree on.

    Shared moments end the search at once. Those of a game that was loaded again are compared.
    """
    while one.previous and one.moves > other.moves:
        one = one.previous
    while other.previous and other.moves > one.moves:
        other = other.previous
    agreed = one, other
    while one is not other and one.previous and other.previous:
        if one.move != other.move:
            agreed = one.previous, other.previous
        one, other = one.previous, other.previous
    return agreed


def step_to(last: Moment) -> tuple[Move, ...]:
    """Return the moves of the step that ends here."""
    if last.previous is last.before_step:
        return (last.move,)
    return tuple([moment.move for moment in moments_since(last.before_step, last)])


def ids_at(last: Moment) -> CardIds:
    """Return the id of every card, by following them from the nearest moment that knows."""
    known = last
    while known.ids is None and known.previous is not None:
        known = known.previous
    if known.ids is None:
        known.ids = first_ids(known.state)
    ids, before = dict(known.ids), known.state
    for distance, moment in enumerate(moments_since(known, last), start=1):
        follow(ids, before, moment.move, moment.state)
        before = moment.state
        if distance % _MOVES_BETWEEN_KEPT_IDS == 0:
            moment.ids = dict(ids)
    return ids


def first_ids(state: GameState) -> CardIds:
    """Number the cards by where they lie: place by place, bottom first."""
    numbers = itertools.count()
    return {
        place: tuple(itertools.islice(numbers, len(state.pile(place))))
        for place in state.variant.places
    }


def follow(ids: CardIds, before: GameState, move: Move, after: GameState) -> None:
    """Move the ids as a move did the cards."""
    for transfer in transfers_of(before, move, after):
        held = ids[transfer.source]
        ids[transfer.source] = held[: -transfer.count]
        ids[transfer.target] += held[-transfer.count :]


def transfers_of(before: GameState, move: Move, after: GameState) -> list[Move]:
    """Split a move into transfers from one place. In each transfer the cards keep their order.

    So cards that land in reverse, as in a deal or a run from King to Ace, travel one by one.
    """
    if move.source.area is Area.STOCK:
        gains = {p: len(after.pile(p)) - len(before.pile(p)) for p in before.variant.places}
        source = min(gains, key=gains.__getitem__)
        return [Move(source, place) for place, gain in gains.items() for _ in range(gain)]
    if move.count > 1 and move.target.area is FOUNDATION and not before._tables.runs_go_up:
        return [Move(move.source, move.target)] * move.count
    return [move]
