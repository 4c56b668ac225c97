"""Places on the table, and moves between them."""

from __future__ import annotations

import enum
import re

import attrs

from yukonrules._core.inline import codes
from yukonrules._model.arguments import expect, integer, quote, shown
from yukonrules._model.frozen import Checked, set_field


class Area(enum.Enum):
    """A part of the table. All but the first two turn up only in variants that have them.

    >>> Place.foundation(0).area
    <Area.FOUNDATION: 'foundation'>
    """

    TABLEAU = "tableau"
    FOUNDATION = "foundation"
    CELL = "cell"
    RESERVE = "reserve"
    STOCK = "stock"
    WASTE = "waste"


# Looking a member up on its enum is slow enough to show in a move's cost.
TABLEAU = Area.TABLEAU
FOUNDATION = Area.FOUNDATION

# By an area's value: its letter in text, the id of its first place, and how many it can have.
_AREAS = {
    "tableau": ("", codes.PILE, codes.MAX_PILES),
    "foundation": ("F", codes.FOUNDATION, codes.MAX_FOUNDATIONS),
    "cell": ("C", codes.CELL, codes.MAX_CELLS),
    "reserve": ("R", codes.RESERVE, 1),
    "stock": ("S", codes.STOCK, 1),
    "waste": ("W", codes.WASTE, 1),
}
_AREA_BY_LETTER = {letter: Area(area) for area, (letter, _, _) in _AREAS.items()}
_LONGEST_TEXT = 100
_NUMBER = "-?[0-9]{1,100}"
_PLACE = f"[FC]?{_NUMBER}|[RSW](?:{_NUMBER})?"


@attrs.frozen(init=False, repr=False, getstate_setstate=False)
class Place(Checked):
    """Somewhere that cards lie. Its index counts from 0 in Python and from 1 in text.

    >>> print(Place.tableau(0), Place.foundation(3), Place.cell(1))
    1 F4 C2
    >>> print(Place.reserve(), Place.stock(), Place.waste())
    R S W
    """

    area: Area
    """The part of the table."""
    index: int
    """The place within that part, from the left."""

    def __init__(self, area: Area, index: int) -> None:
        self.__attrs_init__(expect(area, Area, "area"), integer(index, "index"))

    @classmethod
    def tableau(cls, index: int) -> Place:
        """Return the place of a tableau pile."""
        return cls(TABLEAU, index)

    @classmethod
    def foundation(cls, index: int) -> Place:
        """Return the place of a foundation."""
        return cls(FOUNDATION, index)

    @classmethod
    def cell(cls, index: int) -> Place:
        """Return the place of a cell."""
        return cls(Area.CELL, index)

    @classmethod
    def reserve(cls) -> Place:
        """Return the place of the reserve."""
        return cls(Area.RESERVE, 0)

    @classmethod
    def stock(cls) -> Place:
        """Return the place of the stock."""
        return cls(Area.STOCK, 0)

    @classmethod
    def waste(cls) -> Place:
        """Return the place of the waste."""
        return cls(Area.WASTE, 0)

    @classmethod
    def parse(cls, text: str) -> Place:
        """Read what ``str`` writes, in any letter case.

        >>> Place.parse("F2"), Place.parse("w")
        (Place.foundation(1), Place.waste())

        :raises ParseError: if the text is not one place, or is over 100 characters.
        """
        place = find_place(short_text(text, "a place").upper())
        if place is None:
            advice = "write one like 3, F1, C2, R, S or W"
            raise _parse_error(f"{quote(text)} is not a place: {advice}", "not-a-place")
        return place

    def __str__(self) -> str:
        letter, _, most = _AREAS[self.area.value]
        return letter if (most, self.index) == (1, 0) else letter + shown(self.index + 1)

    def __repr__(self) -> str:
        if _AREAS[self.area.value][2] > 1:
            return f"Place.{self.area.value}({shown(self.index)})"
        if self.index:
            return f"Place({self.area}, {shown(self.index)})"
        return f"Place.{self.area.value}()"


def find_place(word: str) -> Place | None:
    if not re.fullmatch(_PLACE, word):
        return None
    letter = word[0] * word[0].isalpha()
    return Place(_AREA_BY_LETTER[letter], int(word.removeprefix(letter) or 1) - 1)


def find_cards(word: str) -> tuple[Place, int] | None:
    """Read the first half of a move: a place, and how many cards leave it."""
    match = re.fullmatch(f"({_PLACE})(?::({_NUMBER}))?", word)
    place = match and find_place(match[1])
    return (place, int(match[2] or 1)) if match and place else None


def short_text(text: str, what: str) -> str:
    """Return, stripped, the text of a card, a place or a move."""
    if len(expect(text, str, "text")) > _LONGEST_TEXT:
        raise _parse_error(f"{what} may be at most {_LONGEST_TEXT} characters long", "too-large")
    return text.strip()


def _parse_error(message: str, key: str) -> ValueError:
    from yukonrules._model.errors import ParseError  # Here, since that module imports this one.

    return ParseError(message, key=key)


def id_of(place: Place) -> int:
    """Return the core's name for a place, or NOWHERE if no variant has it."""
    _, first, most = _AREAS[place.area._value_]
    return first + place.index if 0 <= place.index < most else codes.NOWHERE


PLACES_BY_ID = {
    first + index: Place(Area(area), index)
    for area, (_, first, most) in _AREAS.items()
    for index in range(most)
}


class _WithNumbers(Checked):
    __slots__ = ("_numbers",)
    _numbers: tuple[int, int, int]  # For the core: the source's id, the count and the target's id.


@attrs.frozen(init=False, getstate_setstate=False)
class Move(_WithNumbers):
    """The top ``count`` cards of ``source`` go to ``target``. :data:`DEAL` is a move too.

    Any numbers make a move; whether it is legal depends on the position.

    >>> print(Move(Place.tableau(1), Place.tableau(5), count=5))
    2:5>6
    >>> print(Move(Place.tableau(3), Place.foundation(0)))
    4>F1
    """

    source: Place
    """Where the cards are."""
    target: Place
    """Where they go."""
    count: int
    """How many move: the card that is picked up, and all that lie on it."""

    def __init__(self, source: Place, target: Place, count: int = 1) -> None:
        count = integer(count, "count")
        self.__attrs_init__(expect(source, Place, "source"), expect(target, Place, "target"), count)
        count = max(0, min(count, codes.MAX_CARDS + 1))  # So that it fits a C integer.
        set_field(self, "_numbers", (id_of(source), count, id_of(target)))

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read what ``str`` writes, in any letter case. :func:`parse_move` reads more forms.

        >>> Move.parse("2:5>6").count, Move.parse("deal") == DEAL
        (5, True)

        :raises ParseError: if the text is not one move, or is over 100 characters.
        """
        what, arrow, where = short_text(text, "a move").upper().partition(">")
        if (what, arrow) == ("DEAL", ""):
            return DEAL
        cards, target = find_cards(what.strip()), find_place(where.strip())
        if cards is None or target is None:
            message = f"{quote(text)} is not a move like 2:5>6, 4>F1 or deal"
            raise _parse_error(message, "not-a-move")
        return cls(cards[0], target, cards[1])

    def __hash__(self) -> int:
        return hash(self._numbers)

    def __str__(self) -> str:
        if self == DEAL:
            return "deal"
        count = "" if self.count == 1 else f":{shown(self.count)}"
        return f"{self.source}{count}>{self.target}"


DEAL = Move(Place.stock(), Place.stock())
