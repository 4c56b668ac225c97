"""How a game stands."""

import enum


class Status(enum.Enum):
    """Whether a game is won, lost or still being played, as :func:`status` returns it.

    Attributes:
        PLAYING: There is a legal move.
        WON: The variant's :class:`Goal` is met.
        LOST: The game is not won, and no move is legal. :func:`outcome` also gives it for a game
            in which moves are left, but none leads anywhere.

    Example:
        >>> import yukonrules as yr
        >>> yr.status(yr.deal(yr.YUKON_KINGS, 1)) is yr.Status.PLAYING
        True
    """

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
