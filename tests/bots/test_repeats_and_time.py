"""What ``evaluate`` and ``evaluate_batch`` do about repeated positions, and the time of a game."""

import functools
import itertools

import pytest

import yukonrules as yr
from yukonrules.bots import (
    Ending,
    HintBot,
    RandomBot,
    SearchBot,
    _referee,
    evaluate,
    evaluate_batch,
)

DEALS = range(1, 9)


class FirstMoveBot:
    def __init__(self, rng):
        pass

    def choose(self, view):
        return yr.legal_moves(view)[0]


def test_with_the_mask_a_random_bot_repeats_no_position_until_it_is_cornered():
    report = evaluate(RandomBot, yr.TASMANIAN_PATIENCE, DEALS, max_moves=300, mask_repeats=True)
    assert report.endings[Ending.CORNERED]
    for record in report.records:
        states = record.game.states
        views = {*map(yr.observe, states)}
        assert (len(views), record.error) == (len(states), None)
        if record.ending is Ending.CORNERED:
            for move in yr.legal_moves(states[-1]):
                assert yr.observe(yr.apply(states[-1], move)) in views


def test_a_bot_that_ignores_the_mask_loses_by_its_first_repeat():
    masked = evaluate(FirstMoveBot, yr.YUKON_KINGS, DEALS, mask_repeats=True)
    free = evaluate(FirstMoveBot, yr.YUKON_KINGS, DEALS, max_moves=100)
    assert masked.endings[Ending.ILLEGAL_MOVE]
    for ours, theirs in zip(masked.records, free.records, strict=True):
        if ours.ending is Ending.ILLEGAL_MOVE:
            assert "repeats a position" in ours.error
            assert theirs.game.states[len(ours.game.states)] in ours.game.states


@pytest.mark.slow
def test_the_hint_bot_follows_the_hints_with_or_without_the_mask():
    report = evaluate(HintBot, yr.YUKON_KINGS, [1, 2])
    for record in report.records:
        assert record.game.moves == tuple(map(yr.hint, record.game.states[:-1]))
    assert report == evaluate(HintBot, yr.YUKON_KINGS, [1, 2], mask_repeats=True)


@pytest.mark.slow
def test_the_mask_lets_a_bot_look_through_an_endless_stock_first():
    bot, deals = functools.partial(SearchBot, effort=0.1), range(1, 7)
    masked = evaluate(bot, yr.TASMANIAN_PATIENCE, deals, mask_repeats=True)
    assert masked.wins == evaluate(bot, yr.TASMANIAN_PATIENCE, deals).wins > 3


@pytest.mark.parametrize("mask_repeats", [False, True])
def test_the_moves_go_to_the_parameter_of_that_name(mask_repeats):
    given = []

    class Bot(FirstMoveBot):
        def choose(self, view, depth=2, *, moves):
            given.append((depth, moves))

    evaluate(Bot, yr.YUKON_KINGS, [1], mask_repeats=mask_repeats)
    assert given == [(2, yr.legal_moves(yr.deal(yr.YUKON_KINGS, 1)))]


def test_the_mask_is_true_or_false():
    with pytest.raises(TypeError, match="mask_repeats"):
        evaluate(RandomBot, yr.YUKON_KINGS, [1], mask_repeats="no")


@pytest.fixture
def a_second_for_each_call(monkeypatch):
    monkeypatch.setattr(_referee, "perf_counter", itertools.count().__next__)


@pytest.mark.usefixtures("a_second_for_each_call")
def test_a_game_takes_the_time_of_making_its_bot_and_of_each_choice():
    report = evaluate(FirstMoveBot, yr.YUKON_KINGS, [1, 2], max_moves=2)
    assert ([record.seconds for record in report.records], report.mean_seconds) == ([3, 3], 3)


@pytest.mark.usefixtures("a_second_for_each_call")
def test_the_games_of_a_batch_share_its_time():
    def choose_many(views):
        return [yr.legal_moves(view)[0] for view in views]

    report = evaluate_batch(choose_many, yr.YUKON_KINGS, [1, 2, 1], batch=2, max_moves=2)
    assert [record.seconds for record in report.records] == [1, 1, 2]
