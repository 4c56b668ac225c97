"""Comparing two bots on the same deals."""

import math

import attrs

from yukonrules import YukonError
from yukonrules._batch import Z_95
from yukonrules._model.arguments import expect
from yukonrules.bots._report import Ending, Report


@attrs.frozen(kw_only=True)
class Comparison:
    """The result of :func:`compare`: the deals, counted by which of two bots won them.

    Attributes:
        both: How many deals both bots won.
        only_first: How many deals only the first bot won.
        only_second: How many deals only the second bot won.
        neither: How many deals neither bot won.

    Example:
        >>> from yukonrules import bots
        >>> result = bots.Comparison(both=20, only_first=15, only_second=5, neither=60)
        >>> result.difference, round(result.p_value, 3)
        (0.1, 0.041)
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

        It is found by Wald's method, with half a deal added to each of the four counts.
        """
        first, second, games = self.only_first + 0.5, self.only_second + 0.5, self.games + 2
        radius = Z_95 * math.sqrt(first + second - (first - second) ** 2 / games)
        return max(-1, (first - second - radius) / games), min(1, (first - second + radius) / games)

    @property
    def p_value(self) -> float:
        """The chance that two equally good bots would differ at least this much.

        It is found by McNemar's exact test, which is two-sided.
        """
        split = self.only_first + self.only_second
        tail, ways = 0, 1
        for count in range(min(self.only_first, self.only_second) + 1):
            tail += ways
            ways = ways * (split - count) // (count + 1)
        return min(1.0, 2 * tail / (1 << split))


def compare(first: Report, second: Report) -> Comparison:
    """Compare two bots deal by deal, so that the luck of the deal does not hide the difference.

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
    if [record.game.start for record in ours] != [record.game.start for record in theirs]:
        raise YukonError("the reports must be of the same variant and deals, in the same order")
    wins = [
        (a.ending is Ending.WON, b.ending is Ending.WON) for a, b in zip(ours, theirs, strict=True)
    ]
    return Comparison(
        both=wins.count((True, True)),
        only_first=wins.count((True, False)),
        only_second=wins.count((False, True)),
        neither=wins.count((False, False)),
    )
