"""The native vector environment, held against Gymnasium's SyncVectorEnv of single games."""

import pickle

import pytest
from mixes import RELATIVES
from positions import describe
from recordings import won_game

import yukonrules as yr

gymnasium = pytest.importorskip("gymnasium")

import numpy as np  # noqa: E402
from gymnasium.utils.env_checker import data_equivalence  # noqa: E402

from yukonrules.gym import EpisodeStatus, YukonVectorEnv, move_to_action  # noqa: E402

ID = "yukonrules.gym:Yukon-v2"
MODES = "NextStep", "SameStep", "Disabled"
# Gymnasium 1.0 has no such enum, and its SyncVectorEnv always resets in the next step.
AutoresetMode = getattr(gymnasium.vector, "AutoresetMode", str)


def native_and_sync(mode="NextStep", **options):
    choice = {} if mode == "NextStep" else {"autoreset_mode": AutoresetMode(mode)}
    if choice and AutoresetMode is str:
        pytest.skip("SyncVectorEnv has this mode only from Gymnasium 1.1")
    return (
        gymnasium.make_vec(ID, 3, autoreset_mode=AutoresetMode(mode), **options),
        gymnasium.make_vec(ID, 3, "sync", choice, **options),
    )


def flagged_part(info):
    """After a partial reset, SyncVectorEnv has blanks for the other games."""
    return {key: info[key][info.get(f"_{key}", ...)] for key in info}


def play(envs, steps, mode="NextStep"):
    """Play at random, with some masked actions, and return all that the environment said."""
    rng, results = np.random.default_rng(0), [envs.reset(seed=5)]
    masks = results[0][1]["action_mask"]
    for turn in range(steps):
        assert masks.any(axis=1).all()
        results.append(envs.step((rng.random(masks.shape) + masks * (turn % 9)).argmax(axis=1)))
        *_, terminated, truncated, info = results[-1]
        masks, has_ended = info["action_mask"].copy(), terminated | truncated
        if mode == "Disabled" and has_ended.any():
            observations, info = envs.reset(options={"reset_mask": has_ended})
            results.append((observations, flagged_part(info)))
            masks[has_ended] = info["action_mask"][has_ended]
    return results


@pytest.mark.parametrize("options", [{}, {"mask_repeats": False}], ids=["default", "repeats"])
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("variant", [yr.RUSSIAN, yr.DOUBLE_YUKON, *RELATIVES[::9]], ids=describe)
def test_it_agrees_with_single_games_step_by_step(variant, mode, options):
    native, sync = native_and_sync(mode, variant=variant, max_episode_steps=12, **options)
    assert data_equivalence(play(native, 28, mode), play(sync, 28, mode), exact=True)


@pytest.mark.parametrize("mode", MODES)
def test_it_agrees_about_games_that_are_cornered(mode):
    native, sync = native_and_sync(mode, variant="alaska", deals=[1905])
    results = play(native, 25, mode)
    assert data_equivalence(results, play(sync, 25, mode), exact=True)
    infos = [info.get("final_info", info) for *_, info in results]
    assert any(EpisodeStatus.CORNERED in info["status"] for info in infos)


def test_it_agrees_about_a_win():
    game = won_game("yukon")
    state = game.undo().state
    steps = []
    for envs in native_and_sync(variant=game.variant):
        envs.reset(options={"state": state})
        steps.append(envs.step([move_to_action(state, game.moves[-1]), 0, 0]))
    assert data_equivalence(*steps, exact=True)
    assert steps[0][-1]["is_success"].tolist() == [True, False, False]


def test_call_and_get_attr_answer_for_each_game():
    native, sync = native_and_sync(render_mode="ansi")
    play(native, 5), play(sync, 5)
    assert data_equivalence(native.call("action_masks"), sync.call("action_masks"))
    for name in "render", "view", "np_random_seed", "action_space", "observation_space":
        assert native.call(name) == native.get_attr(name) == sync.get_attr(name)
    assert native.get_attr("render_mode") == ("ansi",) * 3
    with pytest.raises(AttributeError, match="no 'game'"):
        native.get_attr("game")


def test_each_instance_has_its_own_mode_given_as_a_member_or_its_value():
    made = [YukonVectorEnv(autoreset_mode=mode) for mode in MODES]
    assert [envs.metadata["autoreset_mode"] for envs in made] == [*map(AutoresetMode, MODES)]
    assert YukonVectorEnv().metadata["autoreset_mode"] == AutoresetMode("NextStep")
    spec = gymnasium.make_vec(ID, 3, autoreset_mode=AutoresetMode("SameStep")).spec
    assert gymnasium.make_vec(spec).metadata == made[1].metadata
    for mode in "same_step", None, 1:
        with pytest.raises(yr.YukonError, match="SameStep"):
            YukonVectorEnv(autoreset_mode=mode)


def test_without_autoreset_a_game_that_has_ended_must_be_reset():
    envs = YukonVectorEnv(2, max_episode_steps=1, autoreset_mode="Disabled")
    envs.reset(seed=1)
    envs.step([0, 0])
    envs.reset(options={"reset_mask": [True, False]})
    before = pickle.dumps(envs)
    with pytest.raises(gymnasium.error.ResetNeeded, match="game 1 has ended"):
        envs.step([0, 0])
    assert pickle.dumps(envs) == before


def test_each_game_has_its_own_seed_and_generator():
    native, sync = native_and_sync()
    assert len(set(native.np_random_seed)) == 3
    for seed, seeds in (5, (5, 6, 7)), (None, (5, 6, 7)), ([None, 1, None], (5, 1, 7)):
        assert data_equivalence(native.reset(seed=seed), sync.reset(seed=seed))
        assert native.np_random_seed == sync.np_random_seed == seeds
        assert [rng.random() for rng in native.np_random] == [r.random() for r in sync.np_random]


def test_a_generator_that_is_set_deals_every_game():
    def cards():
        envs = YukonVectorEnv(2)
        envs.np_random = np.random.default_rng(3)
        envs.np_random = envs.np_random
        with pytest.raises(yr.YukonError, match="each of 2 games"):
            envs.np_random = envs.np_random[:1]
        assert envs.np_random_seed == (-1, -1)
        return envs.reset()[0]["cards"].tolist()

    first, second = cards()
    assert [first, second] == cards()
    assert first != second


def test_a_partial_reset_flags_its_own_games_and_still_has_every_mask():
    envs, chosen = YukonVectorEnv(3), np.array([False, True, False])
    before, _ = envs.reset(seed=5)
    after, info = envs.reset(seed=20, options={"reset_mask": chosen})
    assert [info[key].tolist() for key in info if key[0] == "_"] == [chosen.tolist()] * 5
    assert (before["cards"] != after["cards"]).any(axis=(1, 2)).tolist() == chosen.tolist()
    assert envs.np_random_seed == (5, 21, 7)
    assert np.array_equal(info["action_mask"], envs.action_masks())


@pytest.mark.parametrize(
    ("kind", "limit", "is_lifted"),
    [(None, None, True), (None, -1, True), ("sync", None, False), ("sync", -1, True)],
)
def test_the_step_limit_is_lifted_as_the_manual_says(kind, limit, is_lifted):
    envs = gymnasium.make_vec(ID, 1, kind, deals=[1], max_episode_steps=limit)
    envs.reset()
    assert [envs.step([0])[3][0] for _ in range(2000)][-1] != is_lifted
