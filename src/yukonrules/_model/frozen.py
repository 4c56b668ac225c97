"""Making frozen values: with their checks when they are unpickled, or else without them."""

from typing import Any

import attrs

blank = object.__new__
set_field = object.__setattr__


class Checked:
    """A base for values that unpickle through their constructor, which refuses a damaged one."""

    __slots__ = ()

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in _fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        arguments = {f.name: state[f.name] for f in _fields(self) if f.name in state}
        self.__init__(**arguments)  # type: ignore[misc]


def _fields(value: Any) -> "list[attrs.Attribute[Any]]":
    return [field for field in attrs.fields(type(value)) if field.init]
