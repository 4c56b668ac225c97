"""Each shortcut that a proof uses, on its own, against plain exhaustive search."""

import functools
import random

import plain_rules
import pytest
from extremes import EXTREMES, endgame, planted_win, states_along
from mixes import MAKERS, scrambled_suits
from positions import PLAIN_GAMES, describe, even_layout, small_position, wander
from recordings import DATA, won_game

import yukonrules as yr
from yukonrules._core.inline.codes import EXHAUSTED
from yukonrules._core.search.dead_ends import DeadEnds
from yukonrules._core.solver.conflicts import ConflictLearner
from yukonrules._core.solver.groups import Groups
from yukonrules._core.solver.relaxation import Relaxation
from yukonrules._model.boards import board_of
from yukonrules.solver import Verdict, solve

WITH_A_RESERVE = yr.YUKON.replace(layout=yr.Layout.from_counts([0] * 3, [16] * 3, reserve=4))
FEW_PILES_FOR_KINGS = yr.DOUBLE_RUSSIAN_SPIDER.replace(
    decks=1, suits=[yr.Suit.HEARTS, yr.Suit.SPADES] * 2, layout=even_layout(1, 4)
)


def is_dead_end(state):
    return DeadEnds(board_of(state, peek=True)).is_dead_end()


def is_relaxation_lost(state):
    board = board_of(state, peek=True)
    if not board.tables.uses_relaxation:
        return False
    return ConflictLearner(Relaxation(Groups(board))).run(1500) == EXHAUSTED


def is_lost(state):
    return is_dead_end(state) or is_relaxation_lost(state)


@pytest.mark.slow
@pytest.mark.parametrize("kind", MAKERS)
def test_verdicts_and_proofs_agree_with_plain_exhaustive_search(kind):
    won = lost = dead_ends = 0
    for seed in range(200):
        state = MAKERS[kind](seed)
        winnable = plain_rules.is_winnable(state, 200)
        if winnable is not None:
            solution = solve(state, seconds=None, max_nodes=200_000)
            assert solution.verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), seed
            end = functools.reduce(yr.apply, solution.moves, state)
            assert (yr.status(end) is yr.Status.WON) == winnable
            # Small positions are decided before the relaxation is tried, so ask it directly.
            assert not (winnable and is_lost(state)), seed
            won, lost, dead_ends = (
                won + winnable,
                lost + (not winnable),
                dead_ends + is_dead_end(state),
            )
    assert min(won, lost) > 3
    assert dead_ends > 3 or not board_of(state).tables.uses_reachability


@pytest.mark.parametrize("name", sorted(set(PLAIN_GAMES) - {"yukon-kings"}))
def test_no_proof_holds_for_a_position_of_a_recorded_win(name):
    game = won_game(name)
    for state in game.states[:: 4 * game.start.variant.decks**3]:
        assert not is_lost(state)


@pytest.mark.slow
def test_the_relaxation_proves_losses_that_dead_ends_do_not():
    proved = 0
    for state in map(small_position, range(4000)):
        is_candidate = state.variant.build == yr.YUKON.build and not is_dead_end(state)
        if is_candidate and is_relaxation_lost(state):
            assert not plain_rules.is_winnable(state, 1000)
            proved += 1
    assert proved > 5


@pytest.mark.slow
def test_the_relaxation_is_never_lost_where_search_finds_a_win():
    wins = losses = 0
    for number in range(1, 150):
        state = wander(yr.deal(yr.YUKON, number), number % 17, random.Random(number))
        is_won = bool(solve(state, seconds=None, max_nodes=200).moves)  # By the first search alone.
        is_proved = not is_dead_end(state) and is_relaxation_lost(state)
        assert not (is_won and is_proved), number
        wins, losses = wins + is_won, losses + is_proved
    assert wins > 40
    assert losses > 5


def test_the_relaxation_is_never_lost_in_a_won_endgame_with_a_reserve():
    wins = 0
    for seed in range(1500):
        state = endgame(WITH_A_RESERVE, seed)
        if solve(state, seconds=None, max_nodes=200).moves:  # By the first search alone.
            assert not is_relaxation_lost(state), seed
            wins += 1
    assert wins > 300


