"""Arrays of a fixed size, and what is done to a whole stretch of one at once.

Compiled, they are typed memoryviews, and a stretch that leaves its array is an IndexError.
"""

from _bisect import bisect_left  # The C half of bisect, which is quicker to import.
from typing import TypeAlias

Bytes: TypeAlias = bytearray
Ints: TypeAlias = list[int]


def ints(size: int) -> Ints:
    """Return so many zeros. Each has room for 64 bits, signed."""
    return [0] * size


def fill(array: Ints, value: int) -> None:
    array[:] = [value] * len(array)


def copy_ints(to: Ints, source: Ints) -> None:
    """Copy a whole array to the start of another."""
    to[: len(source)] = source


def copy(to: Bytes, at: int, source: Bytes, start: int, size: int) -> None:
    to[at : at + size] = source[start : start + size]


def zero(array: Bytes, start: int, size: int) -> None:
    array[start : start + size] = bytes(size)


def thaw(to: Bytes, source: bytes) -> None:
    to[: len(source)] = source


frozen = bytes


def rotate(array: Bytes, start: int, middle: int, stop: int) -> None:
    """Exchange the stretches before and after ``middle``. They hold at most 512 bytes in all."""
    array[start:stop] = array[middle:stop] + array[start:middle]


# find(array, byte, start, stop) returns the first index of the byte in that stretch, or -1.
find = bytearray.find


def find_all(found: Ints, array: Bytes, stop: int, byte: int) -> None:
    """Fill ``found`` with the first indexes of a byte. There must be enough below ``stop``."""
    index = -1
    for number in range(len(found)):
        index = found[number] = array.index(byte, index + 1, stop)


def select(found: Ints, array: Bytes, stop: int, table: Bytes) -> int:
    """List in ``found`` each index below ``stop`` whose byte is 1 in the table. Count them."""
    flags, count, index = array.translate(table), 0, -1
    while (index := flags.find(1, index + 1, stop)) >= 0:
        found[count] = index
        count += 1
    return count


# count_below(array, value, start) returns how many items of a sorted array are less than the value.
# The first ``start`` of them are known to be.
count_below = bisect_left


def compare(array: Bytes, first: int, second: int, size: int) -> int:
    """Order two stretches: the result is negative, zero or positive."""
    one, other = array[first : first + size], array[second : second + size]
    return (one > other) - (one < other)


def digest(array: Bytes, start: int, size: int) -> int:
    """Return a hash that is not negative. It differs between the builds."""
    return abs(hash(bytes(array[start : start + size])))
