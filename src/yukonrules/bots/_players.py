"""What a bot is, and the two simple ones."""

import random
from typing import Protocol

from yukonrules._model.moves import Move
from yukonrules._model.positions import View, expect_position
from yukonrules._play.hints import hint
from yukonrules._play.sketch import HOME, Sketcher, Step, as_move, turns_a_card
from yukonrules._rules.moving import is_won, legal_moves
from yukonrules._rules.observation import expect_rng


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

    It turns a card if it can, in the pile with the most face down. Failing that it moves a card
    that does not fit where it lies, and failing that it sends one home. If it can do none of these,
    it follows :func:`~yukonrules.hint` to a position where it can, or resigns.

    >>> evaluate(GreedyBot, YUKON_KINGS, range(1, 21)).wins > 0
    True
    """

    def __init__(self, rng: random.Random) -> None:
        self._rng = expect_rng(rng)

    def choose(self, view: View) -> Move | None:
        """Return a move, or ``None`` to resign."""
        expect_position(view)
        sketcher = Sketcher(view)
        now = sketcher.start

        def appeal(step: Step) -> tuple[int, bool, float]:
            depth = view.tableau[step[0]].hidden * turns_a_card(now, step)
            return depth, step[2] != HOME, self._rng.random()

        useful = [step for step in sketcher.steps(now) if sketcher.tidies(now, step)]
        return as_move(view, max(useful, key=appeal)) if useful and not is_won(view) else hint(view)
