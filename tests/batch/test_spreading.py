"""Surveys and evaluations give the same wherever they run."""

import asyncio
import functools
import multiprocessing
import os
import signal
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from yukonrules import RUSSIAN, YUKON, HouseRule, YukonError, deal, observe
from yukonrules.bots import Ending, GreedyBot, RandomBot, evaluate
from yukonrules.solver import DealResult, Survey, Verdict, solve, survey

NUMBERS = [*range(30, 10, -1), 16, 10**30]


@pytest.fixture(scope="module")
def dask_client():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    options["scheduler_kwargs"] = {
        "dashboard": False,
        "dashboard_address": "127.0.0.1:0",
        "allowed_failures": 0,
    }
    with (
        distributed.LocalCluster(n_workers=2, **options) as cluster,
        cluster.get_client() as client,
    ):
        yield client


@pytest.fixture(params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "dask":
        yield request.getfixturevalue("dask_client").get_executor()
    elif request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
    else:
        with ThreadPoolExecutor(3) as pool:
            yield pool


@pytest.mark.slow
def test_results_are_the_same_on_any_executor(executor):
    limits = {"seconds": None, "max_nodes": 30}
    spread = survey(YUKON, NUMBERS, executor=executor, max_in_flight=5, **limits)
    assert spread == survey(YUKON, NUMBERS, **limits)
    report = evaluate(GreedyBot, YUKON, NUMBERS, seed=3, max_moves=8, executor=executor)
    assert report == evaluate(GreedyBot, YUKON, NUMBERS, seed=3, max_moves=8)
    assert [record.number for record in report.records] == NUMBERS


class Holding(Executor):
    """Keeps every call's future alive in Dask, as the traceback of an interrupted run does."""

    def __init__(self, client):
        self._client, self.held = client, []

    def submit(self, fn, *args):
        self.held.append(self._client.submit(fn, *args))
        return self._client.get_executor().submit(fn, *args)


def bot_that_reads(path, rng):
    raise LookupError(path.read_text())


def test_dask_never_answers_with_an_earlier_runs_results(dask_client, tmp_path):
    executor, path = Holding(dask_client), tmp_path / "weights"
    for weights in "old", "new":
        path.write_text(weights)
        bot = functools.partial(bot_that_reads, path)
        for record in evaluate(bot, YUKON, [1, 2], executor=executor).records:
            assert record.error.endswith(f"LookupError: {weights}\n")
        survey(YUKON, [1], seconds=None, max_nodes=1, executor=executor)
    assert len({future.key for future in executor.held}) == 6


class Killer(RandomBot):
    def choose(self, view):
        if view == observe(deal(YUKON, 3)):
            os._exit(1)
        return super().choose(view)


def test_on_dask_a_bot_that_kills_its_worker_loses_that_game_alone(dask_client):
    numbers, executor = range(1, 11), dask_client.get_executor()
    records = [*evaluate(Killer, YUKON, numbers, max_moves=2, executor=executor).records]
    unharmed = [*evaluate(RandomBot, YUKON, numbers, max_moves=2).records]
    killed, _ = records.pop(2), unharmed.pop(2)
    assert (killed.number, killed.ending, records) == (3, Ending.EXCEPTION, unharmed)
    assert "KilledWorker" in killed.error


def test_a_survey_goes_on_if_a_dask_worker_dies_just_after_a_deal(dask_client, monkeypatch):
    dask_client.wait_for_workers(2)
    gather, pids, killed = dask_client._gather, dask_client.run(os.getpid), []

    async def gather_and_kill(futures, *args, **kwargs):
        """A real death is seldom so well timed."""
        results = await gather(futures, *args, **kwargs)
        if not killed:
            holders = await dask_client.scheduler.who_has(keys=[futures[0].key])
            killed.append(pids[holders[futures[0].key][0]])
            os.kill(killed[0], getattr(signal, "SIGKILL", signal.SIGTERM))
            while futures[0].status == "finished":
                await asyncio.sleep(0)
        return results

    monkeypatch.setattr(dask_client, "_gather", gather_and_kill)
    limits, arrived = {"seconds": None, "max_nodes": 30}, []
    spreading = {"executor": dask_client.get_executor(), "max_in_flight": 1}
    result = survey(YUKON, NUMBERS, on_result=arrived.append, **spreading, **limits)
    assert (len(killed), len(arrived)) == (1, result.games)
    assert result == survey(YUKON, NUMBERS, **limits)


def unpacks_a_number(view, move):
    first, _ = 1
    return first


def test_on_dask_a_type_error_of_a_house_rule_is_still_raised(dask_client):
    variant = YUKON.replace(
        house_rules=[HouseRule(name="bad", allows=unpacks_a_number, message="No")]
    )
    with pytest.raises(TypeError, match="cannot unpack"):
        survey(variant, [1], seconds=1, executor=dask_client.get_executor())


def test_a_pool_that_stays_broken_raises_after_handing_over_what_was_finished():
    arrived = []
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
        pytest.raises(BrokenExecutor),
    ):
        evaluate(Killer, YUKON, range(1, 9), max_moves=2, executor=pool, on_result=arrived.append)
    assert [(record.number, record.error) for record in arrived] == [(1, None), (2, None)]


def test_the_work_in_flight_is_bounded():
    arrived, ahead = [], []

    def numbers():
        for number in range(1, 60):
            ahead.append(number - len(arrived))
            yield number

    with ThreadPoolExecutor(2) as pool:
        survey(
            RUSSIAN, numbers(), seconds=5, executor=pool, max_in_flight=4, on_result=arrived.append
        )
    assert (max(ahead), len(arrived)) == (4, 59)


def test_a_survey_gives_each_deals_verdict():
    result = survey(RUSSIAN, NUMBERS, seconds=None)
    verdicts = [solve(deal(RUSSIAN, number)).verdict for number in dict.fromkeys(NUMBERS)]
    assert [each.verdict for each in result.results] == verdicts
    assert (result.won, result.lost, result.undecided) == tuple(map(verdicts.count, Verdict))


def test_the_interval_takes_the_undecided_both_ways():
    verdicts = [Verdict.WINNABLE] * 50 + [Verdict.UNKNOWN] * 30 + [Verdict.UNWINNABLE] * 20
    interval = Survey([DealResult(n, verdict, 0) for n, verdict in enumerate(verdicts, 1)]).interval
    # Wilson's low end for 50 of 100, and his high end for 80.
    assert interval == pytest.approx((0.4038, 0.8666), abs=1e-4)
    assert Survey([]).interval == (0, 1)


def test_a_bad_number_is_refused():
    with pytest.raises(YukonError, match="deal number"):
        survey(RUSSIAN, range(3), seconds=1)
