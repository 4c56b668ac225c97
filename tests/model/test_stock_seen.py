"""With endless passes, only ``stock_seen`` says that the player knows the stock."""

import copy
import pickle
import random

import attrs
import pytest
from public_values import dealt

import yukonrules as yr

FRESH = yr.deal(yr.TASMANIAN_PATIENCE, 1)
SEEN = dealt(yr.TASMANIAN_PATIENCE, 12)
ROUND_TRIPS = {
    "evolve": attrs.evolve,
    "evolve with a change": lambda state: attrs.evolve(state, waste=list(state.waste)),
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "save": lambda state: yr.from_json(yr.to_json(yr.Game(state))).state,
    "share code": lambda state: yr.from_code(yr.to_code(yr.Game(state))).state,
    "text": lambda state: yr.parse_board(yr.format_board(state), state.variant),
}


@pytest.mark.parametrize("state", [FRESH, SEEN], ids=["fresh", "seen"])
@pytest.mark.parametrize("round_trip", ROUND_TRIPS.values(), ids=ROUND_TRIPS)
def test_a_round_trip_keeps_what_the_player_has_seen(round_trip, state):
    again = round_trip(state)
    assert (again, again.pass_number, again.stock_seen) == (state, 1, state is SEEN)
    assert yr.observe(again) == yr.observe(state)
    assert len(yr.observe(again).unseen) == (0 if state is SEEN else len(state.stock))


@pytest.mark.parametrize("state", [FRESH, SEEN], ids=["fresh", "seen"])
def test_a_view_and_its_samples_keep_it(state):
    view = yr.observe(state)
    for each in (
        view,
        pickle.loads(pickle.dumps(view)),
        copy.deepcopy(view),
        yr.parse_view(yr.format_board(view), view.variant),
        yr.sample_state(view, random.Random(0)),
    ):
        assert (each.stock_seen, each.pass_number) == (state is SEEN, 1)


def test_it_is_set_by_turning_the_waste_over_and_cleared_by_undoing_that():
    game = yr.Game(FRESH)
    while game.state.stock:
        game = game.play(yr.DEAL)
    assert not game.state.stock_seen
    assert game.play(yr.DEAL).state.stock_seen
    assert not game.play(yr.DEAL).undo().state.stock_seen


def test_it_can_be_changed_and_equality_ignores_that():
    for state in FRESH, SEEN:
        other = attrs.evolve(state, stock_seen=not state.stock_seen)
        assert (other, hash(other), other.pass_number) == (state, hash(state), 1)
        assert other.stock_seen is not state.stock_seen
        assert (None in yr.observe(other).stock) is state.stock_seen


def test_where_passes_are_counted_it_follows_the_pass():
    first, second = yr.deal(yr.CANBERRA, 1), dealt(yr.CANBERRA, 27)
    assert (first.stock_seen, second.stock_seen, second.pass_number) == (False, True, 2)
    assert attrs.evolve(second) == second
    assert not attrs.evolve(second, pass_number=1).stock_seen
    assert attrs.evolve(first, pass_number=2).stock_seen
    for state in first, yr.deal(yr.YUKON, 1), yr.deal(yr.SCORPION, 1):
        forced = attrs.evolve(state, stock_seen=True)
        assert (forced, forced.pass_number, forced.stock_seen) == (state, 1, False)


def test_it_must_be_a_bool():
    with pytest.raises(TypeError, match="stock_seen must be a bool"):
        attrs.evolve(FRESH, stock_seen=1)
