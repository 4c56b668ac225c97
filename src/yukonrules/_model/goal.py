"""What wins a game."""

import enum


class Goal(enum.Enum):
    """What a player has to do to win.

    Attributes:
        FOUNDATIONS: Every card is on a foundation.
        RUNS: There are no foundations. Every pile that is not empty holds one run, and no card is
            anywhere else. A run is 13 face-up cards from King to Ace, each fitting on the one
            below. Where piles build only upward, it goes from Ace to King.
        SUITS: Every card is on a foundation, but only whole suits go there. A suit goes in one
            move, once it lies face up and in order from King to Ace at the top of a pile. No card
            comes back.
        RUNS_HOME: Every card is on a foundation, but only whole runs go there. A run may mix suits,
            if piles build that way. It goes from the top of a pile to any empty foundation, in one
            move. No card comes back.

    Example:
        >>> import yukonrules as yr
        >>> yr.YUKON_NO_FOUNDATIONS.goal
        <Goal.RUNS: 'runs'>
    """

    FOUNDATIONS = "foundations"
    RUNS = "runs"
    SUITS = "suits"
    RUNS_HOME = "runs-home"
