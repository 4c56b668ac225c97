"""Solving many deals."""

import functools
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor

import attrs

from yukonrules import Variant, deal
from yukonrules._batch import check_can_send, spread, wilson
from yukonrules._model.arguments import expect, sequence
from yukonrules._model.limits import finite_tuple
from yukonrules._rules import deal_number
from yukonrules.solver._budget import Budget, checked_limits
from yukonrules.solver._solve import Verdict, decide


@attrs.frozen
class DealResult:
    """What a survey found out about one deal.

    Attributes:
        number: The deal number.
        verdict: Whether the deal can be won.
        nodes: How much work was done, as in :attr:`Solution.nodes`.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> result = solver.survey(yr.YUKON_KINGS, [12], seconds=10).results[0]
        >>> result.number, result.verdict.name
        (12, 'WINNABLE')
    """

    number: int
    verdict: Verdict
    nodes: int


def _one_for_each_deal(results: Iterable[DealResult]) -> tuple[DealResult, ...]:
    kept: dict[int, DealResult] = {}
    for result in finite_tuple(results, DealResult, "results"):
        if kept.setdefault(result.number, result).verdict is Verdict.UNKNOWN:
            kept[result.number] = result
    return tuple(kept.values())


@attrs.frozen(repr=False)
class Survey:
    """The results of :func:`survey`. To join two surveys, make a new one from their results.

    Attributes:
        results: A result for each deal, in the order that the numbers were given. A deal counts
            only once. Of several results for one number, the first that decides it is kept.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> first = solver.survey(yr.RUSSIAN, [1, 2, 3], seconds=10)
        >>> second = solver.survey(yr.RUSSIAN, [16], seconds=10)
        >>> solver.Survey(first.results + second.results)
        <Survey: 1 won, 3 lost, 0 undecided>
    """

    results: tuple[DealResult, ...] = attrs.field(converter=_one_for_each_deal)

    @property
    def games(self) -> int:
        """How many deals were tried."""
        return len(self.results)

    @property
    def won(self) -> int:
        """How many deals can be won."""
        return self._count(Verdict.WINNABLE)

    @property
    def lost(self) -> int:
        """How many deals were proved unwinnable."""
        return self._count(Verdict.UNWINNABLE)

    @property
    def undecided(self) -> int:
        """How many deals the solver could not decide within its limits."""
        return self._count(Verdict.UNKNOWN)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval for the share of all deals that can be won.

        It is found by Wilson's method. Its low end counts the undecided deals as lost, and its high
        end counts them as won.
        """
        return wilson(self.won, self.games)[0], wilson(self.games - self.lost, self.games)[1]

    def _count(self, verdict: Verdict) -> int:
        return sum(result.verdict is verdict for result in self.results)

    def __repr__(self) -> str:
        return f"<Survey: {self.won} won, {self.lost} lost, {self.undecided} undecided>"


def survey(
    variant: Variant,
    numbers: Iterable[int],
    *,
    seconds: float | None,
    max_nodes: int | None = None,
    executor: Executor | None = None,
    max_in_flight: int | None = None,
    on_result: Callable[[DealResult], object] | None = None,
) -> Survey:
    """Solve many numbered deals, to measure how often a variant can be won.

    Args:
        variant: The rules of the game.
        numbers: The deal numbers to solve. One that is repeated is solved and counted once.
        seconds: The time limit for each deal, or ``None`` for no limit.
        max_nodes: The most positions to try for each deal, or ``None`` for no limit.
        executor: A ``concurrent.futures`` pool of processes or threads, or a Dask executor, on
            which to solve deals in parallel. Without one, they are solved in this thread.
        max_in_flight: The most deals to submit to the executor at a time. The default suits this
            machine's cores, so raise it for a cluster.
        on_result: A function that is called in your thread with each :class:`DealResult` as it
            arrives. It can store them, so that none is lost if the executor breaks later.

    Returns:
        The verdict on each deal, with totals and a confidence interval.

    Raises:
        yukonrules.YukonError: If a number or a limit is out of range, or a process pool cannot be
            sent a house rule.
        concurrent.futures.CancelledError: If a shutdown of the executor cancels a deal.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> solver.survey(yr.RUSSIAN, range(1, 21), seconds=10)
        <Survey: 1 won, 19 lost, 0 undecided>
    """
    checked_limits(seconds, max_nodes)
    check_can_send(executor, expect(variant, Variant, "variant"))
    task = functools.partial(_solve_deal, variant, seconds, max_nodes)
    return Survey(spread(task, _each_once(numbers), executor, max_in_flight, on_result))


def _each_once(numbers: Iterable[int]) -> Iterator[int]:
    seen = set()
    for number in map(deal_number, sequence(numbers, "numbers")):
        if number not in seen:
            seen.add(number)
            yield number


def _solve_deal(
    variant: Variant, seconds: float | None, max_nodes: int | None, _place: int, number: int
) -> DealResult:
    budget = Budget(seconds, max_nodes)
    verdict, _ = decide(deal(variant, number), budget)
    return DealResult(number, verdict, budget.nodes)
