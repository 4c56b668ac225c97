"""How the cards are dealt to the tableau."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from yukonrules._model.arguments import integer, sequence
from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.unchecked import blank, no_constructor

MIN_PILES, MAX_PILES = 2, 32
MAX_DECKS = 8


@attrs.frozen(init=False, repr=False)
class Layout:
    """How many cards each pile is dealt, and in what order.

    The order counts in equality: it decides which deal a number gives.

    >>> layout = Layout.from_counts(face_down=[0, 2, 4, 6], face_up=[10, 10, 10, 10])
    >>> deal(Variant(name="four-piles", layout=layout), 1).tableau[3].hidden
    6
    """

    __match_args__ = ("face_down", "face_up")
    face_down: tuple[int, ...]
    """For each pile, how many cards lie face down, if the variant deals any that way."""
    face_up: tuple[int, ...]
    """For each pile, how many cards lie face up on those."""
    # The pile that each card of the deck goes to.
    _order: tuple[int, ...]

    def __init__(self) -> None:
        raise no_constructor(self, "Layout.from_counts()")

    @classmethod
    def from_counts(cls, face_down: Iterable[int], face_up: Iterable[int]) -> Layout:
        """Make a layout that deals row by row, left to right, to each pile that is not yet full.

        :raises InvalidVariantError: unless there are 2 to 32 piles, no count is negative and every
            pile that gets cards ends face up.
        """
        down, up = _counts(face_down, "face_down"), _counts(face_up, "face_up")
        _check_counts(down, up)
        heights = [below + above for below, above in zip(down, up, strict=True)]
        rows = range(max(heights))
        return make_layout(
            down, [pile for row in rows for pile, height in enumerate(heights) if height > row]
        )

    def __repr__(self) -> str:
        return f"<Layout with {self.face_down} face down and {self.face_up} face up>"


def make_layout(face_down: Sequence[int], order: Sequence[int]) -> Layout:
    """Make the layout that deals the cards to the piles in ``order``."""
    if not all(0 <= pile < len(face_down) for pile in order):
        raise InvalidVariantError("the layout deals to a pile that it does not have")
    face_up = [order.count(pile) - hidden for pile, hidden in enumerate(face_down)]
    _check_counts(face_down, face_up)
    layout = blank(Layout)
    layout.__attrs_init__(tuple(face_down), tuple(face_up), tuple(order))
    return layout


def make_layout_in_rounds(face_down: Sequence[int], *rounds: tuple[int, int]) -> Layout:
    """Make a layout from rounds, each a card to piles ``first`` to ``last``, counted from 1."""
    return make_layout(face_down, [i for first, last in rounds for i in range(first - 1, last)])


def staircase(piles: int) -> list[tuple[int, int]]:
    """Return the rounds that give each pile one card more than the pile on its left."""
    return [(first, piles) for first in range(2, piles + 1)]


def _counts(values: Iterable[int], name: str) -> list[int]:
    return [integer(value, f"each of {name}") for value in sequence(values, name)]


def _check_counts(face_down: Sequence[int], face_up: Sequence[int]) -> None:
    if len(face_down) != len(face_up):
        raise InvalidVariantError(
            f"face_down has counts for {len(face_down)} piles, but face_up for {len(face_up)}"
        )
    if not MIN_PILES <= len(face_up) <= MAX_PILES:
        raise InvalidVariantError(
            f"a layout has {MIN_PILES} to {MAX_PILES} piles, not {len(face_up)}"
        )
    for pile, (down, up) in enumerate(zip(face_down, face_up, strict=True), start=1):
        if down < 0 or up < 0:
            raise InvalidVariantError(f"pile {pile} has a negative number of cards")
        if down and not up:
            raise InvalidVariantError(f"pile {pile} needs a face-up card on its face-down ones")
    if sum(face_down) + sum(face_up) > MAX_DECKS * DECK_SIZE:
        raise InvalidVariantError(f"a layout deals at most {MAX_DECKS} decks")


CLASSIC_LAYOUT = make_layout_in_rounds(range(7), *staircase(7), *[(2, 7)] * 4, (1, 7))
