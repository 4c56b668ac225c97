"""Reading and writing files safely."""

import codecs
import os
import stat
from typing import BinaryIO

from yukonrules._model.arguments import wrong_type
from yukonrules._model.errors import ParseError

FilePath = str | os.PathLike[str]

_CHUNK = 1 << 20


def damaged(message: str, line: int | None = None) -> ParseError:
    return ParseError(message, line, key="damaged")


def too_large(message: str) -> ParseError:
    return ParseError(message, key="too-large")


def read_at_most(source: FilePath | BinaryIO, limit: int, what: str) -> bytes:
    """Read a file by its path, or the rest of one that is open, which stays open."""
    if isinstance(source, str | bytes | os.PathLike):
        with open(source, "rb") as file:
            return read_at_most(file, limit, what)
    if not hasattr(source, "read") or isinstance(source.read(0), str):
        raise wrong_type("path", "a path or a file that is open in binary mode", source)
    data = bytearray()
    while chunk := source.read(min(limit + 1 - len(data), _CHUNK)):  # A pipe may give less.
        data += chunk
    if len(data) > limit:
        raise too_large(f"{what} may be at most {limit:,} bytes long")
    return bytes(data)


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


def write_atomically(path: FilePath, data: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old one whole."""
    target = os.path.realpath(path)
    old = os.stat(target) if os.path.exists(target) else None
    if not os.path.basename(path) or (old is not None and not stat.S_ISREG(old.st_mode)):
        raise OSError(f"{os.fspath(path)} is not a regular file")
    draft = os.path.join(os.path.dirname(target), f".yukonrules-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if old is not None:
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        if error.filename == draft:
            error.filename = os.fspath(path)
        raise
    finally:
        if os.path.exists(draft):
            os.unlink(draft)
