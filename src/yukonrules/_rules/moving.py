"""The public rule calls: each checks its arguments and asks the engine."""

import enum

from yukonrules._engine import rules
from yukonrules._engine.rules import after_move, generate, refusal_of
from yukonrules._model.arguments import expect, wrong_type
from yukonrules._model.errors import IllegalMoveError
from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import (
    AnyPosition,
    GameState,
    Position,
    expect_position,
    make_state,
)
from yukonrules._model.reasons import REASONS, Reason


class Status(enum.Enum):
    """How a game stands.

    >>> status(deal(YUKON_KINGS, 1)) is Status.PLAYING
    True
    """

    PLAYING = "playing"
    """There is a legal move."""
    WON = "won"
    """The variant's :class:`Goal` is met."""
    LOST = "lost"
    """The game is not won, and no move is legal."""


def legal_moves(position: Position) -> tuple[Move, ...]:
    """Return every move that :func:`apply` accepts, each once. A won game has none.

    Moves to a foundation come first, then the others, take-backs last but for :data:`DEAL`. Each
    kind is sorted by source, then with the longest move first, then by target. Of places, piles
    come first, then cells, the reserve and the waste.

    >>> print(*legal_moves(deal(YUKON_KINGS, 1)))
    2:5>6 4:4>6 6:5>7 6:3>1
    """
    if not isinstance(position, AnyPosition):  # Not left to the call, which costs more.
        expect_position(position)
    tables = position.variant._tables
    return tuple(generate(tables, [*position._piles], tables.moves, False))


def distinct_moves(position: Position) -> tuple[Move, ...]:
    """Return the legal moves that differ in effect, in the order of :func:`legal_moves`.

    Of several empty piles, empty cells or equal foundations, only the first is used. No card goes
    from cell to cell, and no whole pile to an empty one. So there may be no distinct move though
    the game is not lost. While a stock is still to be dealt to the piles, all piles differ.

    >>> state = deal(YUKON_KINGS, 1)
    >>> set(distinct_moves(state)) <= set(legal_moves(state))
    True
    """
    expect_position(position)
    tables = position.variant._tables
    return tuple(generate(tables, [*position._piles], tables.moves, True))


def apply(state: GameState, move: Move) -> GameState:
    """Return the state after a move. An uncovered card turns up; nothing else is played.

    >>> state = deal(YUKON_KINGS, 1)
    >>> apply(state, Move(Place.tableau(1), Place.tableau(5), 5)).tableau[1]
    Pile(JD)

    :raises IllegalMoveError: unless the move is in :func:`legal_moves`.
    """
    if not isinstance(state, GameState):
        raise wrong_type("state", "a GameState", state)
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move", move)
    variant = state.variant
    piles = after_move(variant._tables, state._piles, move._numbers)
    if piles is None:
        raise IllegalMoveError(
            move, REASONS[refusal_of(variant._tables, state._piles, move._numbers)]
        )
    return make_state(variant, piles)


def why_illegal(position: Position, move: Move) -> Reason | None:
    """Return the rule that a move breaks, or ``None`` if it is legal.

    >>> why_illegal(deal(YUKON_KINGS, 1), Move(Place.tableau(1), Place.tableau(0), 6)).message
    'A face-down card cannot move.'
    """
    expect_position(position)
    numbers = expect(move, Move, "move")._numbers
    return REASONS.get(refusal_of(position.variant._tables, position._piles, numbers))


def is_legal(position: Position, move: Move) -> bool:
    """Say whether :func:`apply` would accept a move.

    >>> is_legal(deal(YUKON_KINGS, 1), Move(Place.tableau(1), Place.tableau(5), 5))
    True
    """
    return why_illegal(position, move) is None


def targets(position: Position, source: Place, count: int = 1) -> tuple[Place, ...]:
    """Return the places that accept the top ``count`` cards of ``source``, piles first.

    >>> targets(deal(YUKON_KINGS, 1), Place.tableau(1), 5)
    (Place.tableau(5),)
    """
    expect_position(position)
    places = position.variant.places
    return tuple(place for place in places if is_legal(position, Move(source, place, count)))


def status(position: Position) -> Status:
    """Say whether a game is won, lost or still being played.

    Cards can usually shuttle for ever, so a hopeless game is seldom lost: see :func:`is_stuck`.

    >>> status(deal(YUKON_KINGS, 1))
    <Status.PLAYING: 'playing'>
    """
    if legal_moves(position):
        return Status.PLAYING
    return Status.WON if is_won(position) else Status.LOST


def is_won(position: Position) -> bool:
    return rules.is_won(position.variant._tables, [*position._piles])
