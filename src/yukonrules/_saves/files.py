"""Reading and writing files safely."""

import contextlib
import os
import re
import signal
import stat
import sys
import time
from collections.abc import Iterator
from typing import BinaryIO

from yukonrules._model.arguments import wrong_type
from yukonrules._text.reading import too_large

if sys.platform != "win32" and sys.platform != "emscripten":
    import fcntl

FilePath = str | os.PathLike[str]

_CHUNK = 1 << 20
_PAUSES = 0.01, 0.02, 0.04, 0.08, 0.15, *[0.25] * 7  # In seconds: two in all.
_DRAFT = ".tmp"
# A save locks its draft. Windows cannot rename an open file, so there it holds a second one open.
_LOCK = ".lock" if sys.platform == "win32" else _DRAFT
_LEFTOVER = r"(\.yukonrules-[0-9a-f]{16})\.(?:tmp|lock)"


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
    folder = os.path.dirname(target)
    _remove_abandoned_drafts(folder)
    try:
        with _new_draft(folder) as draft:
            with open(draft, "wb") as file:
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


def _replace_patiently(draft: str, target: str) -> None:
    """Windows refuses while another process, such as a virus scanner, has either file open."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(pause)
    return os.replace(draft, target)


@contextlib.contextmanager
def _new_draft(folder: str) -> Iterator[str]:
    """Give the path for a draft that other saves leave alone for as long as this process lives."""
    while True:
        stem = os.path.join(folder, f".yukonrules-{os.urandom(8).hex()}")
        try:
            with open(stem + _LOCK, "xb") as lock:
                with contextlib.suppress(OSError):  # Some file systems have no locks.
                    if sys.platform != "win32" and sys.platform != "emscripten":
                        fcntl.flock(lock, fcntl.LOCK_EX)
                if os.path.exists(lock.name):  # Another save may have removed it before the lock.
                    yield stem + _DRAFT
                    return
        finally:
            for suffix in _DRAFT, _LOCK:
                with contextlib.suppress(OSError):
                    os.unlink(stem + suffix)


def _remove_abandoned_drafts(folder: str) -> None:
    """Remove what killed saves have left. No failure here may fail the save."""
    with contextlib.suppress(OSError):
        for match in filter(None, map(re.compile(_LEFTOVER).fullmatch, os.listdir(folder))):
            stem = os.path.join(folder, match[1])
            with contextlib.suppress(OSError):
                for path in filter(os.path.isfile, [stem + _LOCK, stem + _DRAFT]):
                    _remove_unused(path)


def _remove_unused(path: str) -> None:
    """Remove a file, or raise OSError if a save is using it."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        os.unlink(path)  # Windows refuses this for an open file, and a browser has one process.
    else:
        with open(path, "rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            if sys.platform == "linux":
                # Release 0.2.0 takes no lock, but a lease is refused while a file is open to write.
                fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)  # A broken lease must not kill us.
                try:
                    fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_RDLCK)
                except OSError as error:  # Any other error means that no lease can be had here.
                    if isinstance(error, BlockingIOError):
                        raise
            os.unlink(path)
