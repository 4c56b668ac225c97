"""A game with its history."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, TypeAlias

import attrs

from yukonrules._game.history import Moment, ids_at, moments_since, step_to
from yukonrules._game.metadata import NO_METADATA, packed, unpacked
from yukonrules._model.arguments import expect, shown
from yukonrules._model.errors import YukonError
from yukonrules._model.frozen import blank
from yukonrules._model.limits import at_least
from yukonrules._model.moves import DEAL, Move, Place
from yukonrules._model.positions import GameState
from yukonrules._model.variant import Variant
from yukonrules._rules import apply, deal, deal_number

Steps: TypeAlias = tuple[tuple[Move, ...], ...]
# A linked list of the moments that redo leads to, nearest first.
_Undone: TypeAlias = "tuple[Moment, _Undone] | None"

# Short enough to read out, and far more than anyone will play.
_DRAWN_NUMBERS = range(1, 10**9)


@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False, match_args=False)
class Game:
    """A starting position and the moves played from it, with undo and redo.

    A game never changes: each method returns a new one, in a time that does not grow with the
    history. Games are equal when their start, number, steps, undone steps and metadata are.

    >>> game = Game.new(YUKON_KINGS, 1)
    >>> game = game.play(legal_moves(game.state)[0])
    >>> game.undo().state == game.start
    True
    >>> game.undo().redo() == game
    True
    """

    start: GameState
    """The position before the first move."""
    number: int | None
    """The deal number, or ``None`` if the game did not come from :meth:`new`."""
    _now: Moment
    _undone: _Undone
    _metadata: str

    def __init__(self, start: GameState) -> None:
        expect(start, GameState, "start")
        self.__attrs_init__(start, None, _beginning(start), None, NO_METADATA)

    @classmethod
    def new(cls, variant: Variant, number: int | None = None) -> Game:
        """Deal a game. Without a number, one below 10**9 is drawn from the system's randomness.

        :raises YukonError: if the number is out of range.
        """
        if number is None:
            import secrets  # Here, to keep the import of the package quick.

            number = secrets.choice(_DRAWN_NUMBERS)
        return restore(deal(variant, number), deal_number(number))

    @property
    def variant(self) -> Variant:
        """The rules in force."""
        return self.start.variant

    @property
    def state(self) -> GameState:
        """The position on the table."""
        return self._now.state

    @property
    def states(self) -> tuple[GameState, ...]:
        """Every position from :attr:`start` to :attr:`state`: one more than there are moves."""
        return tuple([moment.state for moment in moments_since(None, self._now)])

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from :attr:`start` to :attr:`state`."""
        return tuple([moment.move for moment in moments_since(None, self._now)[1:]])

    @property
    def steps(self) -> tuple[tuple[Move, ...], ...]:
        """The same moves, in a tuple for each call of :meth:`play`."""
        steps, moment = [], self._now
        while moment.before_step is not None:
            steps.append(step_to(moment))
            moment = moment.before_step
        return tuple(steps[::-1])

    @property
    def redo_steps(self) -> tuple[tuple[Move, ...], ...]:
        """The undone steps, in the order that :meth:`redo` would play them."""
        steps, undone = [], self._undone
        while undone is not None:
            moment, undone = undone
            steps.append(step_to(moment))
        return tuple(steps)

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to undo."""
        return self._now.before_step is not None

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone step to play again."""
        return self._undone is not None

    @property
    def metadata(self) -> Mapping[str, Any]:
        """The app's own values, read-only. Play, undo, restart and saves keep them."""
        return MappingProxyType(unpacked(self._metadata))

    def with_metadata(self, /, **values: object) -> Game:
        """Add JSON values to :attr:`metadata`, or replace those of the same names.

        >>> game = Game.new(YUKON_KINGS, 1).with_metadata(player="north", score=0)
        >>> dict(game.with_metadata(score=15).metadata)
        {'player': 'north', 'score': 15}

        :raises YukonError: if they would come to more than 64 KB of JSON.
        """
        metadata = packed(unpacked(self._metadata) | values)
        return _make_game(self.start, self.number, self._now, self._undone, metadata)

    def card_ids(self, place: Place) -> tuple[int, ...]:
        """Return a number for each card at a place, bottom first, that it keeps all game.

        The cards are numbered from 0 by where they started, so an id says nothing of a card's face.

        >>> game = Game.new(YUKON_KINGS, 1)
        >>> game.card_ids(Place.tableau(1))
        (1, 2, 3, 4, 5, 6)
        >>> game.play(legal_moves(game.state)[0]).card_ids(Place.tableau(5))[-5:]
        (2, 3, 4, 5, 6)

        :raises YukonError: if the variant has no such place.
        """
        return ids_at(self._now)[place] if self.state.pile(place) else ()

    def play(self, move: Move, *then: Move, autoplay: bool = False) -> Game:
        """Play moves as one step, which one undo takes back, and forget the undone steps.

        With ``autoplay`` the step goes on with :func:`safe_moves` and, if there are any,
        :func:`finishing_moves`. Those never send home a card that the step took back.

        >>> game = Game.new(YUKON_KINGS, 1).play(Move.parse("6:3>1"), Move.parse("6:2>7"))
        >>> len(game.moves), len(game.steps), game.undo().state == game.start
        (2, 1, True)

        :raises IllegalMoveError: if any of the moves is not legal in its turn.
        """
        before = self._now
        now = Moment(apply(before.state, move), move, before, before)
        if then:
            now = _continued(now, then)
        if autoplay is not False and expect(autoplay, bool, "autoplay"):
            from yukonrules._game.assists import follow_ups  # It is slow to import.

            now = _continued(now, follow_ups(before.state, (move, *then), now.state))
        return self._at(now, None)

    def autoplay(self) -> Game:
        """Play the :func:`safe_moves` as one step. If there are none, return this same game.

        Many deals open with a safe move, so call this on a new game.

        >>> print(*Game.new(YUKON_KINGS, 15).autoplay().moves)
        4>F3
        """
        from yukonrules._game.assists import safe_moves  # It is slow to import.

        moves = safe_moves(self.state)
        return self.play(*moves) if moves else self

    def undo(self) -> Game:
        """Go back one step.

        :raises YukonError: unless :attr:`can_undo`.
        """
        if self._now.before_step is None:
            raise YukonError("there is no move to undo")
        return self._at(self._now.before_step, (self._now, self._undone))

    def redo(self) -> Game:
        """Play the last undone step again.

        :raises YukonError: unless :attr:`can_redo`.
        """
        if self._undone is None:
            raise YukonError("there is no move to redo")
        return self._at(*self._undone)

    def seek(self, n: int) -> Game:
        """Undo or redo until ``n`` steps are played, and keep the rest to redo.

        >>> game = Game.new(YUKON_KINGS, 1).play(Move.parse("6:3>1")).play(Move.parse("6:2>7"))
        >>> len(game.seek(0).redo_steps), game.seek(0).seek(2) == game
        (2, True)

        :raises YukonError: unless ``0 <= n <= len(game.steps) + len(game.redo_steps)``.
        """
        now, undone, n = self._now, self._undone, at_least(0, n, "n")
        while now.steps > n and now.before_step is not None:
            now, undone = now.before_step, (now, undone)
        while now.steps < n:
            if undone is None:
                raise YukonError(f"n may be at most {now.steps}, the game's steps, not {shown(n)}")
            now, undone = undone
        return self._at(now, undone)

    def restart(self) -> Game:
        """Go back to the start, and forget all moves."""
        return self._at(_beginning(self.start), None)

    def _at(self, now: Moment, undone: _Undone) -> Game:
        return _make_game(self.start, self.number, now, undone, self._metadata)

    # Equality, hashing and pickling use this flat form: walking the links by recursion would
    # overflow the stack.
    def _flat(self) -> tuple[GameState, int | None, Steps, Steps]:
        return self.start, self.number, self.steps, self.redo_steps

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._flat() == other._flat() and self.metadata == other.metadata

    def __hash__(self) -> int:
        return hash(self._flat())

    def __reduce__(self) -> tuple[object, ...]:
        return restore, (*self._flat(), dict(self.metadata))

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __repr__(self) -> str:
        number = "" if self.number is None else f", deal {self.number}"
        return f"<Game of {self.variant.name!r}{number}, at move {self._now.moves}>"


