"""A survey's results file: a line of JSON that names the rules, then a line for each deal."""

import json
import os
from typing import BinaryIO

from yukonrules import Game, Variant, YukonError, to_json
from yukonrules._cli.wording import is_in_catalog
from yukonrules.solver import DealResult, Verdict

_FORMAT = "yukonrules-survey"
_NEWEST_VERSION = 2
_OPENING = f'{{"format": "{_FORMAT}"'.encode()
_LONGEST_LINE = 100_000


class SurveyLog:
    def __init__(self, file: BinaryIO, path: str, variant: Variant) -> None:
        """Read what a file, open for appending, holds. Nothing but a torn last line is dropped."""
        self._file = file
        self.results: dict[int, DealResult] = {}
        header = _header(variant)
        file.seek(0)
        lines = iter(lambda: file.readline(_LONGEST_LINE), b"")
        first = next(lines, b"")
        if _is_torn(first) and _OPENING.startswith(first[: len(_OPENING)]):
            if first:  # A device, such as /dev/null, cannot be truncated.
                file.truncate(file.seek(0))
            self._write(header)
            return
        _check_header(_fields(first), header, path)

        last = first
        for number, last in enumerate(lines, start=2):
            if (result := _result(last)) is not None:
                self.results[result.number] = result
            elif _is_torn(last):
                file.truncate(file.seek(-len(last), os.SEEK_END))
                return
            elif last.strip():
                raise YukonError(f"{path}: line {number} is not the result of a deal")
        if not last.endswith(b"\n"):
            file.write(b"\n")

    def add(self, result: DealResult) -> None:
        self._write(
            {"number": str(result.number), "verdict": result.verdict.value, "nodes": result.nodes}
        )

    def _write(self, fields: dict[str, object]) -> None:
        self._file.write(json.dumps(fields).encode() + b"\n")
        self._file.flush()


def _header(variant: Variant) -> dict[str, object]:
    """Version 1 only names the rules. Version 2 spells them out, as a save does."""
    header: dict[str, object] = {"format": _FORMAT, "version": 1, "variant": variant.name}
    if not is_in_catalog(variant):
        rules = json.loads(to_json(Game.new(variant, 1)))["variant"]
        return header | {"version": 2, "rules": rules}
    return header | {
        "face_down": variant.face_down,
        "foundation_to_tableau": variant.foundation_to_tableau,
    }


def _check_header(found: object, wanted: dict[str, object], path: str) -> None:
    match found:
        case {"format": kind, "version": int(version)} if (
            kind == _FORMAT and version > _NEWEST_VERSION
        ):
            raise YukonError(
                f"{path} has format version {version}, but this release reads only up to "
                f"{_NEWEST_VERSION}: upgrade it"
            )
    if found != wanted:
        raise YukonError(
            f"{path} is not a version {wanted['version']} survey of this variant with these options"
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
