"""A game with its history."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, TypeAlias

import attrs

from yukonrules._game.history import Moment, ids_at, moments_since, step_to
from yukonrules._game.metadata import NO_METADATA, packed, unpacked
from yukonrules._game.random_deals import random_deals
from yukonrules._model.arguments import expect, shown
from yukonrules._model.errors import YukonError
from yukonrules._model.frozen import blank
from yukonrules._model.limits import at_least
from yukonrules._model.moves import DEAL, Move, Place, plain_move
from yukonrules._model.positions import GameState
from yukonrules._model.variant import Variant
from yukonrules._rules import apply, deal, deal_number

Steps: TypeAlias = tuple[tuple[Move, ...], ...]
# A linked list of the moments that redo leads to, nearest first.
_Undone: TypeAlias = "tuple[Moment, _Undone] | None"


@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False, match_args=False)
class Game:
    """A starting position and the moves played from it, with undo and redo.

    Start one with :meth:`new`, or with ``Game(start)`` from any state. A game never changes. Each
    method returns a new game, and playing, undoing and redoing take no longer as the history grows.

    The history is made of *steps*. A step is all the moves of one call of :meth:`play`, and one
    undo takes it back. Games are equal when their start, number, steps, undone steps and metadata
    are equal.

    Attributes:
        start: The position before the first move.
        number: The deal number, or ``None`` if the game did not come from :meth:`new`.

    Example:
        >>> import yukonrules as yr
        >>> game = yr.Game.new(yr.YUKON_KINGS, 1)
        >>> game = game.play(yr.legal_moves(game.state)[0])
        >>> game.undo().state == game.start
        True
        >>> game.undo().redo() == game
        True
    """

    start: GameState
    number: int | None
    _now: Moment
    _undone: _Undone
    _metadata: str

    def __init__(self, start: GameState) -> None:
        expect(start, GameState, "start")
        self.__attrs_init__(start, None, _beginning(start), None, NO_METADATA)

    @classmethod
    def new(cls, variant: Variant, number: int | None = None) -> Game:
        """Deal a new game.

        Args:
            variant: The rules of the game.
            number: The deal number, as for :func:`deal`. If it is left out, it is one of the
                :func:`random_deals`, which nobody can guess.

        Returns:
            The game before its first move.

        Raises:
            YukonError: If the number is out of range.

        Example:
            >>> import yukonrules as yr
            >>> yr.Game.new(yr.YUKON_KINGS, 1)
            <Game of 'yukon-kings', deal 1, at move 0>
        """
        if number is None:
            (number,) = random_deals(1)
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
        """Every position from :attr:`start` to :attr:`state`, including both."""
        return tuple([moment.state for moment in moments_since(None, self._now)])

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from :attr:`start` to :attr:`state`."""
        return tuple([moment.move for moment in moments_since(None, self._now)[1:]])

    @property
    def steps(self) -> tuple[tuple[Move, ...], ...]:
        """The moves that have been played, grouped into a tuple for each step."""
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
        """The values given to :meth:`with_metadata`. Moves, undo, restart and saves keep them."""
        return MappingProxyType(unpacked(self._metadata))

    def with_metadata(self, /, **values: object) -> Game:
        """Attach values of your own to the game, such as a score or the time played.

        Args:
            **values: Anything that JSON can hold. A value replaces any earlier one of the same
                name.

        Returns:
            A game whose :attr:`metadata` has those values.

        Raises:
            YukonError: If all the metadata would come to more than 64 KB of JSON or be nested more
                than 32 deep, or if it holds NaN, an infinity, a number of over 50 digits or a
                surrogate pair.

        Example:
            >>> import yukonrules as yr
            >>> game = yr.Game.new(yr.YUKON_KINGS, 1).with_metadata(player="north", score=0)
            >>> dict(game.with_metadata(score=15).metadata)
            {'player': 'north', 'score': 15}
        """
        metadata = packed(unpacked(self._metadata) | values)
        return _make_game(self.start, self.number, self._now, self._undone, metadata)

    def card_ids(self, place: Place) -> tuple[int, ...]:
        """Identify the cards at a place, so that an app can keep one sprite for each card.

        A card keeps its id for the whole game. The ids count from 0 by where the cards started, so
        an id does not give away what a face-down card is.

        Args:
            place: The place to look at.

        Returns:
            The id of each card at the place, bottom first.

        Raises:
            YukonError: If the variant has no such place.

        Example:
            >>> import yukonrules as yr
            >>> game = yr.Game.new(yr.YUKON_KINGS, 1)
            >>> game.card_ids(yr.Place.tableau(1))
            (1, 2, 3, 4, 5, 6)
            >>> game.play(yr.legal_moves(game.state)[0]).card_ids(yr.Place.tableau(5))[-5:]
            (2, 3, 4, 5, 6)
        """
        return ids_at(self._now)[place] if self.state.pile(place) else ()

    def play(self, *moves: Move, autoplay: bool = False) -> Game:
        """Play some moves as one step, which one undo takes back.

        If it plays anything, the steps that could have been redone are forgotten.

        Args:
            *moves: The moves to play, in order. There may be none.
            autoplay: Whether the step goes on with the :func:`safe_moves`, and then with the
                :func:`finishing_moves` if there are any. A card that the step took back from a
                foundation is not sent there again.

        Returns:
            The game after the step, or this same game if nothing was played.

        Raises:
            IllegalMoveError: If any of the moves is not legal when its turn comes.

        Example:
            >>> import yukonrules as yr
            >>> game = yr.Game.new(yr.YUKON_KINGS, 1)
            >>> game = game.play(yr.Move.parse("6:3>1"), yr.Move.parse("6:2>7"))
            >>> len(game.moves), len(game.steps), game.undo().state == game.start
            (2, 1, True)
        """
        before = self._now
        now = _continued(before, moves, before)
        if autoplay is not False and expect(autoplay, bool, "autoplay"):
            now = _continued(now, _follow_ups(now), before)
        return self if now is before else self._at(now, None)

    def autoplay(self) -> Game:
        """Play what ``autoplay=True`` adds to the last step of :meth:`play`, as a step of its own.

        That is the :func:`safe_moves`, and then the :func:`finishing_moves` if there are any.

        Many deals start with a safe move, so an app that plays them automatically should call this
        on each new game. If it plays anything, the steps that could have been redone are forgotten.

        Returns:
            The game after those moves, or this same game if there are none.

        Example:
            >>> import yukonrules as yr
            >>> print(*yr.Game.new(yr.YUKON_KINGS, 15).autoplay().moves)
            4>F3
        """
        return self.play(autoplay=True)

    def undo(self) -> Game:
        """Return the game as it was one step ago. The step can then be redone.

        Raises:
            YukonError: If there is no step to undo. Check :attr:`can_undo` first.

        Example:
            >>> import yukonrules as yr
            >>> game = yr.Game.new(yr.YUKON_KINGS, 1).play(yr.Move.parse("2:5>6"))
            >>> game.undo().state == game.start
            True
        """
        if self._now.before_step is None:
            raise YukonError("there is no move to undo")
        return self._at(self._now.before_step, (self._now, self._undone))

    def redo(self) -> Game:
        """Return the game with the last undone step played again.

        Raises:
            YukonError: If there is no step to redo. Check :attr:`can_redo` first.

        Example:
            >>> import yukonrules as yr
            >>> game = yr.Game.new(yr.YUKON_KINGS, 1).play(yr.Move.parse("2:5>6"))
            >>> game.undo().redo() == game
            True
        """
        if self._undone is None:
            raise YukonError("there is no move to redo")
        return self._at(*self._undone)

    def seek(self, n: int) -> Game:
        """Jump to any point of the history, by undoing or redoing steps.

        Args:
            n: How many steps are to be played. 0 is the start of the game.

        Returns:
            The game at that point. The later steps can be redone.

        Raises:
            YukonError: If ``n`` is negative, or more than the played and undone steps together.

        Example:
            >>> import yukonrules as yr
            >>> game = yr.Game.new(yr.YUKON_KINGS, 1)
            >>> game = game.play(yr.Move.parse("6:3>1")).play(yr.Move.parse("6:2>7"))
            >>> len(game.seek(0).redo_steps), game.seek(0).seek(2) == game
            (2, True)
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
        """Return the game at its start, with no steps to undo or redo. The metadata is kept.

        Example:
            >>> import yukonrules as yr
            >>> yr.Game.new(yr.YUKON_KINGS, 1).play(yr.Move.parse("2:5>6")).restart()
            <Game of 'yukon-kings', deal 1, at move 0>
        """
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
    """Make a game from its flat form."""
    text = packed(metadata) if metadata else NO_METADATA
    game = _make_game(start, number, _beginning(start), None, text)
    for step in (*steps, *redo_steps):
        game = game.play(*step)
    return game.seek(game._now.steps - len(redo_steps))


def _beginning(start: GameState) -> Moment:
    return Moment(start, DEAL, None, None)


def _follow_ups(now: Moment) -> list[Move]:
    from yukonrules._game.assists import follow_ups  # It is slow to import.

    if now.before_step is None:
        return follow_ups(now.state, (), now.state)
    return follow_ups(now.before_step.state, step_to(now), now.state)


def _continued(now: Moment, moves: Iterable[Move], before_step: Moment) -> Moment:
    for move in moves:
        now = Moment(apply(now.state, move), plain_move(move), now, before_step)
    return now


def _make_game(
    start: GameState, number: int | None, now: Moment, undone: _Undone, metadata: str
) -> Game:
    game = blank(Game)
    game.__attrs_init__(start, number, now, undone, metadata)
    return game
