"""The line that names the piles, above a board whose piles are columns."""

import re
import string

from yukonrules._model.variant import Variant
from yukonrules._text.board_lines import PILE_WORD
from yukonrules._text.pile_text import plain_line

_LONGEST_HEADING = 1_000
_SEPARATORS = r'[\s,;|"*_\u200b\ufeff]'
_NUMBER = r"(?i)(?:([^\W\d_]++)[ ._-]?)?[#(\[]?([0-9]{1,2})(?:st|nd|rd|th)?[:.)\]]?"
_LETTERS = rf"(?i)(?:({PILE_WORD}) )?[(\[]?([a-z]++)[:.)\]]?"
_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in _UNITS][1:]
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
        marks = [*re.finditer(pattern, text)][:piles]
        if not marks or [mark[2].lower().lstrip("0") or "0" for mark in marks] not in [
            counting[:piles] for counting in countings
        ]:
            continue
        words = {mark[1].lower() for mark in marks if mark[1]}
        rest = re.sub(_SEPARATORS, "", re.sub(pattern, "", text, count=piles))
        if len(words) <= 1 and not words & others and re.fullmatch(r"(?:#\D.*)?", rest):
            return marks
    return []


def could_be_heading(line: str, piles: int) -> bool:
    """Say whether a title or a comment has a word for each pile, or seems to count them."""
    text = plain_line(line[:_LONGEST_HEADING].replace("#", " "))
    numbers = [int(number) for number in re.findall(r"(?<!\d)\d{1,2}(?!\d)", text)]
    is_a_count = numbers[:3] in ([1, 2, 3], [0, 1, 2])
    is_a_range = len(numbers) > 1 and (numbers[0], numbers[-1]) in ((1, piles), (0, piles - 1))
    cells = [cell for cell in re.split(r"[\t|;,]|\s\s", line.strip("# ")) if cell.strip()]
    return is_a_count or is_a_range or piles in (len(text.split()), len(cells))
