import asyncio
import copy
import functools
import itertools
import random
import sys
from unittest.mock import Mock

import plain_rules
import pytest
from mixes import RELATIVES, small_mix
from positions import EVERY_OPTION, describe, reshuffled, small_position

import yukonrules as yr
from yukonrules import YUKON, apply, observe
from yukonrules.bots import (
    Comparison,
    Ending,
    GreedyBot,
    RandomBot,
    SearchBot,
    compare,
    evaluate,
    playouts,
)
from yukonrules.solver import COMPILED

# Interpreted, the bot is about a hundred times slower.
QuickSearchBot = functools.partial(SearchBot, effort=1 if COMPILED else 0.02)


class Scripted:
    def __init__(self, choose):
        self.choose = choose


@pytest.mark.parametrize("variant", EVERY_OPTION[:: 1 if COMPILED else 5] + RELATIVES, ids=describe)
@pytest.mark.parametrize(
    "bot", [RandomBot, GreedyBot, QuickSearchBot], ids=["random", "greedy", "search"]
)
def test_every_bot_plays_every_variant(bot, variant):
    deals = ((n, yr.deal(variant, n)) for n in itertools.count(12))
    number = next(n for n, state in deals if yr.hint(state) and not yr.is_stuck(state))
    (record,) = evaluate(bot, variant, [number], max_moves=6 if COMPILED else 1).records
    assert (record.error, bool(record.game.moves)) == (None, True)
    assert record.ending is not Ending.RESIGNED or yr.hint(record.game.state) is None


@pytest.mark.slow
@pytest.mark.parametrize("bot", [GreedyBot, QuickSearchBot], ids=["greedy", "search"])
def test_the_better_bots_never_loop(bot):
    for state in [
        *map(small_position, range(100)),
        *map(small_mix, range(100)),
        *(yr.deal(YUKON, n) for n in (1, 2)),
    ]:
        player, seen = bot(random.Random(0)), set()
        while move := player.choose(observe(state)):
            # A bot may look through an endless stock, and come back for a card.
            assert (state, state.stock_seen) not in seen
            seen.add((state, state.stock_seen))
            state = apply(state, move)


@pytest.mark.slow
def test_search_bot_wins_both_founding_games():
    assert evaluate(QuickSearchBot, yr.YUKON_KINGS, range(1, 9)).wins >= 3
    assert evaluate(QuickSearchBot, yr.QUADRUPLE_YUKON, [1]).wins == 1


@pytest.mark.parametrize("variant", [YUKON, yr.RUSSIAN, yr.CANBERRA], ids=describe)
def test_search_bot_plays_at_its_default_effort(variant):
    (record,) = evaluate(SearchBot, variant, [12], max_moves=2).records
    assert (record.ending, len(record.game.moves)) == (Ending.MOVE_CAP, 2)


def test_search_bot_copes_when_its_advice_is_not_taken():
    bot, state, rng = QuickSearchBot(random.Random(0)), yr.deal(YUKON, 12), random.Random(1)
    for _ in range(8):
        move = bot.choose(observe(state))
        assert move == bot.choose(observe(reshuffled(state)))
        assert yr.is_legal(state, move)
        state = apply(state, rng.choice(yr.legal_moves(state)))


def test_search_bots_plans_can_be_played_and_it_follows_the_first():
    for variant in YUKON, yr.RUSSIAN, yr.CANBERRA, yr.QUEENIE:
        state, bot = yr.deal(variant, 16), QuickSearchBot(random.Random(0))
        plans = copy.deepcopy(bot).plans(observe(state))
        assert bot.choose(observe(state)) == plans[0].line[0]
        assert [plan.rating for plan in plans] == sorted((p.rating for p in plans), reverse=True)
        for plan in plans:
            states = itertools.accumulate(plan.line, apply, initial=state)
            *before, after = (len(observe(each).unseen) for each in states)
            assert before[0] == before[-1] >= after


def test_search_bot_draws_its_samples_from_its_generator():
    view = observe(yr.deal(YUKON, 16))
    first, again, other = [SearchBot(random.Random(s), effort=0.1).plans(view) for s in (1, 1, 2)]
    assert first == again != other


@pytest.mark.parametrize("effort", [0, -1, float("nan"), 10**400])
def test_an_effort_out_of_range_is_refused(effort):
    with pytest.raises(yr.YukonError, match="effort"):
        SearchBot(random.Random(0), effort=effort)


def test_playouts_win_only_what_can_be_won():
    shares = []
    for state in [*map(small_position, range(150)), *map(small_mix, range(150))]:
        shares.append(playouts(state, random.Random(0), 5))
        assert not shares[-1] or plain_rules.is_winnable(state, 200) is not False
    assert shares.count(1) > 60


