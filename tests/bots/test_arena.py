"""The arena's limits, and what it makes of moves that are not what they should be."""

import pickle

import pytest

import yukonrules as yr
from yukonrules.bots import Ending, evaluate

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


def test_the_default_cap_leaves_room_for_every_pass_through_the_stock(monkeypatch):
    monkeypatch.setattr("yukonrules.bots._arena.is_stuck", lambda state: False)

    def deal_on(view):
        return yr.DEAL if yr.is_legal(view, yr.DEAL) else None

    patient = yr.CANBERRA.replace(stock=yr.Stock.to_waste(passes=100))
    record = record_of(deal_on, patient)
    assert (record.game.state.pass_number, record.game.state.stock) == (100, ())
    endless = record_of(deal_on, yr.TASMANIAN_PATIENCE)
    assert endless.ending is Ending.MOVE_CAP
    assert len(endless.game.moves) > 500 + 52 * 8  # Eight draws of three go through its stock.
