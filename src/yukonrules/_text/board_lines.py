"""The first step in reading a board: saying, once, what each of its lines is.

A line is a note, the heading above the piles, the contents of another place, or a row of cards.
Whether a row is a pile, or goes across piles that are columns, is left to ``board_piles``.
"""

import enum
import re
import string
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple, TypeAlias

from yukonrules._model.arguments import expect
from yukonrules._model.errors import ParseError
from yukonrules._model.variant import Variant
from yukonrules._text.pile_text import WORD, is_card, is_nothing
from yukonrules._text.reading import as_text, too_large, unquoted

PILE_WORD = r"(?:pile|column|col|stack|tableau|cascade|[pt])"

_LONGEST_BOARD, _MOST_LINES, _LONGEST_HEADING = 1_000_000, 10_000, 1_000
# The backtick is Markdown's. The surrogate is a no-break space from a Windows code page.
_TIDY = str.maketrans("`\udca0\u200b\ufeff│┃║", "    |||", "\ufe0e\ufe0f")
_SEPARATOR = r'[\s,;|"]'
_RULE = r"(?!:)(?=.*?(?:[-=_*─━═]{3}|:-|-:|-\|-))[-=_*+|:\s─-╿]*+"
_DEPTHS = r"(?:\W*+pile)?(?:\W*+(?:card|position|pos|depth)[ _]?[0-9]++){2,}+\W*+"
# A code fence, a rule, a line that counts the cards of each pile, or a word that announces piles.
_DECORATION = rf"(?i)(?:```|~~~).*|{_RULE}|{_DEPTHS}|(?:tableau|piles)[\s:,;]*+"
_LABEL = (
    rf"(?i) *+(?:(?:[-*•] +)?(?:(?P<pile>{PILE_WORD}|c)|(?P<row>row|r))? *+"
    r"(?P<number>[0-9]{1,3})(?: *+(?P<mark>[:.)=])|(?= |$))|(?P<colon>:)|[*•] )"
)
_PLACE = (
    r"(?i)(?P<foundations>found(?:ation)?s?)(?: ?:| (?=.*(?:\b[CDHS]|[^\w ]) ?-)|$)"
    r"|(?:(?P<cells>(?:free ?)?cells?|fc)|(?P<reserve>reserve)|(?P<waste>waste)"
    r"|(?P<talon>talon)|(?P<stock>stock)|(?P<pass>pass)) ?(?::|$)"
)
_NUMBERED_PLACE = r"(?i)(?<!\S)(foundation|f|(?:free ?)?cell|c) ?([0-9]{1,2})(?: ?[:=]|(?= |$))"
_KINDS = {"f": "foundations", "foundation": "foundations"}
_MARGIN = r"(?i)F([0-9]{1,2}):?"
# These two are as render_text writes them.
_FAN = r"(?i) *+([RW]) ++(\S+)(?: ++on ++(.*))?"
_STOCK = r"(?i)S (?:([0-9]{1,3}) cards?|empty)(?: pass ([0-9]+) of [0-9]+| no pass limit)?"

# The name of a pile in a heading, and how names may count. The groups are a word and the count.
_NUMBER = r"(?i)(?:(?<![^\W\d_])([^\W\d_]++)[ ._-]?)?[#(\[]?([0-9]{1,2})(?:st|nd|rd|th)?[:.)\]]?"
_LETTERS = rf"(?i)(?:({PILE_WORD}) )?[(\[]?([a-z]++)[:.)\]]?"
_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in _UNITS][1:]
_COUNTINGS = {
    _NUMBER: [[str(number) for number in range(first, 40)] for first in (1, 0)],
    _LETTERS: [[*string.ascii_lowercase], _ROMAN],
}
_CORNER = r'(?i)^[\s|"]*+(?:#|row)(?=\s\s| *+[\t|,;"])'  # Above the numbers of the rows.

Word: TypeAlias = re.Match[str]  # It knows where it stands in its line.


class Label(enum.IntEnum):
    """What stands before a row's cards, by how surely it makes the row a pile."""

    NONE = 0
    NUMBER = 1  # "3" or "Row 3"
    MARKED_NUMBER = 2  # "3:" or "3."
    PILE = 3  # ":" or "Pile 3"


class Row(NamedTuple):
    line: int
    text: str
    words: list[Word]  # Without the label and the margin.
    label: Label = Label.NONE
    number: int | None = None  # That of the label.
    number_span: tuple[int, int] | None = None
    margin: Sequence[Word] = ()  # A foundation at the right.


