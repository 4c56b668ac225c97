"""What every reader shares: turning its input into text, and refusing it."""

import json
import re

from yukonrules._model.arguments import wrong_type
from yukonrules._model.errors import ParseError
from yukonrules._model.reasons import IllegalMoveError


def damaged(message: str, line: int | None = None) -> ParseError:
    return ParseError(message, line, key="damaged")


def refused(where: str, error: ParseError | IllegalMoveError) -> ParseError:
    """Make the error for a stored move. If only a house rule objects, the game may be whole."""
    if isinstance(error, IllegalMoveError) and (rule := error.house_rule):
        fault = f"{where}: the house rule {rule.name!r} forbids {error.move}"
        return ParseError(fault, key="forbidden-by-house-rule")
    return damaged(f"{where}: {error}")


def too_large(message: str) -> ParseError:
    return ParseError(message, key="too-large")


def as_text(data: str | bytes, limit: int, what: str, errors: str = "strict") -> str:
    """Decode UTF-8 or UTF-16, with or without a BOM. ``errors`` is as for ``bytes.decode``."""
    if not isinstance(data, str | bytes):
        raise wrong_type("text", "a str or bytes", data)
    if len(data) > limit:
        unit = "characters" if isinstance(data, str) else "bytes"
        raise too_large(f"{what} may be at most {limit:,} {unit} long")
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        raise damaged(
            f"{what} must be UTF-8 or UTF-16, but byte {error.start + 1:,} cannot be decoded as "
            f"{error.encoding.upper()}: the file is damaged, or was saved in another encoding"
        ) from None
    return text.lstrip("\ufeff")


def unquoted(text: str) -> str:
    """Put spaces for the ``>`` that quotes each line in Markdown or in a mail."""
    return re.sub(r"(?m)(?:^|(?<=\r))(?: *+>)++", lambda marks: " " * len(marks[0]), text)
