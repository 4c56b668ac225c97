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
    """The colors of a picture, each as ``#rrggbb`` or ``#rgb``. Those left out are classic.

    >>> Theme.FOUR_COLOR.replace(felt="#123")
    Theme(felt='#123', clubs='#0a7a33', diamonds='#1259d6')
    >>> Theme(felt="green")
    Traceback (most recent call last):
    YukonError: felt must be a color such as '#1f6b45' or '#fff', not 'green'

    :raises YukonError: if a color is written in any other way.
    """

    CLASSIC: ClassVar[Theme]
    """Red and black cards on green felt."""
    FOUR_COLOR: ClassVar[Theme]
    """Green clubs and blue diamonds, for games that build in suit."""
    HIGH_CONTRAST: ClassVar[Theme]
    """White cards on black. Every rank, suit and label has a contrast of at least 7 to 1."""
    LIGHT: ClassVar[Theme]
    """A white table, for print."""

    felt: str = "#1f6b45"
    """The table."""
    slot: str = "#185838"
    """An empty place."""
    label: str = "#d7eadd"
    """The writing on the table, and the marks on an empty place."""
    highlight: str = "#ffb300"
    """The outline and the arrow of a move."""
    face: str = "#fffefa"
    """The paper of a card."""
    edge: str = "#5b6660"
    """The line around a card."""
    back: str = "#274b8f"
    """The back of a card."""
    clubs: str = "#1b1b24"
    """The rank and the pips of a club."""
    diamonds: str = "#c8102e"
    """The rank and the pips of a diamond."""
    hearts: str = "#c8102e"
    """The rank and the pips of a heart."""
    spades: str = "#1b1b24"
    """The rank and the pips of a spade."""

    def __attrs_post_init__(self) -> None:
        for name, color in attrs.asdict(self).items():
            if not _COLOR.fullmatch(expect(color, str, name)):
                raise YukonError(
                    f"{name} must be a color such as '#1f6b45' or '#fff', not {quote(color)}"
                )

    def replace(self, **colors: str) -> Theme:
        """Return a copy with some colors changed.

        :raises YukonError: as the constructor does.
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
