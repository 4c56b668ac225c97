"""Solving many deals."""

import functools
from collections.abc import Callable, Iterable
from concurrent.futures import Executor

import attrs

from yukonrules import Variant, deal
from yukonrules._batch import spread, wilson
from yukonrules._model.arguments import expect
from yukonrules._model.limits import finite_tuple
from yukonrules.solver._budget import Budget, check_limits
from yukonrules.solver._solve import Verdict, decide


@attrs.frozen
class DealResult:
    """What a survey found out about one deal.

    >>> result = survey(YUKON_KINGS, [12], seconds=10).results[0]
    >>> result.number, result.verdict.name
    (12, 'WINNABLE')
    """

    number: int
    """The deal number."""
    verdict: Verdict
    """Whether it can be won."""
    nodes: int
    """The work done, as in :attr:`Solution.nodes`."""


def _as_results(results: Iterable[DealResult]) -> tuple[DealResult, ...]:
    return finite_tuple(results, DealResult, "results")


@attrs.frozen(repr=False)
class Survey:
    """What :func:`survey` returns. To join surveys, make a new one from their results.

    >>> first, second = (survey(RUSSIAN, deals, seconds=10) for deals in ([1, 2, 3], [16]))
    >>> Survey(first.results + second.results)
    <Survey: 1 won, 3 lost, 0 undecided>
    """

    results: tuple[DealResult, ...] = attrs.field(converter=_as_results)
    """One for each deal, in the order that the numbers were given."""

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
        """How many were proved unwinnable."""
        return self._count(Verdict.UNWINNABLE)

    @property
    def undecided(self) -> int:
        """How many ran out of time or nodes."""
        return self._count(Verdict.UNKNOWN)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval for the winnable share of all deals.

        Its low end counts the undecided deals as lost, and its high end counts them as won.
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
    """Solve each numbered deal, within ``seconds`` and ``max_nodes`` a deal.

    With an ``executor`` the deals are solved there, at most ``max_in_flight`` at a time. The
    default suits this machine's cores: raise it for a cluster. ``on_result`` is called in your
    thread with each result as it arrives, so it has them even if the executor breaks later.

    >>> survey(RUSSIAN, range(1, 21), seconds=10)
    <Survey: 1 won, 19 lost, 0 undecided>

    :raises yukonrules.YukonError: if a number or a limit is out of range.
    :raises concurrent.futures.CancelledError: if a shutdown of the executor cancels a deal.
    """
    check_limits(seconds, max_nodes)
    task = functools.partial(_solve_deal, expect(variant, Variant, "variant"), seconds, max_nodes)
    return Survey(spread(task, numbers, executor, max_in_flight, on_result))


def _solve_deal(
    variant: Variant, seconds: float | None, max_nodes: int | None, _place: int, number: int
) -> DealResult:
    budget = Budget(seconds, max_nodes)
    verdict, _ = decide(deal(variant, number), budget)
    return DealResult(number, verdict, budget.nodes)
