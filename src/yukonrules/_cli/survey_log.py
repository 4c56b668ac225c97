"""A survey's results file: a line of JSON that names the rules, then a line for each deal."""

import contextlib
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import IO

from yukonrules import Variant, YukonError
from yukonrules._cli.wording import rules_title, with_advice
from yukonrules._model.house_rule import known_rules
from yukonrules._model.variant_text import write_fields
from yukonrules._saves.files import write_atomically
from yukonrules._saves.json_values import read_version
from yukonrules._saves.migrations import surveyed_variant
from yukonrules._saves.saved_setup import read_variant
from yukonrules.solver import DealResult, Verdict

_FORMAT = "yukonrules-survey"
_VERSION = 4
_HEADER_OPENING, _RESULT_OPENING = f'{{"format": "{_FORMAT}"'.encode(), b'{"number"'
_LONGEST_LINE = 100_000

Solver = Callable[[list[int]], Iterable[DealResult]]


@contextlib.contextmanager
def open_log(path: str, variant: Variant, solve: Solver) -> Iterator["SurveyLog"]:
    """Open a file to add to. One of an older version is migrated first, which needs ``solve``."""
    with _locked(path) as file:
        log = SurveyLog(file, path, variant)
        if not log.is_old:
            yield log
            return
        # Releases before 0.3.0 could call a winnable deal lost, and a file does not name its own.
        lost = [n for n, result in log.results.items() if result.verdict is Verdict.UNWINNABLE]
        results = log.results | {result.number: result for result in solve(lost)}
        for number in lost:  # If it is undecided now, a run with higher limits may still try it.
            if results[number].verdict is Verdict.UNKNOWN:
                del results[number]
        if sys.platform == "win32":  # It cannot replace a file that is open.
            file.close()
        write_atomically(path, b"".join([_header(variant), *map(_line, results.values())]))
    with _locked(path) as file:
        yield SurveyLog(file, path, variant)


@contextlib.contextmanager
def _locked(path: str) -> Iterator[IO[bytes]]:
    # A pipe or a device cannot be resumed, and reading one might never end.
    is_device = os.path.exists(path) and not os.path.isfile(path)
    file = open(path, "ab" if is_device else "a+b")  # noqa: SIM115
    try:
        # Another survey may also have migrated the file since it was opened here.
        is_ours = is_device or (
            _lock(file) and os.path.samestat(os.fstat(file.fileno()), os.stat(path))
        )
        if not is_ours:
            raise YukonError(f"{path} is in use by another survey: wait, or choose another file")
        yield file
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
        self.is_old = False  # If so, it is only read.
        with _naming(path):
            if file.readable():
                self._resume(file, variant)
            else:
                self._write(_header(variant))

    def _resume(self, file: IO[bytes], variant: Variant) -> None:
        """Read what the file holds. Nothing but a torn last line is dropped."""
        file.seek(0)
        lines = iter(lambda: file.readline(_LONGEST_LINE), b"")
        first = next(lines, b"")
        if _is_torn(first, _HEADER_OPENING):
            file.truncate(file.seek(0))
            self._write(_header(variant))
            return
        self._check_header(_fields(first), variant)

        last = first
        for number, last in enumerate(lines, start=2):
            if (result := _result(last)) is not None:
                self.results[result.number] = result
            elif last.strip() and not _is_torn(last, _RESULT_OPENING):
                raise YukonError(f"{self._path}: line {number} is not the result of a deal")
        if self.is_old or last.endswith(b"\n"):
            return
        if _is_torn(last, _RESULT_OPENING):
            file.truncate(file.seek(-len(last), os.SEEK_END))
        else:
            file.write(b"\n")

    def _check_header(self, header: object, variant: Variant) -> None:
        if not isinstance(header, dict) or header.get("format") != _FORMAT:
            raise YukonError(f"{self._path} is not a survey file")
        try:
            version = read_version(header, _VERSION, "the file")
            self.is_old = version < _VERSION
            if self.is_old:
                found = surveyed_variant(header, version)
            else:
                found = read_variant(header.get("variant"), known_rules(variant.house_rules))
        except YukonError as error:
            raise YukonError(f"{self._path}: {with_advice(error)}") from error
        if found != variant:
            raise YukonError(f"{self._path} is a survey of other rules: {rules_title(found)}")

    def add(self, result: DealResult) -> None:
        self._write(_line(result))

    def _write(self, line: bytes) -> None:
        with _naming(self._path):
            self._file.write(line)
            self._file.flush()


def _header(variant: Variant) -> bytes:
    fields = {"format": _FORMAT, "version": _VERSION, "variant": write_fields(variant)}
    return json.dumps(fields).encode() + b"\n"


def _line(result: DealResult) -> bytes:
    fields = {"number": str(result.number), "verdict": result.verdict.value, "nodes": result.nodes}
    return json.dumps(fields).encode() + b"\n"


def _is_torn(line: bytes, opening: bytes) -> bool:
    """Say whether a line is the start of one record, and no more."""
    if (
        line.endswith(b"\n")
        or len(line) == _LONGEST_LINE
        or opening[: len(line)] != line[: len(opening)]
    ):
        return False
    try:
        json.JSONDecoder().raw_decode(line.decode(errors="replace"))
    except (ValueError, RecursionError):
        return _RESULT_OPENING not in line[1:]
    return False


def _fields(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _result(line: bytes) -> DealResult | None:
    match _fields(line):
        case {"number": str(number), "verdict": str(verdict), "nodes": int(nodes)}:
            if re.fullmatch("[1-9][0-9]{0,39}", number) and nodes >= 0:
                with contextlib.suppress(ValueError):
                    return DealResult(int(number), Verdict(verdict), nodes)
    return None
