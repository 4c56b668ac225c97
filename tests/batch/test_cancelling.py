"""A run whose work is cancelled raises, after handing over the results that it has."""

import functools
import multiprocessing
import threading
import time
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)

import pytest

from yukonrules import YUKON
from yukonrules.bots import RandomBot, evaluate
from yukonrules.solver import survey

POOLS = {
    "threads": lambda: ThreadPoolExecutor(1),
    "processes": lambda: ProcessPoolExecutor(1, multiprocessing.get_context("spawn")),
}
RUNS = {
    "survey": functools.partial(survey, YUKON, seconds=None, max_nodes=1),
    "evaluate": functools.partial(evaluate, RandomBot, YUKON, max_moves=1),
}


def in_the_background(run, *args, **kwargs):
    """Return a future of the run. If the run hangs, it fails its test and holds up no other."""
    outcome = Future()

    def work():
        try:
            outcome.set_result(run(*args, **kwargs))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return outcome


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


@pytest.mark.parametrize("pool", POOLS)
@pytest.mark.parametrize("from_on_result", [False, True])
def test_a_shutdown_that_cancels_the_waiting_deals_raises(pool, from_on_result, tmp_path):
    gate, submitted, arrived = tmp_path / "gate", threading.Event(), []

    def numbers():
        yield from range(1, 21)
        submitted.set()

    def on_result(record):
        arrived.append(record.number)
        executor.shutdown(wait=False, cancel_futures=True)

    with POOLS[pool]() as executor:
        # The first deal alone can finish. The others wait behind a task that holds the worker.
        def submit(fn, *args, submit=executor.submit):
            future = submit(fn, *args)
            submit(wait_for, gate)
            return future

        executor.submit = submit
        options = {"executor": executor, "on_result": on_result if from_on_result else None}
        outcome = in_the_background(RUNS["survey"], numbers(), **options)
        try:
            assert submitted.wait(60)
            if not from_on_result:
                executor.shutdown(wait=False, cancel_futures=True)
            assert isinstance(outcome.exception(60), CancelledError)
        finally:
            gate.touch()
    assert arrived == [1] * from_on_result


class Cancelling(Executor):
    """Runs each call at once, but leaves the second cancelled, as a third party might."""

    calls = 0

    def submit(self, fn, *args):
        self.calls += 1
        future = Future()
        if self.calls == 2:
            future.cancel()
        else:
            future.set_result(fn(*args))
        return future


@pytest.mark.parametrize("run", RUNS)
def test_one_cancelled_deal_raises_after_the_finished_ones_are_handed_over(run):
    arrived = []
    outcome = in_the_background(
        RUNS[run], [1, 2, 3, 4], executor=Cancelling(), on_result=arrived.append
    )
    assert isinstance(outcome.exception(60), CancelledError)
    assert [result.number for result in arrived] == [1, 3, 4]


@pytest.mark.parametrize("pool", POOLS)
def test_a_shutdown_between_two_deals_raises_after_the_finished_ones_are_handed_over(pool):
    def numbers():
        yield from (1, 2)
        executor.shutdown()
        yield 3

    arrived = []
    with POOLS[pool]() as executor, pytest.raises(RuntimeError, match="after shutdown"):
        RUNS["survey"](numbers(), executor=executor, on_result=arrived.append)
    assert [result.number for result in arrived] == [1, 2]
