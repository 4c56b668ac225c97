"""Checks that an argument is within its limits."""

from collections.abc import Iterable, Sized

from yukonrules._model.arguments import T, expect_all, head, integer, shown
from yukonrules._model.errors import InvalidPositionError, YukonError

# By default, where an environment or an evaluation stops a game that goes on and on.
STEP_LIMIT = 2_000

_MOST_GIVEN = 10_000
_LONGEST_ITERATOR = 1_000_000
_HIGHEST_COUNT = 10**12


def at_least(least: int, value: object, name: str) -> int:
    if (number := integer(value, name)) < least:
        bound = f"at least {least}" if least else "0 or more"
        raise YukonError(f"{name} must be {bound}, not {shown(number)}")
    return number


def count_from(least: int, value: object, name: str) -> int:
    """Check a number of times to do something. The core has to count that far in 64 bits."""
    if (number := at_least(least, value, name)) > _HIGHEST_COUNT:
        raise YukonError(f"{name} may be at most {_HIGHEST_COUNT:,}, not {shown(number)}")
    return number


def few(values: Iterable[T], name: str) -> list[T]:
    """Read cards, or what holds or stands for them. Endless input is refused at once."""
    given = head(values, name, _MOST_GIVEN)
    if len(given) > _MOST_GIVEN:
        raise InvalidPositionError(f"{name} may have at most {_MOST_GIVEN:,} entries")
    return given


def finite_tuple(values: Iterable[object], kind: type[T], name: str) -> tuple[T, ...]:
    """Convert a field of any length. An iterator is cut off, since it may never end."""
    if not isinstance(values, Sized):
        values = head(values, name, _LONGEST_ITERATOR)
        if len(values) > _LONGEST_ITERATOR:
            raise YukonError(f"{name} must be a list if there are over {_LONGEST_ITERATOR:,}")
    return expect_all(values, kind, name)
