"""Reading JSON that may have been damaged or edited."""

from collections.abc import Sequence
from typing import TypeVar

from yukonrules._model.arguments import quote
from yukonrules._model.errors import ParseError

T = TypeVar("T")

_KIND_NAMES: dict[type, str] = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    float: "a fraction",
    bool: "true or false",
    type(None): "null",
}


def read_json(text: str) -> object:
    import json  # Here, to keep the import of the package quick.

    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_integer)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise ParseError(f"the save is cut short or is not JSON: {cause}", error.lineno) from None
    except RecursionError:
        raise ParseError("the save is nested too deeply") from None


def typed(value: object, kind: type[T], path: str) -> T:
    if type(value) is not kind:
        raise ParseError(f"{path} must be {_KIND_NAMES[kind]}, not {_KIND_NAMES[type(value)]}")
    return value


def list_of(value: object, kind: type[T], path: str, limit: int) -> list[T]:
    items = typed(value, list, path)
    if len(items) > limit:
        raise ParseError(f"{path} may have at most {limit:,} entries, not {len(items):,}")
    return [typed(item, kind, f"{path}[{index}]") for index, item in enumerate(items)]


def record(value: object, keys: Sequence[str], path: str) -> dict[str, object]:
    """Return an object that has exactly these keys."""
    fields = typed(value, dict, path)
    for key in keys:
        if key not in fields:
            raise ParseError(f"{path} lacks {key!r}")
    for key in fields:
        if key not in keys:
            raise ParseError(f"{path} has the unknown key {quote(key)}")
    return fields


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {}
    for key, value in pairs:
        if key in fields:
            raise ParseError(f"the save has the key {quote(key)} twice")
        fields[key] = value
    return fields


def _short_integer(digits: str) -> int:
    if len(digits) > 50:
        raise ParseError(f"the save has a number of {len(digits):,} digits")
    return int(digits)
