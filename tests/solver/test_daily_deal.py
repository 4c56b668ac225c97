import datetime

import pytest

import yukonrules as yr
from yukonrules import solver
from yukonrules.solver import Difficulty, _difficulty, daily_deal

DAY = datetime.date(2027, 1, 1)


def test_each_day_has_its_own_winnable_deal():
    days = [DAY + datetime.timedelta(count) for count in (0, 1, 31, 365)]
    numbers = [daily_deal(yr.RUSSIAN, day) for day in [*days, DAY.min, DAY.max]]
    assert len(set(numbers)) == len(numbers)
    assert all(solver.solve(yr.deal(yr.RUSSIAN, number)).moves for number in numbers)
    assert daily_deal(yr.RUSSIAN, datetime.datetime(2027, 1, 1, 23, 59)) == numbers[0]


@pytest.mark.slow
@pytest.mark.parametrize("level", Difficulty)
def test_a_deal_has_the_difficulty_asked_for(level):
    number = daily_deal(yr.SCORPION, DAY, difficulty=level)
    assert solver.difficulty(yr.deal(yr.SCORPION, number)) is level


@pytest.mark.slow
def test_a_game_with_no_easy_deal_gives_none():
    assert daily_deal(yr.RUSSIAN_SPIDER, DAY, difficulty=Difficulty.EASY) is None
    assert [*solver.winnable_deals(yr.RUSSIAN_SPIDER, difficulty=Difficulty.EASY)] == []


def test_the_work_is_bounded_even_if_each_deal_is_lost_at_once(monkeypatch):
    tried = []
    monkeypatch.setattr(_difficulty, "deal", lambda variant, number: tried.append(number))
    monkeypatch.setattr(_difficulty, "_is_winnable", lambda state, nodes: (False, 0))
    assert daily_deal(yr.YUKON, DAY) is None
    assert 1000 < len(tried) < 20_000


def test_the_arguments_are_checked():
    with pytest.raises(TypeError, match="day must be a date, not str"):
        daily_deal(yr.YUKON, "2027-01-01")
    with pytest.raises(TypeError, match="difficulty must be a Difficulty"):
        daily_deal(yr.YUKON, DAY, difficulty="easy")
