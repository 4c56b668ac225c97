"""Stable-Baselines3 and PyTorch. They are not dependencies: most of these skip without them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import yukonrules as yr

gymnasium = pytest.importorskip("gymnasium")

import numpy as np  # noqa: E402
from gymnasium.utils.env_checker import data_equivalence  # noqa: E402

from yukonrules.gym import sb3_vec_env  # noqa: E402

ID = "yukonrules.gym:Yukon-v2"


@pytest.fixture
def vec_env():
    return pytest.importorskip("stable_baselines3.common.vec_env")


def test_without_stable_baselines_the_call_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", None)
    monkeypatch.delitem(sys.modules, "yukonrules.gym._sb3_adapter", raising=False)
    with pytest.raises(ModuleNotFoundError, match="pip install sb3-contrib"):
        sb3_vec_env("yukon", 2)


def test_the_autoreset_mode_cannot_be_chosen():
    with pytest.raises(yr.YukonError, match="autoreset_mode"):
        sb3_vec_env("yukon", 2, autoreset_mode="NextStep")


@pytest.mark.parametrize("options", [{}, {"mask_repeats": False}])
@pytest.mark.parametrize("variant", [yr.ALASKA, yr.CANBERRA.replace(name="own", cells=1)])
def test_it_agrees_with_a_dummy_vec_env_step_by_step(vec_env, variant, options):
    def play(envs):
        rng = np.random.default_rng(0)
        envs.seed(5)
        envs.set_options([{}, {"deal": 7}, {"state": yr.deal(variant, 8)}])
        results = [dict(envs.reset()), envs.get_attr("np_random_seed"), [*envs.reset_infos]]
        for turn in range(100):
            masks = np.stack(envs.env_method("action_masks"))
            actions = (rng.random(masks.shape) + masks * (turn % 9)).argmax(axis=1)
            observations, *rest = envs.step(actions)
            for info in rest[-1]:
                info.get("episode", {}).pop("t", None)  # The time that has passed.
            results += [masks, dict(observations), rest, [*envs.reset_infos]]
        return [*results, dict(envs.reset()), envs.get_attr("action_masks", 1)[0]()]

    options = options | {"max_episode_steps": 20}
    dummy = vec_env.DummyVecEnv([lambda: gymnasium.make(ID, variant=variant, **options)] * 3)
    dummy = vec_env.VecMonitor(dummy)
    assert data_equivalence(play(sb3_vec_env(variant, 3, **options)), play(dummy), exact=True)


@pytest.mark.usefixtures("vec_env")
def test_an_episode_is_cut_short_after_the_usual_number_of_steps():
    envs = sb3_vec_env("yukon", 1, deals=[1])
    envs.reset()
    for _ in range(2000):
        (info,) = envs.step(np.array([0]))[-1]
    assert info["TimeLimit.truncated"]
    assert (info["episode"]["l"], info["is_success"]) == (2000, False)


@pytest.mark.usefixtures("vec_env")
def test_it_draws_its_games_and_refuses_what_they_lack():
    envs = sb3_vec_env("yukon", 2, render_mode="rgb_array")
    envs.reset()
    assert envs.render().shape[2] == 3
    assert envs.get_attr("action_space", [1]) == [envs.action_space]
    assert not envs.has_attr("game")
    for call in lambda: envs.env_method("step", 0), lambda: envs.set_attr("render_mode", None):
        with pytest.raises(AttributeError, match="games"):
            call()
    masks = envs.env_method("action_masks")
    for options in [{"deal": 1}], [{"deal": 1}, {"deal": 0}]:
        envs.set_options(options)
        with pytest.raises(yr.YukonError):
            envs.reset()
    assert data_equivalence(envs.env_method("action_masks"), masks)


def test_maskable_ppo_learns_on_it_and_never_picks_a_masked_action(capsys):
    sb3_contrib = pytest.importorskip("sb3_contrib")
    envs = sb3_vec_env("alaska", 8, max_episode_steps=15)
    model = sb3_contrib.MaskablePPO(
        "MultiInputPolicy", envs, n_steps=32, n_epochs=1, seed=0, verbose=1
    )
    model.learn(512, lambda names, _: not any(info["masked"] for info in names["infos"]))
    assert model.num_timesteps == 512
    assert len(model.ep_info_buffer) > 30
    assert {"ep_rew_mean", "ep_len_mean", "success_rate"} <= {*capsys.readouterr().out.split()}


def test_gymnasium_converts_everything_to_torch():
    torch = pytest.importorskip("torch")
    pytest.importorskip("array_api_compat")
    for env in (
        gymnasium.wrappers.NumpyToTorch(gymnasium.make(ID)),
        gymnasium.wrappers.vector.NumpyToTorch(gymnasium.make_vec(ID, 2)),
    ):
        _, info = env.reset(seed=1)
        for _ in range(50):
            observation, *_, info = env.step(info["action_mask"].argmax(-1))
        assert all(torch.is_tensor(value) for value in [*observation.values(), *info.values()])


def test_the_ppo_example_learns_and_plays_only_legal_moves(tmp_path):
    pytest.importorskip("sb3_contrib")
    example = Path(__file__).parents[2] / "examples" / "train_ppo.py"
    out = subprocess.check_output([sys.executable, example, "131072"], cwd=tmp_path, text=True)
    assert int(re.search(r"trained: won (\d+) of 2000", out)[1]) > 500
    assert not re.search("exception|illegal-move", out)
