"""The strongest player."""

import random

import attrs

from yukonrules import Move, View, YukonError, apply, observe, sample_state
from yukonrules._game.hints import hint
from yukonrules._model.arguments import expect, wrong_type
from yukonrules._model.boards import as_line, unseen_of
from yukonrules._rules import expect_rng
from yukonrules.bots._planning import rated_lines
from yukonrules.solver import solve

_MOST_EFFORT = 100
_SOLVING_NODES = 50_000  # Times the square of the decks, up to four of them.


@attrs.frozen
class Plan:
    """A way on that :class:`SearchBot` has considered.

    >>> import random
    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> best = SearchBot(random.Random(0)).plans(view)[0]
    >>> is_legal(view, best.line[0]), 0 < best.rating < 1
    (True, True)
    """

    line: tuple[Move, ...] = attrs.field(converter=as_line)
    """The moves. None but the last shows a new card."""
    rating: float
    """Higher is better. Under the rules of classic Yukon it is the estimated chance to win. In
    other games it only ranks the plans of one view."""


class SearchBot:
    """Plans ahead through the visible cards, and calls the solver once all cards are known.

    ``effort`` scales its searches: more takes longer and wins more. They are bounded by nodes, not
    time, so its games repeat on every machine. It resigns when it sees no way forward.

    >>> import random
    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> SearchBot(random.Random(0)).choose(view) in legal_moves(view)
    True

    :raises yukonrules.YukonError: unless ``0 < effort <= 100``.
    """

    def __init__(self, rng: random.Random, *, effort: float = 1.0) -> None:
        if isinstance(effort, bool) or not isinstance(effort, int | float):
            raise wrong_type("effort", "a number", effort)
        if not 0 < effort <= _MOST_EFFORT:
            raise YukonError(f"effort must be above 0 and at most {_MOST_EFFORT}")
        self._rng = expect_rng(rng)
        self._effort = float(effort)
        # Each move with the view that it is for, so that a caller may stray from the plan.
        self._moves: dict[View, Move] = {}
        # Hints never loop, but planning again between them might. So they go on from these views.
        self._hinted: set[View] = set()

    def plans(self, view: View) -> tuple[Plan, ...]:
        """Return up to 20 lines that get further, best first. :meth:`choose` follows the first.

        Once all cards are known there is one plan, which wins, or none.
        """
        if len(set(unseen_of(expect(view, View, "view")))) > 1:
            public = view._tables.public_move
            rated = rated_lines(view, self._effort)
            return tuple([Plan([*map(public, line)], rating) for line, rating in rated])
        nodes = int(self._effort * _SOLVING_NODES * min(view.variant.decks, 4) ** 2)
        line = solve(sample_state(view, self._rng), seconds=None, max_nodes=nodes).moves
        return (Plan(line, 1.0),) if line else ()

    def choose(self, view: View) -> Move | None:
        """Return a move, or ``None`` to resign."""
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
