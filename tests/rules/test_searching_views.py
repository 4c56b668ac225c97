"""What a search needs of the rules: ``reveals``, ``apply`` on views, and ``position_key``."""

import collections
import random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mixes import all_states
from positions import cards, describe, reshuffled

import yukonrules as yr


def shown_by(state, move):
    """Read the cards that a move shows off the real table, in the order in which they come."""
    after = yr.apply(state, move)
    count = len(yr.observe(state).unseen) - len(yr.observe(after).unseen)
    if move != yr.DEAL:
        return [after.pile(move.source).top] * count
    return state.stock[::-1][: len(state.stock) - len(after.stock)][-count:] if count else []


def assert_views_follow(state, move):
    view, shown = yr.observe(state), shown_by(state, move)
    assert yr.reveals(state, move) == yr.reveals(view, move) == len(shown)
    assert yr.apply(view, move, shows=shown) == yr.observe(yr.apply(state, move))


@given(all_states, st.randoms())
def test_a_view_that_is_shown_the_real_cards_follows_the_state(state, rng):
    moves = yr.legal_moves(state)
    for move in rng.sample(moves, min(len(moves), 5)):
        assert_views_follow(state, move)


@pytest.mark.parametrize("variant", yr.FAMILY.values(), ids=describe)
def test_a_view_follows_a_game_of_every_variant(variant):
    state, rng = yr.deal(variant, 3), random.Random(0)
    for _ in range(60):
        if moves := yr.legal_moves(state):
            move = yr.DEAL if yr.DEAL in moves and rng.random() < 0.6 else rng.choice(moves)
            assert_views_follow(state, move)
            state = yr.apply(state, move)


@pytest.mark.parametrize(
    ("shows", "message"),
    [("", "1, not 0"), ("KS JD", "1, not 2"), ("AS", "AS: shows names it, but it is not unseen")],
)
def test_wrong_cards_to_show_are_refused(shows, message):
    view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
    with pytest.raises(yr.YukonError, match=message):
        yr.apply(view, yr.parse_move(view, "2:5>6"), shows=cards(shows))


def test_a_deal_cannot_show_one_card_twice():
    view = yr.observe(yr.deal(yr.SCORPION, 1))
    with pytest.raises(yr.YukonError, match="more often than it is unseen"):
        yr.apply(view, yr.DEAL, shows=view.unseen[:1] * 3)


def test_a_state_is_shown_no_cards():
    state = yr.deal(yr.YUKON_KINGS, 1)
    with pytest.raises(yr.YukonError, match="shows is for a view"):
        yr.apply(state, yr.parse_move(state, "2:5>6"), shows=cards("JD"))


@pytest.mark.parametrize("call", [yr.reveals, yr.apply])
def test_an_illegal_move_is_refused_on_a_view(call):
    view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
    with pytest.raises(yr.IllegalMoveError):
        call(view, yr.parse_move(view, "1>2"))


def plain_key(state):
    is_dealt_to_piles = state.stock and not state.variant.stock.draw
    piles = state.tableau if is_dealt_to_piles else collections.Counter(state.tableau)
    others = collections.Counter([*state.cells, *state.foundations])
    return piles, others, state.reserve, state.stock, state.waste, state.pass_number


@given(all_states, st.randoms())
def test_keys_are_equal_exactly_when_only_the_order_of_like_places_differs(state, rng):
    moves = yr.legal_moves(state)
    states = [state, *(yr.apply(state, move) for move in rng.sample(moves, min(len(moves), 8)))]
    states += [reshuffled(state), attrs.evolve(state, tableau=state.tableau[::-1])]
    states.append(attrs.evolve(state, cells=state.cells[::-1]))
    for other in states:
        for one in states:
            are_equal = yr.position_key(one) == yr.position_key(other)
            assert are_equal == (plain_key(one) == plain_key(other))


@given(all_states)
def test_the_key_of_a_view_says_nothing_of_its_unseen_cards(state):
    assert yr.position_key(yr.observe(state)) == yr.position_key(yr.observe(reshuffled(state)))
