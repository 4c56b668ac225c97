"""What holds for every environment, whether it has one game or many."""

import copy
import itertools
import pickle

import pytest

import yukonrules as yr

gymnasium = pytest.importorskip("gymnasium")

import numpy as np  # noqa: E402
from gymnasium.utils.env_checker import data_equivalence  # noqa: E402

from yukonrules.gym import EpisodeStatus, YukonEnv, YukonVectorEnv  # noqa: E402

ENVIRONMENTS = {
    "single": lambda: YukonEnv("canberra", deals=range(1, 100)),
    "single with repeats": lambda: YukonEnv(mask_repeats=False),
    "vector": lambda: YukonVectorEnv(2, max_episode_steps=2, autoreset_mode="SameStep"),
    "vector with repeats": lambda: YukonVectorEnv(
        2, "scorpion", max_episode_steps=6, mask_repeats=False
    ),
}
BAD_RESETS = [
    *({"seed": seed} for seed in (-1, 1.5, [1, -1], [1, "2"], [1], [])),
    *({"seed": 9, "options": {"deal": number}} for number in (0, 10**40, "1")),
    *({"seed": 9, "options": {"state": state}} for state in (None, yr.deal(yr.RUSSIAN, 1))),
    {"seed": 9, "options": {"deal": 1, "state": yr.deal(yr.YUKON_KINGS, 1)}},
    {"seed": 9, "options": {"reset_mask": [True] * 3}},
    {"seed": 9, "options": {"game": 1}},
]
every_environment = pytest.mark.parametrize("make", ENVIRONMENTS.values(), ids=ENVIRONMENTS)


def first_steps(env, count):
    return [env.step(env.action_masks().argmax(axis=-1)) for _ in range(count)]


def in_mid_game(env):
    env.reset(seed=1)
    first_steps(env, 3)
    return env


def future_of(env):
    """Return what shows its position, its step count and the state of its generators."""
    return env.action_masks(), first_steps(env, 8), env.reset()


def arrays_in(value):
    if isinstance(value, np.ndarray):
        yield value
        value = [*value] if value.dtype == object else None
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from arrays_in(item)


@every_environment
def test_a_reset_that_raises_changes_nothing(make):
    env, unused = in_mid_game(make()), make()
    for arguments, each in itertools.product(BAD_RESETS, [env, unused]):
        with pytest.raises((yr.YukonError, TypeError, gymnasium.error.Error)):
            each.reset(**arguments)
    assert data_equivalence(env.np_random_seed, in_mid_game(make()).np_random_seed)
    assert data_equivalence(future_of(env), future_of(in_mid_game(make())), exact=True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        unused.action_masks()


@every_environment
def test_every_array_that_is_returned_is_the_callers_own(make):
    def results(env):
        yield env.reset(seed=1)
        for _ in range(8):
            yield env.action_masks()
            yield from first_steps(env, 1)

    untouched = [copy.deepcopy(result) for result in results(make())]
    assert data_equivalence([*results(make())], untouched, exact=True)
    for result, expected in zip(results(make()), untouched, strict=True):
        assert data_equivalence(result, expected, exact=True)
        arrays = [*arrays_in(result)]
        assert not any(np.shares_memory(*pair) for pair in itertools.combinations(arrays, 2))
        for array in arrays:
            array[...] = 1


@every_environment
def test_a_copy_goes_on_as_the_original_does(make):
    env = in_mid_game(copy.deepcopy(make()))
    twins, future = (copy.deepcopy(env), pickle.loads(pickle.dumps(env))), future_of(env)
    assert all(data_equivalence(future_of(twin), future, exact=True) for twin in twins)


def test_the_status_is_an_integer_that_says_how_the_game_stands():
    env, seen = YukonEnv("alaska"), set()
    for number in 585, 1014, 1905:  # The first actions soon lose these, each in its own way.
        env.reset(options={"deal": number})
        is_over = False
        while not is_over:
            _, _, is_over, _, info = env.step(env.action_masks().argmax())
        assert [*map(type, info.values())] == [np.ndarray, bool, int, bool, int]
        expected = "STUCK" if yr.is_stuck(env.view) else "CORNERED"
        seen.add(status := EpisodeStatus(info["status"]).name)
        assert status == (expected if yr.legal_moves(env.view) else "LOST")
        assert not info["is_success"]
    assert len(seen) == 3


@pytest.mark.parametrize("make", [YukonEnv, YukonVectorEnv])
def test_mask_repeats_is_a_bool(make):
    with pytest.raises(TypeError, match="mask_repeats"):
        make(mask_repeats="no")


@pytest.mark.parametrize("version", ["v0", "v1"])
def test_gymnasium_names_the_id_to_use(version):
    with pytest.warns(DeprecationWarning, match="v2"):  # noqa: SIM117
        with pytest.raises(gymnasium.error.DeprecatedEnv, match="use `Yukon-v2`"):
            gymnasium.make(f"yukonrules.gym:Yukon-{version}")


def test_without_a_seed_deals_are_drawn_from_too_many_to_search():
    env = YukonEnv()
    numbers = [env.reset() and env.game.number for _ in range(100)]
    assert max(numbers) - min(numbers) > 10**19
    env.reset(seed=env.np_random_seed)
    assert env.game.number == numbers[0]