@pytest.mark.slow
def test_the_relaxation_of_whole_suits_agrees_with_plain_exhaustive_search():
    wins = proofs = 0
    for seed in range(1500):
        state = scrambled_suits(seed)
        is_winnable, is_proved = plain_rules.is_winnable(state, 300), is_relaxation_lost(state)
        assert not (is_winnable and is_proved), seed
        wins, proofs = wins + bool(is_winnable), proofs + (is_proved and not is_dead_end(state))
    assert wins > 200
    assert proofs > 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "deals"),
    [(yr.TRIPLE_SCORPION, 12), (FEW_PILES_FOR_KINGS, 150)],
    ids=["wide", "few"],
)
def test_the_relaxation_is_never_lost_along_a_win_by_whole_suits(variant, deals):
    wins = 0
    for number in range(1, deals + 1):
        start = yr.deal(variant, number)
        line = solve(start, seconds=None, max_nodes=20_000).moves
        assert not (line and any(map(is_relaxation_lost, states_along(start, line)[::10]))), number
        wins += bool(line)
    assert wins > 8


def test_a_deal_whose_reserve_has_to_wait_for_a_cycle_is_not_called_lost():
    state = yr.deal(yr.YUKONIC_PLAGUE, 1458)
    assert solve(state, seconds=None, max_nodes=20_000).verdict is Verdict.WINNABLE


def test_a_win_that_is_over_a_thousand_rounds_away_is_not_called_lost():
    state = yr.load(DATA / "long-stock.json").state
    assert not is_lost(state)
    assert solve(state, seconds=None, max_nodes=100).verdict is not Verdict.UNWINNABLE


@pytest.mark.parametrize("variant", EXTREMES, ids=describe)
def test_no_proof_holds_along_a_planted_win_of_an_extreme_variant(variant):
    start, line = planted_win(variant, 0)
    *states, end = states_along(start, line)
    assert yr.status(end) is yr.Status.WON
    for state in states[:: len(states) // 6]:
        assert not is_lost(state)
        assert not yr.is_stuck(state)
        assert solve(state, seconds=None, max_nodes=5).verdict is not Verdict.UNWINNABLE


# With take-backs and so many places, a plain search could exhaust no position.
@pytest.mark.parametrize(
    "variant", [each.replace(foundation_to_tableau=False) for each in EXTREMES], ids=describe
)
def test_endgames_of_an_extreme_variant_agree_with_plain_exhaustive_search(variant):
    outcomes = []
    for seed in range(25):
        state = endgame(variant, seed)
        winnable = plain_rules.is_winnable(state, 60)
        if winnable is not None:
            verdict = solve(state, seconds=None, max_nodes=200_000).verdict
            assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), seed
            assert not (winnable and is_lost(state)), seed
            outcomes.append(winnable)
    assert len(outcomes) > 15
    assert True in outcomes
    # Eight cells save nearly any endgame that is small enough to exhaust.
    assert False in outcomes or variant.cells


def two_piles(board, **options):
    variant = yr.YUKON.replace(layout=even_layout(1, 2), empty_pile_ranks=[], **options)
    return yr.parse_board(board, variant)


# Each is called lost if one condition of a shortcut is dropped.
SHARP_POSITIONS = {
    "no card is safe while a stock is dealt to the piles": MAKERS["piles"](261),
    "no card of a waste drawn by threes is safe": MAKERS["waste"](544),
    "which copy goes home first matters": MAKERS["classic 0"](664),
    "piles differ while a stock is dealt to them": MAKERS["piles"](703),
    "a card that comes back is a landing": MAKERS["classic 0"](183),
    "a card has another landing than its load": MAKERS["classic 0"](92),
    "a later pass frees the waste": MAKERS["waste"](151),
    "a King leaves with its suit": MAKERS["suits"](109),
    "every cell can be used": MAKERS["cells"](258),
    "a cycle can be broken": MAKERS["classic 0"](50),
    "a card of the reserve becomes a landing": MAKERS["reserve"](26),
    "a card that goes home from the reserve waits for its cycle": yr.parse_board(
        "Foundations: C-K D-9 H-K S-J\nReserve: KS\nJD\nTD QD KD\nQS", WITH_A_RESERVE
    ),
    "a card that comes back needs a landing too": two_piles(
        "Foundations: C-J D-8 H-J S-J\n<KH> QH\n<KC> <KS> <QC> <QS> <KD> <QD> <JD> <9D> TD",
        foundation_to_tableau=True,
    ),
    "one move needs cards parked from two piles": two_piles(
        "Foundations: C-K D-J H-J S-7\n<KS> <QH> <QD> <8S> <TS> <JS> KH\n<9S> <QS> KD",
        cells=2,
        build=yr.BuildRule.DOWN_SAME_SUIT,
    ),
}


@pytest.mark.parametrize("state", SHARP_POSITIONS.values(), ids=SHARP_POSITIONS)
def test_a_position_that_only_just_escapes_a_shortcut_is_won(state):
    assert plain_rules.is_winnable(state, 2000)
    assert not is_lost(state)
    assert solve(state, seconds=None, max_nodes=5000).verdict is Verdict.WINNABLE
