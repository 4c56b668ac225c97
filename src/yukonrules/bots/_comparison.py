"""Comparing two bots on the same deals."""

import math
from collections.abc import Iterator
from itertools import islice, takewhile

import attrs

from yukonrules import YukonError
from yukonrules._batch import Z_95
from yukonrules._model.arguments import expect
from yukonrules.bots._report import Ending, Record, Report

_LEVEL = 0.05
_HALVINGS = 60


@attrs.frozen(kw_only=True)
class Comparison:
    """The result of :func:`compare`: the deals, counted by which of two bots won them.

    ``str`` gives a summary.

    Attributes:
        both: How many deals both bots won.
        only_first: How many deals only the first bot won.
        only_second: How many deals only the second bot won.
        neither: How many deals neither bot won.

    Example:
        >>> from yukonrules import bots
        >>> result = bots.Comparison(both=20, only_first=15, only_second=5, neither=60)
        >>> print(result)
        difference in win rate: +10.0% (95% interval +1.1% to +19.5%), p = 0.041
        of 100 deals, both won 20, only the first 15, only the second 5, neither 60
    """

    both: int
    only_first: int
    only_second: int
    neither: int

    @property
    def games(self) -> int:
        """How many deals each bot played."""
        return self.both + self.only_first + self.only_second + self.neither

    @property
    def difference(self) -> float:
        """The first bot's win rate minus the second's."""
        return (self.only_first - self.only_second) / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval for the difference.

        It excludes zero exactly when :attr:`p_value` is below 0.05. It is Tango's score interval,
        with the continuity correction that makes the two agree.
        """
        first, second, games = self.only_first, self.only_second, self.games
        if not games:
            return -1.0, 1.0
        split = first + second
        significant = sum(1 for _ in takewhile(lambda p: p < _LEVEL, _p_values(split)))
        # Leads go up in twos, so this lies halfway between those that are significant and the rest.
        border = split - 2 * significant + 1
        correction = border - Z_95 * math.sqrt(split)
        low = -_upper_limit(second, first, games, correction)
        return low, _upper_limit(first, second, games, correction)

    @property
    def p_value(self) -> float:
        """The chance that two equally good bots would differ at least this much.

        It is found by McNemar's exact test, which is two-sided.
        """
        fewer = min(self.only_first, self.only_second)
        return next(islice(_p_values(self.only_first + self.only_second), fewer, None))

    def __str__(self) -> str:
        low, high = self.interval
        p_value = f"p = {self.p_value:.3f}" if self.p_value >= 0.001 else "p < 0.001"
        return (
            f"difference in win rate: {self.difference:+.1%} "
            f"(95% interval {low:+.1%} to {high:+.1%}), {p_value}\n"
            f"of {self.games} deals, both won {self.both}, only the first {self.only_first}, "
            f"only the second {self.only_second}, neither {self.neither}"
        )


def _p_values(split: int) -> Iterator[float]:
    """Yield the p-value if the weaker bot won 0, 1, 2 and so on of the deals that only one won."""
    tail, ways = 0, 1
    for count in range(split + 1):
        tail += ways
        ways = ways * (split - count) // (count + 1)
        yield min(1.0, 2 * tail / (1 << split))


def _upper_limit(first: int, second: int, games: int, correction: float) -> float:
    """Find by bisection the highest difference that the score test does not reject."""
    low, high = (first - second) / games, 1.0
    for _ in range(_HALVINGS):
        difference = (low + high) / 2
        # Given that difference, the likeliest chance that only the second bot wins a deal.
        b = (2 * games - first + second) * difference - first - second
        c = -second * difference * (1 - difference)
        chance = (math.sqrt(max(0, b**2 - 8 * games * c)) - b) / (4 * games)
        variance = max(0, games * (2 * chance + difference * (1 - difference)))
        if games * difference - (first - second) <= Z_95 * math.sqrt(variance) + correction:
            low = difference
        else:
            high = difference
    return low


def compare(first: Report, second: Report) -> Comparison:
    """Compare two bots deal by deal, so that the luck of the deal does not hide the difference.

    A deal that was played more than once is counted once, by its first game.

    Args:
        first: The report of one bot, from :func:`evaluate`.
        second: The report of another bot on the same deals.

    Returns:
        The difference between their win rates, with its confidence interval and p-value.

    Raises:
        yukonrules.YukonError: If the reports do not have the same deals in the same order.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> greedy = bots.evaluate(bots.GreedyBot, yr.YUKON_KINGS, range(1, 21))
        >>> at_random = bots.evaluate(bots.RandomBot, yr.YUKON_KINGS, range(1, 21))
        >>> bots.compare(greedy, at_random).difference > 0
        True
    """
    ours, theirs = expect(first, Report, "first").records, expect(second, Report, "second").records
    if [*map(_deal_of, ours)] != [*map(_deal_of, theirs)]:
        raise YukonError("the reports must be of the same variant and deals, in the same order")
    by_deal: dict[int, tuple[bool, bool]] = {}
    for our, their in zip(ours, theirs, strict=True):
        by_deal.setdefault(our.number, (our.ending is Ending.WON, their.ending is Ending.WON))
    wins = [*by_deal.values()]
    return Comparison(
        both=wins.count((True, True)),
        only_first=wins.count((True, False)),
        only_second=wins.count((False, True)),
        neither=wins.count((False, False)),
    )


def _deal_of(record: Record) -> tuple[str, bytes]:
    """A house rule goes by its name, since a worker may send back a copy of its function."""
    return record.game.variant.to_text(), record.game.start._row
