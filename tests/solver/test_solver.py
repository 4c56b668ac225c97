import _thread
import functools
import itertools
import json
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from hypothesis import given
from mixes import RELATIVES, all_states
from positions import EVERY_OPTION, JD_MUST_STAY, PLAIN_GAMES, TALL, WIDE, describe
from recordings import DATA, won_game
from work import solve_within, watched_searches

import yukonrules as yr
from yukonrules import YUKON, Status, apply, deal, kpat, solver, status
from yukonrules._core.search.reach import Reach
from yukonrules.bots import SearchBot, evaluate
from yukonrules.solver import (
    COMPILED,
    Difficulty,
    Verdict,
    _budget,
    _strategy,
    difficulty,
    review,
    solve,
    winnable_deals,
)

# Where to start looking in the games that are seldom won quickly.
RARE_WINS = {"russian-spider": 6972, "double-russian-spider": 15}
# Undecided after a million nodes, for tests of the limits.
HARD = deal(TALL, 2)
LONG_STOCK = deal(
    yr.Variant(
        name="long stock",
        decks=8,
        layout=yr.Layout.from_counts([2] * 4, [1] * 4),
        build=yr.BuildRule.DOWN_SAME_SUIT,
        stock=yr.Stock.to_waste(1, 100),
    ),
    1,
)


def wins(state, moves):
    return status(functools.reduce(apply, moves, state)) is Status.WON


def verdict(state, nodes=200_000):
    solution = solve_within(state, nodes)
    assert wins(state, solution.moves) == (solution.verdict is Verdict.WINNABLE)
    return solution.verdict


