"""Reading a file or a pipe, once, and telling from its content what it holds."""

import contextlib
import os
import sys
from collections.abc import Iterator

from yukonrules import Game, ParseError, YukonError, from_json, kpat

STANDARD_INPUT = "-"
_MORE_THAN_ANY_READER_TAKES = 2**25


def is_file(name: str) -> bool:
    return name == STANDARD_INPUT or os.path.exists(name)


def shown_name(name: str) -> str:
    return "standard input" if name == STANDARD_INPUT else name


def read_file(name: str) -> bytes:
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(_MORE_THAN_ANY_READER_TAKES)
    with open(name, "rb") as file:
        return file.read(_MORE_THAN_ANY_READER_TAKES)


def opening(data: bytes) -> bytes:
    """Return the first characters, without byte order marks and UTF-16's zeros."""
    return data[:4096].translate(None, b"\0\xef\xbb\xbf\xff\xfe").lstrip()


@contextlib.contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise YukonError(f"{shown_name(name)}: {error}") from error


def saved_game(data: bytes, name: str) -> Game | None:
    """Read any format that brings its own rules. Return None for the rest: they may be boards."""
    start = opening(data)
    with blaming(name):
        if start.startswith(b"{"):
            return from_json(data)
        if start.startswith((b"<?xml", b"<!", b"<kpat")):
            return kpat.load(name)
    return None
