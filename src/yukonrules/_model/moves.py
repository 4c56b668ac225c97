"""Places on the table, and moves between them."""

from __future__ import annotations

import enum

import attrs

from yukonrules._model.arguments import expect, integer


class Area(enum.Enum):
    """A part of the table.

    >>> Place.foundation(0).area
    <Area.FOUNDATION: 'foundation'>
    """

    TABLEAU = "tableau"
    FOUNDATION = "foundation"


# Looking a member up on its enum is slow enough to show in a move's cost.
TABLEAU = Area.TABLEAU
FOUNDATION = Area.FOUNDATION


@attrs.frozen(init=False, repr=False)
class Place:
    """One pile or foundation. Its index counts from 0 in Python and from 1 in text.

    >>> print(Place.tableau(0), Place.foundation(3))
    1 F4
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

    def __str__(self) -> str:
        return f"{'F' if self.area is FOUNDATION else ''}{self.index + 1}"

    def __repr__(self) -> str:
        return f"Place.{self.area.value}({self.index})"


@attrs.frozen(init=False)
class Move:
    """The top ``count`` cards of ``source`` go to ``target``.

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
        self.__attrs_init__(
            expect(source, Place, "source"),
            expect(target, Place, "target"),
            integer(count, "count"),
        )

    def __str__(self) -> str:
        count = "" if self.count == 1 else f":{self.count}"
        return f"{self.source}{count}>{self.target}"
