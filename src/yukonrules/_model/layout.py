"""How the cards are dealt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from yukonrules._core.inline import codes
from yukonrules._model.arguments import expect, integer, integers, no_constructor, quote
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import blank
from yukonrules._model.moves import PLACES_BY_ID

MIN_PILES = 2
_LONGEST_ORDER = 20 * codes.MAX_CARDS


@attrs.frozen(init=False, repr=False, getstate_setstate=False)
class Layout:
    """How many cards are dealt to each place at the start of a game, and in what order.

    Make one with :meth:`from_counts` or :meth:`from_order`. Any cards that it leaves undealt are
    the stock. Layouts that deal in different orders are not equal, because they give different
    deals for one deal number.

    Attributes:
        face_down: For each pile, how many cards lie face down, if the variant deals any that way.
        face_up: For each pile, how many cards lie face up on the face-down ones.

    Example:
        >>> import yukonrules as yr
        >>> layout = yr.Layout.from_counts(face_down=[0, 2, 4, 6], face_up=[10, 10, 10, 10])
        >>> yr.deal(yr.Variant(name="four-piles", layout=layout), 1).tableau[3].hidden
        6
    """

    face_down: tuple[int, ...]
    face_up: tuple[int, ...]
    # The id of the place that each card of the deck goes to. A pattern cannot match it.
    _order: tuple[int, ...] = attrs.field(kw_only=True)

    def __init__(self) -> None:
        raise no_constructor(self, "Layout.from_counts() or Layout.from_order()")

    @classmethod
    def from_counts(
        cls,
        face_down: Iterable[int],
        face_up: Iterable[int],
        *,
        reserve: int = 0,
        cells: int = 0,
        waste: int = 0,
    ) -> Layout:
        """Make a layout from the number of cards that each place gets.

        The reserve is dealt first. Then the piles are dealt in rows from left to right, skipping
        any pile that is already full. The cells come next, and the waste last.

        Args:
            face_down: For each pile, how many cards lie face down.
            face_up: For each pile, how many cards lie face up on those.
            reserve: How many cards go to the reserve. With 0, the game has no reserve.
            cells: How many cells start with a card in them.
            waste: How many cards start on the waste.

        Returns:
            The layout.

        Raises:
            InvalidVariantError: If there are not 2 to 32 piles, a count is out of range, or a pile
                would have a face-down card on top.

        Example:
            >>> import yukonrules as yr
            >>> yr.Layout.from_counts([0, 1, 2], [5, 5, 5], reserve=4)
            <Layout with (0, 1, 2) face down and (5, 5, 5) face up, 4 in the reserve>
        """
        down = integers(face_down, "face_down", codes.MAX_PILES + 1)
        up = integers(face_up, "face_up", codes.MAX_PILES + 1)
        _check_counts(down, up)
        for name, count, most in (
            ("reserve", reserve, codes.MAX_CARDS),
            ("cells", cells, codes.MAX_CELLS),
            ("waste", waste, codes.MAX_CARDS),
        ):
            if not 0 <= integer(count, name) <= most:
                raise InvalidVariantError(f"{name} must be a number of cards from 0 to {most}")
        heights = [below + above for below, above in zip(down, up, strict=True)]
        rows = [i for row in range(max(heights)) for i in range(len(down)) if heights[i] > row]
        others = [*range(codes.CELL, codes.CELL + cells), *[codes.WASTE] * int(waste)]
        return make_layout(down, [*[codes.RESERVE] * int(reserve), *rows, *others])

    @classmethod
    def from_order(cls, text: str) -> Layout:
        """Make a layout from the place that each card of the shuffled deck goes to.

        Args:
            text: One word for each card, starting with the first card dealt. A word is the number
                of a pile, which is put in ``<>`` if the card lies face down. It may also be a cell
                such as ``C1``, ``R`` for the reserve, or ``W`` for the waste.

        Returns:
            The layout. It has as many piles as the highest number in the text.

        Raises:
            InvalidVariantError: If a word is not a place, there are not 2 to 32 piles, or a
                face-down card would lie on top of a pile or on a face-up card.

        Example:
            >>> import yukonrules as yr
            >>> layout = yr.Layout.from_order("R R <2> 1 2 W")
            >>> layout.face_down, layout.face_up, layout.reserve, layout.waste
            ((0, 1), (1, 1), 2, 1)
        """
        face_down, order = read_order(expect(text, str, "text"))
        piles = max([place + 1 for place in order if place < codes.MAX_PILES], default=0)
        return make_layout(face_down[:piles], order)

    @property
    def cells(self) -> int:
        """How many cards are dealt to cells."""
        return sum(codes.CELL <= place < codes.RESERVE for place in self._order)

    @property
    def reserve(self) -> int:
        """How many cards are dealt to the reserve. With none, the variant has no reserve."""
        return self._order.count(codes.RESERVE)

    @property
    def waste(self) -> int:
        """How many cards are dealt to the waste."""
        return self._order.count(codes.WASTE)

    def __getstate__(self) -> dict[str, object]:
        return {"face_down": self.face_down, "_order": self._order}

    def __setstate__(self, state: dict[str, Any]) -> None:
        face_down = integers(state["face_down"], "face_down", codes.MAX_PILES)
        layout = make_layout(face_down, integers(state["_order"], "order", codes.MAX_CARDS))
        self.__attrs_init__(layout.face_down, layout.face_up, order=layout._order)

    def __repr__(self) -> str:
        others = (self.cells, "cells"), (self.reserve, "the reserve"), (self.waste, "the waste")
        rest = "".join(f", {count} in {where}" for count, where in others if count)
        return f"<Layout with {self.face_down} face down and {self.face_up} face up{rest}>"


def make_layout(face_down: Sequence[int], order: Sequence[int]) -> Layout:
    """Make the layout that deals the cards to the places whose ids are in ``order``."""
    if len(order) > codes.MAX_CARDS:
        raise InvalidVariantError(f"a layout deals at most {codes.MAX_DECKS} decks")
    for place in set(order):
        if not (0 <= place < len(face_down) or codes.CELL <= place <= codes.WASTE):
            raise InvalidVariantError("the layout deals to a pile that it does not have")
        if codes.CELL <= place < codes.RESERVE and order.count(place) > 1:
            raise InvalidVariantError(f"the layout deals twice to {PLACES_BY_ID[place]}")
    face_up = [order.count(pile) - hidden for pile, hidden in enumerate(face_down)]
    _check_counts(face_down, face_up)
    layout = blank(Layout)
    layout.__attrs_init__(tuple(face_down), tuple(face_up), order=tuple(order))
    return layout


def order_of(layout: Layout) -> tuple[int, ...]:
    """Return the id of the place that each card goes to."""
    return layout._order


def last_cell_of(layout: Layout) -> int:
    """Return the number of the last cell that gets a card, counted from 1, or else 0."""
    filled = set(layout._order).intersection(range(codes.CELL, codes.RESERVE))
    return max(filled) - codes.CELL + 1 if filled else 0


def read_order(text: str) -> tuple[list[int], list[int]]:
    """Return the face-down cards of every pile that there could be, and the order."""
    if len(text) > _LONGEST_ORDER:
        raise InvalidVariantError(f"an order may be at most {_LONGEST_ORDER:,} characters long")
    ids = {str(PLACES_BY_ID[place]): place for place in range(codes.WASTE + 1)}
    order: list[int] = []
    face_down = [0] * codes.MAX_PILES
    for word in text.upper().replace(",", " ").split():
        is_down = word[0] + word[-1] == "<>"
        place = ids.get(word[1:-1] if is_down else word)
        if place is None or (is_down and place >= codes.MAX_PILES):
            raise InvalidVariantError(
                f"{quote(word)} is no place to deal to: write 1 to {codes.MAX_PILES}, "
                f"<1> for a face-down card, C1 to C{codes.MAX_CELLS}, R or W"
            )
        if is_down:
            if order.count(place) > face_down[place]:
                raise InvalidVariantError(f"{word} deals a face-down card on a face-up one")
            face_down[place] += 1
        order.append(place)
    return face_down, order


def order_text(layout: Layout) -> str:
    """Return what :func:`read_order` reads, with no space in it."""
    words, to_hide = [], Counter(dict(enumerate(layout.face_down)))
    for place in layout._order:
        words.append(f"<{PLACES_BY_ID[place]}>" if to_hide[place] > 0 else f"{PLACES_BY_ID[place]}")
        to_hide[place] -= 1
    return ",".join(words)


def make_layout_in_rounds(face_down: Sequence[int], *rounds: tuple[int, int]) -> Layout:
    """Make a layout from rounds, each a card to piles ``first`` to ``last``, counted from 1."""
    return make_layout(face_down, in_rounds(*rounds))


def in_rounds(*rounds: tuple[int, int]) -> list[int]:
    """Return the order of those rounds. One may go from right to left."""
    order: list[int] = []
    for first, last in rounds:
        order += range(first - 1, last) if first <= last else range(first - 1, last - 2, -1)
    return order


def staircase(piles: int) -> list[tuple[int, int]]:
    """Return the rounds that give each pile one card more than the pile on its left."""
    return [(first, piles) for first in range(2, piles + 1)]


def _check_counts(face_down: Sequence[int], face_up: Sequence[int]) -> None:
    piles = max(len(face_down), len(face_up))
    if not MIN_PILES <= piles <= codes.MAX_PILES:
        more = " or more" * (piles > codes.MAX_PILES + 1)
        raise InvalidVariantError(
            f"a layout has {MIN_PILES} to {codes.MAX_PILES} piles, not {piles}{more}"
        )
    if len(face_down) != len(face_up):
        raise InvalidVariantError(
            f"face_down has counts for {len(face_down)} piles, but face_up for {len(face_up)}"
        )
    for pile, (down, up) in enumerate(zip(face_down, face_up, strict=True), start=1):
        if down < 0 or up < 0:
            raise InvalidVariantError(f"pile {pile} has a negative number of cards")
        if down and not up:
            raise InvalidVariantError(f"pile {pile} needs a face-up card on its face-down ones")
    if sum(face_down) + sum(face_up) > codes.MAX_CARDS:
        raise InvalidVariantError(f"a layout deals at most {codes.MAX_DECKS} decks")


CLASSIC_LAYOUT = make_layout_in_rounds(range(7), *staircase(7), *[(2, 7)] * 4, (1, 7))
