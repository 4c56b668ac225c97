"""Compiled code checks every index, and plays a move without allocating."""

import random
import tracemalloc

import pytest

import yukonrules as yr
from yukonrules._core.inline import packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.check import check
from yukonrules._core.rules.movegen import generate, move_home
from yukonrules._core.solver.shortening import Shortener
from yukonrules._model.boards import board_of, packed_move
from yukonrules.bots import playouts
from yukonrules.solver import COMPILED, solve

pytestmark = pytest.mark.skipif(not COMPILED, reason="these are promises of the compiled build")

STATE = yr.deal(yr.YUKON, 12)
ROW, TABLES = STATE._row, STATE._tables

MISTAKES = {
    "one place too far": lambda board: board.top(TABLES.places),
    "a place far too low": lambda board: board.top(-1000),
    "a move from no place": lambda board: board.play(100 << packed.SOURCE_SHIFT),
    "a move to no place": lambda board: TABLES.move(0, 1, TABLES.places),
    "too many cards moved right": lambda board: board.play(TABLES.move(0, 400, 1)),
    "too many cards moved left": lambda board: board.play(TABLES.move(1, 400, 0)),
    "a look beneath too many cards": lambda board: board.beneath(TABLES.move(0, 400, 1)),
    "a check of no place": lambda board: check(board, 100, 1, 0),
    "a move home from no place": lambda board: move_home(board, 100),
    "a row that is too long": lambda board: board.load(ROW + bytes(1)),
}


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
def test_a_wrong_index_or_row_is_an_index_error(mistake):
    board = Board(TABLES)
    board.load(ROW)
    with pytest.raises(IndexError):
        mistake(board)


def most_bytes_held(function, *arguments):
    """Return the most that the call ever had allocated, even if it freed that at once."""
    was_tracing = tracemalloc.is_tracing()
    tracemalloc.start()
    try:
        tracemalloc.clear_traces()
        function(*arguments)
        return tracemalloc.get_traced_memory()[1]
    finally:
        if not was_tracing:
            tracemalloc.stop()


def winning_line(variant):
    for number in range(1, 100):
        state = yr.deal(variant, number)
        if moves := solve(state, seconds=None, max_nodes=2000).moves:
            return board_of(state, peek=True), [packed_move(state, move) for move in moves]
    raise AssertionError("no deal was won")


def test_the_measure_sees_a_brief_allocation():
    assert most_bytes_held(board_of(STATE).freeze) >= len(ROW)


@pytest.mark.parametrize("name", ["yukon-kings", "yukon-cells", "tasmanian-patience", "wasp"])
def test_generating_and_playing_moves_allocates_nothing(name):
    board, line = winning_line(yr.get_variant(name))
    for move in line:
        assert most_bytes_held(generate, board, True) == 0
        assert most_bytes_held(board.play, move) == 0
    assert board.is_won()


def test_replaying_whole_lines_to_shorten_them_allocates_nothing():
    shortener = Shortener(*winning_line(yr.YUKON))
    assert [most_bytes_held(shortener.advance) for _ in range(40)] == [0] * 40


def test_many_playouts_take_no_more_memory_than_a_few():
    view, rng = yr.observe(STATE), random.Random(0)
    few, many = (most_bytes_held(playouts, view, rng, games) for games in (10, 2000))
    assert many < few + 500
