import _thread
import functools
import itertools
import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import plain_rules
import pytest
from hypothesis import given
from positions import EVERY_OPTION, JD_MUST_STAY, describe, small_position, states, wander
from recordings import DATA, won_game

import yukonrules as yr
from yukonrules import YUKON, Status, apply, deal, kpat, status
from yukonrules.solver import Verdict, _strategy, solve, winnable_deals
from yukonrules.solver._kernel.codes import EXHAUSTED, FOUND
from yukonrules.solver._kernel.loose_game import LooseGame, suits_loose_game
from yukonrules.solver._kernel.position import encode
from yukonrules.solver._kernel.rules import rules_of
from yukonrules.solver._kernel.search import Search
from yukonrules.solver._knots import Untangler
from yukonrules.solver._weights import weights_for

# Undecided after half a million nodes, for tests of the limits.
HARD = deal(YUKON, 10**13 + 8104)


def wins(state, moves):
    return status(functools.reduce(apply, moves, state)) is Status.WON


def verdict(state, nodes=200_000):
    solution = solve(state, seconds=None, max_nodes=nodes)
    assert wins(state, solution.moves) == (solution.verdict is Verdict.WINNABLE)
    assert solution.nodes <= nodes
    return solution.verdict


def is_loosely_lost(state):
    solving = Untangler(LooseGame(rules_of(state.variant), encode(state))).solve()
    try:
        for _ in range(500):
            next(solving)
    except StopIteration as done:
        return not done.value
    return False


@pytest.mark.parametrize("first", range(0, 4000, 250))
def test_verdicts_agree_with_plain_exhaustive_search(first):
    answers = []
    for seed in range(first, first + 250):
        state = small_position(seed)
        winnable = plain_rules.is_winnable(state, 250)
        if winnable is not None:
            assert verdict(state) is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), seed
            # Small positions are decided before the loose game is tried, so ask it directly.
            if winnable and suits_loose_game(rules_of(state.variant)):
                assert not is_loosely_lost(state), seed
            answers.append(winnable)
    assert min(answers.count(True), answers.count(False)) > 30


@pytest.mark.parametrize("name", ["yukon", "russian", "double-russian", "yukon-no-foundations"])
def test_the_loose_game_is_lost_only_where_real_search_finds_no_win(name):
    variant = yr.get_variant(name)
    search, found = Search(rules_of(variant)), 0
    for number in range(1, 120 // variant.decks**2):
        state = wander(deal(variant, number), number % 7, random.Random(number))
        outcome = search.start(encode(state), weights_for(variant), 0) or search.run(400)
        if outcome == FOUND:
            assert not is_loosely_lost(state), number
        found += outcome in (FOUND, EXHAUSTED)
    assert found > 2


@pytest.mark.parametrize("name", sorted(set(yr.VARIANTS) - {"yukon-kings"}))
def test_no_position_of_a_recorded_win_is_called_lost(name):
    game = won_game(name)
    while game.can_undo:
        if len(game.moves) % 9 == 0:
            assert verdict(game.state, 300) is not Verdict.UNWINNABLE
        game = game.undo()


def test_no_deal_that_kpat_wins_is_called_lost():
    won = json.loads((DATA / "kpat-verdicts.json").read_text())["won"]
    verdicts = [verdict(kpat.deal(number), 3000) for number in won]
    assert Verdict.UNWINNABLE not in verdicts
    assert verdicts.count(Verdict.WINNABLE) > 140


@pytest.mark.parametrize("number", [47, 1931])
def test_deals_that_klondike_habits_lose_are_won(number):
    assert verdict(kpat.deal(number)) is Verdict.WINNABLE


@pytest.mark.parametrize("number", [1750, 3406, 4832, 5409, 5725, 7359])
def test_deals_where_stacks_would_lie_on_each_other_are_decided(number):
    assert verdict(deal(YUKON, 10**13 + number), 5000) is not Verdict.UNKNOWN


def test_a_card_that_must_stay_is_not_sent_home():
    state = yr.parse_board(JD_MUST_STAY, YUKON)
    assert verdict(state) is Verdict.WINNABLE
    assert verdict(apply(state, yr.parse_move(state, "JD F"))) is Verdict.UNWINNABLE


@pytest.mark.parametrize("variant", EVERY_OPTION, ids=describe)
def test_a_recorded_deal_is_never_lost_under_kinder_options(variant):
    number = won_game("yukon" if variant.name == "yukon-kings" else variant.name).number
    assert verdict(deal(variant, number), 600) is not Verdict.UNWINNABLE


@given(states)
def test_any_position_can_be_given(state):
    found = verdict(state, 60)
    assert found is not Verdict.WINNABLE or not yr.is_stuck(state)


@pytest.mark.parametrize("nodes", [0, 1, 5])
def test_a_tiny_budget_gives_unknown(nodes):
    assert verdict(deal(YUKON, 12), nodes) is Verdict.UNKNOWN
    assert solve(deal(YUKON, 12), seconds=0).verdict is Verdict.UNKNOWN


def test_the_clock_stops_a_search():
    assert solve(HARD, seconds=0.05).verdict is Verdict.UNKNOWN


def test_a_full_memory_is_never_taken_for_a_proof(monkeypatch):
    monkeypatch.setattr(_strategy, "_LONG_SEARCH_BYTES", 1)
    monkeypatch.setattr(_strategy, "_SHORT_SEARCH_BYTES", 1)
    assert verdict(deal(YUKON, 12), 2000) is not Verdict.UNWINNABLE


@pytest.mark.parametrize("number", range(12, 18))
def test_no_single_move_of_a_solution_can_be_left_out(number):
    state = deal(YUKON, number)
    moves = solve(state, seconds=None, max_nodes=20_000).moves
    visited = list(itertools.accumulate(moves, apply, initial=state))
    assert len(set(visited)) == len(visited) < 125
    for index, before in enumerate(visited[:-2]):
        assert visited[index + 2] not in [apply(before, move) for move in yr.legal_moves(before)]


def test_threads_get_the_same_results_as_one():
    def run(number):
        return solve(deal(YUKON, number), seconds=None, max_nodes=1500)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(1, 25))) == [run(number) for number in range(1, 25)]


def test_ctrl_c_stops_a_search():
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        solve(HARD, seconds=60)


def test_winnable_deals_yields_exactly_those():
    found = list(itertools.islice(winnable_deals(yr.RUSSIAN, start=10), 3))
    expected = [
        n for n in range(10, found[-1] + 1) if verdict(deal(yr.RUSSIAN, n)) is Verdict.WINNABLE
    ]
    assert found == expected


@pytest.mark.parametrize("limits", [{"seconds": -1}, {"seconds": float("nan")}, {"max_nodes": -1}])
def test_a_bad_limit_is_refused(limits):
    with pytest.raises(yr.YukonError, match="0 or more"):
        solve(HARD, **limits)


def test_a_view_cannot_be_solved():
    with pytest.raises(TypeError, match="GameState"):
        solve(yr.observe(HARD))
