"""Comparing two bots on the same deals."""

import math

import attrs

from yukonrules import YukonError
from yukonrules._batch import Z_95
from yukonrules._model.arguments import expect
from yukonrules.bots._report import Ending, Report


@attrs.frozen(kw_only=True)
class Comparison:
    """What :func:`compare` returns: the deals, counted by who won them.

    >>> result = Comparison(both=20, only_first=15, only_second=5, neither=60)
    >>> result.difference, round(result.p_value, 3)
    (0.1, 0.041)
    """

    both: int
    """Deals that both bots won."""
    only_first: int
    """Deals that only the first won."""
    only_second: int
    """Deals that only the second won."""
    neither: int
    """Deals that neither won."""

    @property
    def games(self) -> int:
        """How many deals each played."""
        return self.both + self.only_first + self.only_second + self.neither

    @property
    def difference(self) -> float:
        """The first bot's win rate less the second's."""
        return (self.only_first - self.only_second) / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the difference: Wald's, with half a deal added to each count."""
        first, second, games = self.only_first + 0.5, self.only_second + 0.5, self.games + 2
        radius = Z_95 * math.sqrt(first + second - (first - second) ** 2 / games)
        return max(-1, (first - second - radius) / games), min(1, (first - second + radius) / games)

    @property
    def p_value(self) -> float:
        """The chance that equal bots would differ this much: McNemar's exact test, two-sided."""
        split = self.only_first + self.only_second
        tail, ways = 0, 1
        for count in range(min(self.only_first, self.only_second) + 1):
            tail += ways
            ways = ways * (split - count) // (count + 1)
        return min(1.0, 2 * tail / (1 << split))


def compare(first: Report, second: Report) -> Comparison:
    """Compare two reports deal by deal, which takes the luck of the deal out of the difference.

    >>> reports = [evaluate(bot, YUKON_KINGS, range(1, 21)) for bot in (GreedyBot, RandomBot)]
    >>> compare(*reports).difference > 0
    True

    :raises yukonrules.YukonError: unless the reports have the same deals in the same order.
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
