"""How a game stands."""

import enum


class Status(enum.Enum):
    """How a game stands.

    >>> status(deal(YUKON_KINGS, 1)) is Status.PLAYING
    True
    """

    PLAYING = "playing"
    """There is a legal move."""
    WON = "won"
    """The variant's :class:`Goal` is met."""
    LOST = "lost"
    """The game is not won, and no move is legal."""
