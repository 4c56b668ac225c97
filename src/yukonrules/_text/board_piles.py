"""The second step in reading a board: making piles of its rows.

Each row is a pile, or else the piles are columns. ``_are_columns`` decides that, by the rule that
docs/reference/formats.rst states under "Lines or columns".
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from operator import le

from yukonrules._core.inline.codes import DOWN
from yukonrules._model.errors import ParseError
from yukonrules._model.layout import Layout
from yukonrules._text.board_lines import BoardLines, Label, Row, check_numbers, unnamed_place
from yukonrules._text.pile_text import code_of_word, is_nothing, parse_card

_DELIMITERS = "\t|;,"
_PADDING = r"[\t|]|[,;]\S|\S\s\s+\S"
_REACH = 0.4  # How far from the middle of its column a card may stand, in column widths.
_TIGHT = len("AS ")  # In columns this narrow, a card must stand exactly in its place.


def piles_in(lines: BoardLines, layout: Layout) -> list[tuple[int, list[str]]]:
    """Return the line on which each pile starts, and its words."""
    rows, piles = lines.rows, len(layout.face_up)
    if rows and _are_columns(lines, layout):
        check_numbers("row", rows)
        if lines.ends_with_foundations:
            raise unnamed_place("below", rows[-1])
        columns = zip(*_grid(rows, lines.heading, piles), strict=True)
        return [(rows[0].line, [*filter(None, column)]) for column in columns]
    for row in rows:
        if row.margin:
            raise _ambiguous("a foundation in the margin needs piles that are columns", row, piles)
    check_numbers("pile", rows)
    return [(row.line, _as_pile(row)) for row in rows]


def _are_columns(lines: BoardLines, layout: Layout) -> bool:
    rows, piles, has_heading = lines.rows, len(layout.face_up), lines.heading is not None
    label, fit_columns = max(row.label for row in rows), _fit_columns(rows, piles)
    if fit_columns and len(rows) == piles and all(map(_is_pile, rows)):
        is_ragged = not label and len(rows[-1].words) < piles and not _are_padded(rows)
        look_like_lines = label >= Label.MARKED_NUMBER or is_ragged
        if has_heading == look_like_lines or (
            label is not Label.PILE and _belie_their_sign(lines, layout)
        ):
            raise _ambiguous("each line could be a pile, or a row of columns", rows[0], piles)
        return has_heading
    return label is not Label.PILE and (has_heading or (fit_columns and _has_a_gap(rows, piles)))


def _belie_their_sign(lines: BoardLines, layout: Layout) -> bool:
    """Say whether rows that fit both ways show anything against their one sign."""
    rows, piles = lines.rows, len(layout.face_up)
    in_lines = [sum(map(_is_back, _as_pile(row))) for row in rows]
    in_columns = [sum(backs > column for backs in in_lines) for column in range(piles)]
    # No move adds to the face-down cards that a pile was dealt.
    as_lines, as_columns = (all(map(le, each, layout.face_down)) for each in (in_lines, in_columns))
    has_a_gap = len(rows[0].words) > 1 and _has_a_gap(rows, len(rows[0].words))
    if lines.heading:
        return as_lines and not as_columns and not has_a_gap
    may_have_heading = any(len(re.findall(r"\w+", note)) >= piles for note in lines.notes)
    return may_have_heading or has_a_gap or (as_columns and not as_lines)


def _as_pile(row: Row) -> list[str]:
    words = [word[0] for word in row.words]
    words = words[1:] if words[:1] == ["-"] else words  # A bullet.
    return [] if len(words) == 1 and is_nothing(words[0]) else words


def _is_pile(row: Row) -> bool:
    words = _as_pile(row)
    backs = [*map(_is_back, words)]
    return not any(map(is_nothing, words)) and _never_rises(backs) and not any(backs[-1:])


def _fit_columns(rows: list[Row], piles: int) -> bool:
    """No row is too wide, or has more cards or more backs than the one above. The last has none."""
    cards = [sum(not is_nothing(word[0]) for word in row.words) for row in rows]
    backs = [sum(_is_back(word[0]) for word in row.words) for row in rows]
    return 0 < cards[0] <= piles and _never_rises(cards) and _never_rises(backs) and not backs[-1]


def _are_padded(rows: list[Row]) -> bool:
    """Say whether anything was done to line the cards up, besides putting a space between them."""
    indents = {len(row.text) - len(row.text.lstrip()) for row in rows}
    return len(indents) > 1 or any(re.search(_PADDING, row.text) for row in rows)


def _has_a_gap(rows: list[Row], piles: int) -> bool:
    try:
        if _Ruler(rows, None, piles).has_a_hole:
            return True
        return not all(_never_rises([*map(bool, cells)]) for cells in _grid(rows, None, piles))
    except ParseError:
        return False


def _is_back(word: str) -> bool:
    return (code_of_word(word) or 0) >= DOWN


def _never_rises(numbers: Sequence[int]) -> bool:
    return all(before >= after for before, after in pairwise(numbers))


def _grid(rows: list[Row], heading: Row | None, piles: int) -> list[list[str]]:
    """Put each card in its column, with "" for an empty place."""
    for row in rows:  # A stray word is the cause, if its row then does not line up.
        for word in row.words:
            if not is_nothing(word[0]):
                parse_card(word[0], row.line)
    ruler = _Ruler(rows, heading, piles)
    if ruler.has_a_hole:
        raise _misaligned(rows[0])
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
        # A full row shows it best, since a heading need not be spaced as the cards are.
        full_rows = [row for row in rows if len(row.words) == piles]
        top = full_rows[0] if full_rows else heading or rows[0]
        self._delimiter = next((mark for mark in _DELIMITERS if _delimits(mark, top, rows)), None)
        self._marks = [self._position(top, word.span()) for word in top.words[:piles]]
        if len(self._marks) < piles:
            first = int(top.text.lstrip().startswith("|"))
            if not self._delimiter or self._marks[0] != first:
                raise _misaligned(top)
            self._marks = [*range(first, first + piles)]
        steps = sorted(right - left for left, right in pairwise(self._marks))
        width, usual, widest = steps[0], steps[len(steps) // 2], steps[-1]
        self._reach = _REACH * width if width > _TIGHT else 0.5
        has_room = all(len(word[0]) < width for row in rows for word in row.words)
        are_lined_up = has_room and all(map(self._is_on_the_marks, full_rows)) and _are_padded(rows)
        self._is_reliable = self._delimiter or are_lined_up
        # Unless the heading has it too, a wide step skips an empty pile or leads to the margin. So
        # the row only seems to be full.
        is_uneven = widest - usual > self._reach and not (
            heading and self._is_on_the_marks(heading)
        )
        self.has_a_hole = self._is_reliable and is_uneven

    def _is_on_the_marks(self, row: Row) -> bool:
        return all(
            abs(self._position(row, word.span()) - mark) <= self._reach
            for word, mark in zip(row.words, self._marks, strict=True)
        )

    def columns_of(self, row: Row) -> Sequence[int]:
        marks, reach = self._marks, self._reach
        if len(row.words) == len(marks) and not self._delimiter:
            return range(len(marks))
        columns = [
            column
            for word in row.words[: len(marks)]
            for column, mark in enumerate(marks)
            if self._is_reliable and abs(self._position(row, word.span()) - mark) <= reach
        ]
        if (
            not len(set(columns)) == len(columns) == len(row.words)
            or (row.number_span and self._position(row, row.number_span) >= marks[0] - reach)
            or (row.margin and self._position(row, row.margin[0].span()) <= marks[-1] + reach)
        ):
            raise _misaligned(row)
        return columns

    def _position(self, row: Row, span: tuple[int, int]) -> float:
        if self._delimiter:
            return row.text.count(self._delimiter, 0, span[0])
        return len(row.text[: span[0]].expandtabs()) + (span[1] - span[0]) / 2


def _delimits(mark: str, top: Row, rows: list[Row]) -> bool:
    """Only a row with nothing but a card of the first pile may lack the delimiter."""
    others = [row for row in rows if mark not in row.text]
    has_it = mark in top.text[top.words[0].end() :]
    return has_it and all(len(row.words) < 2 and not row.text[0].isspace() for row in others)


def _ambiguous(fault: str, row: Row, piles: int) -> ParseError:
    advice = (
        f"for columns, put a line with the numbers 1 to {piles} above them, and no ':' or '.' "
        "before a row; otherwise start each pile's line with ':', and give no heading"
    )
    return ParseError(f"{fault}: {advice}", row.line, key="ambiguous-board")


def _misaligned(row: Row) -> ParseError:
    fault = "the piles are columns, but the cards of this row do not line up with those above"
    advice = "write -- for each empty place, and name a foundation in the margin, as in AC F1"
    return ParseError(f"{fault}; {advice}", row.line, key="ambiguous-board")
