"""Reading JSON that may have been damaged or edited."""

import json
import re
from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

from yukonrules._game.metadata import MOST_DIGITS, MOST_METADATA_BYTES
from yukonrules._model.arguments import quote
from yukonrules._model.errors import ParseError
from yukonrules._text.reading import damaged, too_large, unquoted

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
# How often any one character can occur in a save outside its lists of moves.
_MOST_MARKS = MOST_METADATA_BYTES + 10_000
_MOST_MARKDOWN_LINES = 600_000  # A save with a line for each move has fewer.
_FENCE = r"`{3,}+|~{3,}+"
# A string in the save may hold backticks too, but it has no line break.
_LATER_FENCE = rf"(?m)^ *+(?:{_FENCE})|(?<=}})(?:{_FENCE})\s*+$"


def out_of_markdown(text: str) -> str:
    """Return what a text quotes or fences, on the lines where it stood. JSON stays as it is."""
    if re.match(r"\s*+{", text) or text.count("\n") + text.count("\r") > _MOST_MARKDOWN_LINES:
        return text
    text = unquoted(text)
    opening = re.search(f"(?:{_FENCE})[^{{\r\n]*+", text)
    if opening is None or re.match(r"\s*+`?{", text):
        return re.sub(r"^\s*+`", " ", text.rstrip().removesuffix("`"))
    later = [*islice(re.compile(_LATER_FENCE).finditer(text, opening.end()), 2)]
    if len(later) > 1:
        raise ParseError("the text has several code fences: give one save", key="wrong-format")
    end = later[0].start() if later else None
    return "\n" * text.count("\n", 0, opening.end()) + text[opening.end() : end]


def read_json(text: str, most_moves: int) -> object:
    _check_size(text, most_moves)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_integer)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise damaged(f"the save is cut short or is not JSON: {cause}", error.lineno) from None
    except RecursionError:
        raise damaged("the save is nested too deeply") from None


def read_version(fields: dict[str, object], newest: int, what: str) -> int:
    version = typed(fields.get("version"), int, "version")
    if version > newest:
        raise ParseError(
            f"{what} has format version {version}, but this release reads only up to {newest}: "
            "upgrade it",
            key="newer-version",
        )
    if version < 1:
        raise damaged(f"there is no format version {version}")
    return version


def typed(value: object, kind: type[T], path: str) -> T:
    if type(value) is not kind:
        raise damaged(f"{path} must be {_KIND_NAMES[kind]}, not {_KIND_NAMES[type(value)]}")
    return value


def list_of(value: object, kind: type[T], path: str, limit: int) -> list[T]:
    items = typed(value, list, path)
    if len(items) > limit:
        raise too_large(f"{path} may have at most {limit:,} entries, not {len(items):,}")
    return [typed(item, kind, f"{path}[{index}]") for index, item in enumerate(items)]


def record(value: object, keys: Sequence[str], path: str) -> dict[str, object]:
    """Return an object that has exactly these keys."""
    fields = typed(value, dict, path)
    for key in keys:
        if key not in fields:
            raise damaged(f"{path} lacks {key!r}")
    for key in fields:
        if key not in keys:
            raise damaged(f"{path} has the unknown key {quote(key)}")
    return fields


def _check_size(text: str, most_moves: int) -> None:
    """Count what the parser would build, since small values take far more memory than text."""
    if text.count("[") + text.count("{") > _MOST_MARKS:
        raise too_large("the save is nested too deeply, or has too many lists and objects")
    if max(text.count(","), text.count('"') // 2) > most_moves + _MOST_MARKS:
        raise too_large(f"the save has too many values: it may have at most {most_moves:,} moves")
    if any(islice(re.finditer(r'"\s*+:', text), _MOST_MARKS, None)):
        raise too_large("the save has too many keys")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {}
    for key, value in pairs:
        if key in fields:
            raise damaged(f"the save has the key {quote(key)} twice")
        fields[key] = value
    return fields


def _short_integer(text: str) -> int:
    if (digits := len(text.removeprefix("-"))) > MOST_DIGITS:
        raise damaged(f"the save has a number of {digits:,} digits")
    return int(text)
