"""A survey's results file: a line of JSON that names the rules, then a line for each deal."""

import contextlib
import json
import os
import sys
from collections.abc import Iterator
from typing import IO

from yukonrules import Game, Variant, YukonError, to_json
from yukonrules._cli.wording import OPTIONS
from yukonrules._text.variant_text import is_in_catalog
from yukonrules.solver import DealResult, Verdict

_FORMAT = "yukonrules-survey"
_NEWEST_VERSION = 3
_OPENING = f'{{"format": "{_FORMAT}"'.encode()
_LONGEST_LINE = 100_000


@contextlib.contextmanager
def open_log(path: str, variant: Variant) -> Iterator["SurveyLog"]:
    # A pipe or a device cannot be resumed, and reading one might never end.
    is_device = os.path.exists(path) and not os.path.isfile(path)
    file = open(path, "ab" if is_device else "a+b")  # noqa: SIM115
    try:
        if not is_device and not _lock(file):
            raise YukonError(f"{path} is in use by another survey: wait, or choose another file")
        yield SurveyLog(file, path, variant)
    finally:
        with _naming(path):  # Closing tries again to write what could not be written.
            file.close()


def _lock(file: IO[bytes]) -> bool:
    """Keep other surveys from a file until it is closed, or say that another has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**31 - 2)  # Nobody else can read a locked byte, so take one far out.
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # Any other error means that this file system has no locks.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


@contextlib.contextmanager
def _naming(path: str) -> Iterator[None]:
    """The system names a file that cannot be opened, but not one that cannot be written."""
    try:
        yield
    except OSError as error:
        error.filename = path
        raise


class SurveyLog:
    def __init__(self, file: IO[bytes], path: str, variant: Variant) -> None:
        self._file, self._path = file, path
        self.results: dict[int, DealResult] = {}
        with _naming(path):
            if file.readable():
                self._resume(file, _headers(variant))
            else:
                self._write(_headers(variant)[0])

    def _resume(self, file: IO[bytes], headers: list[dict[str, object]]) -> None:
        """Read what the file holds. Nothing but a torn last line is dropped."""
        file.seek(0)
        lines = iter(lambda: file.readline(_LONGEST_LINE), b"")
        first = next(lines, b"")
        if _is_torn(first) and _OPENING.startswith(first[: len(_OPENING)]):
            file.truncate(file.seek(0))
            self._write(headers[0])
            return
        _check_header(_fields(first), headers, self._path)

        last = first
        for number, last in enumerate(lines, start=2):
            if (result := _result(last)) is not None:
                self.results[result.number] = result
            elif _is_torn(last):
                file.truncate(file.seek(-len(last), os.SEEK_END))
                return
            elif last.strip():
                raise YukonError(f"{self._path}: line {number} is not the result of a deal")
        if not last.endswith(b"\n"):
            file.write(b"\n")

    def add(self, result: DealResult) -> None:
        self._write(
            {"number": str(result.number), "verdict": result.verdict.value, "nodes": result.nodes}
        )

    def _write(self, fields: dict[str, object]) -> None:
        with _naming(self._path):
            self._file.write(json.dumps(fields).encode() + b"\n")
            self._file.flush()


def _headers(variant: Variant) -> list[dict[str, object]]:
    """Return the ways to head a survey of these rules, with the one to write first.

    Version 1 only names the rules. Later ones spell them out, as a save of that version does. A
    game may have joined the catalog since its survey was begun, so it can have either.
    """
    save = json.loads(to_json(Game.new(variant, 1)))
    named: dict[str, object] = {"format": _FORMAT, "version": 1, "variant": variant.name}
    spelled_out = named | {"version": max(2, save["version"]), "rules": save["variant"]}
    named |= {option: getattr(variant, option) for option in OPTIONS}
    return [named, spelled_out] if is_in_catalog(variant) else [spelled_out]


def _check_header(found: object, wanted: list[dict[str, object]], path: str) -> None:
    match found:
        case {"format": kind, "version": int(version)} if (
            kind == _FORMAT and version > _NEWEST_VERSION
        ):
            raise YukonError(
                f"{path} has format version {version}, but this release reads only up to "
                f"{_NEWEST_VERSION}: upgrade it"
            )
    if found not in wanted:
        raise YukonError(
            f"{path} is not a version {wanted[0]['version']} survey of this variant with these "
            "options"
        )


def _is_torn(line: bytes) -> bool:
    return not line.endswith(b"\n") and len(line) < _LONGEST_LINE and _fields(line) is None


def _fields(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _result(line: bytes) -> DealResult | None:
    match _fields(line):
        case {"number": str(number), "verdict": str(verdict), "nodes": int(nodes)}:
            try:
                return DealResult(int(number), Verdict(verdict), nodes)
            except ValueError:
                return None
    return None
