"""What the frozen values share: how they are made, unpickled and formatted."""

from typing import Any

import attrs

blank = object.__new__
set_field = object.__setattr__


class Checked:
    """A base for values that unpickle through their constructor, which refuses a damaged one."""

    __slots__ = ()

    def __getstate__(self: Any) -> dict[str, Any]:
        return {f.name: getattr(self, f.name) for f in attrs.fields(type(self)) if f.init}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__init__(**state)  # type: ignore[misc]


class Formattable:
    """A base for values whose text an f-string can pad, as in ``f"{card:>4}"``."""

    __slots__ = ()

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)
