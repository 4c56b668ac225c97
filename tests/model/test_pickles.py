"""Every value pickles. The core trusts a position, so a damaged one is stopped as it is loaded."""

import pickle
import pickletools
import random

import pytest
from public_values import values
from work import solve_within

import yukonrules as yr

STATE = yr.deal(yr.CANBERRA.replace(cells=1, layout=yr.Layout.from_counts([2] * 5, [3] * 5)), 1)
VALUES = values()


@pytest.mark.parametrize("name", VALUES)
def test_a_value_survives_every_protocol(name):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(VALUES[name], protocol)) == VALUES[name]


def test_a_pickle_keeps_what_equality_ignores():
    def loaded(name):
        return pickle.loads(pickle.dumps(VALUES[name]))

    assert loaded("state, stock seen").stock_seen
    assert loaded("view, stock seen").stock_seen
    assert loaded("game from a position").start.stock_seen


def damaged(data, rng):
    """Change one number or one card, and nothing that names a function to call."""
    kinds = ("BININT1", "SHORT_BINBYTES")
    places = [(op, at, value) for op, value, at in pickletools.genops(data) if op.name in kinds]
    op, at, value = rng.choice([place for place in places if place[2] != b""])
    at += 1 if op.name == "BININT1" else 2 + rng.randrange(len(value))
    return data[:at] + bytes([rng.choice([0, 1, 51, 52, 53, 64, 116, 127, 255])]) + data[at + 1 :]


@pytest.mark.parametrize("position", [STATE, yr.observe(STATE)], ids=["state", "view"])
def test_a_damaged_position_is_refused_or_valid(position):
    data, rng, refused = pickle.dumps(position), random.Random(0), 0
    for _ in range(300):
        try:
            loaded = pickle.loads(damaged(data, rng))
        except (ValueError, TypeError):
            refused += 1
            continue
        state = yr.sample_state(loaded, rng) if isinstance(loaded, yr.View) else loaded
        assert yr.parse_board(yr.format_board(state), state.variant) == state
        assert solve_within(state, 3).nodes > 0
    assert refused > 150


@pytest.mark.parametrize("number", [-(10**30), -1, 0, 53, 417, 2**31, 2**63, 10**5000], ids=hash)
def test_no_number_in_a_move_reaches_the_engine_unchecked(number):
    first, second = yr.Place.tableau(0), yr.Place.tableau(1)
    moves = [yr.Move(first, second, number)]
    for place in (yr.Place(area, number or 99) for area in yr.Area):
        moves += [yr.Move(place, second), yr.Move(first, place)]
    for move in pickle.loads(pickle.dumps(moves)):
        assert yr.best_move(STATE, move.source, move.count) != move
        with pytest.raises(yr.IllegalMoveError, match="is illegal"):
            yr.apply(STATE, move)