@pytest.mark.parametrize("name", sorted(set(PLAIN_GAMES) - {"yukon-kings"}))
def test_the_second_half_of_a_recorded_win_is_found_winnable(name):
    states = won_game(name).states
    for state in states[len(states) // 2 :: len(states) // 6]:
        assert verdict(state) is Verdict.WINNABLE


@pytest.mark.parametrize("variant", RELATIVES, ids=describe)
@pytest.mark.slow
def test_each_relative_is_won_with_a_line_that_can_be_played(variant):
    first = RARE_WINS.get(variant.name, 1)
    assert any(
        verdict(deal(variant, n), 300 * variant.decks) is Verdict.WINNABLE
        for n in range(first, 9999)
    )


@pytest.mark.slow
def test_no_deal_that_kpat_wins_is_called_lost():
    won = json.loads((DATA / "kpat-verdicts.json").read_text())["won"]
    verdicts = [verdict(kpat.deal(number), 3000) for number in won]
    assert Verdict.UNWINNABLE not in verdicts
    assert verdicts.count(Verdict.WINNABLE) > 140


@pytest.mark.parametrize("number", [47, 1931])
def test_deals_that_klondike_habits_lose_are_won(number):
    assert verdict(kpat.deal(number)) is Verdict.WINNABLE


def test_deals_where_bundles_could_lie_on_each_other_get_the_first_releases_verdicts():
    for numbers, expected in (
        ((1750, 3406, 5725), Verdict.UNWINNABLE),
        ((4832, 5409, 7359), Verdict.WINNABLE),
    ):
        assert {verdict(deal(YUKON, 10**13 + number), 20_000) for number in numbers} == {expected}


def test_a_card_that_must_stay_is_not_sent_home():
    state = yr.parse_board(JD_MUST_STAY, YUKON)
    assert verdict(state) is Verdict.WINNABLE
    assert verdict(apply(state, yr.parse_move(state, "JD F"))) is Verdict.UNWINNABLE


@pytest.mark.parametrize("variant", EVERY_OPTION, ids=describe)
def test_a_recorded_win_can_still_be_won_under_kinder_options(variant):
    game = won_game("yukon" if variant.name == "yukon-kings" else variant.name)
    state = functools.reduce(apply, game.moves[: len(game.moves) // 3], deal(variant, game.number))
    assert verdict(state) is Verdict.WINNABLE


@given(all_states)
def test_any_position_can_be_given(state):
    found = verdict(state, 60)
    assert found is not Verdict.WINNABLE or not yr.is_stuck(state)


@pytest.mark.parametrize("nodes", [0, 1, 5])
def test_a_tiny_budget_gives_unknown(nodes):
    assert verdict(deal(YUKON, 12), nodes) is Verdict.UNKNOWN
    assert solve(deal(YUKON, 12), seconds=0).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("nodes", [1, 7, 199, 201, 650])
def test_the_limit_is_the_number_of_positions_tried(nodes):
    state = deal(yr.ALASKA.replace(empty_pile_ranks=[]), 3)
    with watched_searches() as searches:
        assert solve(state, seconds=None, max_nodes=nodes).verdict is Verdict.UNKNOWN
    assert sum(search.nodes for search in searches) == nodes
    # A search's first position takes no move. Only a safe move, which is rare here, is free.
    tried = sum(search.tree.moves_played + 1 for search in searches)
    assert nodes <= tried <= 1.5 * nodes + 4


def test_the_clock_stops_a_search():
    assert solve(HARD, seconds=0.05).verdict is Verdict.UNKNOWN


def test_a_long_stock_is_paid_for_in_nodes_so_that_the_clock_is_read_in_time(monkeypatch):
    positions_tried = []

    def clock():
        positions_tried.append(sum(search.tree.moves_played for search in searches))
        return len(positions_tried) / 100

    monkeypatch.setattr(_budget, "time", SimpleNamespace(monotonic=clock))
    with watched_searches() as searches:
        solution = solve(LONG_STOCK, seconds=0.05)
    assert (solution.verdict, len(positions_tried)) == (Verdict.UNKNOWN, 6)
    assert max(b - a for a, b in itertools.pairwise(positions_tried)) < 50
    assert solution.nodes > 2 * (positions_tried[-1] + 1)


@pytest.mark.skipif(COMPILED, reason="a compiled method cannot be watched")
def test_the_dead_end_test_stops_going_through_a_stock_that_yields_nothing(monkeypatch):
    deals, deal_one = [], Reach._deal
    monkeypatch.setattr(Reach, "_deal", lambda reach: deals.append(reach) or deal_one(reach))
    solve(LONG_STOCK, seconds=None, max_nodes=1)
    assert len(LONG_STOCK.stock) < len(deals) < 10 * len(LONG_STOCK.stock)


def test_a_full_memory_is_never_taken_for_a_proof(monkeypatch):
    lost = next(
        state
        for state in (deal(yr.RUSHDIKE, number) for number in range(1, 50))
        if verdict(state, 20) is Verdict.UNKNOWN and verdict(state, 200) is Verdict.UNWINNABLE
    )
    monkeypatch.setattr(_strategy, "_LONG_SEARCH_BYTES", 1)
    monkeypatch.setattr(_strategy, "_SHORT_SEARCH_BYTES", 1)
    assert verdict(lost, 500) is Verdict.UNKNOWN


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
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        solve(HARD, seconds=20)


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


def test_a_limit_too_large_for_a_float_is_refused_or_harmless():
    with pytest.raises(yr.YukonError, match="must fit in a float"):
        solve(HARD, seconds=10**400)
    assert solve(deal(YUKON, 12), max_nodes=10**5000).verdict is Verdict.WINNABLE


def test_a_position_with_very_many_moves_counts_as_many_nodes():
    state = deal(WIDE, 1)
    assert len(yr.legal_moves(state)) > 10_000
    with watched_searches() as searches:
        assert solve(state, seconds=None, max_nodes=150).nodes == 150
    assert [search.tree.size for search in searches] == [1]
    assert yr.is_legal(state, yr.hint(state))
    assert not yr.is_stuck(state)


@pytest.mark.skipif(not COMPILED, reason="slow without a compiler")
def test_each_difficulty_has_its_share_and_hard_deals_beat_another_player_more_often():
    easy, medium, hard = (
        list(itertools.islice(winnable_deals(yr.GEOFFREY, difficulty=grade), 10))
        for grade in Difficulty
    )
    assert len({*easy, *medium, *hard}) == 30
    assert max(easy[-1], medium[-1], hard[-1]) < 250
    assert {difficulty(deal(yr.GEOFFREY, number)) for number in hard} == {Difficulty.HARD}
    assert evaluate(SearchBot, yr.GEOFFREY, easy).wins > evaluate(SearchBot, yr.GEOFFREY, hard).wins


def test_a_review_finds_the_move_that_lost():
    game = yr.Game(yr.parse_board(JD_MUST_STAY, YUKON))
    assert (review(game).verdict, review(game).turning_point) == (Verdict.WINNABLE, None)
    game = game.play(yr.parse_move(game.state, "JD F"))
    while move := yr.hint(game.state):
        game = game.play(move)
    result = review(game)
    assert (result.verdict, result.turning_point) == (Verdict.UNWINNABLE, 0)
    assert verdict(apply(game.start, result.better)) is Verdict.WINNABLE
    assert review(game, seconds=0).turning_point is None


@pytest.mark.parametrize(("face_down", "was_luck"), [(True, True), (False, False)])
def test_a_guess_between_two_equal_moves_is_luck_only_if_the_cards_are_hidden(face_down, was_luck):
    board = "Foundations: C-T D-Q H-K S-T\n<JS> <JC> QC\n<KC> <KS> QS\nKD\n"
    variant = YUKON.replace(
        layout=yr.Layout.from_counts([0] * 3, [17, 17, 18]), empty_pile_ranks=[]
    )
    game = yr.Game(yr.parse_board(board if face_down else re.sub("[<>]", "", board), variant))
    result = review(game.play(yr.parse_move(game.state, "QS KD")))
    assert (result.turning_point, str(result.better), result.was_luck) == (0, "1>3", was_luck)


def test_a_view_cannot_be_solved():
    with pytest.raises(TypeError, match="GameState"):
        solve(yr.observe(HARD))


def test_a_survey_counts_each_deal_once():
    solved = []
    once = solver.survey(yr.RUSSIAN, [16, 1, 2], seconds=None)
    assert (
        solver.survey(yr.RUSSIAN, [16, 1, 16, 2] * 9, seconds=None, on_result=solved.append) == once
    )
    assert len(solved) == 3
    hasty = solver.survey(yr.RUSSIAN, [16, 1, 2], seconds=None, max_nodes=0)
    assert hasty.undecided
    for joined in once.results + hasty.results, hasty.results + once.results * 2:
        assert solver.Survey(joined) == once


def test_numpys_numbers_are_numbers():
    np = pytest.importorskip("numpy")
    game = yr.Game.new(yr.YUKON, 12)
    for seconds in np.int64(60), np.uint8(60), np.float32(60):
        assert solver.solve(game.state, seconds=seconds).verdict is Verdict.WINNABLE
        assert solver.review(game, seconds=seconds).verdict is Verdict.WINNABLE
        assert solver.survey(yr.YUKON, np.array([12]), seconds=seconds).won == 1
    for seconds in True, np.True_, np.array([1, 2]), "1", 1j:
        with pytest.raises(TypeError, match="seconds must be a number"):
            solver.solve(game.state, seconds=seconds)
