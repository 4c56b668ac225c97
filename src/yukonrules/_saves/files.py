"""Reading and writing files safely."""

import contextlib
import errno
import os
import stat
import time
from typing import BinaryIO

from yukonrules._model.arguments import wrong_type
from yukonrules._text.reading import too_large

FilePath = str | os.PathLike[str]

_CHUNK = 1 << 20
_PAUSES = 0.01, 0.02, 0.04, 0.08, 0.15, *[0.25] * 7  # In seconds: two in all.
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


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


def write_atomically(path: FilePath, data: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old one whole."""
    target = os.path.realpath(path)
    old = os.stat(target) if os.path.exists(target) else None
    if not os.path.basename(path) or (old is not None and not stat.S_ISREG(old.st_mode)):
        raise OSError(f"{os.fspath(path)} is not a regular file")
    # The swap asks only whether the folder may be written to. For root, access() always agrees.
    if old is not None and not (old.st_mode & _WRITE_BITS and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", os.fspath(path))
    draft = os.path.join(os.path.dirname(target), f".yukonrules-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if old is not None:
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace_patiently(draft, target)
    except OSError as error:
        if error.filename is not None:
            error.filename = os.fspath(path)  # The draft's name would mean nothing to the caller.
        raise
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)


def _replace_patiently(draft: str, target: str) -> None:
    """Windows refuses while another process, such as a virus scanner, has either file open."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(pause)
    return os.replace(draft, target)
