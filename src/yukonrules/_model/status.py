"""How a game stands."""

import enum


class Status(enum.Enum):
    """Whether a game is won, lost or still being played, as :func:`status` returns it.

    Attributes:
        PLAYING: There is a legal move.
        WON: The variant's :class:`Goal` is met.
        LOST: The game is not won, and no move is legal.

    Example:
        >>> import yukonrules as yr
        >>> yr.status(yr.deal(yr.YUKON_KINGS, 1)) is yr.Status.PLAYING
        True
    """

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
