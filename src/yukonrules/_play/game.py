"""A game with its history."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import attrs

from yukonrules._model.arguments import expect
from yukonrules._model.errors import YukonError
from yukonrules._model.moves import Move
from yukonrules._model.positions import GameState
from yukonrules._model.unchecked import blank
from yukonrules._model.variant import Variant
from yukonrules._rules.dealing import deal, deal_number
from yukonrules._rules.moving import apply

# A linked list, nearest step first: a move, the state after it, and the other steps. Games share
# their steps, which is what makes play, undo and redo take constant time.
_Steps: TypeAlias = "tuple[Move, GameState, _Steps] | None"

# Short enough to read out, and far more than anyone will play.
_DRAWN_NUMBERS = range(1, 10**9)


@attrs.frozen(init=False, eq=False, repr=False, getstate_setstate=False, match_args=False)
class Game:
    """A starting position and the moves played from it, with undo and redo.

    A game never changes: each method returns a new one, in constant time. Games are equal when
    their start, number, moves and undone moves are.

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
    _played: _Steps
    _undone: _Steps

    def __init__(self, start: GameState) -> None:
        self.__attrs_init__(expect(start, GameState, "start"), None, None, None)

    @classmethod
    def new(cls, variant: Variant, number: int | None = None) -> Game:
        """Deal a game. Without a number, one is drawn from the system's source of randomness.

        :raises YukonError: if the number is out of range.
        """
        if number is None:
            import secrets  # Here, to keep the import of the package quick.

            number = secrets.choice(_DRAWN_NUMBERS)
        return replay(deal(variant, number), deal_number(number))

    @property
    def state(self) -> GameState:
        """The position on the table."""
        return self._played[1] if self._played else self.start

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from :attr:`start` to :attr:`state`."""
        return tuple(_moves_in(self._played))[::-1]

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to undo."""
        return self._played is not None

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to play again."""
        return self._undone is not None

    def play(self, move: Move) -> Game:
        """Play a move, and forget the undone ones.

        :raises IllegalMoveError: if the move is not legal.
        """
        return self._with((move, apply(self.state, move), self._played), None)

    def undo(self) -> Game:
        """Go back one move.

        :raises YukonError: unless :attr:`can_undo`.
        """
        if self._played is None:
            raise YukonError("there is no move to undo")
        move, state, earlier = self._played
        return self._with(earlier, (move, state, self._undone))

    def redo(self) -> Game:
        """Play the last undone move again.

        :raises YukonError: unless :attr:`can_redo`.
        """
        if self._undone is None:
            raise YukonError("there is no move to redo")
        move, state, later = self._undone
        return self._with((move, state, self._played), later)

    def restart(self) -> Game:
        """Go back to the start, and forget all moves."""
        return self._with(None, None)

    def _with(self, played: _Steps, undone: _Steps) -> Game:
        return _make_game(self.start, self.number, played, undone)

    # Equality, hashing and pickling use this flat form: walking the links by recursion would
    # overflow the stack.
    def _flat(self) -> tuple[GameState, int | None, tuple[Move, ...], tuple[Move, ...]]:
        return self.start, self.number, self.moves, undone_moves(self)

    def __eq__(self, other: object) -> bool:
        return self._flat() == other._flat() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._flat())

    def __reduce__(self) -> tuple[object, ...]:
        return replay, self._flat()

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __repr__(self) -> str:
        number = "" if self.number is None else f", deal {self.number}"
        return f"<Game of {self.start.variant.name!r}{number}, at move {len(self.moves)}>"


def undone_moves(game: Game) -> tuple[Move, ...]:
    """Return the moves that redo would play, in that order."""
    return tuple(_moves_in(game._undone))


def replay(
    start: GameState, number: int | None, moves: Iterable[Move] = (), undone: Iterable[Move] = ()
) -> Game:
    game = _make_game(start, number, None, None)
    for move in moves:
        game = game.play(move)
    played = game._played
    for move in undone:
        game = game.play(move)
    while game._played is not played:
        game = game.undo()
    return game


def _make_game(start: GameState, number: int | None, played: _Steps, undone: _Steps) -> Game:
    game = blank(Game)
    game.__attrs_init__(start, number, played, undone)
    return game


def _moves_in(steps: _Steps) -> Iterator[Move]:
    while steps:
        move, _, steps = steps
        yield move
