import subprocess
import sys

import pytest
from hypothesis import given
from positions import reshuffled, states
from recordings import won_game

import yukonrules as yr

gymnasium = pytest.importorskip("gymnasium")

import numpy as np  # noqa: E402
from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

from yukonrules.gym import YukonEnv, action_to_move, move_to_action  # noqa: E402
from yukonrules.gym._observations import observation_of  # noqa: E402

ID = "yukonrules.gym:Yukon-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", yr.VARIANTS)
def test_every_variant_passes_gymnasiums_checks_and_plays_at_random(name):
    env = gymnasium.make(ID, variant=name, render_mode="ansi").unwrapped
    check_env(env)
    env.action_space.seed(0)
    observation, info = env.reset(seed=1)
    for _ in range(40):
        assert observation in env.observation_space
        assert (info["action_mask"].dtype, env.action_masks().dtype) == (np.int8, np.bool_)
        assert info["action_mask"].any()
        observation, _, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not info["masked"]
        assert terminated == yr.is_stuck(env.view)
        if terminated:
            observation, info = env.reset()


@given(states.filter(lambda state: len(yr.legal_moves(state)) < 150))
def test_each_distinct_move_has_an_action_of_its_own(state):
    space = YukonEnv(state.variant).action_space
    for move in yr.distinct_moves(state):
        action = move_to_action(state, move)
        assert action in space
        assert action_to_move(yr.observe(state), action) == move


def test_observations_are_as_documented_and_hide_the_face_down_cards():
    state = yr.deal(yr.YUKON, 1)
    observation = observation_of(yr.observe(state))
    assert observation["tableau"][1, :7].tolist() == [53, 4, 47, 38, 26, 29, 0]
    assert (observation["unseen"].sum(), observation["home"].sum()) == (21, 0)
    assert data_equivalence(observation, observation_of(yr.observe(reshuffled(state))))


@pytest.mark.parametrize("name", ["yukon", "double-yukon", "yukon-no-foundations"])
def test_a_recorded_win_terminates_with_its_reward(name):
    game = won_game(name)
    env = YukonEnv(game.start.variant)
    env.reset(options={"deal": game.number})
    steps = [env.step(move_to_action(env.view, move)) for move in game.moves]
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    progress = game.state.cards_home + sum(pile.hidden for pile in game.start.tableau)
    assert sum(step[1] for step in steps) == pytest.approx(
        1 + progress / 52 / game.start.variant.decks
    )
    assert (steps[-1][4]["status"], env.action_masks().any()) == ("won", False)


def test_a_masked_action_changes_nothing_but_counts_toward_the_limit():
    env = YukonEnv(max_steps=2)
    before, info = env.reset(options={"deal": 1})
    masked = int(np.argmin(info["action_mask"]))
    for truncated in False, True:
        after, *outcome, info = env.step(masked)
        assert data_equivalence(before, after)
        assert (outcome, info["masked"]) == ([0, False, truncated], True)


def test_a_deal_with_no_move_ends_at_its_first_step():
    number = next(n for n in range(1, 999) if not yr.legal_moves(yr.deal(yr.RUSSIAN, n)))
    env = YukonEnv("russian")
    _, info = env.reset(options={"deal": number})
    assert (info["status"], info["action_mask"].sum(), env.step(0)[2]) == ("lost", 1, True)
    assert all(env.reset(seed=seed)[1]["status"] == "playing" for seed in range(100))


def test_bad_input_is_refused():
    env = YukonEnv()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    for call in lambda: env.step(-1), lambda: env.step(416), lambda: env.reset(options={"game": 1}):
        with pytest.raises(yr.YukonError):
            call()


def test_both_kinds_of_vector_environment_play_the_same():
    def run(mode):
        envs = gymnasium.make_vec(ID, 2, vectorization_mode=mode, max_steps=10)
        steps = [envs.reset(seed=5)]
        for _ in range(25):
            steps.append(envs.step(steps[-1][-1]["action_mask"].argmax(axis=1)))
        envs.close()
        return steps

    assert data_equivalence(run("sync"), run("async"))


def test_without_gymnasium_the_import_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import yukonrules.gym"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install "yukonrules[gym]"' in done.stderr
