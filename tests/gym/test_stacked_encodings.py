import itertools
import random

import pytest
from mixes import any_mix
from positions import wander

import yukonrules as yr

pytest.importorskip("gymnasium")

import numpy as np
from gymnasium.utils.env_checker import data_equivalence
from recordings import won_game

from yukonrules.gym import action_mask, action_masks, observation_of, observations_of

STATE = yr.deal(yr.YUKON, 1)


def test_they_are_the_single_encodings_stacked():
    for variant in [*yr.FAMILY.values(), *map(any_mix, range(10))]:
        states = [wander(yr.deal(variant, n), 30 // n**2, random.Random(n)) for n in (1, 2, 9)]
        positions = [*states, *map(yr.observe, states)]
        singles = [*map(observation_of, positions)]
        stacked = {key: np.stack([single[key] for single in singles]) for key in singles[0]}
        assert data_equivalence(observations_of(iter(positions)), stacked, exact=True)
        assert data_equivalence(action_masks(positions), np.stack([*map(action_mask, positions)]))


def test_a_position_without_a_move_has_no_action():
    game = won_game("yukon")
    assert action_masks([game.start, game.state]).any(axis=1).tolist() == [True, False]


def test_the_arrays_are_the_callers_own():
    def arrays():
        every = observation_of(STATE), observations_of([STATE])
        return [action_mask(STATE), action_masks([STATE]), *(a for o in every for a in o.values())]

    both = arrays() + arrays()
    assert all(array.flags.writeable for array in both)
    assert not any(np.shares_memory(*pair) for pair in itertools.combinations(both, 2))


@pytest.mark.parametrize("encode", [observations_of, action_masks])
def test_bad_input_is_refused_but_an_equal_variant_is_not(encode):
    assert data_equivalence(encode([STATE, yr.deal(yr.YUKON.replace(), 1)]), encode([STATE] * 2))
    for positions, error, message in [
        ([], yr.YukonError, "at least one"),
        ([STATE, yr.deal(yr.RUSSIAN, 1)], yr.YukonError, "'yukon' and 'russian'"),
        ([STATE, yr.Game(STATE)], TypeError, "a GameState or a View, not Game"),
        ([None], TypeError, "a GameState or a View, not NoneType"),
        (STATE, TypeError, "iterable"),
        (itertools.repeat(STATE), yr.YukonError, "must be a list"),
    ]:
        with pytest.raises(error, match=message):
            encode(positions)
