"""Containers of integers for the searches. They allocate only when they have to double."""

from yukonrules._core.inline import arrays

_FIRST_CAPACITY = 128


class IntList:
    """A list whose members are ``items[:size]``."""

    def __init__(self) -> None:
        self.items = arrays.ints(_FIRST_CAPACITY)
        self.size = 0

    def append(self, item: int) -> None:
        if self.size == len(self.items):
            self.items = _doubled(self.items)
        self.items[self.size] = item
        self.size += 1


class Queue:
    """A priority queue, as a binary heap. The lowest priority comes out first, then lowest item."""

    def __init__(self) -> None:
        self._priorities = arrays.ints(_FIRST_CAPACITY)
        self._items = arrays.ints(_FIRST_CAPACITY)
        self.size = 0
        self.priority = 0  # That of the item which came out last.

    def push(self, priority: int, item: int) -> None:
        if self.size == len(self._items):
            self._priorities, self._items = _doubled(self._priorities), _doubled(self._items)
        self.size += 1
        self._rise(self.size - 1, priority, item)

    def next_priority(self) -> int:
        return self._priorities[0]

    def pop(self) -> int:
        first, self.priority = self._items[0], self._priorities[0]
        self.size -= 1
        # The hole at the root sinks to the bottom, and the last entry rises from there.
        hole, child = 0, 1
        while child < self.size:
            child += self._precedes(child + 1, self._priorities[child], self._items[child])
            self._priorities[hole], self._items[hole] = self._priorities[child], self._items[child]
            hole, child = child, 2 * child + 1
        self._rise(hole, self._priorities[self.size], self._items[self.size])
        return first

    def _rise(self, hole: int, priority: int, item: int) -> None:
        while hole:
            above = (hole - 1) >> 1
            if self._precedes(above, priority, item):
                break
            self._priorities[hole], self._items[hole] = self._priorities[above], self._items[above]
            hole = above
        self._priorities[hole], self._items[hole] = priority, item

    def _precedes(self, index: int, priority: int, item: int) -> bool:
        if self._priorities[index] == priority:
            return self._items[index] < item
        return self._priorities[index] < priority


def with_room(array: arrays.Bytes, size: int) -> arrays.Bytes:
    """Return a copy of an array, with room for twice so many bytes."""
    larger = bytearray(2 * size)
    arrays.copy(larger, 0, array, 0, len(array))
    return larger


def _doubled(array: arrays.Ints) -> arrays.Ints:
    larger = arrays.ints(2 * len(array))
    arrays.copy_ints(larger, array)
    return larger
