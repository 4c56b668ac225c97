"""How well the bot, the hints and the solver play. Every figure repeats exactly on any machine.

Each floor is a little under what is reached on these deals, so that a change which only breaks ties
differently passes, and one that loses a weight or a feature fails. Nothing is tuned on these deals.
"""

import functools
import random
import statistics

import pytest

import yukonrules as yr
from yukonrules.bots import HintBot, SearchBot, evaluate
from yukonrules.solver import COMPILED, survey

FIRST_DEAL = 7 * 10**15

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not COMPILED, reason="test_builds shows that both builds play alike"),
]


def deals(count):
    return range(FIRST_DEAL, FIRST_DEAL + count)


@pytest.mark.parametrize(
    ("name", "games", "effort", "wins"),
    [
        ("yukon-kings", 100, 0.05, 61),
        ("alaska", 100, 0.2, 46),
        ("yukonic-plague", 60, 0.2, 11),
        ("tasmanian-patience", 60, 0.2, 56),
        ("chinese-discipline", 40, 0.2, 31),
        ("wasp", 60, 0.2, 29),
        ("double-russian", 15, 1, 4),
    ],
)
def test_search_bot_wins_enough_games(name, games, effort, wins):
    make_bot = functools.partial(SearchBot, effort=effort)
    assert evaluate(make_bot, yr.get_variant(name), deals(games)).wins >= wins


@pytest.mark.parametrize(
    ("name", "games", "wins"),
    [
        ("yukon-kings", 150, 92),
        ("alaska", 150, 59),
        ("roslin", 40, 38),
        ("brisbane", 150, 148),
        ("yukon-cells", 60, 57),
        ("tasmanian-patience", 100, 80),
        ("chinese-discipline", 100, 69),
        ("wasp", 100, 51),
        ("double-yukon", 30, 27),
        ("bim-bom", 20, 7),
        ("hawaiian", 20, 17),
    ],
)
def test_following_the_hints_wins_enough_games(name, games, wins):
    assert evaluate(HintBot, yr.get_variant(name), deals(games)).wins >= wins


@pytest.mark.parametrize(
    ("name", "games", "nodes", "decided"),
    [
        ("yukon-kings", 100, 2000, 91),
        ("double-yukon", 40, 2000, 37),
        ("alaska", 100, 1000, 75),
        ("russian-cell", 100, 1000, 75),
        ("yukonic-plague", 100, 1000, 82),
        ("canberra", 100, 1000, 97),
        ("tasmanian-patience", 100, 1000, 97),
        ("chinese-discipline", 100, 1000, 87),
        ("wasp", 100, 1000, 94),
        ("bim-bom", 40, 3000, 18),
        ("bim-bom", 20, 60_000, 15),
        ("hawaiian", 20, 60_000, 16),
        ("outback-patience", 20, 60_000, 12),
        ("double-russian-spider", 20, 20_000, 10),
        ("double-russian-spider", 20, 100_000, 15),
    ],
)
def test_the_solver_decides_enough_deals(name, games, nodes, decided):
    result = survey(yr.get_variant(name), deals(games), seconds=None, max_nodes=nodes)
    assert result.won + result.lost >= decided


def test_a_plans_rating_is_its_chance_of_winning_yukon():
    decisions = []
    for number in deals(120):
        state, ratings = yr.deal(yr.YUKON_KINGS, number), []
        bot = SearchBot(random.Random(number), effort=0.1)
        while plans := bot.plans(yr.observe(state)):
            ratings.append(plans[0].rating)
            state = functools.reduce(yr.apply, plans[0].line, state)
        decisions += [(rating, yr.status(state) is yr.Status.WON) for rating in ratings]
    for low, high in (0, 0.3), (0.3, 0.8), (0.8, 1):
        rated, won = zip(*[each for each in decisions if low <= each[0] < high], strict=True)
        assert statistics.fmean(won) == pytest.approx(statistics.fmean(rated), abs=0.12)
