"""Surveys and evaluations give the same wherever they run."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from yukonrules import RUSSIAN, YUKON, YukonError, deal
from yukonrules.bots import GreedyBot, evaluate
from yukonrules.solver import DealResult, Survey, Verdict, solve, survey

NUMBERS = [*range(30, 10, -1), 16, 10**30]


@pytest.fixture(params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "dask":
        distributed = pytest.importorskip("distributed")
        options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
        options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
        with (
            distributed.LocalCluster(n_workers=2, **options) as cluster,
            cluster.get_client() as client,
        ):
            yield client.get_executor()
    elif request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
    else:
        with ThreadPoolExecutor(3) as pool:
            yield pool


def test_results_are_the_same_on_any_executor(executor):
    limits = {"seconds": None, "max_nodes": 500}
    spread = survey(YUKON, NUMBERS, executor=executor, max_in_flight=5, **limits)
    assert spread == survey(YUKON, NUMBERS, **limits)
    report = evaluate(GreedyBot, YUKON, NUMBERS, seed=3, executor=executor)
    assert report == evaluate(GreedyBot, YUKON, NUMBERS, seed=3)
    assert [record.number for record in report.records] == NUMBERS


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
    verdicts = [solve(deal(RUSSIAN, number)).verdict for number in NUMBERS]
    assert [each.verdict for each in result.results] == verdicts
    assert (result.won, result.lost, result.undecided) == tuple(map(verdicts.count, Verdict))


def test_the_interval_takes_the_undecided_both_ways():
    verdicts = [Verdict.WINNABLE] * 50 + [Verdict.UNKNOWN] * 30 + [Verdict.UNWINNABLE] * 20
    interval = Survey([DealResult(1, verdict, 0) for verdict in verdicts]).interval
    # Wilson's low end for 50 of 100, and his high end for 80.
    assert interval == pytest.approx((0.4038, 0.8666), abs=1e-4)
    assert Survey([]).interval == (0, 1)


def test_a_bad_number_is_refused():
    with pytest.raises(YukonError, match="deal number"):
        survey(RUSSIAN, range(3), seconds=1)
