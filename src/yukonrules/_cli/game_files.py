"""Reading a file or a pipe, once, and telling from its content what it holds."""

import contextlib
import io
import os
import re
import sys
from collections.abc import Iterator

from yukonrules import Game, ParseError, YukonError, from_code, from_json, kpat, pysolfc

STANDARD_INPUT = "-"
_MORE_THAN_ANY_READER_TAKES = 2**25
_SHARE_CODE = rb"[A-Z][0-9A-Za-z]{6,}"
# A pickle of any protocol. In the old ones it starts with the program's name.
_PYSOLFC_SAVE = rb"(?s)\x80[\x02-\x0f]|(X.\0\0\0|U.|S'|V)PySol"
_LONGEST_NAME, _LONGEST_OPENING = 200, 2**20


def is_file(name: str) -> bool:
    return name == STANDARD_INPUT or os.path.exists(name)


def shown_name(name: str) -> str:
    if name == STANDARD_INPUT:
        return "standard input"
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}..."


def read_file(name: str) -> bytes:
    """A share code stands for a file that holds it."""
    if not is_file(name) and re.fullmatch(_SHARE_CODE, os.fsencode(name)):
        return name.encode()
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(_MORE_THAN_ANY_READER_TAKES)
    with open(name, "rb") as file:
        return file.read(_MORE_THAN_ANY_READER_TAKES)


def opening(data: bytes) -> bytes:
    """Return enough for a title or a share code, without byte order marks and UTF-16's zeros."""
    return data[:_LONGEST_OPENING].translate(None, b"\0\xef\xbb\xbf\xff\xfe").strip()


@contextlib.contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        no_file = "" if is_file(name) else "No such file, and "
        raise YukonError(f"{shown_name(name)}: {no_file}{error}") from error


def saved_game(data: bytes, name: str) -> Game | None:
    """Read any format that brings its own rules. Return None for the rest: they may be boards."""
    start = opening(data)
    with blaming(name):
        if re.match(_PYSOLFC_SAVE, data):
            return pysolfc.load(io.BytesIO(data))
        if re.fullmatch(_SHARE_CODE, start):
            return from_code(start.decode())
        if start.startswith(b"{"):
            return from_json(data)
        if start.startswith((b"<?xml", b"<!", b"<kpat")):
            return kpat.load(io.BytesIO(data))
    return None
