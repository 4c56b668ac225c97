"""What a bot is, the two simple ones, and the quick games that a tree search rates leaves by."""

import random
from typing import Protocol

from yukonrules import Move, Position, View, legal_moves
from yukonrules._core.inline import packed
from yukonrules._core.search.playouts import Playouts
from yukonrules._core.search.progress import advancing_moves
from yukonrules._game.hints import hint
from yukonrules._model.boards import board_of, moves_of, unseen_of
from yukonrules._model.limits import at_least
from yukonrules._model.positions import expect_position
from yukonrules._rules import expect_rng


class Bot(Protocol):
    """Anything with this method is a bot. :func:`evaluate` makes one for each game.

    >>> class FirstMoveBot:
    ...     def __init__(self, rng):
    ...         pass
    ...     def choose(self, view):
    ...         return legal_moves(view)[0]
    >>> evaluate(FirstMoveBot, YUKON_KINGS, range(1, 4)).games
    3
    """

    def choose(self, view: View, /) -> Move | None:
        """Return a legal move, or ``None`` to resign."""


class RandomBot:
    """Plays any legal move, each as likely as the next.

    >>> evaluate(RandomBot, YUKON_KINGS, range(1, 4)).wins
    0
    """

    def __init__(self, rng: random.Random) -> None:
        self._rng = expect_rng(rng)

    def choose(self, view: View) -> Move | None:
        """Return a legal move, or ``None`` if there is none."""
        moves = legal_moves(view)
        return self._rng.choice(moves) if moves else None


class GreedyBot:
    """Plays the move that looks best at once, and never returns to a position.

    It turns a card if it can, in the pile with the most face down. Failing that it puts a card
    where it fits, and failing that it sends one home. If it can do none of these,
    it follows :func:`~yukonrules.hint` to a position where it can, or resigns.

    >>> evaluate(GreedyBot, YUKON_KINGS, range(1, 21)).wins > 0
    True
    """

    def __init__(self, rng: random.Random) -> None:
        self._rng = expect_rng(rng)

    def choose(self, view: View) -> Move | None:
        """Return a move, or ``None`` to resign."""
        with board_of(view) as board:

            def appeal(move: int) -> tuple[int, bool, float]:
                depth = board.hidden(packed.source(move)) if board.turns_a_card(move) else 0
                return depth, not move & packed.GOES_HOME, self._rng.random()

            moves = [move for move in advancing_moves(board) if not move & packed.DEALS]
            return moves_of(board, [max(moves, key=appeal)])[0] if moves else hint(view)


def playouts(position: Position, rng: random.Random, games: int) -> float:
    """Play quick games from a position, and return the share that is won.

    The player is simple and fair: it never looks at a face-down card, and breaks ties at random.
    From a :class:`~yukonrules.View`, each game deals the unseen cards anew. From a state, all games
    have its cards.

    >>> import random
    >>> 0 < playouts(observe(deal(YUKON_KINGS, 12)), random.Random(0), 200) < 1
    True

    :raises yukonrules.YukonError: if ``games`` is below 1.
    """
    expect_position(position)
    games = at_least(1, games, "games")
    unseen = unseen_of(position) if isinstance(position, View) else b""
    with board_of(position, peek=True) as board:
        player = Playouts(board, unseen, int(expect_rng(rng).random() * 2**32))
        player.play(games)
    return player.wins / games
