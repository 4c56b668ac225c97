"""What an app does for the player: sending cards home, and seeing that a game is stuck."""

from collections.abc import Iterator, Sequence

from yukonrules._core.rules.movegen import generate, safe_move
from yukonrules._core.search.finishing import finishing_line
from yukonrules._core.search.stuck import StuckCheck, advances_at_once
from yukonrules._game.history import first_ids, follow
from yukonrules._model.arguments import expect
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.moves import FOUNDATION, Move, Place
from yukonrules._model.positions import GameState, Position, View
from yukonrules._rules import apply, is_legal


def safe_moves(state: Position) -> tuple[Move, ...]:
    """Return foundation moves, to be played in order, that cannot spoil a winnable game.

    A card is safe once no card is left that could need it. That is stricter than Klondike's
    autoplay, whose rules lose games of Yukon. No card is safe while a stock is still to be dealt to
    the piles. For a :class:`View` the moves stop after the first that turns a card.

    >>> state = deal(YUKON_KINGS, 2)
    >>> for move in safe_moves(state):
    ...     state = apply(state, move)
    >>> safe_moves(state)
    ()
    """
    with board_of(state, peek=True) as board:
        line = []
        while move := safe_move(board):
            line.append(move)
            if isinstance(state, View) and board.turns_a_card(move):
                break
            board.play(move)
        return moves_of(board, line)


def finishing_moves(state: GameState) -> tuple[Move, ...] | None:
    """Return foundation moves that win from here, or ``None``. A won game gives ``()``.

    If no card has a copy, or none lies on a lower rank, ``None`` means that there are no such
    moves. Otherwise it can matter which copy of a card goes first, and the search is limited.

    >>> finishing_moves(deal(YUKON_KINGS, 1)) is None
    True
    """
    with board_of(expect(state, GameState, "state"), peek=True) as board:
        line = finishing_line(board)
        return None if line is None else moves_of(board, line)


def follow_ups(before: GameState, step: Sequence[Move], after: GameState) -> Iterator[Move]:
    """Yield the safe moves and then the finish, but none that undoes a take-back of the step."""
    heights = _heights_to_keep(before, step)
    blocked: set[Place] = set()
    for move in safe_moves(after):
        # A move that is passed over stays open to the player, so the later ones are still safe.
        if (
            move.source in blocked
            or len(after.pile(move.source)) - move.count < heights.get(move.source, 0)
            or not is_legal(after, move)
        ):
            blocked.add(move.source)
        else:
            after = apply(after, move)
            yield move
    if not heights:
        yield from finishing_moves(after) or ()


def _heights_to_keep(state: GameState, step: Sequence[Move]) -> dict[Place, int]:
    """Return how high each pile must stay, to keep the cards that were taken back."""
    if not any(move.source.area is FOUNDATION for move in step):
        return {}
    ids, taken_back = first_ids(state), set()
    for move in step:
        if move.source.area is FOUNDATION:
            taken_back.add(ids[move.source][-1])
        before, state = state, apply(state, move)
        follow(ids, before, move, state)
    return {
        place: height
        for place, held in ids.items()
        for height, card in enumerate(held, start=1)
        if card in taken_back and place.area is not FOUNDATION
    }


def is_stuck(position: Position) -> bool:
    """Say whether the game is certainly beyond winning, whatever the face-down cards are.

    It is true when no series of moves wins, shows a new card or brings more cards home than are
    there now. So it is true of a lost game, and false of a won one. It always finds that out if at
    most 10,000 positions can be reached, and mostly if there are more. False does not mean that the
    game can be won.

    >>> is_stuck(deal(YUKON_KINGS, 1))
    False
    """
    with board_of(position) as board:
        size = generate(board, True)
        # Most calls end here, which spares them setting up the search.
        return not advances_at_once(board, size, True) and StuckCheck(board).is_stuck(size)
