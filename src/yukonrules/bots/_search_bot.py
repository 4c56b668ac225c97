"""The strongest player."""

import random

from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import View
from yukonrules._model.variant import Variant
from yukonrules._play.hints import hint
from yukonrules._play.sketch import HOME as SKETCH_HOME
from yukonrules._play.sketch import as_move
from yukonrules._rules.moving import apply
from yukonrules._rules.observation import observe, sample_state
from yukonrules.bots._judgement import Judgement
from yukonrules.bots._kernel.planner import Node, Planner
from yukonrules.solver._kernel.codes import DOWN, END, END_BYTE, HOME, TAKE_BACK, UNKNOWN
from yukonrules.solver._kernel.rules import rules_of
from yukonrules.solver._lines import find_pile
from yukonrules.solver._solve import solve


class SearchBot:
    """Plans ahead through the visible cards, and calls the solver once all cards are known.

    Its effort is bounded by nodes, not time, so its games repeat on every machine. It resigns when
    it sees no way forward.

    >>> import random
    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> SearchBot(random.Random(0)).choose(view) in legal_moves(view)
    True
    """

    _judgement = Judgement()
    _planning_nodes = 600
    _solving_nodes = 5_000

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._variant: Variant | None = None
        # Each move with the view that it is for, so that a caller may stray from the plan.
        self._plan: dict[View, Move] = {}
        self._gave_up_at: bytes | None = None

    def choose(self, view: View) -> Move | None:
        """Return a move, or ``None`` to resign."""
        if view not in self._plan and view._unseen != self._gave_up_at:
            self._plan = self._make_plan(view)
            # Hints never loop. Planning again between them might.
            self._gave_up_at = None if self._plan else view._unseen
        return self._plan.get(view) or hint(view)

    def _make_plan(self, view: View) -> dict[View, Move]:
        state = sample_state(view, self._rng)
        plan = {}
        if len(set(view._unseen)) <= 1:
            nodes = self._solving_nodes * view.variant.decks**2
            for move in solve(state, seconds=None, max_nodes=nodes).moves:
                plan[observe(state)] = move
                state = apply(state, move)
            return plan

        if view.variant != self._variant:
            self._variant = view.variant
            self._planner = Planner(rules_of(view.variant), self._judgement)
        cells = END_BYTE.join([b"", *_piles_of(view), b""])
        nodes = self._planning_nodes
        turnings = self._planner.plans(cells, view._unseen, nodes, 8 * nodes)
        if turnings:
            for cells, source, target in _line_to(min(turnings, key=lambda node: node.best)):
                move = plan[view] = _as_move(view, cells, source, target)
                state = apply(state, move)
                view = observe(state)
        return plan


def _piles_of(view: View) -> list[bytes]:
    return [bytes([UNKNOWN + DOWN]) * pile.hidden + pile._up for pile in view.tableau]


def _line_to(node: Node) -> list[tuple[bytes, int, int]]:
    line = []
    while node.parent is not None:
        line.append((node.parent.cells, node.move >> 9, node.move & HOME))
        node = node.parent
    return line[::-1]


def _as_move(view: View, cells: bytes, source: int, target: int) -> Move:
    piles = _piles_of(view)
    if source >= TAKE_BACK:
        tops = [pile._up[-1:] for pile in view.foundations]
        foundation = Place.foundation(tops.index(bytes([source - TAKE_BACK])))
        return Move(foundation, Place.tableau(find_pile(piles, cells, target)))
    origin = find_pile(piles, cells, source)
    landing = SKETCH_HOME if target == HOME else find_pile(piles, cells, target, origin)
    return as_move(view, (origin, cells.index(END, source) - source, landing))
