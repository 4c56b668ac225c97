"""The arena's limits, and what it makes of moves that are not what they should be."""

import pickle

import pytest

import yukonrules as yr
from yukonrules.bots import Ending, evaluate, evaluate_batch

HUGE = 10**5000


class Scripted:
    def __init__(self, choose):
        self.choose = choose


def record_of(choose, variant=yr.YUKON, **options):
    (record,) = evaluate(lambda rng: Scripted(choose), variant, [1], **options).records
    return record


@pytest.mark.parametrize("name", ["seed", "max_moves", "max_in_flight"])
def test_a_huge_argument_gets_the_librarys_error(name):
    with pytest.raises(yr.YukonError, match=name):
        record_of(yr.hint, **{name: -HUGE})


def test_a_huge_limit_is_no_limit_and_a_huge_deal_is_refused():
    assert record_of(lambda view: None, max_moves=HUGE, max_in_flight=HUGE).error is None
    with pytest.raises(yr.YukonError, match="deal number"):
        evaluate(Scripted, yr.YUKON, [HUGE])


@pytest.mark.parametrize(("index", "count"), [(0, HUGE), (0, -HUGE), (HUGE, 1)], ids=range(3))
def test_a_move_with_a_huge_number_ends_its_game(index, count):
    record = record_of(lambda view: yr.Move(yr.Place.tableau(index), yr.Place.tableau(1), count))
    assert record.ending is Ending.ILLEGAL_MOVE
    assert len(record.error) < 200


def test_a_bots_own_kind_of_move_does_not_get_into_the_record():
    class Annotated(yr.Move):
        pass

    def choose(view):
        move = yr.legal_moves(view)[0]
        return Annotated(move.source, move.target, move.count)

    record = record_of(choose, max_moves=1)
    assert pickle.loads(pickle.dumps(record)).game.moves == (yr.legal_moves(record.game.start)[0],)
    assert record_of(lambda view: object.__new__(yr.Move)).ending is Ending.EXCEPTION


def test_a_summary_has_no_control_characters():
    def make_bot(rng):
        raise ValueError("\x1b[2J\x07")

    assert str(evaluate(make_bot, yr.YUKON, [1])).endswith("ValueError:  [2J ")


@pytest.mark.slow
@pytest.mark.parametrize("variant", [yr.YUKON, yr.QUADRUPLE_YUKON], ids=lambda v: v.name)
def test_evaluations_and_environments_stop_a_game_at_the_same_step(variant):
    gymnasium = pytest.importorskip("gymnasium")
    from yukonrules import gym

    def shuttle(view):
        """Prefer a move that can be played back, so that the game neither ends nor gets stuck."""
        moves = [move for move in yr.legal_moves(view) if not yr.reveals(view, move)]
        back = (m for m in moves if yr.is_legal(yr.apply(view, m), reverse(m)))
        return next(back, None) or yr.hint(view)

    def reverse(move):
        return yr.Move(move.target, move.source, move.count)

    def steps_until_truncated(env, action):
        env.reset(options={"deal": 1})
        return next(count for count in range(1, 9000) if env.step(action)[3])

    batch = evaluate_batch(lambda views: map(shuttle, views), variant, [1]).records[0]
    assert {
        len(record_of(shuttle, variant).game.moves),
        len(batch.game.moves),
        steps_until_truncated(gymnasium.make("Yukon-v2", variant=variant), 0),
        steps_until_truncated(gymnasium.make_vec("Yukon-v2", variant=variant), [0]),
        steps_until_truncated(gym.YukonVectorEnv(1, variant), [0]),
    } == {2000}
