"""The searches under house rules that defeat their shortcuts, against exhaustive search."""

import collections

import pytest
from mixes import small_mix
from positions import small_position
from ruled import SHARP_RULES, goes_home, is_won, reachable, replayed, rule, with_rules
from work import solve_within

import yukonrules as yr
from yukonrules.solver import Verdict, _strategy

OPTIONS = {
    "home-with-full-cells": ["cells"],
    "home-once-the-stock-is-seen": ["waste"],
    "the-last-foundation": ["any"],
}


def endgames(house_rule):
    options = OPTIONS.get(house_rule.name)
    for seed in range(260):
        yield small_mix(seed, options) if options or seed % 2 else small_position(seed)


@pytest.mark.slow
@pytest.mark.parametrize("house_rule", SHARP_RULES, ids=lambda each: each.name)
def test_every_search_agrees_with_exhaustive_search(house_rule):
    seen = collections.Counter()
    for plain in endgames(house_rule):
        state = with_rules(plain, house_rule)
        if (ends := reachable(plain, [house_rule], 300, goes_home)) is not None:
            line = yr.finishing_moves(state)
            assert (line is not None) == (any(map(is_won, ends)) and not plain.stock), state
            assert line is None or is_won(replayed(state, line))
        if (ends := reachable(plain, [house_rule], 250)) is None:
            continue
        solution, winnable = solve_within(state, 100_000), any(map(is_won, ends))
        assert solution.verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), state
        assert is_won(replayed(state, solution.moves)) == winnable
        unseen = len(yr.observe(plain).unseen)
        advances = any(
            end.cards_home > plain.cards_home or len(yr.observe(end).unseen) < unseen
            for end in ends
        )
        assert yr.is_stuck(state) == (not winnable and not advances), state
        seen[winnable] += 1
    assert min(seen[True], seen[False]) > 3


@pytest.mark.parametrize("option", ["runs home", "up", "suits"])
def test_a_rule_that_forbids_nothing_changes_no_finish(option):
    lenient, finishes = rule(lambda view, move: True, "lenient"), 0
    for plain in (small_mix(seed, [option]) for seed in range(25)):
        for move in solve_within(plain, 300).moves:
            line = yr.finishing_moves(plain)
            assert (yr.finishing_moves(with_rules(plain, lenient)) is None) == (line is None), plain
            plain, finishes = yr.apply(plain, move), finishes + bool(line)
    assert finishes > 5


def last_pile_first(view, move):
    """Nothing goes home until a King has moved to the last pile, which symmetry would not try."""
    return not goes_home(move) or bool(view.tableau[-1].top) or view.cards_home > 40


def test_a_hopeful_search_that_runs_out_proves_nothing(monkeypatch):
    board = "Foundations: C-K D-K H-K S-A\n" + " ".join(f"{rank}S" for rank in "KQJT98765432")
    plain = yr.parse_board(board + "\n:" * 6, yr.YUKON)
    state = with_rules(plain, rule(last_pile_first))
    monkeypatch.setattr(_strategy, "_SHORTEST_TURN", 1)  # So that the hopeful search gets a turn.
    assert is_won(replayed(state, solve_within(state, 10_000).moves))


@pytest.mark.slow
def test_a_rule_that_forbids_nothing_changes_no_verdict():
    lenient, verdicts = rule(lambda view, move: True, "lenient"), []
    for plain in (yr.deal(yr.YUKON_KINGS, number) for number in range(1, 41)):
        verdicts.append(solve_within(with_rules(plain, lenient), 200_000).verdict)
        assert verdicts[-1] is solve_within(plain, 200_000).verdict
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.slow
def test_a_scout_shows_a_rule_the_game_that_is_played():
    variants = set()
    plain = yr.HAWAIIAN.replace(foundation_to_tableau=True)
    spy = rule(lambda view, move: not variants.add(view.variant) and not goes_home(move), "spy")
    assert solve_within(with_rules(yr.deal(plain, 1), spy), 25_000).verdict is Verdict.UNKNOWN
    assert variants == {plain}
