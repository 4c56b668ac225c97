"""Reading and writing files safely."""

import os
import stat
from typing import BinaryIO

from yukonrules._model.arguments import wrong_type
from yukonrules._text.reading import too_large

FilePath = str | os.PathLike[str]

_CHUNK = 1 << 20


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
