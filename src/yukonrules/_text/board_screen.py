"""A board as a screen shows it, with its piles as columns, rewritten as board text.

Seven rows could as well be seven piles, so columns are read only on good evidence: the piles'
names above them, or gaps that no list of piles would have. Without it, spacing that suggests
columns gets an error, and cards that single spaces separate are a pile a line.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from yukonrules._core.inline.codes import DOWN, MAX_CARDS
from yukonrules._model.arguments import quote
from yukonrules._model.cards import CARD_GLYPHS
from yukonrules._model.errors import ParseError
from yukonrules._model.variant import Variant
from yukonrules._text.board_lines import Line, heading_of, label_of
from yukonrules._text.column_headings import could_be_heading, marks_of
from yukonrules._text.pile_text import (
    GLYPH,
    NOTHING,
    code_of_word,
    has_a_card,
    parse_cards,
    plain_line,
)

_MOST_LINES = 2 * MAX_CARDS  # A longer text is no screen.

# The rows that render_text puts above the piles.
_PLACES = r"(?i)(?:[FC][0-9]{1,2}\s+\S{1,4}(?:\s+|$))+"
_FAN = r"(?i)([RW])\s+(\S+)(?:\s+on\s(.*))?"
_STOCK = r"(?i)S (?:([0-9]{1,3}) cards?|empty)(?:, (?:pass ([0-9]+) of [0-9]+|no pass limit))?"

_Grid = list[list[str]]  # Rows of cells, of which an empty one is "".

_DELIMITERS = "\t|;,"
_CELL = rf'[<\[] ?[^\s<>\[\]]* ?[>\]]|{GLYPH}|[^\s<>\[\],;|"{CARD_GLYPHS}]+'
_COLUMN_LABEL = r"(?i)^(\W*+)C(?=[0-9]{1,2} ?[:.)=](?!\.))"
_COLUMN_SPACING = r"[\t|]|[,;]\S|\S\s\s+\S"
_WIDEST_ROW = 1_000
_HOW_TO_TELL = (
    "for columns, put a line with the numbers 1 to {} above them; "
    "otherwise start each pile's line with ':'"
)


def as_board_lines(lines: list[Line], variant: Variant) -> list[Line]:
    """Return a line for each pile and a heading for each other place. Board text stays as it is."""
    if len(lines) > _MOST_LINES:
        return lines
    header = next((line for line in lines if marks_of(line.text, variant)), None)
    others = [line for line in lines if line is not header]
    if not variant.cells:  # Then C can only stand for a column.
        others = [Line(number, re.sub(_COLUMN_LABEL, r"\1P", text)) for number, text in others]
    others = _with_headings(others)
    return _with_columns_as_lines(others, variant, header) or sorted(
        [*others, *filter(None, [header])], key=lambda line: line.number
    )


def _with_headings(lines: list[Line]) -> list[Line]:
    rewritten: list[Line] = []
    rest = lines[::-1]
    while rest:
        number, text = rest.pop()
        if re.fullmatch(_PLACES, text.strip()):
            while rest and re.fullmatch(_PLACES, rest[-1].text.strip()):
                text += " " + rest.pop().text
            headings = _rows_of_places(text.upper().split(), number)
        elif fan := re.fullmatch(_FAN, text.strip()):
            cards = [fan[2], *(fan[3] or "").split()]
            while fan[3] and rest and _indent(rest[-1].text) == _indent(text) + fan.start(3):
                cards += rest.pop().text.split()
            headings = [" ".join(["Reserve:" if fan[1] in "Rr" else "Waste:", *cards[::-1]])]
        elif stock := re.fullmatch(_STOCK, " ".join(text.split())):
            headings = ["Talon:" + " ??" * int(stock[1] or 0), f"Pass: {stock[2] or 1}"]
        else:
            headings = [text]
        rewritten += [Line(number, heading) for heading in headings]
    return rewritten


def _rows_of_places(words: list[str], line: int) -> list[str]:
    """Rewrite ``F1 C-  F2 3D  C1 --``, in which a suit and a dash is an empty foundation."""
    tops: dict[str, list[str]] = {"F": [], "C": []}
    for name, top in zip(words[::2], words[1::2], strict=True):
        row = tops[name[0]]
        row.append(top + "0" if name[0] == "F" and top.endswith("-") else top)
        if int(name[1:]) != len(row):
            raise ParseError(
                f"{name[0]}{len(row)} must come before {name}", line, key="wrong-label"
            )
    headings = ("Foundations:", tops["F"]), ("Freecells:", tops["C"])
    return [" ".join([heading, *row]) for heading, row in headings if row]


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _with_columns_as_lines(lines: list[Line], variant: Variant, header: Line | None) -> list[Line]:
    """Replace rows of columns by a line for each pile. Return nothing if there are no such rows."""
    piles = len(variant.layout.face_up)
    others = [line for line in lines if not heading_of(plain_line(line.text))[0]]
    below = [line for line in others if not header or line.number > header.number]
    rows = _rows_in(below, are_columns=header is not None)
    if not rows or _are_labelled(rows) or any(len(row.text) > _WIDEST_ROW for row in rows):
        return []
    if header:
        grid: _Grid | None = _grid(rows, piles, header, marks_of(header.text, variant))
    else:
        grid = _evident_grid(rows, piles)
    used = {row.number for row in rows}
    if grid is None:
        skipped = [line for line in others if line.number not in used]
        _refuse_a_doubtful_heading(skipped, rows, piles)
        return []
    columns = [Line(rows[0].number, ": " + " ".join(cells)) for cells in zip(*grid, strict=True)]
    return [line for line in lines if line.number not in used] + columns


def _refuse_a_doubtful_heading(skipped: list[Line], rows: list[Line], piles: int) -> None:
    """A line is not skipped as a title or a comment if, as a heading, it would make columns."""
    if len(rows) == piles and _could_be_columns(words := _words_of(rows), piles):
        for number, text in skipped:
            if could_be_heading(text, piles, len(words[0])):
                raise ParseError(
                    f"{quote(text.strip())} could be a title, or a heading of piles that are "
                    f"columns: {_HOW_TO_TELL.format(piles)}",
                    number,
                    key="ambiguous-board",
                )


def _words_of(rows: list[Line]) -> list[list[str]]:
    return [re.findall(_CELL, row.text) for row in rows]


def _cards_in(words: list[str]) -> int:
    return sum(not re.fullmatch(NOTHING, word) for word in words)


def _could_be_columns(words: list[list[str]], piles: int) -> bool:
    """Going down a table, no row has more cards or more backs than the one above."""
    counts, backs = [*map(_cards_in, words)], [sum(map(_is_face_down, row)) for row in words]
    return counts[0] <= piles and _never_rises(counts) and _never_rises(backs) and not backs[-1]


def _rows_in(lines: list[Line], *, are_columns: bool) -> list[Line]:
    """Return the lines that have cards, with ``??`` for the ``##`` that stands for a back."""
    rows = []
    for number, text in lines:
        text = re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", text)
        backs = re.sub("(?<!#)##(?!#)", "??", text).partition("#")[0]
        words = plain_line(backs[:_WIDEST_ROW]).split()
        is_all_cards = all(code_of_word(w) is not None or re.fullmatch(NOTHING, w) for w in words)
        text = backs if are_columns or is_all_cards else text.partition("#")[0]
        if has_a_card(plain_line(text)) or _is_labelled(text):
            rows.append(Line(number, text.rstrip(" ")))
    return rows


