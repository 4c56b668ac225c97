"""A board as a screen shows it, rewritten as board text."""

import re

from yukonrules._engine.codes import MAX_CARDS
from yukonrules._model.errors import ParseError
from yukonrules._text.board_columns import with_columns_as_lines
from yukonrules._text.board_lines import Line

_MOST_LINES = 2 * MAX_CARDS  # A longer text is no screen.

# The rows that render_text puts above the piles.
_PLACES = r"(?i)(?:[FC][0-9]{1,2}\s+\S{1,4}(?:\s+|$))+"
_FAN = r"(?i)([RW])\s+(\S+)(?:\s+on\s(.*))?"
_STOCK = r"(?i)S (?:([0-9]{1,3}) cards?|empty)(?:, (?:pass ([0-9]+) of [0-9]+|no pass limit))?"


def as_board_lines(lines: list[Line], piles: int) -> list[Line]:
    """Return a line for each pile and a heading for each other place. Board text stays as it is."""
    if len(lines) > _MOST_LINES:
        return lines
    return with_columns_as_lines(_with_headings(lines), piles)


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
