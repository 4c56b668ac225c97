"""The few things that C does in another way, in ``native.pyx``. They know no rule."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

COMPILED = False

Ints: TypeAlias = list[int]


def zeros(size: int) -> Ints:
    """Return an array. Compiled, its size must be a constant, and no index is checked."""
    return [0] * size


def sorted_join(strings: list[bytes], sorted_count: int, count: int) -> bytes:
    """Join the first ``count`` strings with byte 255. Sort the first few: up to 64."""
    return b"\xff".join(sorted(strings[:sorted_count]) + strings[sorted_count:count])


def position_maker(cls: type[T]) -> Callable[[Any, tuple[bytes, ...]], T]:
    """Return a function that fills the slots of a new, frozen position, and checks nothing."""
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    draft = type(f"{cls.__name__}Draft", (cls,), {"__slots__": (), **writable})

    def make(variant: Any, piles: tuple[bytes, ...]) -> Any:
        position = draft()
        position.variant = variant
        position._piles = piles
        position.__class__ = cls
        return position

    return make


class Queue:
    """Integers that come out lowest first."""

    def __init__(self) -> None:
        self._heap: list[int] = []
        self.size = 0

    def push(self, entry: int) -> None:
        heappush(self._heap, entry)
        self.size += 1

    def pop(self) -> int:
        self.size -= 1
        return heappop(self._heap)