def _is_labelled(text: str) -> bool:
    line = plain_line(text)
    label, rest = label_of(line)
    return line.startswith(":") or (label is not None and (not rest or has_a_card(rest)))


def _are_labelled(rows: list[Line]) -> bool:
    has_bullets = all(re.match(r"\s*[-*•] ", row.text) for row in rows)
    return has_bullets or any(_is_labelled(row.text) for row in rows)


def _evident_grid(rows: list[Line], piles: int) -> _Grid | None:
    """Return the grid if the rows must be one, and ``None`` if they are a pile a line."""
    words = _words_of(rows)
    is_ragged = len({_indent(row.text) for row in rows}) > 1
    has_fillers = any(_cards_in(row) < len(row) for row in words)
    is_spaced = any(re.search(_COLUMN_SPACING, row.text.strip()) for row in rows)
    if _cards_in(words[0]) < 2 or not _could_be_columns(words, piles):
        return None
    if not (is_spaced or is_ragged or has_fillers):
        return None

    try:
        grid = _grid(rows, piles, None, [*re.finditer(_CELL, rows[0].text)])
    except ParseError as error:
        if error.key != "ambiguous-board":
            return None  # Let the reader of lines name the word that is no card.
        grid = None
    if grid:
        if any(_has_a_misplaced_back(column) for column in zip(*grid, strict=True)):
            return None
        shapes = ["".join("x" if cell else " " for cell in row).rstrip() for row in grid]
        has_a_gap = any(" " in shape.lstrip() for shape in shapes)
        is_indented = any(shape[0] == " " for shape in shapes)
        starts_at_pile_1 = shapes[0][0] == "x" or len(shapes[0]) == piles or has_fillers
        if starts_at_pile_1 and (has_a_gap or (is_indented and len(rows) != piles)):
            return grid
    elif not (is_spaced or has_fillers):
        return None  # Only the indentation is uneven.
    raise ParseError(
        "each line could be a pile, or a row of piles that are columns: "
        + _HOW_TO_TELL.format(piles),
        rows[0].number,
        key="ambiguous-board",
    )


