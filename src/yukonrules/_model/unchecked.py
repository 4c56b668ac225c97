"""Tools to build frozen values without their constructors.

What the rules derive from a valid position is valid, and checking it again would cost several
times as much as the move.
"""

from collections.abc import Callable
from typing import TypeVar

import attrs

T = TypeVar("T", bound=attrs.AttrsInstance)

blank = object.__new__


def setters(cls: type[T]) -> list[Callable[[T, object], None]]:
    """Return a function for each field, in order, that fills it in a blank instance."""
    return [getattr(cls, field.name).__set__ for field in attrs.fields(cls)]


def no_constructor(value: object, instead: str) -> TypeError:
    return TypeError(f"{type(value).__name__} has no public constructor: use {instead}")
