"""Rules that raise, answer wrongly, take long, or call the library."""

import functools
import itertools
import random
import threading
import traceback
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from unittest import mock

import pytest
from ruled import ONE_CARD, SHARP_RULES, allowed, rule, single_cards, with_rules

import yukonrules as yr
from yukonrules import bots, solver
from yukonrules.solver import _budget

PLAIN = yr.deal(yr.YUKON_CELLS, 12)
MOVE = yr.legal_moves(PLAIN)[0]


def searcher(rng):
    return bots.SearchBot(rng, effort=0.02)


def played(state):
    return yr.Game.new(state.variant, 12).play(MOVE)


def reload(write, read, state):
    lenient = rule(lambda view, move: True, state.variant.house_rules[0].name)
    return read(write(played(with_rules(state, lenient))), house_rules=state.variant.house_rules)


CALLS = {
    "legal_moves": yr.legal_moves,
    "apply": lambda state: yr.apply(state, MOVE),
    "parse_move": lambda state: yr.parse_move(state, "1>C"),
    "hint": yr.hint,
    "solve": lambda state: solver.solve(state, max_nodes=60).moves,
    "survey": lambda state: solver.survey(state.variant, [12], seconds=None, max_nodes=60),
    "playouts": lambda state: bots.playouts(state, random.Random(0), 2),
    "evaluate": lambda state: bots.evaluate(searcher, state.variant, [12], max_moves=2).wins,
    "evaluate_batch": lambda state: (
        bots.evaluate_batch(
            lambda views: [yr.hint(view) for view in views], state.variant, [12, 13], max_moves=2
        ).wins
    ),
    "from_json": lambda state: reload(yr.to_json, yr.from_json, state).moves,
    "from_code": lambda state: reload(yr.to_code, yr.from_code, state).moves,
}
ERRORS = [
    *(StopIteration(), KeyboardInterrupt(), AttributeError("mine"), yr.YukonError("mine")),
    *(yr.ParseError("mine"), yr.IllegalMoveError(MOVE, yr.Reason.FACE_DOWN)),
]


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_rules_exception_reaches_the_caller_and_spoils_nothing(call):
    def faulty(view, move):
        if next(turns) == last_turn:
            raise error.with_traceback(None)
        return True

    state, turns, last_turn = with_rules(PLAIN, rule(faulty)), itertools.count(), -1
    expected, asked = call(state), next(turns)
    for index, error in enumerate(ERRORS):
        turns, last_turn = itertools.count(), (asked - 1) * index // (len(ERRORS) - 1)
        with pytest.raises(type(error)) as raised:
            call(state)
        assert raised.value is error
        assert traceback.extract_tb(error.__traceback__)[-1].name == "faulty"
    assert call(state) == expected


@pytest.mark.parametrize("answer", [None, 0, 1, "yes", []])
@pytest.mark.parametrize("name", ["legal_moves", "apply", "evaluate"])
def test_an_answer_that_is_no_bool_names_the_rule(name, answer):
    state = with_rules(PLAIN, rule(lambda view, move: answer, "forgetful"))
    with pytest.raises(TypeError, match="the house rule 'forgetful' must return True or False, no"):
        CALLS[name](state)


@pytest.mark.parametrize("variant", [yr.YUKON_CELLS, yr.QUADRUPLE_YUKON], ids=lambda v: v.name)
def test_the_time_limit_is_looked_at_after_each_position(variant):
    """Each position takes a second, on a clock of the test's own."""
    views = set()
    state = with_rules(yr.deal(variant, 1), rule(lambda view, _: not views.add(view), "slow"))
    with mock.patch.object(_budget, "time", mock.Mock(monotonic=lambda: len(views))):
        assert solver.solve(state, seconds=5).verdict is solver.Verdict.UNKNOWN
    assert len(views) == 5


def test_threads_may_share_a_rule_that_calls_the_library():
    def as_good_as_a_hint(view, move):
        return move != yr.hint(view)

    rules, start = [SHARP_RULES[4], rule(as_good_as_a_hint)], threading.Barrier(4)

    def play(number):
        start.wait()
        plain, state = yr.deal(yr.YUKON, number), with_rules(yr.deal(yr.YUKON, number), *rules)
        for _ in range(3):
            moves = yr.legal_moves(state)
            assert [*moves] == allowed(plain, rules)
            if moves:
                plain, state = yr.apply(plain, moves[0]), yr.apply(state, moves[0])

    with ThreadPoolExecutor(4) as threads:
        [*threads.map(play, range(1, 5))]


@pytest.mark.slow
def test_a_worker_process_gets_a_rule_or_the_error_names_it():
    def with_function(allows):
        return yr.YUKON_CELLS.replace(house_rules=[rule(allows, "mine")])

    survey = functools.partial(solver.survey, numbers=[1, 2], seconds=None, max_nodes=50)
    evaluate = functools.partial(bots.evaluate, bots.RandomBot, numbers=[1, 2], max_moves=5)
    nameless, partly = (
        with_function(lambda *_: True),
        with_function(functools.partial(single_cards)),
    )
    with ProcessPoolExecutor(1) as processes, ThreadPoolExecutor(1) as threads:
        for run in survey, evaluate:
            with pytest.raises(yr.YukonError, match="house rule 'mine' cannot be pickled"):
                run(nameless, executor=processes)
            assert run(nameless, executor=threads) == run(nameless)
        assert survey(partly, executor=processes) == survey(with_function(ONE_CARD.allows))
        assert bots.compare(evaluate(partly, executor=processes), evaluate(partly)).neither == 2
