"""Unpickling through the constructor, so that a damaged pickle is refused as any bad input is."""

from typing import Any

import attrs


class Checked:
    """A base for values whose fields are the arguments of their constructor."""

    __slots__ = ()

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in _fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        arguments = {f.name: state[f.name] for f in _fields(self) if f.name in state}
        self.__init__(**arguments)  # type: ignore[misc]


def _fields(value: Any) -> "list[attrs.Attribute[Any]]":
    return [field for field in attrs.fields(type(value)) if field.init]
