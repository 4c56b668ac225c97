import random

import plain_rules
import pytest
from mixes import small_mix
from positions import describe

import yukonrules as yr
from yukonrules.bots import Rating, SearchBot, rate

TWO_PILES = yr.YUKON.replace(layout=yr.Layout.from_counts([0, 0], [26, 26]), empty_pile_ranks=[])


def view_of(piles, home="C-K D-K H-K S-9"):
    return yr.observe(yr.parse_board(f"Foundations: {home}\n{piles}", TWO_PILES))


def test_the_shares_match_a_position_that_one_order_in_six_wins():
    (rating,) = rate(view_of("<KS> <QS> <JS> TS\n:"), [[]], random.Random(0), samples=1200)
    assert rating.wins == rating.alive == pytest.approx(1 / 6, abs=0.04)
    assert rating.wins < rating.progress < 1


def test_a_won_position_rates_one_throughout():
    view = view_of("KS\n:", "C-K D-K H-K S-Q")
    ratings = rate(view, [yr.legal_moves(view)], random.Random(0), samples=3)
    assert ratings == (Rating(wins=1, progress=1, alive=1),)


def test_a_position_that_can_be_won_is_alive_and_no_other_is_won():
    outcomes = set()
    for state in map(small_mix, range(300)):
        if len((view := yr.observe(state)).unseen) < 2:  # So every sample is the state itself.
            (rating,) = rate(view, [[]], random.Random(0), samples=3)
            winnable = plain_rules.is_winnable(state, 200)
            assert rating.alive == 1 or not winnable
            assert rating.wins == 0 or winnable is not False
            outcomes.add((winnable, rating.alive))
    assert {(True, 1), (False, 0)} <= outcomes


@pytest.mark.parametrize("variant", yr.FAMILY.values(), ids=describe)
def test_lines_share_their_samples_in_every_variant(variant):
    view = yr.observe(yr.deal(variant, 12))
    line = yr.legal_moves(view)[:1]
    first, _, again = rate(view, [line, [], line], random.Random(0), samples=2)
    assert first == again == rate(view, [line], random.Random(0), samples=2)[0]
    assert 0 <= first.wins <= first.progress <= 1


def test_a_line_may_not_use_a_card_that_it_has_yet_to_see():
    view = view_of("<KS> <QS> <JS> TS\n:")
    with pytest.raises(yr.IllegalMoveError):
        rate(view, [yr.legal_moves(view) * 2], random.Random(0), samples=1)


def test_a_line_may_use_the_last_unseen_card_as_a_plan_does():
    view, rng = view_of("<KS> QS JS TS\n:"), random.Random(0)
    (plan,) = SearchBot(rng).plans(view)
    assert len(plan.line) == 4
    assert rate(view, [plan.line], rng, samples=2) == (Rating(wins=1, progress=1, alive=1),)


def test_a_state_and_too_few_samples_are_refused():
    state = yr.deal(yr.YUKON, 1)
    with pytest.raises(TypeError, match="View"):
        rate(state, [[]], random.Random(0), samples=1)
    with pytest.raises(yr.YukonError, match="samples"):
        rate(yr.observe(state), [[]], random.Random(0), samples=0)
