"""Files of weights. The first line is a header in JSON, and the rest is a table packed by zlib.

The header gives the format's version, what the table is for, the type of its numbers as a code of
``struct``, and its shape. The numbers are little-endian, and come row by row.
"""

import json
import math
import os
import struct
import zlib

import attrs

from yukonrules._model.errors import YukonError

_FORMAT = "yukonrules weights 1"


@attrs.frozen
class WeightsFile:
    """What the code expects of a file. A file that is anything else is refused."""

    path: str
    contents: str
    number_type: str
    shape: tuple[int, ...]
    labels: tuple[str, ...] = ()  # What each column means, so that a changed feature is noticed.

    def read(self) -> bytes:
        """Return the table's bytes."""
        try:
            with open(self.path, "rb") as file:
                first_line, packed = file.readline(), file.read()
        except OSError as error:
            raise self._refusal(f"it cannot be read ({error.strerror})") from error
        self._check_header(first_line)
        try:
            table = zlib.decompress(packed)
        except zlib.error:
            raise self._refusal("its table is damaged") from None
        if len(table) != struct.calcsize(self._row_format()) * math.prod(self.shape[:-1]):
            raise self._refusal("its table does not have the shape that its header gives")
        return table

    def rows(self) -> list[tuple[int, ...]]:
        return [*struct.iter_unpack(self._row_format(), self.read())]

    def write(self, rows: list[list[int]]) -> None:
        table = b"".join([struct.pack(self._row_format(), *row) for row in rows])
        with open(self.path, "wb") as file:
            file.write(f"{json.dumps(self._header())}\n".encode() + zlib.compress(table, 9))

    def _header(self) -> dict[str, object]:
        return {
            "format": _FORMAT,
            "contents": self.contents,
            "type": self.number_type,
            "shape": [*self.shape],
            "labels": [*self.labels],
        }

    def _check_header(self, line: bytes) -> None:
        try:
            header = json.loads(line)
        except ValueError:
            header = None
        if not isinstance(header, dict):
            raise self._refusal("it does not start with the header of a weights file")
        for key, expected in self._header().items():
            if header.get(key) != expected:
                found = f"{header.get(key)!r}, not {expected!r}" if key != "labels" else "others"
                raise self._refusal(f"for {key!r} its header gives {found}")

    def _row_format(self) -> str:
        return f"<{self.shape[-1]}{self.number_type}"

    def _refusal(self, fault: str) -> YukonError:
        return YukonError(
            f"{os.path.normpath(self.path)} is not the file of {self.contents} weights that this "
            f"version needs: {fault}. Reinstall yukonrules."
        )
