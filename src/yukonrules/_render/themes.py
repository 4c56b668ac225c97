"""The colors of a picture."""

from __future__ import annotations

import re
from typing import ClassVar

import attrs

from yukonrules._model.arguments import expect, quote
from yukonrules._model.errors import YukonError
from yukonrules._model.frozen import Checked

# Every renderer reads these two forms alike, and they have no room for markup.
_COLOR = re.compile("#([0-9a-fA-F]{3}){1,2}")


@attrs.frozen(kw_only=True, repr=False, getstate_setstate=False)
class Theme(Checked):
    """The colors of an SVG picture.

    The constructor takes each color as a keyword argument, written as ``#rrggbb`` or ``#rgb``. A
    color that is left out is that of :attr:`CLASSIC`.

    Attributes:
        CLASSIC: A ready-made theme with red and black cards on green felt.
        FOUR_COLOR: A ready-made theme with green clubs and blue diamonds, which helps in games that
            build in suit.
        HIGH_CONTRAST: A ready-made theme with white cards on black. Every rank, suit and label has
            a contrast of at least 7 to 1.
        LIGHT: A ready-made theme with a white table, for print.
        felt: The table.
        slot: An empty place.
        label: The writing on the table, and the marks on an empty place.
        highlight: The outline and the arrow of a move.
        face: The paper of a card.
        edge: The line around a card.
        back: The back of a card.
        clubs: The rank and the pips of a club.
        diamonds: The rank and the pips of a diamond.
        hearts: The rank and the pips of a heart.
        spades: The rank and the pips of a spade.

    Raises:
        YukonError: If a color is written in any other way.

    Example:
        >>> import yukonrules as yr
        >>> theme = yr.Theme(felt="#123")
        >>> "#123" in yr.render_svg(yr.deal(yr.YUKON_KINGS, 1), theme=theme)
        True
    """

    CLASSIC: ClassVar[Theme]
    FOUR_COLOR: ClassVar[Theme]
    HIGH_CONTRAST: ClassVar[Theme]
    LIGHT: ClassVar[Theme]

    felt: str = "#1f6b45"
    slot: str = "#185838"
    label: str = "#d7eadd"
    highlight: str = "#ffb300"
    face: str = "#fffefa"
    edge: str = "#5b6660"
    back: str = "#274b8f"
    clubs: str = "#1b1b24"
    diamonds: str = "#c8102e"
    hearts: str = "#c8102e"
    spades: str = "#1b1b24"

    def __attrs_post_init__(self) -> None:
        for name, color in attrs.asdict(self).items():
            if not _COLOR.fullmatch(expect(color, str, name)):
                raise YukonError(
                    f"{name} must be a color such as '#1f6b45' or '#fff', not {quote(color)}"
                )

    def replace(self, **colors: str) -> Theme:
        """Return a copy with some colors changed.

        Args:
            **colors: The new colors, named as the attributes are.

        Raises:
            YukonError: If a color is not written as ``#rrggbb`` or ``#rgb``.

        Example:
            >>> import yukonrules as yr
            >>> yr.Theme.FOUR_COLOR.replace(felt="#123")
            Theme(felt='#123', clubs='#0a7a33', diamonds='#1259d6')
        """
        return attrs.evolve(self, **colors)

    def __repr__(self) -> str:
        for name, ready_made in vars(Theme).items():
            if self == ready_made:
                return f"Theme.{name}"
        colors = [(field, getattr(self, field.name)) for field in attrs.fields(Theme)]
        changed = [f"{field.name}={color!r}" for field, color in colors if color != field.default]
        return f"Theme({', '.join(changed)})"


Theme.CLASSIC = Theme()
Theme.FOUR_COLOR = Theme(clubs="#0a7a33", diamonds="#1259d6")
Theme.HIGH_CONTRAST = Theme(
    felt="#000000",
    slot="#1a1a1a",
    label="#ffffff",
    highlight="#ffe600",
    face="#ffffff",
    edge="#000000",
    back="#0038b8",
    clubs="#000000",
    diamonds="#b00000",
    hearts="#b00000",
    spades="#000000",
)
Theme.LIGHT = Theme(
    felt="#ffffff", slot="#f1f3f2", label="#39423d", highlight="#f28500", face="#ffffff"
)
