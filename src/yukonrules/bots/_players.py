"""What a bot is, and the two simple ones."""

import random
from typing import Protocol

from yukonrules._model.moves import Move
from yukonrules._model.positions import View
from yukonrules._play.sketch import HOME, Sketcher, Step, as_move, play, turns_a_card
from yukonrules._rules.generation import legal_moves
from yukonrules._rules.outcome import is_won

_MOST_IDLE_MOVES = 30


class Bot(Protocol):
    """Anything with this method is a bot.

    >>> class FirstMoveBot:
    ...     def choose(self, view):
    ...         return legal_moves(view)[0]
    >>> evaluate(lambda rng: FirstMoveBot(), YUKON_KINGS, range(1, 4)).games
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
        self._rng = rng

    def choose(self, view: View) -> Move | None:
        """Return a legal move, or ``None`` if there is none."""
        moves = legal_moves(view)
        return self._rng.choice(moves) if moves else None


class GreedyBot:
    """Plays the move that looks best at once, and never returns to a position.

    It turns a card if it can, in the pile with the most face down. Failing that it moves a card
    that does not fit where it lies, and failing that it sends one home. It takes nothing back, and
    resigns after 30 moves in a row that do none of these.

    >>> evaluate(GreedyBot, YUKON_KINGS, range(1, 21)).wins > 0
    True
    """

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._seen: set[tuple[bytes, ...]] = set()
        self._idle_moves = 0

    def choose(self, view: View) -> Move | None:
        """Return a move, or ``None`` to resign."""
        sketcher = Sketcher(view)
        now = sketcher.start
        self._seen.add(tuple(sorted(now[0])))

        def appeal(step: Step) -> tuple[int, bool, bool, float]:
            depth = view.tableau[step[0]].hidden * turns_a_card(now, step)
            return depth, sketcher.tidies(now, step), step[2] != HOME, self._rng.random()

        for step in sorted(sketcher.steps(now), key=appeal, reverse=True):
            if tuple(sorted(play(now, step)[0])) not in self._seen and not is_won(view):
                self._idle_moves = 0 if sketcher.tidies(now, step) else self._idle_moves + 1
                return as_move(view, step) if self._idle_moves <= _MOST_IDLE_MOVES else None
        return None
