"""An app's own values in a game. They are kept as JSON text, which nobody can change."""

import math
import re
from collections.abc import Mapping
from typing import Any

from yukonrules._model.arguments import quote, wrong_type
from yukonrules._model.errors import YukonError

NO_METADATA = "{}"
MOST_METADATA_BYTES = 65_536
MOST_DIGITS = 50
_DEEPEST = 32
_SURROGATE_PAIR = "[\ud800-\udbff][\udc00-\udfff]"


def packed(values: Mapping[str, object]) -> str:
    """Check that values would come back from a save as they are, and return their JSON."""
    import json  # Here, to keep the import of the package quick.

    _check(values, _DEEPEST, MOST_METADATA_BYTES)
    text = json.dumps(values, ensure_ascii=False, separators=(",", ":"), default=dict)
    if len(text.encode(errors="surrogatepass")) > MOST_METADATA_BYTES:
        raise _too_large()
    return text


def unpacked(text: str) -> dict[str, Any]:
    if text == NO_METADATA:
        return {}

    import json

    values: dict[str, Any] = json.loads(text)
    return values


def _check(value: object, depth: int, room: int) -> int:
    """Return the most room that is left, so that a huge value is refused unwritten."""
    room -= len(value) + 1 if isinstance(value, str) else 1
    if room < 0:
        raise _too_large()
    if depth < 0:
        raise YukonError(f"metadata may be nested at most {_DEEPEST} deep")
    if isinstance(value, Mapping):
        for key, inner in value.items():
            if not isinstance(key, str):
                raise wrong_type("a key in metadata", "a str", key)
            room = _check(inner, depth - 1, _check(key, depth, room))
    elif isinstance(value, list | tuple):
        for inner in value:
            room = _check(inner, depth - 1, room)
    elif isinstance(value, str) and re.search(_SURROGATE_PAIR, value):
        raise YukonError(f"metadata cannot hold {quote(value)}: JSON would join its surrogates")
    elif isinstance(value, float) and not math.isfinite(value):
        raise YukonError(f"metadata cannot hold {value}, which JSON lacks")
    elif isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
        raise YukonError(f"a number in metadata may have at most {MOST_DIGITS} digits")
    elif not isinstance(value, str | int | float | None):
        raise wrong_type("metadata", "made of str, int, float, bool, None, list and dict", value)
    return room


def _too_large() -> YukonError:
    return YukonError(f"metadata may be at most {MOST_METADATA_BYTES:,} bytes of JSON")
