"""What wins a game."""

import enum


class Goal(enum.Enum):
    """What a player has to do to win.

    Attributes:
        FOUNDATIONS: Every card is on a foundation.
        RUNS: There are no foundations. Every pile that is not empty holds 13 face-up cards, from
            King to Ace, each fitting on the one below. No card is anywhere else.
        SUITS: Every card is on a foundation, but only whole suits go there. A suit goes in one
            move, once it lies face up and in order from King to Ace at the top of a pile. No card
            comes back.

    Example:
        >>> import yukonrules as yr
        >>> yr.YUKON_NO_FOUNDATIONS.goal
        <Goal.RUNS: 'runs'>
    """

    FOUNDATIONS = "foundations"
    RUNS = "runs"
    SUITS = "suits"
