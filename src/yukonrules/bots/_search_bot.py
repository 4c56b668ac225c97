"""The strongest player."""

import random

import attrs

from yukonrules import Move, View, YukonError, apply, observe, sample_state
from yukonrules._game.hints import hint
from yukonrules._model.arguments import expect, real
from yukonrules._model.boards import as_line, is_all_known
from yukonrules._model.positions import unseen_of
from yukonrules._rules import expect_rng
from yukonrules.bots._planning import rated_lines
from yukonrules.solver import solve

_MOST_EFFORT = 100
_SOLVING_NODES = 50_000  # Times the square of the decks, up to four of them.


@attrs.frozen
class Plan:
    """A line of moves that :class:`SearchBot` has considered, and its opinion of that line.

    Attributes:
        line: The moves. Only the last of them may turn a new card face up, unless every card is
            known. Then the line is a whole win.
        rating: How good the line is. Higher is better. In classic Yukon it is the estimated chance
            that the bot wins by this line. In other games it only ranks the plans of one view.

    Example:
        >>> import random
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
        >>> best = bots.SearchBot(random.Random(0)).plans(view)[0]
        >>> yr.is_legal(view, best.line[0]), 0 < best.rating < 1
        (True, True)
    """

    line: tuple[Move, ...] = attrs.field(converter=as_line)
    rating: float


class SearchBot:
    """The strongest bot. It plans ahead through the cards that it can see.

    It tests its best plans in random samples of the unseen cards. Once every card is known, or only
    one is unseen, it follows the solver. It resigns when it finds no way to make progress. Its
    searches are limited by the number of positions and not by time, so with the same seed it plays
    the same games on every machine.

    Args:
        rng: The ``random.Random`` from which it draws its samples.
        effort: A factor for the size of its searches, above 0 and at most 100. With more effort it
            takes longer and wins more.

    Raises:
        yukonrules.YukonError: If ``effort`` is out of range.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> bots.evaluate(bots.SearchBot, yr.YUKON_KINGS, [12]).games
        1
    """

    def __init__(self, rng: random.Random, *, effort: float = 1.0) -> None:
        if not 0 < real(effort, "effort") <= _MOST_EFFORT:
            raise YukonError(f"effort must be above 0 and at most {_MOST_EFFORT}")
        self._rng = expect_rng(rng)
        self._effort = float(effort)
        # Each move with the view that it is for, so that a caller may stray from the plan.
        self._moves: dict[View, Move] = {}
        # Hints never loop, but planning again between them might. So they go on from these views.
        self._hinted: set[View] = set()

    def plans(self, view: View) -> tuple[Plan, ...]:
        """List the lines of moves that the bot considers. :meth:`choose` follows the first.

        Args:
            view: What the player sees.

        Returns:
            Up to 20 plans that make progress, best first. Once every card is known, there is either
            one plan, which wins, or none.

        Example:
            >>> import random
            >>> import yukonrules as yr
            >>> from yukonrules import bots
            >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
            >>> plans = bots.SearchBot(random.Random(0)).plans(view)
            >>> plans[0].rating >= plans[-1].rating
            True
        """
        if not is_all_known(expect(view, View, "view")):
            public = view._tables.public_move
            rated = rated_lines(view, self._effort, self._rng)
            return tuple([Plan([*map(public, line)], rating) for line, rating in rated])
        nodes = int(self._effort * _SOLVING_NODES * min(view.variant.decks, 4) ** 2)
        line = solve(sample_state(view, self._rng), seconds=None, max_nodes=nodes).moves
        return (Plan(line, 1.0),) if line else ()

    def choose(self, view: View) -> Move | None:
        """Return the next move of the best plan, or ``None`` to resign.

        Args:
            view: What the player sees.

        Example:
            >>> import random
            >>> import yukonrules as yr
            >>> from yukonrules import bots
            >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
            >>> bots.SearchBot(random.Random(0)).choose(view) in yr.legal_moves(view)
            True
        """
        if expect(view, View, "view") in self._moves:
            return self._moves[view]
        state = sample_state(view, self._rng)
        plans = () if view in self._hinted else self.plans(view)
        self._moves, self._hinted = {}, set()
        for move in plans[0].line if plans else ():
            self._moves[observe(state)] = move
            state = apply(state, move)
        if plans:
            return self._moves[view]
        advice = hint(view)
        if advice and unseen_of(after := observe(apply(state, advice))) == unseen_of(view):
            self._hinted = {view, after}
        return advice
