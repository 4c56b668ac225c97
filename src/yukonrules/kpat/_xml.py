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

STORES = tuple(f"store{index}" for index in range(7))
TARGETS = tuple(f"target{index}" for index in range(4))

# The old format has numbers where the current one has names.
_OLD_YUKON = "10"
_OLD_PILES = {str(index): name for index, name in enumerate(TARGETS + STORES, start=1)}
_OLD_CARDS = {(str(card.rank.value), str("CDHS".index(card.suit.value))): card for card in DECK}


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
    parser.StartDoctypeDeclHandler = _check_doctype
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
        match self._path:
            case ("kpat-game",):
                if (kind := get("game-type", "")) != "yukon":
                    raise _other_game(f"a game of {quote(kind)}, not of Yukon")
            case ("kpat-game", "state"):
                self._others += bool(self.steps and not self.steps[-1].changes)
                self.steps.append(Step(get("current") == "true", []))
            case ("kpat-game", "state", "move"):
                self._add_change(get("pile", ""), get("position", ""))
            case ("kpat-game", "state", "move", "card"):
                self._add_card(_card(get("rank", ""), get("suit", "")), get("turn") == "face-up")
            case ("dealer",):  # The old format, which holds one position and no history.
                if (kind := get("id", "")) != _OLD_YUKON:
                    raise _other_game(f"not of Yukon: its id is {quote(kind)}, not {_OLD_YUKON}")
                self.steps.append(Step(True, []))
            case ("dealer", "pile"):
                index = get("index", "")
                self._add_change(_OLD_PILES.get(index, index), "0")
            case ("dealer", "pile", "card"):
                self._add_card(*_old_card(get("value", ""), get("suit", ""), get("faceup", "")))
            case (_,):
                raise ParseError(
                    f"this is not a KPat save: it starts with the element {quote(tag)}",
                    key="wrong-format",
                )
            case _:
                self._others += 1
        is_cluttered = self._others > _MOST_OTHER_ELEMENTS or len(self._names) > _MOST_NAMES
        if is_cluttered or len(self._path) > _DEEPEST:
            raise damaged("the KPat save has too much in it that is no part of a game")

    def end(self, tag: str) -> None:
        if self._path in (("kpat-game", "state", "move"), ("dealer", "pile")):
            change = self.steps[-1].changes[-1]
            if not change.cards:
                self._others += 1
            elif tag == "pile":
                change.turned_up[-1] = True  # KPat turns the top card up as it opens the save.
        self._path = self._path[:-1]

    def _add_change(self, pile: str, position: str) -> None:
        changes = self.steps[-1].changes
        changes.append(Change(pile, position, [], []))
        self._others += len(changes) > len(DECK)

    def _add_card(self, card: Card, is_up: bool) -> None:
        change = self.steps[-1].changes[-1]
        change.cards.append(card)
        change.turned_up.append(is_up)
        self._others += len(change.cards) > len(DECK)


def _check_doctype(name: str, *declarations: object) -> None:
    if name != "kpat" or any(declarations):
        raise damaged("a KPat save has no entity declarations, and no DOCTYPE but <!DOCTYPE kpat>")


def _other_game(fault: str) -> ParseError:
    return ParseError(f"this KPat save is {fault}", key="other-game")


def _card(rank: str, suit: str) -> Card:
    card = _CARDS.get((rank.upper(), suit.upper()))
    if card is None:
        raise damaged(f"the KPat save has no such card as {quote(f'{rank} of {suit}')}")
    return card


def _old_card(value: str, suit: str, face_up: str) -> tuple[Card, bool]:
    card = _OLD_CARDS.get((value, suit))
    if card is None:
        raise damaged(f"the KPat save has no such card as {quote(value)} of suit {quote(suit)}")
    if face_up not in ("0", "1"):
        raise damaged(f"faceup in a KPat save must be 0 or 1, not {quote(face_up)}")
    return card, face_up == "1"
