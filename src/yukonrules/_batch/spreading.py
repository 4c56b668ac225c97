"""Running one function on many deals, here or on an executor."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import TypeVar

from yukonrules._model.arguments import integer, sequence, wrong_type
from yukonrules._model.errors import YukonError
from yukonrules._rules.dealing import deal_number

R = TypeVar("R")


def spread(
    task: Callable[[int, int], R],
    numbers: Iterable[int],
    executor: Executor | None,
    max_in_flight: int | None,
    on_result: Callable[[R], object] | None,
) -> tuple[R, ...]:
    """Return ``task(place, number)`` for each deal, in order, whatever order they finish in."""
    if max_in_flight is None:
        max_in_flight = max(32, 4 * (os.cpu_count() or 1))
    if integer(max_in_flight, "max_in_flight") < 1:
        raise YukonError(f"max_in_flight must be at least 1, not {max_in_flight}")
    if executor is not None and not isinstance(executor, Executor):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)
    results: dict[int, R] = {}
    in_flight: dict[Future[R], int] = {}

    def keep(place: int, result: R) -> None:
        results[place] = result
        if on_result is not None:
            on_result(result)

    def wait_for_some() -> None:
        done = wait(in_flight, return_when=FIRST_COMPLETED).done
        # Failures come last, so that no finished result is lost with them.
        for future in sorted(done, key=lambda f: (f.exception() is not None, in_flight[f])):
            keep(in_flight.pop(future), future.result())

    try:
        for place, number in enumerate(map(deal_number, sequence(numbers, "numbers"))):
            if executor is None:
                keep(place, task(place, number))
            else:
                in_flight[executor.submit(task, place, number)] = place
                if len(in_flight) >= max_in_flight:
                    wait_for_some()
        while in_flight:
            wait_for_some()
    finally:
        for future in in_flight:
            future.cancel()
    return tuple(results[place] for place in range(len(results)))