class PlaceLine(NamedTuple):
    line: int
    name: str  # One of the groups of _PLACE.
    text: str
    number: int | None = None  # For a line about one foundation or one cell.


class BoardLines:
    """The lines of a board, sorted by kind."""

    def __init__(self, data: str | bytes, variant: Variant) -> None:
        self.notes: list[str] = []  # The title and the comments.
        self.title_line: int | None = None
        self.heading: Row | None = None
        self.places: list[PlaceLine] = []
        self.rows: list[Row] = []
        self._variant = expect(variant, Variant, "variant")
        self._fan_indent: int | None = None  # Where a long reserve or waste would go on.
        for line, text in _lines_of(data):
            self._add(line, text)

    @property
    def is_deck(self) -> bool:
        """A deck is only cards: all on one line, or one to a line on more lines than piles."""
        rows, piles = len(self.rows), len(self._variant.layout.face_up)
        if self.heading or self.places or not all(row.words for row in self.rows):
            return False
        cards = sum(len(row.words) for row in self.rows)
        return cards > piles if rows == 1 else piles < rows and cards < 2 * rows

    @property
    def ends_with_foundations(self) -> bool:
        """Whether the last row stands apart from the others, with a word for each foundation."""
        *steps, last = [0, *(below.line - above.line for above, below in pairwise(self.rows))]
        is_apart = last > max([1, *steps])
        return is_apart and len(self.rows[-1].words) == len(self._variant.foundation_suits)

    @property
    def _is_first(self) -> bool:
        return not (self.title_line or self.heading or self.places or self.rows)

    def _add(self, line: int, whole: str) -> None:
        fan_indent, self._fan_indent = self._fan_indent, None
        text = _without_comment(whole)
        spaced = re.sub(_SEPARATOR, " ", text)
        if not self.heading and (names := _names_of_piles(whole, self._variant)):
            self.heading = Row(line, whole, names)
            self._take_foundations()
        elif not spaced.strip():
            self.notes.append(whole)
        elif fan_indent == len(spaced) - len(spaced.lstrip()):
            fan, self._fan_indent = self.places.pop(), fan_indent
            self.places.append(fan._replace(text=" ".join([*spaced.split()[::-1], fan.text])))
        elif places := self._places_in(line, spaced):
            self.places += places
        elif self._is_first and _is_title(spaced):
            self.notes.append(whole)
            self.title_line = line
        else:
            self._add_row(line, text, spaced)

    def _places_in(self, line: int, spaced: str) -> list[PlaceLine]:
        plain = " ".join(spaced.split())
        before, *parts = re.split(_NUMBERED_PLACE, plain)
        if not before and (self._variant.cells or parts[0] not in "Cc"):  # Or else C is a column.
            places = [
                PlaceLine(line, _KINDS.get(name.lower(), "cells"), text.strip(), int(number))
                for name, number, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
            ]
            has_only_names = len(places) > 1 and not any(place.text for place in places)
            return [PlaceLine(line, places[0].name, "")] if has_only_names else places
        if place := re.match(_PLACE, plain):
            name, text = str(place.lastgroup), plain[place.end() :].strip()
            is_free_text = name not in ("foundations", "pass") and _is_mostly_words(text)
            return [] if is_free_text and self._is_first else [PlaceLine(line, name, text)]
        if fan := re.fullmatch(_FAN, spaced.rstrip()):
            self._fan_indent = fan.start(3)
            cards = " ".join([*(fan[3] or "").split()[::-1], fan[2]])
            return [PlaceLine(line, "reserve" if fan[1] in "Rr" else "waste", cards)]
        if stock := re.fullmatch(_STOCK, plain):
            unseen = " ??" * int(stock[1] or 0)
            return [PlaceLine(line, "talon", unseen), PlaceLine(line, "pass", stock[2] or "1")]
        return []

    def _add_row(self, line: int, text: str, spaced: str) -> None:
        label = re.match(_LABEL, spaced)
        words = [*re.compile(WORD).finditer(spaced, label.end() if label else 0)]
        margin: list[Word] = []
        for word in words[-2:]:  # The name of a foundation, before or after its card.
            if name := re.fullmatch(_MARGIN, word[0]):
                words, margin = words[:-2], words[-2:]
                top = " ".join([other[0] for other in margin if other is not word])
                self.places.append(PlaceLine(line, "foundations", top, int(name[1])))
        row = Row(line, text, words, margin=margin)
        if label and label["number"]:
            row = row._replace(number=int(label["number"]), number_span=label.span("number"))
        is_first_pile = row.number in (0, 1)
        if is_first_pile and len(self.rows) == 1 and not (self.rows[0].label or self.heading):
            self._take_foundations()
        self.rows.append(row._replace(label=_kind_of(label)))

    def _take_foundations(self) -> None:
        """A row above the heading or pile 1 has the foundations, unless it could have the cells."""
        foundations = len(self._variant.foundation_suits)
        for row in self.rows:
            if row.label or not len(row.words) == foundations != self._variant.cells:
                raise unnamed_place("above", row)
            for number, word in enumerate(row.words, start=1):
                self.places.append(PlaceLine(row.line, "foundations", word[0], number))
        self.rows.clear()


