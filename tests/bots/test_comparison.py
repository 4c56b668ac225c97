"""The statistics of reports and comparisons."""

import itertools
import math

import pytest

import yukonrules as yr
from yukonrules.bots import Comparison, GreedyBot, RandomBot, Report, compare, evaluate


def comparison(first, second, others):
    return Comparison(both=others, only_first=first, only_second=second, neither=0)


@pytest.mark.parametrize("others", [0, 95, 100_000])
def test_the_interval_excludes_zero_exactly_when_p_is_below_five_percent(others):
    near_the_border = [(1000, second) for second in range(905, 925)]
    for first, second in [*itertools.product(range(25), repeat=2), *near_the_border]:
        result = comparison(first, second, others)
        low, high = result.interval
        assert (low <= 0 <= high) == (result.p_value >= 0.05), result
        assert -1 <= low <= result.difference <= high <= 1
        assert comparison(second, first, others).interval == (-high, -low)


@pytest.mark.parametrize("games", [10, 40])
def test_the_interval_holds_the_true_difference_95_times_in_100(games):
    """Every outcome is weighed by its exact chance."""
    outcomes = {
        (first, second): comparison(first, second, games - first - second).interval
        for first in range(games + 1)
        for second in range(games + 1 - first)
    }
    for p, q in itertools.product([0, 0.02, 0.05, 0.1, 0.3, 0.45], repeat=2):
        coverage = sum(
            math.comb(games, a)
            * math.comb(games - a, b)
            * p**a
            * q**b
            * (1 - p - q) ** (games - a - b)
            for (a, b), (low, high) in outcomes.items()
            if low <= p - q <= high
        )
        assert coverage >= 0.95, (p, q)


def test_with_many_deals_the_interval_is_the_usual_one():
    radius = 1.96 * math.sqrt(900 + 600 - 300**2 / 5000) / 5000
    expected = 0.06 - radius, 0.06 + radius
    assert comparison(900, 600, 3500).interval == pytest.approx(expected, abs=0.0005)


def test_a_deal_that_is_played_again_is_no_new_evidence():
    class Resigner(RandomBot):
        def choose(self, view):
            return None

    won = next(
        r
        for r in evaluate(GreedyBot, yr.YUKON, range(1, 30)).records
        if r.game.state.cards_home == 52
    )
    lost = evaluate(Resigner, yr.YUKON, [won.number]).records[0]
    once, often = (Report([won] * count) for count in (1, 50))
    assert often.interval == once.interval
    assert compare(often, Report([lost] * 50)) == compare(once, Report([lost]))
