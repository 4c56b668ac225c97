"""What a bot is, and the two simple ones."""

import random
from typing import Protocol

from yukonrules._core.inline import packed
from yukonrules._core.search.hints import gaining_moves
from yukonrules._game.hints import hint
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.moves import Move
from yukonrules._model.positions import View
from yukonrules._rules import expect_rng, legal_moves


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

            moves = gaining_moves(board)
            return moves_of(board, [max(moves, key=appeal)])[0] if moves else hint(view)