def check_numbers(what: str, lines: Sequence[Row | PlaceLine]) -> None:
    """Check that the lines count up from 1 or from 0, as far as they are numbered."""
    for expected, each in enumerate(lines, start=0 if lines and lines[0].number == 0 else 1):
        if each.number not in (None, expected):
            fault = f"this is {what} {expected}, but its label says {each.number}"
            advice = f"list the {what}s in order, even those that are empty"
            raise ParseError(f"{fault}: {advice}", each.line, key="wrong-label")


def unnamed_place(side: str, row: Row) -> ParseError:
    fault = f"these cards are {side} the piles: name their place, as in 'Foundations:'"
    return ParseError(fault, row.line, key="ambiguous-board")


def _lines_of(data: str | bytes) -> Iterator[tuple[int, str]]:
    # Bytes of a code page are harmless in a note. Anywhere else they make a word that is no card.
    text = unquoted(as_text(data, _LONGEST_BOARD, "a board", "surrogateescape"))
    lines = [each for each in enumerate(re.split(r"\r\n?|\n", text), start=1) if each[1].strip()]
    if len(lines) > _MOST_LINES:
        raise too_large(f"a board may have at most {_MOST_LINES:,} lines")
    for number, line in lines:
        if not re.fullmatch(_DECORATION, line.strip()):
            yield number, line.translate(_TIDY)


def _without_comment(text: str) -> str:
    """``##`` is a face-down card if only cards follow it. Any other ``#`` starts a comment."""
    before = text.partition("#")[0]
    with_backs = re.sub("(?<!#)##(?!#)", "??", text).partition("#")[0]
    words = _words_in(with_backs[len(before) :])
    are_cards = all(is_card(w) or is_nothing(w) or re.fullmatch(_MARGIN, w) for w in words)
    return with_backs if are_cards else before


def _words_in(text: str) -> list[str]:
    """Return enough of a text's words to tell what it is."""
    return re.findall(WORD, re.sub(_SEPARATOR, " ", text[:_LONGEST_HEADING]))


def _kind_of(label: Word | None) -> Label:
    if label is None or not (label["number"] or label["colon"]):
        return Label.NONE
    if label["pile"] or label["colon"]:
        return Label.PILE
    return Label.MARKED_NUMBER if label["mark"] and not label["row"] else Label.NUMBER


def _is_title(spaced: str) -> bool:
    """Say whether a first line is a title. No card can hide there, since all must be listed."""
    label = re.match(_LABEL, spaced)
    rest = spaced[label.end() :] if label else spaced
    if label and (label["colon"] or not rest.strip()):
        return int(label["number"] or 0) > 1  # That is not the number of a first pile.
    return _is_mostly_words(rest)


def _is_mostly_words(text: str) -> bool:
    words = _words_in(text)
    return bool(words) and 2 * sum(is_card(w) or is_nothing(w) for w in words) <= len(words)


def _names_of_piles(line: str, variant: Variant) -> list[Word]:
    """Return the name of each pile, if the line counts them as ``1 2``, ``C1 C2`` or ``A B`` do."""
    piles = len(variant.layout.face_up)
    text = re.sub(_CORNER, lambda corner: " " * len(corner[0]), line[:_LONGEST_HEADING])
    # Such names could as well be those of the foundations, or of the cells.
    others = {"f", "foundation", "row"} | ({"c", "cell"} if variant.cells >= piles else set())
    for pattern, countings in _COUNTINGS.items():
        names = [*islice(re.finditer(pattern, text), piles)]
        counts = [name[2].lower().lstrip("0") or "0" for name in names]
        if len(names) == piles and any(counts == counting[:piles] for counting in countings):
            words = {name[1].lower() for name in names if name[1]}
            rest = re.sub(f"{_SEPARATOR}|[*_]", "", re.sub(pattern, "", text, count=piles))
            if len(words) <= 1 and not words & others and re.fullmatch(r"(?:#\D.*)?", rest):
                return names
    return []
