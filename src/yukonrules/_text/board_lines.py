"""The lines of a board, and the headings and labels that they start with."""

import re
from typing import NamedTuple

from yukonrules._text.reading import unquoted

PILE_WORD = r"(?:pile|column|col|stack|tableau|cascade|[pt])"

_FOUNDATIONS = r"(?i)found(?:ation)?s?(?: ?:| (?=.*(?:\b[CDHS]|[^\w ]) ?-)|$)"
_OTHER_HEADING = (
    r"(?i)(?:(?P<cells>(?:free ?)?cells?|fc)|(?P<reserve>reserve)|(?P<waste>waste)"
    r"|(?P<talon>talon)|(?P<stock>stock)|(?P<pass>pass)) ?(?::|$)"
)
_LABEL = rf"(?i)(?:[-*•] )?(?:{PILE_WORD} ?)?([0-9]{{1,2}})(?: ?[:.)=]| |$)|:|[-*•] "
# A code fence, a rule, or a heading above the piles.
_DECORATION = r"(?i)(?:```|~~~).*|(?!:)(?=.*?[-=_*]{3})[-=_*+|:\s]*+|(?:tableau|piles)[\s:,;]*+"


class Line(NamedTuple):
    number: int
    text: str


def lines_of(text: str) -> list[Line]:
    """Return the lines that hold something, without Markdown's marks for quotes and code."""
    is_decoration = re.compile(_DECORATION).fullmatch
    return [
        Line(number, line.replace("`", " "))
        for number, line in enumerate(re.split(r"\r\n?|\n", unquoted(text)), start=1)
        if (bare := line.strip()) and not is_decoration(bare)
    ]


def heading_of(line: str) -> tuple[str | None, str]:
    """Return what a plain line is about, unless that is a pile, and the rest of the line."""
    if match := re.match(_FOUNDATIONS, line):
        return "foundations", line[match.end() :].strip()
    if match := re.match(_OTHER_HEADING, line):
        return match.lastgroup, line[match.end() :].strip()
    return None, line


def label_of(line: str) -> tuple[int | None, str]:
    """Return the number that a plain line gives its pile, if any, and the pile."""
    match = re.match(_LABEL, line)
    if match is None:
        return None, line
    return int(match[1]) if match[1] else None, line[match.end() :].strip()
