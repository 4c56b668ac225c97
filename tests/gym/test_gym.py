import copy
import json
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from mixes import all_states as states
from positions import deck_of, reshuffled
from recordings import DATA, won_game

import yukonrules as yr

gymnasium = pytest.importorskip("gymnasium")

import numpy as np  # noqa: E402
from episodes import digest_of_episodes  # noqa: E402
from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

from yukonrules.gym import (  # noqa: E402
    EpisodeStatus,
    YukonEnv,
    action_mask,
    action_to_move,
    move_to_action,
    observation_of,
)

ID = "yukonrules.gym:Yukon-v2"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", yr.FAMILY)
def test_every_variant_passes_gymnasiums_checks_and_plays_at_random(name):
    check_env(gymnasium.make(ID, variant=name).unwrapped, skip_render_check=True)
    env = gymnasium.make(ID, variant=name, render_mode="ansi", mask_repeats=False).unwrapped
    check_env(env, skip_render_check=name != "yukon")
    env.action_space.seed(0)
    observation, info = env.reset(seed=1)
    for _ in range(40):
        assert observation in env.observation_space
        assert (info["action_mask"].dtype, env.action_masks().dtype) == (np.int8, np.bool_)
        assert np.array_equal(info["action_mask"], action_mask(env.view))
        assert data_equivalence(observation, observation_of(env.game.state))
        observation, _, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not info["masked"]
        assert terminated == yr.is_stuck(env.view)
        if terminated:
            observation, info = env.reset()


@pytest.mark.parametrize(
    ("name", "digest"), json.loads((DATA / "episodes.json").read_text()).items()
)
def test_with_repeats_a_seed_gives_the_recorded_episodes(name, digest):
    assert digest_of_episodes(ID, name, mask_repeats=False) == digest


@given(states.filter(lambda state: len(yr.legal_moves(state)) < 150))
def test_each_distinct_move_has_an_action_of_its_own(state):
    space = YukonEnv(state.variant).action_space
    unmasked = {move_to_action(state, move) for move in yr.legal_moves(state)}
    assert set(action_mask(state).nonzero()[0]) == unmasked
    assert all(action_to_move(state, n) is None for n in set(range(0, space.n, 37)) - unmasked)
    for move in yr.distinct_moves(state):
        action = move_to_action(state, move)
        assert action in space
        assert action_to_move(yr.observe(state), action) == move


@given(states)
def test_each_row_of_an_observation_says_where_a_seen_card_lies(state):
    def shown(card):
        return 4 * (card.rank - 1) + "CDHS".index(card.suit.value) + 1

    view, rows = yr.observe(state), []
    for place in state.variant.places:
        pile = view.pile(place)
        is_stock = place.area is yr.Area.STOCK
        seen, hidden = ([*filter(None, view.stock)], 0) if is_stock else (pile.face_up, pile.hidden)
        for height, card in enumerate(seen):
            beneath = shown(seen[height - 1]) if height else 53 * bool(hidden)
            area, above = list(yr.Area).index(place.area) + 1, len(seen) - height - 1
            rows.append([shown(card), area, place.index, beneath, min(above, 127), hidden])
    rows += [[shown(card), 0, 0, 0, 0, 0] for card in view.unseen]
    observation = observation_of(state)
    cards = zip(deck_of(state.variant), observation["cards"].tolist(), strict=True)
    assert sorted([shown(card), *rest] for card, rest in cards) == sorted(rows)
    assert data_equivalence(observation, observation_of(reshuffled(state)))


def test_episodes_can_be_limited_to_some_deals_or_start_in_mid_game():
    env = YukonEnv(deals=[3, 10**30])
    assert {env.reset(seed=seed) and env.game.number for seed in range(20)} == {3, 10**30}
    huge = YukonEnv(deals=range(10**20, 10**39))
    huge.reset()
    assert huge.game.number >= 10**20
    state = won_game("yukon").undo().state
    env = YukonEnv(state.variant)
    env.reset(options={"state": state})
    assert env.step(move_to_action(state, yr.hint(state)))[1:3] == (1 + 1 / 52, True)
    with pytest.raises(yr.YukonError, match="not one of this environment's"):
        env.reset(options={"state": yr.deal(yr.RUSSIAN, 1)})


def test_gymnasiums_own_step_limit_holds_and_pictures_are_arrays():
    env = gymnasium.make(ID, max_episode_steps=520, render_mode="rgb_array")
    assert not hasattr(env.unwrapped, "game")
    for twin in env, gymnasium.make(env.spec):
        masked = twin.reset(options={"deal": 1})[1]["action_mask"].argmin()
        assert [twin.step(masked)[3] for _ in range(520)] == [False] * 519 + [True]
    assert env.render().shape[2] == 3


def test_an_environment_can_be_copied_in_mid_game():
    env = copy.deepcopy(YukonEnv())
    env.reset(seed=1)
    env.step(env.action_masks().argmax())
    for twin in copy.deepcopy(env), pickle.loads(pickle.dumps(env)):
        action = twin.action_masks().argmax()
        assert twin.step(action)[1:4] == copy.deepcopy(env).step(action)[1:4]
        assert twin.game.undo().moves == env.game.moves != ()


@pytest.mark.parametrize("name", ["yukon", "double-yukon", "yukon-no-foundations"])
def test_a_recorded_win_terminates_with_its_reward(name):
    game = won_game(name)
    env = YukonEnv(game.start.variant, mask_repeats=False)
    env.reset(options={"deal": game.number})
    steps = [env.step(move_to_action(env.view, move)) for move in game.moves]
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    progress = game.state.cards_home + sum(pile.hidden for pile in game.start.tableau)
    assert sum(step[1] for step in steps) == pytest.approx(
        1 + progress / 52 / game.start.variant.decks
    )
    assert [step[4]["is_success"] for step in steps] == [step[2] for step in steps]
    assert steps[-1][4]["status"] == EpisodeStatus.WON


def test_a_masked_action_changes_nothing_but_counts_toward_the_limit():
    env = gymnasium.make(ID, max_episode_steps=2)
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
    assert (info["action_mask"].sum(), env.step(0)[2]) == (1, True)
    assert info["status"] == EpisodeStatus.LOST
    assert all(env.reset(seed=seed)[1]["status"] == EpisodeStatus.PLAYING for seed in range(100))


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
        envs = gymnasium.make_vec(ID, 2, vectorization_mode=mode, max_episode_steps=10)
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
