"""The strongest player."""

import random
from collections.abc import Sequence

from yukonrules._model.arguments import expect
from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import GameState, Position, View
from yukonrules._play.hints import hint
from yukonrules._play.sketch import HOME as SKETCH_HOME
from yukonrules._play.sketch import as_move
from yukonrules._rules.foundations import foundation_showing
from yukonrules._rules.moving import apply
from yukonrules._rules.observation import expect_rng, observe, sample_state
from yukonrules.bots._judgement import Judgement
from yukonrules.bots._kernel.planner import Node, Planner
from yukonrules.solver._kernel.codes import DOWN, END, END_BYTE, HOME, TAKE_BACK, UNKNOWN
from yukonrules.solver._kernel.rules import rules_of
from yukonrules.solver._lines import find_pile
from yukonrules.solver._solve import solve

# Each move with the view that it is for, so that a caller may stray from the plan.
Plan = dict[View, Move | None]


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
        self._rng = expect_rng(rng)
        self._plan: Plan = {}

    def choose(self, view: View) -> Move | None:
        """Return a move, or ``None`` to resign."""
        if expect(view, View, "view") not in self._plan:
            guess = sample_state(view, self._rng)
            all_known = len(set(view._unseen)) <= 1
            moves = (
                self._moves_that_win(guess) if all_known else self._moves_that_turn_a_card(guess)
            )
            self._plan = _plan_of(guess, moves) or _plan_of_hints(guess)
        return self._plan[view]

    def _moves_that_win(self, state: GameState) -> Sequence[Move]:
        nodes = self._solving_nodes * state.variant.decks**2
        return solve(state, seconds=None, max_nodes=nodes).moves

    def _moves_that_turn_a_card(self, state: GameState) -> Sequence[Move]:
        view, nodes = observe(state), self._planning_nodes
        planner = Planner(rules_of(view.variant), self._judgement)
        cells = END_BYTE.join([b"", *_piles_of(view), b""])
        turnings = planner.plans(cells, view._unseen, nodes, 8 * nodes)
        moves = []
        for step in _line_to(min(turnings, key=lambda node: node.best)) if turnings else ():
            moves.append(_as_move(state, *step))
            state = apply(state, moves[-1])
        return moves


def _plan_of(state: GameState, moves: Sequence[Move]) -> Plan:
    plan: Plan = {}
    for move in moves:
        plan[observe(state)] = move
        state = apply(state, move)
    return plan


def _plan_of_hints(state: GameState) -> Plan:
    """Follow hints until a card turns. They never loop, but planning again between them might."""
    plan: Plan = {}
    view = observe(state)
    unseen = view._unseen
    while view._unseen == unseen:
        move = plan[view] = hint(view)
        if move is None:
            break
        state = apply(state, move)
        view = observe(state)
    return plan


def _piles_of(position: Position) -> list[bytes]:
    return [bytes([UNKNOWN + DOWN]) * pile.hidden + pile._up for pile in position.tableau]


def _line_to(node: Node) -> list[tuple[bytes, int, int]]:
    line = []
    while node.parent is not None:
        line.append((node.parent.cells, node.move >> 9, node.move & HOME))
        node = node.parent
    return line[::-1]


def _as_move(position: Position, cells: bytes, source: int, target: int) -> Move:
    piles = _piles_of(position)
    if source >= TAKE_BACK:
        foundation = foundation_showing(position, source - TAKE_BACK)
        return Move(foundation, Place.tableau(find_pile(piles, cells, target)))
    origin = find_pile(piles, cells, source)
    landing = SKETCH_HOME if target == HOME else find_pile(piles, cells, target, origin)
    return as_move(position, (origin, cells.index(END, source) - source, landing))
