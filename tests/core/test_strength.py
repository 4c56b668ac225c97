"""How well the bot, the hints and the solver play. Every figure repeats exactly on any machine.

Each floor is a little under what release 0.2.0 reached on these deals, so that a change which only
breaks ties differently passes, and one that loses a weight or a feature fails. Nothing is tuned on
these deals.
"""

import functools

import pytest

import yukonrules as yr
from yukonrules.bots import SearchBot, evaluate
from yukonrules.solver import COMPILED, survey

FIRST_DEAL = 7 * 10**15

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not COMPILED, reason="test_builds shows that both builds play alike"),
]


class HintFollower:
    def __init__(self, rng):
        self.choose = yr.hint


def deals(count):
    return range(FIRST_DEAL, FIRST_DEAL + count)


@pytest.mark.parametrize(
    ("name", "games", "effort", "wins"),
    [
        ("yukon-kings", 100, 0.05, 54),
        ("alaska", 100, 1, 26),
        ("tasmanian-patience", 60, 1, 49),
        ("chinese-discipline", 40, 1, 27),
        ("wasp", 60, 1, 31),
        ("double-russian", 15, 1, 3),
    ],
)
def test_search_bot_wins_enough_games(name, games, effort, wins):
    make_bot = functools.partial(SearchBot, effort=effort)
    assert evaluate(make_bot, yr.get_variant(name), deals(games)).wins >= wins


@pytest.mark.parametrize(
    ("name", "games", "wins"),
    [
        ("yukon-kings", 150, 57),
        ("alaska", 150, 18),
        ("roslin", 40, 14),
        ("yukon-cells", 60, 49),
        ("tasmanian-patience", 100, 57),
        ("chinese-discipline", 100, 48),
        ("wasp", 100, 37),
        ("double-yukon", 30, 21),
    ],
)
def test_following_the_hints_wins_enough_games(name, games, wins):
    assert evaluate(HintFollower, yr.get_variant(name), deals(games)).wins >= wins


@pytest.mark.parametrize(
    ("name", "games", "nodes", "decided"),
    [
        ("yukon-kings", 100, 2000, 91),
        ("double-yukon", 40, 2000, 35),
        ("alaska", 100, 1000, 73),
        ("russian-cell", 100, 1000, 75),
        ("yukonic-plague", 100, 1000, 82),
        ("canberra", 100, 1000, 97),
        ("bim-bom", 40, 3000, 18),
        ("chinese-discipline", 100, 1000, 87),
        ("wasp", 100, 1000, 94),
    ],
)
def test_the_solver_decides_enough_deals(name, games, nodes, decided):
    result = survey(yr.get_variant(name), deals(games), seconds=None, max_nodes=nodes)
    assert result.won + result.lost >= decided
