"""How the cards that a layout leaves undealt come into play."""

from __future__ import annotations

import attrs

from yukonrules._core.inline.codes import MAX_CARDS, MAX_PASSES
from yukonrules._model.arguments import integer, no_constructor, shown
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import blank


@attrs.frozen(init=False, repr=False, getstate_setstate=False)
class Stock:
    """What :data:`DEAL` does. The stock itself is whatever the layout leaves undealt.

    >>> CANBERRA.stock
    Stock.to_waste(draw=1, passes=2)
    >>> SCORPION.stock == Stock.to_piles()
    True
    """

    draw: int | None
    """How many cards a deal turns onto the waste, or ``None`` if they go to the piles."""
    passes: int | None
    """How often the stock can be gone through, or ``None`` if there is no limit."""

    def __init__(self) -> None:
        raise no_constructor(self, "Stock.to_waste() or Stock.to_piles()")

    @classmethod
    def to_waste(cls, draw: int = 1, passes: int | None = 1) -> Stock:
        """Turn ``draw`` cards, one by one, onto a waste whose top card may leave.

        With the stock empty and a pass left, a deal turns the waste over and draws nothing.

        :raises InvalidVariantError: unless ``draw`` is 1 to 416, and ``passes`` is 1 to 100 or
            ``None``.
        """
        draw, passes = integer(draw, "draw"), None if passes is None else integer(passes, "passes")
        if not 1 <= draw <= MAX_CARDS:
            raise InvalidVariantError(f"a draw is of 1 to {MAX_CARDS} cards, not {shown(draw)}")
        if passes is not None and not 1 <= passes <= MAX_PASSES:
            raise InvalidVariantError(
                f"a stock has 1 to {MAX_PASSES} passes, or None for no limit, not {shown(passes)}"
            )
        return _make_stock(draw, passes)

    @classmethod
    def to_piles(cls) -> Stock:
        """Give a card, face up, to each pile from the left, empty ones too, while cards last."""
        return _make_stock(None, 1)

    def __getstate__(self) -> tuple[int | None, int | None]:
        return self.draw, self.passes

    def __setstate__(self, state: tuple[int | None, int | None]) -> None:
        stock = Stock.to_piles() if state[0] is None else Stock.to_waste(state[0], state[1])
        self.__attrs_init__(stock.draw, stock.passes)

    def __repr__(self) -> str:
        if self.draw is None:
            return "Stock.to_piles()"
        return f"Stock.to_waste(draw={self.draw}, passes={self.passes})"


def _make_stock(draw: int | None, passes: int | None) -> Stock:
    stock = blank(Stock)
    stock.__attrs_init__(draw, passes)
    return stock
