"""The solver's dives and its beam."""

import functools
import random

import pytest
from mixes import small_mix
from work import solve_within

import yukonrules as yr
from yukonrules._core.inline.codes import FOUND, GAVE_UP, RUNNING
from yukonrules._core.solver.beam import Beam
from yukonrules._core.solver.dives import Dive
from yukonrules._model.boards import board_of, moves_of
from yukonrules._weights.planner import planner_weights
from yukonrules.solver._scouts import scouts


def outcome_and_line(kind, state, nodes_a_turn):
    board = board_of(state, peek=True)
    scout = kind(board, planner_weights(board.tables, 0), 20)
    while (outcome := scout.run(nodes_a_turn)) == RUNNING and scout.nodes < 2000:
        pass
    return outcome, moves_of(board, scout.line()) if outcome == FOUND else ()


@pytest.mark.parametrize("kind", [Beam, Dive])
def test_a_scout_finds_true_wins_or_gives_up_however_its_turns_are_cut(kind):
    outcomes = []
    for state in map(small_mix, range(100)):
        outcome, line = outcome_and_line(kind, state, 100)
        if outcome != RUNNING and yr.status(state) is not yr.Status.WON:
            assert (outcome, line) == outcome_and_line(kind, state, 1)
            end = functools.reduce(yr.apply, line, state)
            assert (yr.status(end) is yr.Status.WON) == (outcome == FOUND)
            outcomes.append(outcome)
    assert set(outcomes) == {FOUND, GAVE_UP}


@pytest.mark.parametrize(
    ("variant", "kind"), [(yr.HAWAIIAN, Dive), (yr.BIM_BOM, Beam), (yr.DOUBLE_YUKON, type(None))]
)
def test_scouts_go_only_where_several_decks_come_in_and_keep_to_the_budget(variant, kind):
    state = yr.deal(variant, 1)
    first = next(scouts(board_of(state, peek=True), variant, random.Random(0)), None)
    assert isinstance(first, kind)
    solve_within(state, 1500)
