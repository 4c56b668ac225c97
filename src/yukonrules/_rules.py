"""The public rule calls: each checks its arguments and asks the core.

It is the one module outside the core that is compiled, since most of a call's time is spent here.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from yukonrules._core.inline import codes, packed, runtime
from yukonrules._core.rules import dealing
from yukonrules._core.rules.board import Board, borrow_board, canonical_row
from yukonrules._core.rules.check import check
from yukonrules._core.rules.movegen import generate
from yukonrules._core.rules.tables import Tables
from yukonrules._model.arguments import expect, integer, wrong_type
from yukonrules._model.assembly import card_faults
from yukonrules._model.cards import Card, pack, spell
from yukonrules._model.errors import IllegalMoveError, InvalidPositionError, YukonError
from yukonrules._model.frozen import set_field
from yukonrules._model.moves import PLACES_BY_ID, Move, Place, id_of
from yukonrules._model.positions import (
    AnyPosition,
    GameState,
    Position,
    View,
    expect_position,
    make_view,
)
from yukonrules._model.reasons import REASONS, Reason
from yukonrules._model.status import Status
from yukonrules._model.variant import Variant, tables_of

if TYPE_CHECKING:
    import random

StateOrView = TypeVar("StateOrView", GameState, View)

NUMBER_LIMIT = 10**40
_NO_CARDS: tuple[Card, ...] = ()
_AnyPosition, _GameState, _Move = AnyPosition, GameState, Move
_VARIANT, _TABLES, _ROW = [vars(AnyPosition)[slot] for slot in ("variant", "_tables", "_row")]
_NUMBERS: Any = Move._numbers  # Like the three above, it is the descriptor of a slot.

sys.modules[f"{__name__}.moving"] = sys.modules[__name__]  # Where old pickles look for Status.


def legal_moves(position: Position) -> tuple[Move, ...]:
    """Return every move that :func:`apply` accepts, each once. A won game has none.

    Moves to a foundation come first, then the others, take-backs last but for :data:`DEAL`. Each
    kind is sorted by source, then with the longest move first, then by target. Of places, piles
    come first, then cells, the reserve and the waste.

    >>> print(*legal_moves(deal(YUKON_KINGS, 1)))
    2:5>6 4:4>6 6:5>7 6:3>1
    """
    return _moves(position, False)


def distinct_moves(position: Position) -> tuple[Move, ...]:
    """Return the legal moves that differ in effect, in the order of :func:`legal_moves`.

    Of several empty piles, empty cells or equal foundations, only the first is used. No card goes
    from cell to cell, and no whole pile to an empty one. So there may be no distinct move though
    the game is not lost. While a stock is still to be dealt to the piles, all piles differ.

    >>> state = deal(YUKON_KINGS, 1)
    >>> set(distinct_moves(state)) <= set(legal_moves(state))
    True
    """
    return _moves(position, True)


def apply(state: StateOrView, move: Move, *, shows: Iterable[Card] = _NO_CARDS) -> StateOrView:
    """Return the state after a move. An uncovered card turns up; nothing else is played.

    >>> state = deal(YUKON_KINGS, 1)
    >>> move = Move(Place.tableau(1), Place.tableau(5), 5)
    >>> apply(state, move).tableau[1]
    Pile(JD)

    Given a :class:`View`, it returns a view. ``shows`` must then name as many unseen cards as the
    move :func:`reveals`, in the order in which they are dealt.

    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> apply(view, legal_moves(view)[0], shows=[Card.parse("KS")]).tableau[1]
    PileView(KS)

    :raises IllegalMoveError: unless the move is in :func:`legal_moves`.
    :raises YukonError: if ``shows`` has too many cards or too few, or one that is not unseen, or
        if it has any for a state.
    """
    if not isinstance(move, _Move):
        expect_position(state, "state")
        raise wrong_type("move", "a Move", move)
    if not isinstance(state, _GameState):
        expect_position(state, "state")
        return _show(_apply(View, state, move), state._unseen, pack(shows, "shows"))
    if shows is not _NO_CARDS and pack(shows, "shows"):
        raise YukonError("shows is for a view: a state already has its face-down cards")
    return _apply(_GameState, state, move)


def reveals(position: Position, move: Move) -> int:
    """Return how many unseen cards a move would show: 1 if a card turns, or more for a deal.

    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> [reveals(view, move) for move in legal_moves(view)]
    [1, 0, 1, 0]

    :raises IllegalMoveError: unless the move is in :func:`legal_moves`.
    """
    expect_position(position)
    view = _new(View, position.variant, position._tables, dealing.masked(position._row))
    return _apply(View, view, expect(move, Move, "move"))._row.count(codes.UNKNOWN, 0, -1)


def position_key(position: Position) -> bytes:
    """Return a key for a transposition table.

    Two states, or two views, of one variant have equal keys exactly when they differ at most in
    the order of their piles, of their cells or of the foundations of a suit. While a stock is still
    to be dealt to the piles, their order counts. A view's key says nothing of where the unseen
    cards lie. Keys may change between releases, so do not store them.

    >>> state = deal(YUKON_KINGS, 1)
    >>> position_key(GameState(YUKON_KINGS, state.tableau[::-1])) == position_key(state)
    True
    """
    with _borrow(position) as board:
        return canonical_row(board)


def why_illegal(position: Position, move: Move) -> Reason | None:
    """Return the rule that a move breaks, or ``None`` if it is legal.

    >>> why_illegal(deal(YUKON_KINGS, 1), Move(Place.tableau(1), Place.tableau(0), 6)).message
    'A face-down card cannot move.'
    """
    board = _borrow(position)
    refusal = _check(board, expect(move, Move, "move"))
    board.give_back()
    return REASONS.get(refusal)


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
    board = _borrow(position)
    tables = board.tables
    found: list[Place] = []
    giver = tables.place_of[id_of(expect(source, Place, "source"))]
    cards = max(0, min(integer(count, "count"), tables.cards + 1))
    for first, size in (
        (0, tables.piles),
        (tables.first_foundation, tables.foundations),
        (tables.piles, tables.cells),
        (tables.stock, tables.stock != codes.ABSENT),
    ):
        _add_targets(found, board, giver, cards, first, size)
    board.give_back()
    return tuple(found)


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
    with _borrow(position) as board:
        return board.is_won()


def deal(variant: Variant, number: int) -> GameState:
    """Return the deal with that number. It is PySolFC's, and will never change.

    >>> deal(YUKON_KINGS, 1).tableau[:2]
    (Pile(3D), Pile(<JD> AS QH TD 7D 8C))

    :raises YukonError: unless ``1 <= number < 10**40``.
    """
    tables = tables_of(expect(variant, Variant, "variant"))
    row = dealing.lay_out(tables, dealing.numbered_deck(tables, deal_number(number)))
    return _new(GameState, variant, tables, row)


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
    tables = tables_of(variant)
    return _new(GameState, variant, tables, dealing.lay_out(tables, deck))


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
    view = _new(View, state.variant, state._tables, dealing.masked(state._row))
    set_field(view, "_unseen", dealing.unseen_cards(state._row))
    return view


def sample_state(view: View, rng: random.Random) -> GameState:
    """Return one of the states that have this view, each as likely as any other.

    >>> import random
    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> observe(sample_state(view, random.Random(7))) == view
    True
    """
    unseen = bytearray(expect(view, View, "view")._unseen)
    if type(rng).__module__ == "random" and type(rng).__name__ == "Random":
        dealing.shuffle_by_bits(unseen, rng.getrandbits)
    else:
        cards = list(unseen)
        expect_rng(rng).shuffle(cards)
        unseen[:] = cards
    return _new(GameState, view.variant, view._tables, dealing.unmasked(view._row, unseen))


# The rest have C types, which the public functions cannot have.


def _new(kind: type[StateOrView], variant: Variant, tables: Tables, row: bytes) -> StateOrView:
    """Make a state or a view without its constructor, which would check it."""
    position = runtime.blank(kind)
    runtime.set_slot(_VARIANT, position, variant)
    runtime.set_slot(_TABLES, position, tables)
    runtime.set_slot(_ROW, position, row)
    return position


def _borrow(position: Position) -> Board:
    if not isinstance(position, _AnyPosition):  # Not left to the call, which costs more.
        expect_position(position)
    return borrow_board(runtime.get_slot(_TABLES, position), runtime.get_slot(_ROW, position))


def _moves(position: Position, distinct: bool) -> tuple[Move, ...]:
    board = _borrow(position)
    size, tables = generate(board, distinct), board.tables
    moves: tuple[Move, ...] = packed.mapped(tables.public_move, board.moves, size, tables.move_memo)
    board.give_back()
    return moves


def _check(board: Board, move: Move) -> int:
    source_id, count, target_id = move._numbers
    return check(board, board.tables.place_of[source_id], count, board.tables.place_of[target_id])


def _apply(kind: type[StateOrView], state: StateOrView, move: Move) -> StateOrView:
    source_id, count, target_id = runtime.get_slot(_NUMBERS, move)
    tables = runtime.get_slot(_TABLES, state)
    board = borrow_board(tables, runtime.get_slot(_ROW, state))
    source, target = tables.place_of[source_id], tables.place_of[target_id]
    refusal = check(board, source, count, target)
    if refusal != codes.LEGAL:
        board.give_back()
        raise IllegalMoveError(move, REASONS[refusal])
    board.play(tables.move(source, count, target))
    row = board.freeze()
    board.give_back()
    return _new(kind, runtime.get_slot(_VARIANT, state), tables, row)


def _show(view: View, unseen: bytes, cards: bytes) -> View:
    """Name the UNKNOWN cards that a move has turned up. They lie in the order of the deal."""
    *pieces, rest = view._row[:-1].split(bytes([codes.UNKNOWN]))
    if len(cards) != len(pieces):
        raise YukonError(
            f"shows must have one card for each that the move reveals: {len(pieces)}, "
            f"not {len(cards)}"
        )
    row, left = b"", bytearray(unseen)
    for piece, card in zip(pieces, cards, strict=True):
        if card not in left:
            fault = "has it more often than it is" if card in unseen else "names it, but it is not"
            raise YukonError(f"{spell(bytes([card]))}: shows {fault} unseen")
        left.remove(card)
        row += piece + bytes([card])
    return make_view(view.variant, row + rest + view._row[-1:], bytes(left))


def _add_targets(
    found: list[Place], board: Board, source: int, count: int, first: int, size: int
) -> None:
    for target in range(first, first + size):
        if check(board, source, count, target) == codes.LEGAL:
            found.append(PLACES_BY_ID[board.tables.ids[target]])
