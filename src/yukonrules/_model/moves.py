"""Places on the table, and moves between them."""

from __future__ import annotations

import enum
import re

import attrs

from yukonrules._core.inline import codes
from yukonrules._model.arguments import expect, integer, quote, shown
from yukonrules._model.errors import ParseError
from yukonrules._model.frozen import Checked, Formattable, set_field


class Area(enum.Enum):
    """A part of the table. A variant has only the parts that its rules use.

    Attributes:
        TABLEAU: The piles on which cards are built.
        FOUNDATION: The places where finished cards go.
        CELL: The places that each hold any one card.
        RESERVE: A face-up heap whose top card may be played.
        STOCK: The face-down cards that are still to be dealt.
        WASTE: The cards that have been turned from the stock. The top one may be played.

    Example:
        >>> import yukonrules as yr
        >>> yr.Place.foundation(0).area
        <Area.FOUNDATION: 'foundation'>
    """

    TABLEAU = "tableau"
    FOUNDATION = "foundation"
    CELL = "cell"
    RESERVE = "reserve"
    STOCK = "stock"
    WASTE = "waste"

    __hash__ = object.__hash__  # Enum's own is written in Python, and places are often keys.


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
class Place(Checked, Formattable):
    """One place on the table where cards lie, such as a pile or a foundation.

    Attributes:
        area: The part of the table.
        index: Which place of that part it is, from the left. It counts from 0 in Python, and from 1
            in the text that ``str`` gives.

    Example:
        >>> import yukonrules as yr
        >>> print(yr.Place.tableau(0), yr.Place.foundation(3), yr.Place.cell(1))
        1 F4 C2
        >>> print(yr.Place.reserve(), yr.Place.stock(), yr.Place.waste())
        R S W
    """

    area: Area
    index: int

    def __init__(self, area: Area, index: int) -> None:
        self.__attrs_init__(expect(area, Area, "area"), integer(index, "index"))

    @classmethod
    def tableau(cls, index: int) -> Place:
        """Return the place of a tableau pile.

        Args:
            index: Which pile, counting from 0.

        Example:
            >>> import yukonrules as yr
            >>> print(yr.Place.tableau(0))
            1
        """
        return cls(TABLEAU, index)

    @classmethod
    def foundation(cls, index: int) -> Place:
        """Return the place of a foundation.

        Args:
            index: Which foundation, counting from 0.

        Example:
            >>> import yukonrules as yr
            >>> print(yr.Place.foundation(0))
            F1
        """
        return cls(FOUNDATION, index)

    @classmethod
    def cell(cls, index: int) -> Place:
        """Return the place of a cell.

        Args:
            index: Which cell, counting from 0.

        Example:
            >>> import yukonrules as yr
            >>> print(yr.Place.cell(0))
            C1
        """
        return cls(Area.CELL, index)

    @classmethod
    def reserve(cls) -> Place:
        """Return the place of the reserve.

        Example:
            >>> import yukonrules as yr
            >>> print(yr.Place.reserve())
            R
        """
        return cls(Area.RESERVE, 0)

    @classmethod
    def stock(cls) -> Place:
        """Return the place of the stock.

        Example:
            >>> import yukonrules as yr
            >>> print(yr.Place.stock())
            S
        """
        return cls(Area.STOCK, 0)

    @classmethod
    def waste(cls) -> Place:
        """Return the place of the waste.

        Example:
            >>> import yukonrules as yr
            >>> print(yr.Place.waste())
            W
        """
        return cls(Area.WASTE, 0)

    @classmethod
    def parse(cls, text: str) -> Place:
        """Read a place from the text that ``str`` gives.

        Args:
            text: A place such as ``3``, ``F1``, ``C2``, ``R``, ``S`` or ``W``, in any letter case.

        Returns:
            The place.

        Raises:
            ParseError: If the text is not one place, or is over 100 characters.

        Example:
            >>> import yukonrules as yr
            >>> yr.Place.parse("F2"), yr.Place.parse("w")
            (Place.foundation(1), Place.waste())
        """
        place = find_place(short_text(text, "a place").upper())
        if place is None:
            advice = "write one like 3, F1, C2, R, S or W"
            raise ParseError(f"{quote(text)} is not a place: {advice}", key="not-a-place")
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
        raise ParseError(f"{what} may be at most {_LONGEST_TEXT} characters long", key="too-large")
    return text.strip()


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


@attrs.frozen(init=False, eq=False, getstate_setstate=False)
class Move(_WithNumbers, Formattable):
    """A move of one or more cards from the top of one place to another.

    A move does not know the position, so making one checks no rule. Use :func:`is_legal` for that.
    The constant :data:`DEAL` is the move that deals from the stock.

    Attributes:
        source: Where the cards are.
        target: Where they go.
        count: How many cards move. That is the card that is picked up, and all that lie on it.

    Example:
        >>> import yukonrules as yr
        >>> print(yr.Move(yr.Place.tableau(1), yr.Place.tableau(5), count=5))
        2:5>6
        >>> print(yr.Move(yr.Place.tableau(3), yr.Place.foundation(0)))
        4>F1
    """

    source: Place
    target: Place
    count: int

    def __init__(self, source: Place, target: Place, count: int = 1) -> None:
        count = integer(count, "count")
        self.__attrs_init__(expect(source, Place, "source"), expect(target, Place, "target"), count)
        count = max(0, min(count, codes.MAX_CARDS + 1))  # So that it fits a C integer.
        set_field(self, "_numbers", (id_of(source), count, id_of(target)))

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read a move from the text that ``str`` gives.

        :func:`parse_move` reads more forms, such as ``7S 8H``, because it knows the position.

        Args:
            text: A move such as ``4>F1``, ``2:5>6`` or ``deal``, in any letter case. ``2:5>6``
                moves five cards from pile 2 to pile 6.

        Returns:
            The move, which may or may not be legal.

        Raises:
            ParseError: If the text is not one move, or is over 100 characters.

        Example:
            >>> import yukonrules as yr
            >>> yr.Move.parse("2:5>6").count, yr.Move.parse("deal") == yr.DEAL
            (5, True)
        """
        what, arrow, where = short_text(text, "a move").upper().partition(">")
        if (what, arrow) == ("DEAL", ""):
            return DEAL
        cards, target = find_cards(what.strip()), find_place(where.strip())
        if cards is None or target is None:
            message = f"{quote(text)} is not a move like 2:5>6, 4>F1 or deal"
            raise ParseError(message, key="not-a-move")
        return cls(cards[0], target, cards[1])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return (self.source, self.target, self.count) == (other.source, other.target, other.count)

    def __hash__(self) -> int:
        return hash(self._numbers)

    def __str__(self) -> str:
        if self == DEAL:
            return "deal"
        count = "" if self.count == 1 else f":{shown(self.count)}"
        return f"{self.source}{count}>{self.target}"


DEAL = Move(Place.stock(), Place.stock())


def plain_move(move: Move) -> Move:
    """Return a move without its subclass, which might be written or pickled in another way."""
    if type(move) is Move and type(move.source) is type(move.target) is Place:
        return move
    source, target = (Place(place.area, place.index) for place in (move.source, move.target))
    return Move(source, target, move.count)
