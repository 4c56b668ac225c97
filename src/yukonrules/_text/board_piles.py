"""The second step in reading a board: making piles of its rows.

Each row is a pile, or else the piles are columns. ``_are_columns`` decides that, by the rule that
docs/reference/formats.rst states under "Lines or columns".
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from yukonrules._core.inline.codes import DOWN
from yukonrules._model.errors import ParseError
from yukonrules._text.board_lines import Label, Row, Word
from yukonrules._text.pile_text import code_of_word, is_nothing

_DELIMITERS = "\t|;,"
_REACH = 0.4  # How far from the middle of its column a card may stand, in column widths.


class PileText(NamedTuple):
    line: int
    words: list[tuple[int, str]]  # Bottom first, each with its line.


def piles_in(rows: list[Row], heading: Row | None, notes: list[str], piles: int) -> list[PileText]:
    if _are_columns(rows, heading, notes, piles):
        check_numbers("row", numbers_of(rows))
        grid = _grid(rows, heading, piles)
        return [
            PileText(rows[0].line, [(r.line, w) for r, w in zip(rows, column, strict=True) if w])
            for column in zip(*grid, strict=True)
        ]
    for row in rows:
        if row.margin:
            raise _ambiguous("a foundation in the margin needs piles that are columns", row, piles)
    check_numbers("pile", numbers_of(rows))
    return [PileText(row.line, [(row.line, word) for word in _as_pile(row)]) for row in rows]


def _are_columns(rows: list[Row], heading: Row | None, notes: list[str], piles: int) -> bool:
    label = max([row.label for row in rows], default=Label.NONE)
    fit_columns = bool(rows) and _fit_columns(rows, piles)
    if fit_columns and _fit_lines(rows, piles):
        # A note with a word for each pile may be a heading, under which "3:" would number a row.
        is_doubtful = label is Label.MARKED_NUMBER and any(
            len(re.findall(r"\w+", note)) >= piles for note in notes
        )
        if is_doubtful or (heading is not None) == (label >= Label.MARKED_NUMBER):
            raise _ambiguous("each line could be a pile, or a row of columns", rows[0], piles)
        return heading is not None
    if label is Label.PILE:
        return False
    return heading is not None or (fit_columns and _has_a_gap(rows, piles))


def _as_pile(row: Row) -> list[str]:
    words = [word[0] for word in row.words]
    words = words[words[:1] == ["-"] :]  # A bullet.
    return [] if len(words) == 1 and is_nothing(words[0]) else words


def _fit_lines(rows: list[Row], piles: int) -> bool:
    """There is a row for each pile, with no hole, and with its backs before its other cards."""
    filled = [row for row in rows if row.words or not row.margin]
    return len(filled) == piles and all(
        not any(map(is_nothing, pile)) and _never_rises(sides) and not any(sides[-1:])
        for pile in map(_as_pile, filled)
        for sides in [[*map(_is_back, pile)]]
    )


def _fit_columns(rows: list[Row], piles: int) -> bool:
    """No row is too wide, or has more cards or more backs than the one above. The last has none."""
    cards = [sum(not is_nothing(word[0]) for word in row.words) for row in rows]
    backs = [sum(_is_back(word[0]) for word in row.words) for row in rows]
    is_narrow = all(len(row.words) <= piles for row in rows)
    return (
        is_narrow and cards[0] > 0 and _never_rises(cards) and _never_rises(backs) and not backs[-1]
    )


def _has_a_gap(rows: list[Row], piles: int) -> bool:
    """Say whether the cards line up, with an empty place to the left of one of them."""
    try:
        grid = _grid(rows, None, piles)
    except ParseError:
        return False
    return not all(_never_rises([*map(bool, cells)]) for cells in grid)


def _is_back(word: str) -> bool:
    return (code_of_word(word) or 0) >= DOWN


def _never_rises(numbers: Sequence[int]) -> bool:
    return all(before >= after for before, after in pairwise(numbers))


def _grid(rows: list[Row], heading: Row | None, piles: int) -> list[list[str]]:
    """Put each word in its column, with "" for an empty place."""
    ruler = _Ruler(rows, heading, piles)
    grid: list[list[str]] = []
    for row in rows:
        cells = [""] * piles
        for column, word in zip(ruler.columns_of(row), row.words, strict=True):
            if not is_nothing(word[0]):
                if grid and not grid[-1][column]:
                    raise _misaligned(row)
                cells[column] = word[0]
        grid.append(cells)
    return grid


class _Ruler:
    """Where the columns stand. It counts delimiters if the rows have any, or else characters."""

    def __init__(self, rows: list[Row], heading: Row | None, piles: int) -> None:
        # The cards of a full row show it best, as a heading is often narrower than they are.
        top = next((row for row in rows if len(row.words) == piles), heading or rows[0])
        self._delimiter = next((mark for mark in _DELIMITERS if _delimits(mark, top, rows)), None)
        self._marks = [self._position(top, word) for word in top.words[:piles]]
        if len(self._marks) < piles:
            first = int(top.text.lstrip().startswith("|"))
            if not self._delimiter or self._marks[:1] != [first]:
                raise _misaligned(top)
            self._marks = [*range(first, first + piles)]
        self._width = min(right - left for left, right in pairwise(self._marks))
        self._reach = _REACH * self._width
        self._is_reliable = bool(self._delimiter) or self._is_padded(top, rows)

    def columns_of(self, row: Row) -> Sequence[int]:
        marks, reach = self._marks, self._reach
        if len(row.words) == len(marks):
            return range(len(marks))
        if len(row.words) > len(marks) or (row.words and not self._is_reliable):
            raise _misaligned(row)
        columns = self._nearest(row)
        if (
            not len(set(columns)) == len(columns) == len(row.words)
            or (row.number and self._position(row, row.number, "number") >= marks[0] - reach)
            or (row.margin and self._position(row, row.margin) <= marks[-1] + reach)
        ):
            raise _misaligned(row)
        return columns

    def _nearest(self, row: Row) -> list[int]:
        """Return the column of each word that stands in one."""
        return [
            column
            for word in row.words
            for column, mark in enumerate(self._marks)
            if abs(self._position(row, word) - mark) <= self._reach
        ]

    def _is_padded(self, top: Row, rows: list[Row]) -> bool:
        """Say whether spaces were put in to line the cards up, and not only to separate them."""
        columns = [*range(len(self._marks))]
        widths = {len(word[0]) for row in rows for word in row.words}
        is_any_indented = any(
            self._nearest(row._replace(words=row.words[:1])) > [0] for row in rows
        )
        return (
            max(widths, default=0) <= self._width
            and all(self._nearest(row) == columns for row in rows if len(row.words) == len(columns))
            and (_has_wide_spaces(top) or len({len(word[0]) for word in top.words}) == 1)
            and (is_any_indented or any(map(_has_wide_spaces, rows)))
        )

    def _position(self, row: Row, word: Word, group: int | str = 0) -> float:
        start, end = word.span(group)
        if self._delimiter:
            return row.text.count(self._delimiter, 0, start)
        return len(row.text[:start].expandtabs()) + (end - start) / 2


def _delimits(mark: str, top: Row, rows: list[Row]) -> bool:
    """The top row has the mark between its words. A row without it has only the first pile."""
    between = [top.text[left.end() : right.start()] for left, right in pairwise(top.words)]
    indent = top.words[0].start() if top.words else 0
    return (
        mark in top.text
        and all(mark in text for text in between)
        and all(mark in row.text or row.words[0].start() <= indent for row in rows if row.words)
    )


def _has_wide_spaces(row: Row) -> bool:
    return any(right.start() - left.end() > 1 for left, right in pairwise(row.words))


def numbers_of(rows: Iterable[Row]) -> list[tuple[int, int | None]]:
    return [(row.line, row.number and int(row.number["number"])) for row in rows]


def check_numbers(what: str, numbers: Sequence[tuple[int, int | None]]) -> None:
    """Check that those of some lines that have a number count up from 1, or from 0."""
    first = 0 if numbers and numbers[0][1] == 0 else 1
    for expected, (line, number) in enumerate(numbers, start=first):
        if number not in (None, expected):
            raise ParseError(
                f"this is {what} {expected}, but its label says {number}: list the {what}s in "
                "order, even those that are empty",
                line,
                key="wrong-label",
            )


def _ambiguous(fault: str, row: Row, piles: int) -> ParseError:
    return ParseError(
        f"{fault}: for columns, put a line with the numbers 1 to {piles} above them, and no ':' "
        "or '.' before a row; otherwise start each pile's line with ':' alone",
        row.line,
        key="ambiguous-board",
    )


def _misaligned(row: Row) -> ParseError:
    return ParseError(
        "the piles are columns, but the cards of this row do not line up with those above; "
        "you can write -- for each empty place",
        row.line,
        key="ambiguous-board",
    )