def now_of(game: Game) -> Moment:
    return game._now


def restore(
    start: GameState,
    number: int | None,
    steps: Iterable[Sequence[Move]] = (),
    redo_steps: Sequence[Sequence[Move]] = (),
    metadata: Mapping[str, object] | None = None,
) -> Game:
    """Make a game from its flat form. Pickles name this function."""
    text = packed(metadata) if metadata else NO_METADATA
    game = _make_game(start, number, _beginning(start), None, text)
    for step in (*steps, *redo_steps):
        game = game.play(*step)
    return game.seek(game._now.steps - len(redo_steps))


def replay(
    start: GameState, number: int | None, moves: Iterable[Move] = (), undone: Iterable[Move] = ()
) -> Game:
    """Make a game with a step for each move. The pickles of release 0.1.0 name this function."""
    return restore(start, number, zip(moves), [*zip(undone)])


def _beginning(start: GameState) -> Moment:
    return Moment(start, DEAL, None, None)


def _continued(now: Moment, moves: Iterable[Move]) -> Moment:
    for move in moves:
        now = Moment(apply(now.state, move), move, now, now.before_step)
    return now


def _make_game(
    start: GameState, number: int | None, now: Moment, undone: _Undone, metadata: str
) -> Game:
    game = blank(Game)
    game.__attrs_init__(start, number, now, undone, metadata)
    return game
