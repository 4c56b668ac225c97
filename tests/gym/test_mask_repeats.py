"""The masking of repeats, held against a plain list of the states of an episode."""

import pickle
import random

import pytest
from mixes import small_mix
from positions import small_position

import yukonrules as yr

pytest.importorskip("gymnasium")

from yukonrules.gym import EpisodeStatus, YukonEnv, action_mask, action_to_move, move_to_action

CORNERED = EpisodeStatus.CORNERED


def started(state):
    env = YukonEnv(state.variant)
    return env, env.reset(options={"state": state})[1]


def check_an_episode(state, steps):
    """Return how many actions were masked as repeats."""
    (env, info), visited, rng, repeats = started(state), {state}, random.Random(0), 0
    for _ in range(steps):
        legal = action_mask(state).nonzero()[0].tolist()
        after = {action: yr.apply(state, action_to_move(state, action)) for action in legal}
        fresh = [action for action in legal if after[action] not in visited]
        assert info["action_mask"].nonzero()[0].tolist() == (fresh or [0])
        assert (info["status"] == CORNERED) == bool(legal and not fresh and not yr.is_stuck(state))
        if not fresh:
            break
        if stale := [action for action in legal if action not in fresh]:
            repeats += len(stale)
            assert env.step(rng.choice(stale))[-1]["masked"]
        action = rng.choice(fresh)
        info, state = env.step(action)[-1], after[action]
        visited.add(state)
        assert env.game.state == state
    return repeats


def test_just_the_repeats_are_masked_in_every_variant():
    assert sum(check_an_episode(yr.deal(variant, 1), 12) for variant in yr.FAMILY.values()) > 40


@pytest.mark.slow
@pytest.mark.parametrize("make", [small_position, small_mix])
def test_just_the_repeats_are_masked_in_endgames_under_odd_rules(make):
    assert sum(check_an_episode(make(seed), 15) for seed in range(40)) > 100


def test_a_pass_through_an_endless_stock_that_changes_nothing_is_a_repeat():
    state = yr.deal(yr.TASMANIAN_PATIENCE, 1)
    env, _ = started(state)
    deal = move_to_action(state, yr.DEAL)
    assert [env.step(deal)[-1]["masked"] for _ in range(8)] == [False] * 8
    assert env.game.state.stock_seen  # The next deal would bring back the first position.
    assert yr.apply(env.game.state, yr.DEAL) == state
    assert env.step(deal)[-1]["masked"]


def test_a_game_with_only_repeats_terminates_and_its_copies_know_that():
    env, info = started(yr.deal(yr.ALASKA, 1905))
    action = env.step(info["action_mask"].argmax())[-1]["action_mask"].argmax()
    for twin in pickle.loads(pickle.dumps(env)), env:
        *_, terminated, truncated, info = twin.step(action)
        assert (terminated, truncated, info["status"]) == (True, False, CORNERED)
    state = env.game.state
    assert not yr.is_stuck(state)
    for twin in pickle.loads(pickle.dumps(env)), env:
        assert twin.action_masks().nonzero()[0].tolist() == [0]
        _, reward, terminated, _, info = twin.step(0)
        assert (reward, terminated, info["status"], twin.game.state) == (0, True, CORNERED, state)
    info = env.reset(options={"state": state})[1]  # A new episode has no past.
    assert info["action_mask"].tolist() == [*action_mask(state)]
    assert info["status"] == EpisodeStatus.PLAYING
