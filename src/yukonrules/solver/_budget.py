"""The time and the nodes that one call may spend."""

import math
import sys
import time

from yukonrules import YukonError
from yukonrules._model.arguments import real, shown
from yukonrules._model.limits import at_least


class BudgetSpentError(Exception):
    """Unwinds the search, wherever it is."""


def checked_limits(seconds: float | None, max_nodes: int | None) -> tuple[float, float]:
    """Return both limits as Python's own numbers, with infinity for no limit."""
    seconds = math.inf if seconds is None else real(seconds, "seconds", "a number or None")
    given = shown(seconds) if isinstance(seconds, int) else seconds
    if not seconds >= 0:  # Written so that NaN fails too.
        raise YukonError(f"seconds must be 0 or more, not {given}")
    if sys.float_info.max < seconds < math.inf:
        raise YukonError(f"seconds must fit in a float, not {given}: None lifts the limit")
    return seconds, math.inf if max_nodes is None else at_least(0, max_nodes, "max_nodes")


class Budget:
    def __init__(self, seconds: float | None, max_nodes: int | None) -> None:
        self._seconds, self._max_nodes = checked_limits(seconds, max_nodes)
        self._started = time.monotonic()
        self.nodes = 0

    def grant(self, nodes: int) -> int:
        """Return how many of these nodes may be spent now, or raise if none may."""
        # Freeing a long search's memory takes a few hundredths of the time that it ran.
        if self.nodes >= self._max_nodes or self._has_used(0.97):
            raise BudgetSpentError
        return int(min(self.nodes + nodes, self._max_nodes)) - self.nodes

    def spend(self, nodes: int) -> None:
        """Count nodes. The last position may have weighed more than was granted."""
        self.nodes = int(min(self.nodes + nodes, self._max_nodes))

    def share(self, part: float) -> float:
        """Return that part of the seconds that are left."""
        return part * max(0.0, self._started + self._seconds - time.monotonic())

    def has_time(self) -> bool:
        return not self._has_used(1.0)

    def _has_used(self, share: float) -> bool:
        return time.monotonic() - self._started >= share * self._seconds