def test_playouts_from_a_view_draw_each_order_of_the_unseen_cards_equally_often():
    variant = YUKON.replace(layout=yr.Layout.from_counts([0, 0], [26, 26]), empty_pile_ranks=[])
    state = yr.parse_board("Foundations: C-K D-K H-K S-9\n<KS> <QS> <JS> TS\n:", variant)
    assert playouts(state, random.Random(0), 10) == 1
    assert playouts(observe(state), random.Random(0), 1200) == pytest.approx(1 / 6, abs=0.04)


@pytest.mark.slow
def test_search_bot_can_be_copied_and_used_again():
    variant, bot = yr.RUSSIAN.replace(face_down=False), QuickSearchBot(random.Random(0))
    bot.choose(observe(yr.deal(YUKON, 1)))
    reused = copy.deepcopy(bot)
    numbers = [15, *range(1, 21)]  # It has to give up on the first.
    assert evaluate(lambda rng: reused, variant, numbers) == evaluate(
        QuickSearchBot, variant, numbers
    )


def test_a_bots_generator_depends_on_the_seed_and_its_place_alone():
    def draws(numbers, seed):
        drawn = []

        def make_bot(rng):
            drawn.append(rng.random())
            return Scripted(lambda view: None)

        evaluate(make_bot, YUKON, numbers, seed=seed)
        return drawn

    first = draws([40000, 40001], 40000)
    assert first == draws([7, 7], 40000) != draws([40000, 40001], 1)
    assert len({*first, random.Random(40000).random(), random.Random(40001).random()}) == 4


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choose", "ending", "error"),
    [
        (lambda view: None, Ending.RESIGNED, ""),
        (lambda view: yr.parse_move(view, "1>1"), Ending.ILLEGAL_MOVE, "1>1 is illegal"),
        (lambda view: "2:5>6", Ending.ILLEGAL_MOVE, "not str"),
        (lambda view: view.tableau[6].face_down, Ending.EXCEPTION, "AttributeError"),
        (lambda view: sys.exit(3), Ending.EXCEPTION, "SystemExit: 3"),
        (Mock(side_effect=asyncio.CancelledError), Ending.EXCEPTION, "CancelledError"),
    ],
)
def test_one_faulty_game_loses_no_others(choose, ending, error):
    bots = iter([Scripted(choose), Scripted(yr.hint)])
    faulty, sound, unmade = evaluate(lambda rng: next(bots), YUKON, [1, 1, 1]).records
    assert faulty.ending is ending
    assert error in (faulty.error or "")
    assert sound.game.moves
    assert (sound.error, unmade.ending) == (None, Ending.EXCEPTION)


def test_ctrl_c_is_not_taken_for_a_fault():
    with pytest.raises(KeyboardInterrupt):
        evaluate(Mock(side_effect=KeyboardInterrupt), YUKON, [1])


def test_a_summary_names_the_first_fault():
    report = evaluate(Mock(side_effect=KeyError("policy")), YUKON, [7, 8])
    assert str(report).endswith("first fault, in deal 7: KeyError: 'policy'")


@pytest.mark.slow
def test_each_ending_is_true_of_its_game():
    report = evaluate(GreedyBot, YUKON, range(1, 301), max_moves=100)
    for record in report.records:
        state = record.game.state
        assert (record.ending is Ending.WON) == (yr.status(state) is yr.Status.WON)
        assert (record.ending is Ending.LOST) == (yr.status(state) is yr.Status.LOST)
        assert (record.ending in (Ending.STUCK, Ending.LOST)) == yr.is_stuck(state)
        assert record.ending is not Ending.MOVE_CAP or len(record.game.moves) == 100
    assert all(
        report.endings[ending]
        for ending in (Ending.WON, Ending.LOST, Ending.STUCK, Ending.MOVE_CAP)
    )
    assert report.win_rate == report.wins / 300


@pytest.mark.slow
def test_compare_pairs_the_deals():
    run = functools.partial(evaluate, GreedyBot, YUKON)
    first, second = run(range(1, 41)), run(range(1, 41), seed=1)
    result = compare(first, second)
    assert (result.both + result.only_first, result.both + result.only_second) == (
        first.wins,
        second.wins,
    )
    assert result.interval[0] < result.difference < result.interval[1]
    assert compare(first, first).p_value == 1
    assert Comparison(both=0, only_first=9, only_second=1, neither=0).p_value == 22 / 1024
    with pytest.raises(yr.YukonError, match="same variant and deals"):
        compare(first, run(range(2, 42)))
