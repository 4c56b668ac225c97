"""What a bot is, the simple ones, and the quick games that a tree search rates leaves by."""

import random
from collections.abc import Sequence
from typing import Protocol

from yukonrules import Move, Position, View, legal_moves
from yukonrules._core.inline import packed
from yukonrules._core.search.playouts import Playouts
from yukonrules._core.search.progress import advancing_moves
from yukonrules._game.hints import hint
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.limits import count_from
from yukonrules._model.positions import expect_position, unseen_of
from yukonrules._rules import expect_rng


class Bot(Protocol):
    """What :func:`evaluate` needs of a player: any object with a :meth:`choose` method.

    A bot does not have to inherit from this class. A new one is made for each game, so it can
    remember things from move to move.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> class FirstMoveBot:
        ...     def __init__(self, rng):
        ...         pass
        ...     def choose(self, view):
        ...         return yr.legal_moves(view)[0]
        ...
        >>> bots.evaluate(FirstMoveBot, yr.YUKON_KINGS, range(1, 4)).games
        3
    """

    def choose(self, view: View, /) -> Move | None:
        """Choose the next move.

        Args:
            view: What the player sees.

        Returns:
            A legal move, or ``None`` to resign.

        Example:
            >>> import random
            >>> import yukonrules as yr
            >>> from yukonrules import bots
            >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
            >>> print(bots.GreedyBot(random.Random(0)).choose(view))
            6:5>7
        """


class RandomBot:
    """A bot that plays a legal move at random. Each is as likely as any other.

    Args:
        rng: The ``random.Random`` to draw from.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> bots.evaluate(bots.RandomBot, yr.YUKON_KINGS, range(1, 4)).wins
        0
    """

    def __init__(self, rng: random.Random) -> None:
        self._rng = expect_rng(rng)

    def choose(self, view: View, moves: Sequence[Move] | None = None) -> Move | None:
        """Return a random legal move, or ``None`` if there is none.

        Args:
            view: What the player sees.
            moves: The moves to choose from. By default they are all the legal ones.

        Example:
            >>> import random
            >>> import yukonrules as yr
            >>> from yukonrules import bots
            >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
            >>> bots.RandomBot(random.Random(0)).choose(view) in yr.legal_moves(view)
            True
        """
        moves = legal_moves(view) if moves is None else moves
        return self._rng.choice(moves) if moves else None


class GreedyBot:
    """A bot that plays the move that looks best right now, and never returns to a position.

    If it can turn a card face up, it does so in the pile with the most face-down cards. Failing
    that, it moves a card onto one where it fits. Failing that, it sends a card to a foundation. If
    it can do none of these, it follows :func:`~yukonrules.hint` until it can, and resigns if there
    is no hint.

    Args:
        rng: The ``random.Random`` with which it breaks ties.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> bots.evaluate(bots.GreedyBot, yr.YUKON_KINGS, range(1, 21)).wins > 0
        True
    """

    def __init__(self, rng: random.Random) -> None:
        self._rng = expect_rng(rng)

    def choose(self, view: View) -> Move | None:
        """Return the move that looks best, or ``None`` to resign.

        Args:
            view: What the player sees.

        Example:
            >>> import random
            >>> import yukonrules as yr
            >>> from yukonrules import bots
            >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
            >>> print(bots.GreedyBot(random.Random(0)).choose(view))
            6:5>7
        """
        with board_of(view) as board:

            def appeal(move: int) -> tuple[int, bool, float]:
                depth = board.hidden(packed.source(move)) if board.turns_a_card(move) else 0
                return depth, not move & packed.GOES_HOME, self._rng.random()

            moves = [move for move in advancing_moves(board) if not move & packed.DEALS]
            return moves_of(board, [max(moves, key=appeal)])[0] if moves else hint(view)


class HintBot:
    """A bot that always follows :func:`~yukonrules.hint`, and resigns if there is no hint.

    It is stronger than :class:`GreedyBot`, and much quicker than :class:`SearchBot`.

    Args:
        rng: A ``random.Random``, which every bot is given. This one draws nothing from it.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> bots.evaluate(bots.HintBot, yr.YUKON_KINGS, range(1, 6)).wins > 0
        True
    """

    def __init__(self, rng: random.Random) -> None:
        expect_rng(rng)

    def choose(self, view: View) -> Move | None:
        """Return the hint, or ``None`` to resign.

        Args:
            view: What the player sees.

        Example:
            >>> import random
            >>> import yukonrules as yr
            >>> from yukonrules import bots
            >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
            >>> bots.HintBot(random.Random(0)).choose(view) == yr.hint(view)
            True
        """
        return hint(view)


def playouts(position: Position, rng: random.Random, games: int) -> float:
    """Estimate how good a position is, by playing quick games from it to the end.

    Each such game is a *playout*. It is played by a simple player that never looks at a face-down
    card, and that breaks ties at random.

    Args:
        position: A state or a view. From a view, each game deals the unseen cards at random. From a
            state, every game uses the cards as they really lie.
        rng: The ``random.Random`` to draw from.
        games: How many games to play.

    Returns:
        The share of the games that were won, from 0 to 1.

    Raises:
        yukonrules.YukonError: If ``games`` is below 1, or above ``10**12``.

    Example:
        >>> import random
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> 0 < bots.playouts(yr.observe(yr.deal(yr.YUKON_KINGS, 12)), random.Random(0), 200) < 1
        True
    """
    expect_position(position)
    games = count_from(1, games, "games")
    unseen = unseen_of(position) if isinstance(position, View) else b""
    with board_of(position, peek=True) as board:
        player = Playouts(board, unseen, int(expect_rng(rng).random() * 2**32))
        player.play(games)
    return player.wins / games