def _is_face_down(word: str) -> bool:
    return (code_of_word(word) or 0) >= DOWN


def _has_a_misplaced_back(column: tuple[str, ...]) -> bool:
    sides = [_is_face_down(cell) for cell in column if cell]
    return not _never_rises(sides) or sides[-1:] == [True]


def _never_rises(numbers: Sequence[int]) -> bool:
    return all(above >= below for above, below in pairwise(numbers))


def _grid(rows: list[Line], piles: int, header: Line | None, marks: list[re.Match[str]]) -> _Grid:
    """Find each card's column: by counting delimiters if there are any, or else by its position."""
    top = header or rows[0]
    delimiter = next((mark for mark in _DELIMITERS if mark in top.text.strip(" ")), None)
    grid: _Grid = []
    for row in rows:
        _check_words(row)
        cells = _split(row, top, delimiter, header) if delimiter else _aligned(row, marks, piles)
        cells = ["" if re.fullmatch(NOTHING, cell) else cell for cell in cells]
        if any(cells[piles:]) or any(len(re.findall(_CELL, cell)) > 1 for cell in cells):
            raise _misaligned(row)
        cells = (cells + [""] * piles)[:piles]
        if grid and any(cell and not above for cell, above in zip(cells, grid[-1], strict=True)):
            raise _misaligned(row)
        grid.append(cells)
    return grid


def _check_words(row: Line) -> None:
    try:
        for word in re.findall(_CELL, row.text):
            parse_cards(word)
    except ParseError as error:
        raise ParseError(str(error), row.number, key=error.key) from None


def _split(row: Line, top: Line, delimiter: str, header: Line | None) -> list[str]:
    cells = [plain_line(cell) for cell in row.text.split(delimiter)]
    margin = int(delimiter == "|" and top.text.lstrip().startswith("|"))
    if header:
        margin = [bool(cell.strip(' "')) for cell in header.text.split(delimiter)].index(True)
    if any(cells[:margin]):
        raise _misaligned(row)
    return cells[margin:]


def _aligned(row: Line, marks: list[re.Match[str]], piles: int) -> list[str]:
    """Put each card under the nearest of ``marks``: the words of the top line."""
    words = [*re.finditer(_CELL, row.text.expandtabs())]
    if len(words) == piles:
        return [word[0] for word in words]
    if len(marks) != piles:
        raise _misaligned(row)
    middles = [sum(mark.span()) / 2 for mark in marks]
    reach = min(right - left for left, right in pairwise(middles)) * 0.4
    cells = [""] * piles
    for word in words:
        near = [
            i for i, middle in enumerate(middles) if abs(sum(word.span()) / 2 - middle) <= reach
        ]
        if not near or cells[near[0]]:
            raise _misaligned(row)
        cells[near[0]] = word[0]
    return cells


def _misaligned(row: Line) -> ParseError:
    return ParseError(
        "the piles are columns, but the cards of this row do not line up with those above",
        row.number,
        key="ambiguous-board",
    )
