"""What surveys and evaluations share: running many deals, and the interval of a rate."""

import concurrent.futures
import math
import os
import pickle
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from queue import SimpleQueue
from traceback import walk_tb
from typing import Generic, TypeVar

from yukonrules._model.arguments import sequence, wrong_type
from yukonrules._model.errors import YukonError
from yukonrules._model.house_rule import raised_by_a_rule
from yukonrules._model.limits import at_least
from yukonrules._model.variant import Variant
from yukonrules._rules import deal_number

R = TypeVar("R")

Z_95 = 1.959963984540054


def spread(
    task: Callable[[int, int], R],
    numbers: Iterable[int],
    executor: Executor | None,
    max_in_flight: int | None,
    on_result: Callable[[R], object] | None,
    if_worker_dies: Callable[[int, BaseException], R] | None = None,
) -> tuple[R, ...]:
    """Return ``task(place, number)`` for each deal, in order, whatever order they finish in.

    A deal that kills its worker has the result ``if_worker_dies(number, error)``. Without that
    function, or if the executor takes no more work, the executor's error is raised. If a deal is
    cancelled, CancelledError is. Either way ``on_result`` first gets every finished result.
    """
    if max_in_flight is None:
        max_in_flight = max(32, 4 * (os.cpu_count() or 1))
    max_in_flight = at_least(1, max_in_flight, "max_in_flight")
    if executor is not None and not isinstance(executor, Executor):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)
    if on_result is not None and not callable(on_result):
        raise wrong_type("on_result", "a function", on_result)
    results: dict[int, R] = {}

    def keep(place: int, result: R) -> None:
        results[place] = result
        if on_result is not None:
            on_result(result)

    deals = enumerate(map(deal_number, sequence(numbers, "numbers")))
    if executor is None:
        for place, number in deals:
            keep(place, task(place, number))
    else:
        _Dispatcher(task, executor, keep, if_worker_dies).run(deals, max_in_flight)
    return tuple(results[place] for place in range(len(results)))


def check_can_send(executor: object, variant: Variant) -> None:
    """Other executors may need no pickle, as threads do, or pickle more, as Dask does."""
    if variant.house_rules and isinstance(executor, concurrent.futures.ProcessPoolExecutor):
        check_pickles(variant)


def check_pickles(variant: Variant) -> None:
    for rule in variant.house_rules:
        try:
            pickle.dumps(rule)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise YukonError(
                f"the house rule {rule.name!r} cannot be pickled for a worker process: define its "
                f"function with def, at the top level of a module ({error})"
            ) from error


class _Dispatcher(Generic[R]):
    def __init__(
        self,
        task: Callable[[int, int], R],
        executor: Executor,
        keep: Callable[[int, R], None],
        if_worker_dies: Callable[[int, BaseException], R] | None,
    ) -> None:
        self._task, self._executor = task, executor
        self._keep, self._if_worker_dies = keep, if_worker_dies
        self._in_flight: dict[Future[R], tuple[int, int]] = {}
        # Filled by callbacks. concurrent.futures.wait() never sees a future that a shutdown
        # has cancelled.
        self._done: SimpleQueue[Future[R]] = SimpleQueue()
        # Deals that were lost with a worker, perhaps through the fault of another.
        self._suspects: list[tuple[int, int]] = []

    def run(self, deals: Iterable[tuple[int, int]], max_in_flight: int) -> None:
        try:
            for deal in deals:
                self._submit(deal)
                if len(self._in_flight) >= max_in_flight:
                    self._collect()
            while self._in_flight:
                self._collect()
            for deal in sorted(self._suspects):
                self._submit(deal)
                while self._in_flight:
                    self._collect(alone=True)
        finally:
            for future in self._in_flight:
                future.cancel()

    def _submit(self, deal: tuple[int, int]) -> None:
        (place, number), nonce = deal, os.urandom(16).hex()
        try:
            future = self._executor.submit(_run_deal, self._task, place, number, nonce)
        except RuntimeError:  # The executor is broken, or has been shut down.
            self._collect(wait=False)
            raise
        self._in_flight[future] = deal
        future.add_done_callback(self._done.put)

    def _collect(self, *, wait: bool = True, alone: bool = False) -> None:
        """Take every future that is done. Failures come last, so that no result is lost."""
        failed = []
        while wait or not self._done.empty():
            future, wait = self._done.get(), False
            if future.cancelled() or future.exception() is not None:
                failed.append(future)
            else:
                self._keep(self._in_flight.pop(future)[0], future.result())
        for future in sorted(failed, key=lambda f: (f.cancelled(), self._in_flight[f])):
            place, number = self._in_flight.pop(future)
            error = future.exception()  # This raises if the future was cancelled.
            if _is_lost_result(error):
                self._submit((place, number))
            elif _is_shared_death(error) and not alone:
                self._suspects.append((place, number))
            elif error is not None and _is_death(error) and self._if_worker_dies:
                self._keep(place, self._if_worker_dies(number, error))
            else:
                future.result()


def _run_deal(task: Callable[[int, int], R], place: int, number: int, _nonce: str) -> R:
    """The nonce makes each call unlike any other. Dask answers an equal call from memory."""
    return task(place, number)


def _is_death(error: BaseException) -> bool:
    is_own_death = isinstance(error, ChildProcessError) and not raised_by_a_rule(error)
    return is_own_death or _is_shared_death(error)


def _is_shared_death(error: BaseException | None) -> bool:
    """These fail every task that a dead worker held. Dask's has no base that we could import."""
    return isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker"


def _is_lost_result(error: BaseException | None) -> bool:
    """If a worker dies just after its task, Dask's executor takes the result for an exception."""
    if not isinstance(error, TypeError):
        return False
    modules = [frame.f_globals.get("__name__") for frame, _ in walk_tb(error.__traceback__)]
    return modules[-1:] == ["distributed.cfexecutor"] and "cannot unpack" in str(error)


def wilson(successes: float, trials: float) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a proportion."""
    z_squared = Z_95**2
    if not trials:
        return 0.0, 1.0
    centre = (successes + z_squared / 2) / (trials + z_squared)
    spread = successes * (trials - successes) / trials + z_squared / 4
    radius = Z_95 * math.sqrt(spread) / (trials + z_squared)
    return centre - radius if successes else 0.0, centre + radius if successes < trials else 1.0
