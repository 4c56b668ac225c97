"""The line that names the piles, above a board whose piles are columns."""

import re
import string
from itertools import islice

from yukonrules._model.variant import Variant
from yukonrules._text.board_lines import PILE_WORD
from yukonrules._text.pile_text import plain_line

_LONGEST_HEADING = 1_000
_SEPARATORS = r'[\s,;|"*_\u200b\ufeff]'
# The name of a pile. In both patterns the groups are a word before it, if any, and the count.
_NUMBER = r"(?i)(?:(?<![^\W\d_])([^\W\d_]++)[ ._-]?)?[#(\[]?([0-9]{1,2})(?:st|nd|rd|th)?[:.)\]]?"
_LETTERS = rf"(?i)(?:({PILE_WORD}) )?[(\[]?([a-z]++)[:.)\]]?"
_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in _UNITS][1:]
# How a count may begin, in a line that is not clear enough to be read as a heading.
_BEGINNINGS = [
    *(("0", "1", "2"), ("1", "2", "3"), ("3", "2", "1"), ("a", "b", "c"), ("i", "ii", "iii")),
    *(("one", "two", "three"), ("first", "second", "third")),
]
_COUNTING = {
    _NUMBER: [[str(number) for number in range(first, 40)] for first in (1, 0)],
    _LETTERS: [[*string.ascii_lowercase], _ROMAN],
}


def marks_of(line: str, variant: Variant) -> list[re.Match[str]]:
    """Return the name of each pile, if the line counts them as ``1 2``, ``C1 C2`` or ``A B`` do."""
    piles, text = len(variant.layout.face_up), line[:_LONGEST_HEADING].expandtabs()
    # Such names could as well be those of the foundations, or of the cells.
    others = {"f", "foundation", "row"} | ({"c", "cell"} if variant.cells >= piles else set())
    for pattern, countings in _COUNTING.items():
        marks = [*islice(re.finditer(pattern, text), piles)]
        names = [mark[2].lower().lstrip("0") or "0" for mark in marks]
        if len(names) < piles or all(names != counting[:piles] for counting in countings):
            continue
        words = {mark[1].lower() for mark in marks if mark[1]}
        rest = re.sub(_SEPARATORS, "", re.sub(pattern, "", text, count=piles))
        if len(words) <= 1 and not words & others and re.fullmatch(r"(?:#\D.*)?", rest):
            return marks
    return []


def could_be_heading(line: str, piles: int, widest_row: int) -> bool:
    """Say whether a title or a comment seems to count the piles, or has a word for each."""
    text = plain_line(line[:_LONGEST_HEADING].replace("#", " ")).lower()
    last, through = string.ascii_lowercase[piles - 1 : piles], r" ?(?:[-\u2013…]|\.\.+|to) ?"
    signs = (  # The word "column" or a count with no spaces; 1-7, but not in a date; A-G.
        r"\bcol(?:umn)?s?\b|\b0?1234|\babcd",
        rf"(?<![\d/.-])(?:1(?: \w{{1,2}})?{through}c?{piles}|0{through}{piles - 1})(?![./-]?\d)",
        rf"\ba{through}{last}\b",
    )
    words = re.findall(r"\d+|[^\W\d_]+", text)
    if any(re.search(sign, text) for sign in signs) or any(_counts(words, c) for c in _BEGINNINGS):
        return True
    cells = [cell for cell in re.split(r"[\t|;,]|\s\s", line.strip("# ")) if cell.strip()]
    return widest_row == piles and piles in (len(text.split()), len(cells))


def _counts(words: list[str], beginning: tuple[str, ...]) -> bool:
    """Say whether the words of the beginning follow each other, or are every second word."""
    return any(
        tuple(words[start : start + 3 * step : step]) == beginning
        for start in range(len(words))
        for step in (1, 2)
    )
