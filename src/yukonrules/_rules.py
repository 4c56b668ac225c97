"""The public rule calls: each checks its arguments and asks the core.

It is the one module outside the core that is compiled, since most of a call's time is spent here.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from yukonrules._core.inline import codes, packed, runtime
from yukonrules._core.rules import dealing
from yukonrules._core.rules.board import Board, borrow_board, canonical_row
from yukonrules._core.rules.check import check
from yukonrules._core.rules.movegen import generate
from yukonrules._core.rules.tables import Tables
from yukonrules._model.arguments import expect, integer, wrong_type
from yukonrules._model.cards import Card, pack, spell
from yukonrules._model.errors import InvalidPositionError, YukonError
from yukonrules._model.moves import PLACES_BY_ID, Move, Place, id_of
from yukonrules._model.positions import (
    AnyPosition,
    GameState,
    Position,
    View,
    expect_position,
    make_view,
    unseen_of,
)
from yukonrules._model.reasons import REASONS, IllegalMoveError, Reason, illegal_move
from yukonrules._model.status import Status
from yukonrules._model.variant import Variant, tables_of

if TYPE_CHECKING:
    import random

StateOrView = TypeVar("StateOrView", GameState, View)

NUMBER_LIMIT = 10**40
_NO_CARDS: tuple[Card, ...] = ()
_AnyPosition, _GameState, _View, _Move = AnyPosition, GameState, View, Move
_VARIANT, _TABLES, _ROW = [vars(AnyPosition)[slot] for slot in ("variant", "_tables", "_row")]
_NUMBERS: Any = Move._numbers  # Like the three above, it is the descriptor of a slot.


def legal_moves(position: Position) -> tuple[Move, ...]:
    """List every move that :func:`apply` accepts.

    Moves to a foundation come first. Then come the other moves, then those that take a card back
    from a foundation, and last :data:`DEAL`. Within each of these groups, moves are sorted by
    source, then with the longest first, and then by target. Places are sorted with the piles first,
    and then the cells, the reserve and the waste.

    Args:
        position: A :class:`GameState` or a :class:`View`.

    Returns:
        Each legal move, once. A won game has none.

    Example:
        >>> import yukonrules as yr
        >>> print(*yr.legal_moves(yr.deal(yr.YUKON_KINGS, 1)))
        2:5>6 4:4>6 6:5>7 6:3>1
    """
    return _moves(position, False)


def distinct_moves(position: Position) -> tuple[Move, ...]:
    """List the legal moves that differ in effect, so that a search has fewer to try.

    If several empty piles, empty cells or foundations would take a card, only the first is used.
    Moves from one cell to another are left out, and so are moves of a whole pile to an empty one.
    While a stock is still to be dealt to the piles, every pile counts as different. A house rule
    may tell any two places apart, so with one this gives all the legal moves.

    Args:
        position: A :class:`GameState` or a :class:`View`.

    Returns:
        The moves, in the order of :func:`legal_moves`. There may be none even though the game is
        not lost.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> set(yr.distinct_moves(state)) <= set(yr.legal_moves(state))
        True
    """
    return _moves(position, True)


def apply(state: StateOrView, move: Move, *, shows: Iterable[Card] = _NO_CARDS) -> StateOrView:
    """Play a move.

    A face-down card that the move uncovers turns face up. Nothing else is played automatically.

    Args:
        state: The :class:`GameState` or :class:`View` to play in. It is not changed.
        move: The move to play.
        shows: For a view only, the cards that the move turns face up, in the order that they turn.
            A view does not know them, so you supply them. :func:`reveals` says how many are needed.

    Returns:
        The position after the move. A state gives a state, and a view gives a view.

    Raises:
        IllegalMoveError: If the move is not legal.
        YukonError: If ``shows`` has too many cards or too few, names a card that is not among the
            view's unseen cards, or is given with a state.

    Example:
        >>> import yukonrules as yr
        >>> state, move = yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("2:5>6")
        >>> yr.apply(state, move).tableau[1]
        Pile(JD)
        >>> yr.apply(yr.observe(state), move, shows=[yr.Card.parse("KS")]).tableau[1]
        PileView(KS)
    """
    if not isinstance(move, _Move):
        expect_position(state, "state")
        raise wrong_type("move", "a Move", move)
    if not isinstance(state, _GameState):
        expect_position(state, "state")
        return _show(_apply(View, state, move), unseen_of(state), pack(shows, "shows"))
    if shows is not _NO_CARDS and pack(shows, "shows"):
        raise YukonError("shows is for a view: a state already has its face-down cards")
    return _apply(_GameState, state, move)


def reveals(position: Position, move: Move) -> int:
    """Count the unseen cards that a move would turn face up.

    Args:
        position: A :class:`GameState` or a :class:`View`.
        move: A legal move.

    Returns:
        1 if the move uncovers a face-down card, and otherwise 0. A deal from the stock may turn
        several.

    Raises:
        IllegalMoveError: If the move is not legal.

    Example:
        >>> import yukonrules as yr
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
        >>> [yr.reveals(view, move) for move in yr.legal_moves(view)]
        [1, 0, 1, 0]
    """
    expect_position(position)
    after = _apply(View, _view_of(position), expect(move, Move, "move"))
    return after._row.count(codes.UNKNOWN, 0, -1)


def position_key(position: Position) -> bytes:
    """Make a key by which a search can recognize a position that it has already visited.

    Two states of one variant have equal keys exactly when they differ only in the order of their
    piles, of their cells or of their foundations. The same holds for two views. While a stock is
    still to be dealt to the piles, the order of the piles does count. With house rules every order
    counts, so only equal positions have equal keys.

    Args:
        position: A :class:`GameState` or a :class:`View`. A view's key says nothing about where the
            unseen cards lie.

    Returns:
        The key. Keys may change between releases, so do not store them.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> mirrored = yr.GameState(yr.YUKON_KINGS, state.tableau[::-1])
        >>> yr.position_key(mirrored) == yr.position_key(state)
        True
    """
    with _borrow(position) as board:
        return canonical_row(board)


def why_illegal(position: Position, move: Move) -> Reason | None:
    """Find the rule that a move breaks. :func:`explain` gives a sentence that names the cards.

    Args:
        position: A :class:`GameState` or a :class:`View`.
        move: Any move.

    Returns:
        The rule, or ``None`` if the move is legal.

    Example:
        >>> import yukonrules as yr
        >>> yr.why_illegal(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("2:6>1")).message
        'A face-down card cannot move.'
    """
    refusal = _check(position, move)
    return REASONS.get(refusal if refusal < codes.HOUSE_RULE else codes.HOUSE_RULE)


def error_for(position: Position, move: Move) -> IllegalMoveError | None:
    """Return what :func:`apply` would raise. Unlike a reason, it says which house rule objects."""
    refusal = _check(position, move)
    return illegal_move(move, refusal, position.variant, _view_of(position)) if refusal else None


def is_legal(position: Position, move: Move) -> bool:
    """Check a move without playing it.

    Args:
        position: A :class:`GameState` or a :class:`View`.
        move: Any move.

    Returns:
        Whether :func:`apply` would accept the move.

    Example:
        >>> import yukonrules as yr
        >>> yr.is_legal(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("2:5>6"))
        True
    """
    return why_illegal(position, move) is None


def targets(position: Position, source: Place, count: int = 1) -> tuple[Place, ...]:
    """List the places where some cards may go, such as to highlight them during a drag.

    Args:
        position: A :class:`GameState` or a :class:`View`.
        source: Where the cards are.
        count: How many cards are picked up, from the top.

    Returns:
        The places that accept those cards, with the piles first.

    Example:
        >>> import yukonrules as yr
        >>> yr.targets(yr.deal(yr.YUKON_KINGS, 1), yr.Place.tableau(1), 5)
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

    A game is lost only when no move is legal. In many hopeless games a card can still move back and
    forth, so the status stays ``PLAYING``. To tell a player that a game is over, use
    :func:`outcome`, which counts those as lost.

    Args:
        position: A :class:`GameState` or a :class:`View`.

    Returns:
        ``Status.WON``, ``Status.LOST`` or ``Status.PLAYING``.

    Example:
        >>> import yukonrules as yr
        >>> yr.status(yr.deal(yr.YUKON_KINGS, 1))
        <Status.PLAYING: 'playing'>
    """
    if legal_moves(position):
        return Status.PLAYING
    return Status.WON if is_won(position) else Status.LOST


def is_won(position: Position) -> bool:
    with _borrow(position) as board:
        return board.is_won()


def deal(variant: Variant, number: int) -> GameState:
    """Deal a numbered game.

    A number gives the same deal as it does in PySolFC, and that deal will never change.

    Args:
        variant: The rules of the game.
        number: The deal number, which must be at least 1, and have at most 40 digits.

    Returns:
        The state before the first move.

    Raises:
        YukonError: If the number is out of range.

    Example:
        >>> import yukonrules as yr
        >>> yr.deal(yr.YUKON_KINGS, 1).tableau[:2]
        (Pile(3D), Pile(<JD> AS QH TD 7D 8C))
    """
    tables = tables_of(expect(variant, Variant, "variant"))
    row = dealing.lay_out(tables, dealing.numbered_deck(tables, deal_number(number)))
    return _new(GameState, variant, tables, row)


def deal_from(variant: Variant, cards: Iterable[Card]) -> GameState:
    """Deal a game from a deck that you have put in order yourself.

    Args:
        variant: The rules of the game.
        cards: Every card that the variant uses. The first is dealt first.

    Returns:
        The state before the first move.

    Raises:
        InvalidPositionError: If cards are missing or extra. The message names them.

    Example:
        >>> import yukonrules as yr
        >>> deck = [yr.Card(rank, suit) for suit in yr.Suit for rank in yr.Rank]
        >>> yr.deal_from(yr.YUKON_KINGS, deck).tableau[1].face_down
        (Card.parse('AC'),)
    """
    from yukonrules._model.assembly import card_faults  # Here, to keep the package's import quick.

    deck = pack(cards, "cards")
    if faults := list(card_faults(expect(variant, Variant, "variant"), deck)):
        raise InvalidPositionError("; ".join(faults))
    tables = tables_of(variant)
    return _new(GameState, variant, tables, dealing.lay_out(tables, deck))


def deal_number(value: int) -> int:
    number = integer(value, "number")
    if not 1 <= number < NUMBER_LIMIT:
        raise YukonError("a deal number must be at least 1, and have at most 40 digits")
    return number


def expect_rng(rng: random.Random) -> random.Random:
    if not hasattr(rng, "shuffle"):
        raise wrong_type("rng", "a random.Random", rng)
    return rng


def observe(state: GameState) -> View:
    """Hide the cards that the player has not seen.

    Args:
        state: The whole position.

    Returns:
        A view of the state, in which the face-down cards are only counted.

    Example:
        >>> import yukonrules as yr
        >>> yr.observe(yr.deal(yr.YUKON_KINGS, 1)).tableau[1]
        PileView(?? AS QH TD 7D 8C)
    """
    if not isinstance(state, GameState):
        raise wrong_type("state", "a GameState", state)
    return _new(View, state.variant, state._tables, dealing.masked(state._row))


def _view_of(position: Position) -> View:
    return _new(View, position.variant, position._tables, dealing.masked(position._row))


def view_maker(variant: Variant) -> Callable[[bytes], View]:
    """Return a function that makes a view of a masked row, as quickly as that can be done."""
    tables = tables_of(variant)
    return lambda row: _new(_View, variant, tables, row)


def sample_state(view: View, rng: random.Random) -> GameState:
    """Guess the hidden cards, by dealing a view's unseen cards at random.

    Args:
        view: What the player sees.
        rng: The ``random.Random`` to draw from.

    Returns:
        One of the states that have this view. Each is as likely as any other.

    Example:
        >>> import random
        >>> import yukonrules as yr
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
        >>> yr.observe(yr.sample_state(view, random.Random(7))) == view
        True
    """
    if not isinstance(view, View):
        raise wrong_type("view", "a View", view)
    unseen = bytearray(unseen_of(view))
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


def _check(position: Position, move: Move) -> int:
    board = _borrow(position)
    source_id, count, target_id = expect(move, Move, "move")._numbers
    place_of = board.tables.place_of
    refusal = check(board, place_of[source_id], count, place_of[target_id])
    board.give_back()
    return refusal


def _apply(kind: type[StateOrView], state: StateOrView, move: Move) -> StateOrView:
    source_id, count, target_id = runtime.get_slot(_NUMBERS, move)
    tables = runtime.get_slot(_TABLES, state)
    board = borrow_board(tables, runtime.get_slot(_ROW, state))
    source, target = tables.place_of[source_id], tables.place_of[target_id]
    refusal = check(board, source, count, target)
    if refusal != codes.LEGAL:
        board.give_back()
        raise illegal_move(move, refusal, state.variant, _view_of(state))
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
    return make_view(view.variant, row + rest + view._row[-1:])


def _add_targets(
    found: list[Place], board: Board, source: int, count: int, first: int, size: int
) -> None:
    for target in range(first, first + size):
        if check(board, source, count, target) == codes.LEGAL:
            found.append(PLACES_BY_ID[board.tables.ids[target]])
