"""Tools to build frozen values without their constructors.

What the rules derive from a valid position is valid, and checking it again would cost several
times as much as the move.
"""

from collections.abc import Callable
from typing import Any

blank = object.__new__


def drafts_of(cls: type) -> Callable[[], Any]:
    """Return a maker of blank, writable instances. Setting ``__class__ = cls`` freezes one."""
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{cls.__name__}Draft", (cls,), {"__slots__": (), **plain})


def no_constructor(value: object, instead: str) -> TypeError:
    return TypeError(f"{type(value).__name__} has no public constructor: use {instead}")
