"""The XML of a KPat save, read into small records and refused as soon as it goes astray."""

import re
from typing import NamedTuple
from xml.parsers import expat

from yukonrules import Card, ParseError
from yukonrules._model.arguments import quote
from yukonrules._model.cards import DECK
from yukonrules._text.reading import damaged, too_large

# A real save of the longest allowed length stays within these. They bound the parser's memory.
_MOST_TAGS = 400_000
_LONGEST_TAG = 65_536
_MOST_NAMES = 100
_DEEPEST = 8
_MOST_OTHER_ELEMENTS = 1_000
_CARDS = {(card.rank.name, card.suit.name): card for card in DECK}


class Change(NamedTuple):
    """The cards that now lie from some position of a pile, and whether each was turned up."""

    pile: str
    position: str
    cards: list[Card]
    turned_up: list[bool]


class Step(NamedTuple):
    is_current: bool
    changes: list[Change]


def read_steps(data: bytes) -> list[Step]:
    if data.count(b"<") > _MOST_TAGS or re.search(rb"<[^<]{%d}" % _LONGEST_TAG, data.rstrip()):
        raise too_large(
            f"a KPat save may have at most {_MOST_TAGS:,} tags, of {_LONGEST_TAG:,} bytes each"
        )
    reader, parser = _Reader(), expat.ParserCreate()
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise damaged(f"the KPat save is not whole XML: {cause}", error.lineno) from None
    except ParseError as error:
        raise ParseError(str(error), parser.CurrentLineNumber, key=error.key) from None
    except (LookupError, ValueError) as error:
        raise damaged(f"the KPat save has an encoding that cannot be read: {error}") from None
    return reader.steps


class _Reader:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._path: tuple[str, ...] = ()
        self._names: set[str] = set()
        self._others = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._path += (tag,)
        self._names.update(attributes)
        get = attributes.get
        match self._path[1:]:
            case ():
                _check_root(tag, get("game-type", ""))
            case ("state",):
                self._others += bool(self.steps and not self.steps[-1].changes)
                self.steps.append(Step(get("current") == "true", []))
            case ("state", "move"):
                changes = self.steps[-1].changes
                changes.append(Change(get("pile", ""), get("position", ""), [], []))
                self._others += len(changes) > len(DECK)
            case ("state", "move", "card"):
                change = self.steps[-1].changes[-1]
                change.cards.append(_card(get("rank", ""), get("suit", "")))
                change.turned_up.append(get("turn") == "face-up")
                self._others += len(change.cards) > len(DECK)
            case _:
                self._others += 1
        is_cluttered = self._others > _MOST_OTHER_ELEMENTS or len(self._names) > _MOST_NAMES
        if is_cluttered or len(self._path) > _DEEPEST:
            raise damaged("the KPat save has too much in it that is no part of a game")

    def end(self, tag: str) -> None:
        if self._path[1:] == ("state", "move") and not self.steps[-1].changes[-1].cards:
            self._others += 1
        self._path = self._path[:-1]


def _refuse_doctype(name: str, *_: object) -> None:
    if name == "kpat":
        raise _old_format()
    raise damaged("a KPat save has no DOCTYPE or entity declarations")


def _old_format() -> ParseError:
    return ParseError(
        "this save is in KPat's old format: open it in a current KPat and save it again, "
        "or type the table as board text",
        key="old-format",
    )


def _check_root(tag: str, kind: str) -> None:
    if tag == "dealer":
        raise _old_format()
    if tag != "kpat-game":
        raise ParseError(
            f"this is not a KPat save: it starts with the element {quote(tag)}", key="wrong-format"
        )
    if kind != "yukon":
        raise ParseError(
            f"this KPat save is a game of {quote(kind)}, not of Yukon", key="other-game"
        )


def _card(rank: str, suit: str) -> Card:
    card = _CARDS.get((rank.upper(), suit.upper()))
    if card is None:
        raise damaged(f"the KPat save has no such card as {quote(f'{rank} of {suit}')}")
    return card
