"""What every reader shares: turning its input into text, and refusing it."""

import re

from yukonrules._model.arguments import wrong_type
from yukonrules._model.errors import ParseError


def damaged(message: str, line: int | None = None) -> ParseError:
    return ParseError(message, line, key="damaged")


def too_large(message: str) -> ParseError:
    return ParseError(message, key="too-large")


def as_text(data: str | bytes, limit: int, what: str) -> str:
    """Decode what editors write: UTF-8 or UTF-16, with or without a BOM, or Windows' code page."""
    if not isinstance(data, str | bytes):
        raise wrong_type("text", "a str or bytes", data)
    if len(data) > limit:
        unit = "characters" if isinstance(data, str) else "bytes"
        raise too_large(f"{what} may be at most {limit:,} {unit} long")
    return (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")


def unquoted(text: str) -> str:
    """Put spaces for the ``>`` that quotes each line in Markdown or in a mail."""
    return re.sub(r"(?m)(?:^|(?<=\r))(?: *+>)++", lambda marks: " " * len(marks[0]), text)


def _decode(data: bytes) -> str:
    # Imported here, so that the package loads, and reads a str, with attrs alone.
    import json

    from bs4 import UnicodeDammit

    # This takes the first encoding that fits, and Latin-1 fits anything. Statistical detectors
    # will not do: a board is so unlike prose that they mistake its encoding.
    encodings = [json.detect_encoding(data), "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
