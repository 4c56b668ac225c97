"""A survey's results file: a line of JSON that names the rules, then a line for each deal."""

import json
import os
from typing import BinaryIO

from yukonrules import Variant, YukonError
from yukonrules.solver import DealResult, Verdict

_LONGEST_LINE = 10_000


class SurveyLog:
    def __init__(self, file: BinaryIO, path: str, variant: Variant) -> None:
        """Read what a file, open for appending, holds. Nothing but a torn last line is dropped."""
        self._file = file
        self.results: dict[int, DealResult] = {}
        header = {
            "format": "yukonrules-survey",
            "version": 1,
            "variant": variant.name,
            "face_down": variant.face_down,
            "foundation_to_tableau": variant.foundation_to_tableau,
        }
        file.seek(0)
        lines = iter(lambda: file.readline(_LONGEST_LINE), b"")
        first = next(lines, None)
        if first is None:
            self._write(header)
            return
        if _fields(first) != header:
            raise YukonError(f"{path} is not a version 1 survey of this variant with these options")

        last = first
        for number, last in enumerate(lines, start=2):
            if (result := _result(last)) is not None:
                self.results[result.number] = result
            elif not last.endswith(b"\n") and len(last) < _LONGEST_LINE:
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
