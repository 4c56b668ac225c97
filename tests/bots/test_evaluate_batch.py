"""The arena for many games at once, held against the one that plays them in turn."""

import zlib

import pytest
from mixes import any_mix
from recordings import won_game

import yukonrules as yr
from yukonrules.bots import Ending, evaluate, evaluate_batch

DEALS = range(1, 9)


class Bot:
    def __init__(self, choose):
        self.choose = choose


def noise(view):
    return zlib.crc32(repr(view).encode())


def any_move(view):
    moves = yr.legal_moves(view)
    return moves[noise(view) % len(moves)]


def erratic_move(view):
    match noise(view) % 60:
        case 0:
            return None
        case 1:
            return yr.DEAL
        case 2:
            return "2:5>6"
    return any_move(view)


def for_many(choose):
    return lambda views: [*map(choose, views)]


def both_reports(choose, variant, numbers, batch, **options):
    return (
        evaluate_batch(for_many(choose), variant, iter(numbers), batch=batch, **options),
        evaluate(lambda rng: Bot(choose), variant, numbers, **options),
    )


@pytest.mark.slow
def test_the_report_is_that_of_evaluate_in_every_variant():
    for variant in [*yr.FAMILY.values(), *map(any_mix, range(5))]:
        ours, theirs = both_reports(any_move, variant, [2, 1, 2], 2, max_moves=4)
        assert ours == theirs


@pytest.mark.parametrize("batch", [1, 7, 10**30])
def test_games_end_as_in_evaluate_whatever_the_batch(batch):
    ours, theirs = both_reports(erratic_move, yr.ALASKA, range(1, 41), batch, max_moves=15)
    assert ours == theirs
    missing = {ending for ending, count in ours.endings.items() if not count}
    assert missing == {Ending.WON, Ending.CORNERED, Ending.EXCEPTION}


def test_a_win_with_the_last_move_allowed_is_a_win():
    game = won_game("yukon")
    state, moves = game.start, {}
    for move in game.moves:
        moves[yr.observe(state)], state = move, yr.apply(state, move)
    cap = len(both_reports(moves.get, state.variant, [game.number], 2)[0].records[0].game.moves)
    ours, theirs = both_reports(moves.get, state.variant, [game.number], 2, max_moves=cap)
    assert ours == theirs
    assert ours.wins == 1


def test_the_default_cap_is_that_of_evaluate():
    ours, theirs = both_reports(lambda view: yr.legal_moves(view)[-1], yr.YUKON_CELLS, [1], 2)
    assert ours == theirs
    assert len(ours.records[0].game.moves) == 2000


def test_each_call_has_the_games_in_progress_in_order():
    starts, calls = [yr.observe(yr.deal(yr.YUKON, number)) for number in (1, 2, 3, 4)], []

    def resign_the_second(views):
        calls.append([*views])
        moves = [None if view == starts[1] else any_move(view) for view in views]
        views.clear()  # The list is the player's own.
        return iter(moves)

    report = evaluate_batch(resign_the_second, yr.YUKON, [1, 2, 3, 4], batch=3, max_moves=2)
    first, _, third, fourth = (
        yr.observe(yr.apply(record.game.start, any_move(start)))
        for record, start in zip(report.records, starts, strict=True)
    )
    assert calls == [starts[:3], [first, third, starts[3]], [fourth]]


def test_the_player_is_not_asked_when_no_game_is_in_progress():
    assert evaluate_batch(pytest.fail, yr.YUKON, []).games == 0
    assert evaluate_batch(pytest.fail, yr.YUKON, [1], max_moves=0).endings[Ending.MOVE_CAP] == 1


@pytest.mark.parametrize("batch", [1, 4])
@pytest.mark.parametrize("collect", [list, iter])
@pytest.mark.parametrize("fault", [KeyError, SystemExit])
def test_an_exception_ends_only_the_games_that_raise_it(fault, collect, batch):
    def choose(view):
        if noise(view) % 9 == 0:
            raise fault("no idea")
        return any_move(view)

    ours = evaluate_batch(
        lambda views: collect(map(choose, views)), yr.YUKON, DEALS, batch=batch, max_moves=5
    )
    theirs = evaluate(lambda rng: Bot(choose), yr.YUKON, DEALS, max_moves=5)
    assert [(r.ending, r.game) for r in ours.records] == [
        (r.ending, r.game) for r in theirs.records
    ]
    assert 0 < ours.endings[Ending.EXCEPTION] < len(DEALS)
    assert str(ours) == str(theirs)


def test_an_exception_that_no_single_view_causes_is_raised():
    def choose_many(views):
        if len(views) > 1:
            raise MemoryError
        return [None]

    with pytest.raises(MemoryError, match="for 8 views, but for none alone"):
        evaluate_batch(choose_many, yr.YUKON, DEALS)


def test_ctrl_c_stops_it_at_once():
    calls = []

    def choose_many(views):
        calls.append(len(views))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        evaluate_batch(choose_many, yr.YUKON, DEALS)
    assert calls == [8]


@pytest.mark.parametrize(
    ("answers", "error", "message"),
    [
        ([None] * 7, yr.YukonError, "got 8, and answered 7"),
        (iter(lambda: None, 1), yr.YukonError, "got 8, and answered more"),
        (None, TypeError, "iterable of moves, not NoneType"),
        ("resigned", TypeError, "iterable of moves, not str"),
    ],
)
def test_anything_but_an_answer_for_each_view_is_refused(answers, error, message):
    with pytest.raises(error, match=message):
        evaluate_batch(lambda views: answers, yr.YUKON, DEALS)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("choose_many", None, TypeError),
        ("variant", "yukon", TypeError),
        ("numbers", 5, TypeError),
        ("numbers", [0], yr.YukonError),
        ("batch", 0, yr.YukonError),
        ("batch", 2.0, TypeError),
        ("max_moves", -1, yr.YukonError),
    ],
)
def test_a_bad_argument_is_named(name, value, error):
    arguments = {"choose_many": for_many(any_move), "variant": yr.YUKON, "numbers": [1]}
    with pytest.raises(error, match=name.removesuffix("s")):
        evaluate_batch(**arguments | {name: value})
