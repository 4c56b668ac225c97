"""What holds for every environment, whether it has one game or many."""

import copy
import gzip
import itertools
import pickle

import pytest

import yukonrules as yr

gymnasium = pytest.importorskip("gymnasium")

import numpy as np  # noqa: E402
from gymnasium.utils.env_checker import data_equivalence  # noqa: E402
from released_environments import MAKERS, PICKLES, first_steps, in_mid_game  # noqa: E402

from yukonrules.gym import YukonEnv, YukonEnvV1, YukonVectorEnv  # noqa: E402

ENVIRONMENTS = {
    **MAKERS,
    "Yukon-v1 with options": lambda: YukonEnvV1(mask_repeats=True, numeric_info=True),
    "vector with options": lambda: YukonVectorEnv(
        2, max_episode_steps=2, autoreset_mode="SameStep", mask_repeats=True, numeric_info=True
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


@pytest.mark.parametrize("name", MAKERS)
def test_an_environment_that_the_second_release_pickled_goes_on(name):
    unused, used = pickle.loads(pickle.loads(gzip.decompress(PICKLES.read_bytes()))[name])
    future = future_of(in_mid_game(MAKERS[name]()))
    assert data_equivalence(future_of(used), future, exact=True)
    assert data_equivalence(future_of(in_mid_game(unused)), future, exact=True)


def test_numeric_info_changes_the_status_alone():
    names = ["playing", "won", "lost", "stuck", "cornered"]
    deals = [585, 1014, 1905]  # The first actions soon lose these, each in its own way.
    plain, numeric = (
        in_mid_game(YukonVectorEnv(8, "alaska", deals=deals, mask_repeats=True, numeric_info=each))
        for each in (False, True)
    )
    seen = set()
    for expected, step in zip(first_steps(plain, 9), first_steps(numeric, 9), strict=True):
        statuses = step[-1]["status"]
        assert statuses.dtype == np.int64
        step[-1]["status"] = np.array(names, object)[statuses]
        assert data_equivalence(step, expected, exact=True)
        seen.update(statuses.tolist())
    assert seen == {0, 2, 3, 4}
    assert type(YukonEnvV1(numeric_info=True).reset()[1]["status"]) is int


@pytest.mark.parametrize("option", ["mask_repeats", "numeric_info"])
def test_an_option_is_a_bool_and_belongs_to_the_second_version(option):
    for make, value in (YukonEnvV1, "no"), (YukonVectorEnv, None), (YukonEnv, True):
        with pytest.raises(TypeError, match=option):
            make(**{option: value})
