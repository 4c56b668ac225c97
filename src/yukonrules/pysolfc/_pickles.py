"""Reading a run of pickles as plain data. Nothing that they name is imported or called.

``pickle`` itself will not do, even with ``find_class`` overridden: a few doctored bytes make it
allocate gigabytes. ``pickletools`` only splits the bytes into operations.
"""

import io
import pickletools
from typing import Any

import attrs

from yukonrules._text.reading import damaged, too_large

WHAT = "the PySolFC save"
_MOST_OPERATIONS = 200_000
_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False}
_SIGNS_OF_DAMAGE = ValueError, LookupError, TypeError, AttributeError, OverflowError, Warning


@attrs.define(eq=False)
class Instance:
    """Stands for an object: it has only the state that the object would be given."""

    state: Any = None


class Pickles:
    """The pickles of one pickler, which share a memo."""

    def __init__(self, data: bytes) -> None:
        self._file = io.BytesIO(data)
        self._memo: dict[object, object] = {}
        self._operations = 0

    def next(self) -> object:
        """Return the next value. Tuples come as lists, and a dictionary keeps only string keys."""
        stacks: list[list[Any]] = [[]]  # Each mark starts another.
        try:
            for opcode, argument, _ in pickletools.genops(self._file):
                self._operations += 1
                if self._operations > _MOST_OPERATIONS:
                    break
                if opcode.name == "STOP":
                    return stacks[-1].pop()
                self._run(opcode, argument, stacks)
        except _SIGNS_OF_DAMAGE:
            raise damaged(f"{WHAT} is damaged near byte {self._file.tell():,}") from None
        raise too_large(f"{WHAT} holds too many values")

    def _run(self, opcode: pickletools.OpcodeInfo, argument: Any, stacks: list[list[Any]]) -> None:
        name, taken = opcode.name, opcode.stack_before
        if pickletools.markobject in taken:
            items = stacks.pop()
            items[:0] = [stacks[-1].pop() for _ in range(taken.index(pickletools.markobject))]
        else:
            items = [stacks[-1].pop() for _ in taken][::-1] if taken else []
        stack = stacks[-1]

        match name:
            case "MEMOIZE":
                stack.append(items[0])
                self._memo[len(self._memo)] = items[0]
            case "PUT" | "BINPUT" | "LONG_BINPUT":
                self._memo[argument & 0xFFFFFFFF] = stack[-1]
            case "GET" | "BINGET" | "LONG_BINGET":
                stack.append(self._memo[argument])
            case "MARK":
                stacks.append([])
            case "EMPTY_LIST" | "LIST" | "EMPTY_TUPLE" | "TUPLE" | "TUPLE1" | "TUPLE2" | "TUPLE3":
                stack.append(items)
            case "APPEND" | "APPENDS":
                items[0].extend(items[1:])
                stack.append(items[0])
            case "EMPTY_DICT":
                stack.append({})
            case "SETITEM" | "SETITEMS":
                pairs = zip(items[1::2], items[2::2], strict=True)
                items[0].update({key: value for key, value in pairs if isinstance(key, str)})
                stack.append(items[0])
            case "BUILD":
                items[0].state = items[1]
                stack.append(items[0])
            case _ if name in _CONSTANTS:
                stack.append(_CONSTANTS[name])
            case _ if opcode.stack_after:  # A number, a string, or something that would be called.
                stack.append(Instance() if taken else argument)
