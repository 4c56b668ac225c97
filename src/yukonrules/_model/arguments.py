"""Checks on the arguments that callers pass in, and how messages show them."""

import inspect
import itertools
import operator
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_LONGEST_QUOTE = 40


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    kind = type(value)
    package = kind.__module__.partition(".")[0]
    prefix = "" if package in ("builtins", "yukonrules", "__main__") else f"{package}."
    return TypeError(f"{name} must be {wanted}, not {prefix}{kind.__name__}")


def no_constructor(value: object, instead: str) -> TypeError:
    return TypeError(f"{type(value).__name__} has no public constructor: use {instead}")


def expect(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        article = "an" if kind.__name__[0] in "AEIOUaeiou" else "a"
        raise wrong_type(name, f"{article} {kind.__name__}", value)
    return value


def expect_all(values: Iterable[object], kind: type[T], name: str) -> tuple[T, ...]:
    each = f"each of {name}"
    return tuple([expect(value, kind, each) for value in sequence(values, name)])


def takes_arguments(function: Any, count: int) -> bool:
    """Say whether something can be called with so many, as far as that is known."""
    try:
        inspect.signature(function).bind(*range(count))
    except ValueError:  # Compiled code may have no signature.
        return True
    except TypeError:
        return False
    return True


def sequence(values: Iterable[T], name: str) -> Iterable[T]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise wrong_type(name, "a list, a range or another iterable", values)
    return values


def head(values: Iterable[T], name: str, most: int) -> list[T]:
    """Read one more than ``most`` values at the most, so that endless input ends at once."""
    return [*itertools.islice(sequence(values, name), most + 1)]


def integer(value: object, name: str) -> int:
    """Accept any integer, NumPy's included, but no bool: that is always a slip."""
    if type(value) is int:
        return value
    # isinstance() with a protocol would take longer than a whole move.
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an int", value)
    return int(operator.index(value))


def integers(values: Iterable[object], name: str, most: int) -> list[int]:
    return [integer(value, f"each of {name}") for value in head(values, name, most)]


def real(value: object, name: str, wanted: str = "a number") -> int | float:
    """Accept any real number, NumPy's included. An integer stays one: it may not fit a float."""
    import numbers  # Here, to keep the import of the package quick.

    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise wrong_type(name, wanted, value)
    return int(value) if isinstance(value, numbers.Integral) else float(value)


def shown(number: int) -> str:
    """Show a user's number in a message. Python refuses to print a long one."""
    return (
        str(number) if abs(number) < 10**_LONGEST_QUOTE else "-" * (number < 0) + "10**40 or more"
    )


def quote(text: str) -> str:
    """Show a user's text in a message, on one short line."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def listed(words: Sequence[str], last: str = "or") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final
