import copy
import random

import pytest
from ruled import allowed, random_rules, replayed, rule, with_rules

import yukonrules as yr

gymnasium = pytest.importorskip("gymnasium")
gym = pytest.importorskip("yukonrules.gym")


@pytest.mark.parametrize("plain", [yr.YUKON_CELLS, yr.RUSSIAN, yr.CANBERRA], ids=lambda v: v.name)
def test_the_mask_and_the_status_follow_the_rules(plain):
    rules, rng = random_rules(1), random.Random(0)
    env = gym.YukonEnv(plain.replace(house_rules=rules), mask_repeats=False)
    _, info = env.reset(seed=1)
    for _ in range(120):
        state, unmasked = env.game.state, info["action_mask"].nonzero()[0].tolist()
        bare = with_rules(state)
        assert set(unmasked) == {gym.move_to_action(bare, move) for move in allowed(bare, rules)}
        assert unmasked == gym.action_masks([state])[0].nonzero()[0].tolist()
        for action in set(gym.action_mask(bare).nonzero()[0].tolist()).difference(unmasked):
            assert gym.action_to_move(state, action) is None
            assert env.step(action)[-1]["masked"]
        *_, is_over, _, info = env.step(rng.choice(unmasked))
        assert is_over == (yr.is_stuck(env.game.state) or info["is_success"])
        if is_over:
            replayed(env.game.start, env.game.moves)
            _, info = env.reset()


def test_a_move_whose_way_back_is_forbidden_can_leave_a_game_stuck():
    """JS may go home only from QH. It may move to QD, but not back. KC can shuttle."""
    board = "Foundations: C-Q D-J H-J S-T\n<KH> QH JS\n<KS> <KD> <QS> QD\nKC\n:"
    plain = yr.YUKON.replace(layout=yr.Layout.from_counts([0] * 4, [13] * 4))
    moves = {*map(yr.Move.parse, ["1>F4", "1>2", "3>4", "4>3"])}
    only_these = rule(lambda view, move: move in moves, "only these")
    state = with_rules(yr.parse_board(board, plain), only_these)
    env = gym.YukonEnv(state.variant, mask_repeats=False)
    assert env.reset(options={"state": state})[1]["status"] == gym.EpisodeStatus.PLAYING
    info = env.step(gym.move_to_action(state, yr.Move.parse("1>2")))[-1]
    assert info["status"] == gym.EpisodeStatus.STUCK


def test_a_reset_in_which_a_rule_raises_leaves_no_game():
    env = gym.YukonEnv(yr.YUKON.replace(house_rules=[rule(lambda view, move: 1 / 0, "faulty")]))
    with pytest.raises(ZeroDivisionError):
        env.reset(options={"deal": 1})
    with pytest.raises(gymnasium.error.ResetNeeded):
        copy.deepcopy(env).step(29)


def test_a_step_in_which_a_rule_raises_is_not_played():
    def faulty(view, move):
        if is_broken and view != start:
            raise ZeroDivisionError
        return True

    is_broken, start = True, yr.observe(yr.deal(yr.YUKON_KINGS, 1))
    variant = yr.YUKON_KINGS.replace(house_rules=[rule(faulty)])
    env, vector = gym.YukonEnv(variant), gym.YukonVectorEnv(2, variant)
    for each, action in (env, 29), (vector, [29, 29]):
        each.reset(options={"deal": 1})
        with pytest.raises(ZeroDivisionError):
            each.step(action)
    is_broken = False
    assert (env.game.moves, env.view) == ((), yr.observe(env.game.start))
    assert not env.step(29)[-1]["masked"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        vector.step([29, 29])
    vector.reset(options={"deal": 1})
    assert not vector.step([29, 29])[-1]["masked"].any()
