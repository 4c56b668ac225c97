"""What every reader shares: turning its input into text, and refusing it."""

import codecs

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


def _decode(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return data.decode("utf-16-le", errors="replace")
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return data.decode("utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
