"""The masking of repeats, held against a plain list of the views of an episode."""

import pickle
import random

import pytest
from mixes import small_mix
from positions import small_position

import yukonrules as yr

pytest.importorskip("gymnasium")

from yukonrules.bots import evaluate_batch
from yukonrules.gym import (
    EpisodeStatus,
    YukonEnv,
    action_mask,
    action_masks,
    action_to_move,
    move_to_action,
)

CORNERED = EpisodeStatus.CORNERED


def started(state):
    env = YukonEnv(state.variant)
    return env, env.reset(options={"state": state})[1]


def check_an_episode(state, steps):
    """Return how many actions were masked as repeats."""
    (env, info), rng, repeats = started(state), random.Random(0), 0
    visited = {yr.observe(state)}
    for _ in range(steps):
        legal = action_mask(state).nonzero()[0].tolist()
        after = {action: yr.apply(state, action_to_move(state, action)) for action in legal}
        fresh = [action for action in legal if yr.observe(after[action]) not in visited]
        assert info["action_mask"].nonzero()[0].tolist() == (fresh or [0])
        assert (info["status"] == CORNERED) == bool(legal and not fresh and not yr.is_stuck(state))
        if not fresh:
            break
        if stale := [action for action in legal if action not in fresh]:
            repeats += len(stale)
            assert env.step(rng.choice(stale))[-1]["masked"]
        action = rng.choice(fresh)
        info, state = env.step(action)[-1], after[action]
        visited.add(yr.observe(state))
        assert env.game.state == state
    return repeats


def test_just_the_repeats_are_masked_in_every_variant():
    assert sum(check_an_episode(yr.deal(variant, 1), 12) for variant in yr.FAMILY.values()) > 40


@pytest.mark.slow
@pytest.mark.parametrize("make", [small_position, small_mix])
def test_just_the_repeats_are_masked_in_endgames_under_odd_rules(make):
    assert sum(check_an_episode(make(seed), 15) for seed in range(40)) > 100


@pytest.mark.parametrize(
    "name", ["yukon-kings", "tasmanian-patience", "yukon-cells", "double-yukon"]
)
def test_an_evaluation_has_the_masks_and_the_endings_of_the_environment(name):
    variant, rng, masks = yr.get_variant(name), random.Random(0), []

    def choose_many(views, moves):
        masks.extend(action_masks(views, moves))
        return [action_to_move(views[0], rng.choice(masks[-1].nonzero()[0]))]

    report = evaluate_batch(
        choose_many, variant, range(1, 6), batch=1, max_moves=150, mask_repeats=True
    )
    for record in report.records:
        env, info = started(record.game.start)
        for move in record.game.moves:
            assert info["action_mask"].tolist() == masks.pop(0).tolist()
            info = env.step(move_to_action(env.game.state, move))[-1]
        assert EpisodeStatus(info["status"]).name == record.ending.name.replace(
            "MOVE_CAP", "PLAYING"
        )
    assert not masks


def test_masks_need_moves_for_each_position():
    state = yr.deal(yr.YUKON_KINGS, 1)
    with pytest.raises(yr.YukonError, match="2 positions, but moves for 1"):
        action_masks([state, state], [yr.legal_moves(state)])
    with pytest.raises(TypeError, match="a position's moves"):
        action_masks([state], yr.legal_moves(state)[:1])


def test_a_pass_through_an_endless_stock_is_a_repeat_only_if_it_shows_nothing_new():
    state = yr.deal(yr.TASMANIAN_PATIENCE, 1)
    env, _ = started(state)
    deal = move_to_action(state, yr.DEAL)
    assert [env.step(deal)[-1]["masked"] for _ in range(8)] == [False] * 8
    assert env.game.state.stock_seen  # The next deal would bring back the first position.
    assert yr.apply(env.game.state, yr.DEAL) == state
    assert [env.step(deal)[-1]["masked"] for _ in range(8)] == [False] * 7 + [True]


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
