"""The public rule calls: each checks its arguments and asks the core."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from typing import TYPE_CHECKING

from yukonrules._engine import rules
from yukonrules._engine.dealing import lay_out, numbered_deck
from yukonrules._engine.hiding import masked, shuffle_by_bits, unmasked, unseen_cards
from yukonrules._engine.rules import after_move, generate, refusal_of
from yukonrules._model.arguments import expect, integer, wrong_type
from yukonrules._model.cards import Card, pack
from yukonrules._model.errors import IllegalMoveError, InvalidPositionError, YukonError
from yukonrules._model.faults import card_faults
from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import (
    AnyPosition,
    GameState,
    Position,
    View,
    expect_position,
    make_state,
    make_view,
    unseen_of,
)
from yukonrules._model.reasons import REASONS, Reason
from yukonrules._model.variant import Variant, tables_of

if TYPE_CHECKING:
    import random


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


NUMBER_LIMIT = 10**40


def deal(variant: Variant, number: int) -> GameState:
    """Return the deal with that number. It is PySolFC's, and will never change.

    >>> deal(YUKON_KINGS, 1).tableau[:2]
    (Pile(3D), Pile(<JD> AS QH TD 7D 8C))

    :raises YukonError: unless ``1 <= number < 10**40``.
    """
    tables = tables_of(expect(variant, Variant, "variant"))
    return make_state(variant, lay_out(tables, numbered_deck(tables.decks, deal_number(number))))


def deal_from(variant: Variant, cards: Iterable[Card]) -> GameState:
    """Deal the given cards, first card first.

    >>> deck = [Card(rank, suit) for suit in Suit for rank in Rank]
    >>> deal_from(YUKON_KINGS, deck).tableau[1].face_down
    (Card.parse('AC'),)

    :raises InvalidPositionError: naming the cards that are missing or extra.
    """
    deck = pack(cards, "cards")
    if faults := list(card_faults(expect(variant, Variant, "variant"), deck)):
        raise InvalidPositionError("; ".join(faults))
    return make_state(variant, lay_out(tables_of(variant), deck))


def deal_number(value: int) -> int:
    number = integer(value, "number")
    if not 1 <= number < NUMBER_LIMIT:
        raise YukonError("a deal number must be at least 1 and below 10**40")
    return number


def expect_rng(rng: random.Random) -> random.Random:
    if not hasattr(rng, "shuffle"):
        raise wrong_type("rng", "a random.Random", rng)
    return rng


def observe(state: GameState) -> View:
    """Return what a player may know of a state.

    >>> observe(deal(YUKON_KINGS, 1)).tableau[1]
    PileView(?? AS QH TD 7D 8C)
    """
    if not isinstance(state, GameState):
        raise wrong_type("state", "a GameState", state)
    tables, piles = state.variant._tables, state._piles
    return make_view(state.variant, tuple(masked(tables, piles)), unseen_cards(tables, piles))


def sample_state(view: View, rng: random.Random) -> GameState:
    """Return one of the states that have this view, each as likely as any other.

    >>> import random
    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> observe(sample_state(view, random.Random(7))) == view
    True
    """
    unseen = bytearray(unseen_of(expect(view, View, "view")))
    if type(rng).__module__ == "random" and type(rng).__name__ == "Random":
        shuffle_by_bits(unseen, rng.getrandbits)
    else:
        cards = list(unseen)
        expect_rng(rng).shuffle(cards)
        unseen[:] = cards
    return make_state(view.variant, tuple(unmasked(view._piles, unseen)))
