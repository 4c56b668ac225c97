"""How the cards that a layout leaves undealt come into play."""

from __future__ import annotations

import attrs

from yukonrules._core.inline.codes import MAX_CARDS, MAX_PASSES
from yukonrules._model.arguments import integer, no_constructor, shown
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import blank


@attrs.frozen(init=False, repr=False, getstate_setstate=False)
class Stock:
    """The rule for dealing from the stock. The stock holds the cards that the layout leaves.

    Make one with :meth:`to_waste` or :meth:`to_piles`. A player deals with the move :data:`DEAL`.

    Attributes:
        draw: How many cards a deal turns onto the waste, or ``None`` if they go to the piles.
        passes: How many times the player may go through the stock, or ``None`` if there is no
            limit.

    Example:
        >>> import yukonrules as yr
        >>> yr.CANBERRA.stock
        Stock.to_waste(draw=1, passes=2)
        >>> yr.SCORPION.stock == yr.Stock.to_piles()
        True
    """

    draw: int | None
    passes: int | None

    def __init__(self) -> None:
        raise no_constructor(self, "Stock.to_waste() or Stock.to_piles()")

    @classmethod
    def to_waste(cls, draw: int = 1, passes: int | None = 1) -> Stock:
        """Return the rule for a stock that is turned onto a waste, whose top card may be played.

        When the stock is empty and another pass is allowed, a deal turns the waste over to make a
        new stock, and draws no card.

        Args:
            draw: How many cards each deal turns, one after another. It may be 1 to 416.
            passes: How many times the player may go through the stock. It may be 1 to 100, or
                ``None`` for no limit.

        Raises:
            InvalidVariantError: If ``draw`` or ``passes`` is out of range.

        Example:
            >>> import yukonrules as yr
            >>> yr.CANBERRA.replace(stock=yr.Stock.to_waste(draw=3, passes=None)).stock.draw
            3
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
        """Return the rule for a stock that is dealt onto the piles.

        Each deal gives one face-up card to every pile, even an empty one. It goes from left to
        right, and stops early if the cards run out.

        Example:
            >>> import yukonrules as yr
            >>> yr.SCORPION.stock == yr.Stock.to_piles()
            True
        """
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
