"""What an app does for the player: sending cards home, and seeing that a game is over."""

from collections.abc import Sequence

from yukonrules._core.rules.movegen import generate, safe_move
from yukonrules._core.search.finishing import finishing_line
from yukonrules._core.search.stuck import StuckCheck, advances_at_once
from yukonrules._game.history import first_ids, follow
from yukonrules._model.arguments import expect
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.moves import FOUNDATION, Move, Place
from yukonrules._model.positions import GameState, Position, View
from yukonrules._model.status import Status
from yukonrules._rules import apply, is_legal, is_won


def safe_moves(state: Position) -> tuple[Move, ...]:
    """List the moves to the foundations that cannot spoil a winnable game.

    A card is safe to send to a foundation once no other card could need to be put on it. That is
    stricter than the autoplay of Klondike, whose rule can lose a game of Yukon. No card is safe
    while a stock is still to be dealt to the piles, or in a variant with house rules.

    Args:
        state: A :class:`GameState` or a :class:`View`. For a view the list ends at the first move
            that turns a card face up, because the view does not know that card.

    Returns:
        The moves, to be played in order. There may be none.

    Example:
        >>> import yukonrules as yr
        >>> print(*yr.safe_moves(yr.deal(yr.YUKON_KINGS, 15)))
        4>F3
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
    """Find moves that win the game by only sending cards to the foundations.

    An app uses this to finish a game for the player.

    Args:
        state: The position to finish.

    Returns:
        The moves, or ``None`` if none were found. A won game gives ``()``. The search is exact
        unless the game has copies of a card and some card lies on one of lower rank. Then it can
        matter which copy goes first, and the search may give up. Under house rules any order can
        matter, and it is exact only if no card has a copy and each foundation has a fixed suit.

    Example:
        >>> import yukonrules as yr
        >>> yr.finishing_moves(yr.deal(yr.YUKON_KINGS, 1)) is None
        True
    """
    with board_of(expect(state, GameState, "state"), peek=True) as board:
        line = finishing_line(board)
        return None if line is None else moves_of(board, line)


def follow_ups(before: GameState, step: Sequence[Move], after: GameState) -> list[Move]:
    """Return the safe moves and then the finish, but none that undoes a take-back of the step."""
    heights = _heights_to_keep(before, step)
    moves, blocked = [], set[Place]()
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
            moves.append(move)
    if not heights:
        moves += finishing_moves(after) or ()
    return moves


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


def outcome(position: Position) -> Status | None:
    """Say whether a game is over for the player, and how it ended.

    Unlike :func:`status`, this counts a game as lost if cards can still move, but it
    :func:`is_stuck`. It does not look at the face-down cards.

    Args:
        position: A :class:`GameState` or a :class:`View`.

    Returns:
        ``Status.WON``, ``Status.LOST``, or ``None`` if the game goes on.

    Example:
        >>> import yukonrules as yr
        >>> game = yr.Game.new(yr.YUKON_KINGS, 15)
        >>> while not yr.outcome(game.state) and (move := yr.hint(game.state)):
        ...     game = game.play(move)
        ...
        >>> yr.outcome(game.state)
        <Status.WON: 'won'>
    """
    if is_stuck(position):
        return Status.LOST
    return Status.WON if is_won(position) else None


def is_stuck(position: Position) -> bool:
    """Say whether the game certainly cannot be won, whatever the face-down cards are.

    A game is stuck when no series of moves wins, shows a new card, or puts more cards on the
    foundations than are there now. A lost game is stuck, and a won game is not. The answer is exact
    if at most 10,000 positions can be reached. With more, a few stuck games are missed.

    Args:
        position: A :class:`GameState` or a :class:`View`.

    Returns:
        ``True`` if the game is proved to be stuck. ``False`` does not mean that it can be won.

    Example:
        >>> import yukonrules as yr
        >>> yr.is_stuck(yr.deal(yr.YUKON_KINGS, 1))
        False
    """
    with board_of(position) as board:
        size = generate(board, True)
        # Most calls end here, which spares them setting up the search.
        return not advances_at_once(board, size, True) and StuckCheck(board).is_stuck(size)
