"""Bases of the public positions and moves. Compiled code reads their fields without a look-up."""

from typing import Any, SupportsIndex, TypeVar

from yukonrules._core.inline import runtime
from yukonrules._core.rules.tables import Tables

P = TypeVar("P", bound="PositionFields")

_set_field = object.__setattr__


class Fields:
    __slots__ = ()

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        """The oldest two protocols make an object in a way that fails for a C struct."""
        return object.__reduce_ex__(self, 2)


class MoveFields(Fields):
    """The ids of a move's places, and its count, brought into the range that the core takes."""

    __slots__ = ("_cards", "_source_id", "_target_id")
    _source_id: int
    _cards: int
    _target_id: int

    def __hash__(self) -> int:
        return (self._cards * 128 + self._source_id) * 128 + self._target_id


class PositionFields(Fields):
    __slots__ = ("_row", "_tables", "variant")
    variant: Any
    _tables: Tables
    _row: bytes


def new_position(kind: type[P], variant: Any, tables: Tables, row: bytes) -> P:
    """Make a state or a view without its constructor, which would check it."""
    position = PositionFields.__new__(kind)
    if runtime.is_compiled():
        position.variant, position._tables, position._row = variant, tables, row
    else:  # In Python, plain assignment would find that the class is frozen.
        _set_field(position, "variant", variant)
        _set_field(position, "_tables", tables)
        _set_field(position, "_row", row)
    return position
