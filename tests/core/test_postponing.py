"""A plan that is cut down to the moves that turn its card, replayed through the public rules."""

import functools
import random

import pytest
from mixes import wander

import yukonrules as yr
from yukonrules._core.search.planner import Plan, Planner
from yukonrules._core.search.postponing import shortened
from yukonrules._model.boards import board_of, moves_of, packed_move
from yukonrules._model.positions import unseen_of
from yukonrules._weights.planner import planner_weights


def plans_of(board, view):
    unseen = unseen_of(view)
    return Planner(board, unseen, planner_weights(board.tables, len(unseen))).plans(300, 600, 10)


@pytest.mark.parametrize(
    "variant",
    [yr.YUKON_KINGS, yr.DOUBLE_YUKON, yr.YUKON_CELLS, yr.WASP, yr.CANBERRA, yr.YUKONIC_PLAGUE],
    ids=lambda variant: variant.name,
)
def test_a_shortened_plan_turns_its_card_last_and_has_the_same_outlook(variant):
    saved = 0
    for number in range(1, 9):
        state = wander(yr.deal(variant, number), number, random.Random(number))
        board = board_of(view := yr.observe(state))

        def after(line, board=board, state=state):
            return functools.reduce(yr.apply, moves_of(board, line), state)

        for plan in plans_of(board, view):
            (short,) = shortened(board, [plan])
            assert short.outlook[: len(short.line)] == short.line
            assert after(short.outlook) == after(plan.outlook)
            assert unseen_of(yr.observe(after(short.line[:-1]))) == unseen_of(view)
            assert yr.observe(after(short.line)).unseen == yr.observe(after(plan.line)).unseen
            saved += len(plan.line) - len(short.line)
    assert saved > 0 or variant is yr.CANBERRA  # Its plans end with a deal, which nothing follows.


def packed_line(state, text):
    line = []
    for move in map(yr.Move.parse, text.split()):
        line.append(packed_move(state, move))
        state = yr.apply(state, move)
    return line


@pytest.mark.parametrize(
    ("number", "line", "needed", "later"),
    [
        (1, "6:3>1 6:2>7", "6:5>7", "7:3>1"),  # 2C can ride along on 5C, and go to 3D afterwards.
        (5, "5>F2 3:4>4 2:5>3", "3:4>4 2:5>3", "5>F2"),  # 8H must first uncover 6S for 5H.
    ],
)
def test_only_the_moves_that_the_last_one_needs_stay_before_it(number, line, needed, later):
    state = yr.deal(yr.YUKON_KINGS, number)
    long, direct = [Plan(0, *[packed_line(state, text)] * 2) for text in (line, needed)]
    (short,) = shortened(board_of(yr.observe(state)), [long, direct])
    assert short.line == direct.line
    assert short.outlook == packed_line(state, f"{needed} {later}")
