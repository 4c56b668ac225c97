"""The numbers of the solver's relaxation. ``solver/groups.py`` explains the terms."""

from . import codes  # Relative, since setup.py imports this folder by itself.

# How a card stands: where it started and not settled, settled on some card or other, or home.
ANCHORED, BUILT, AT_HOME = range(3)

# A group is named after its lowest card; that of the foundations for a card is HOME_GROUP + card.
HOME_GROUP = codes.DECK_SIZE
NO_GROUP = HOME_GROUP + codes.DECK_SIZE + codes.SUIT_COUNT  # Past what would follow the Kings.
GROUPS = NO_GROUP + 1

# An action is a slot, to build that card, or GO_HOME plus a slot. Slot 0 is a floor.
NO_ACTION = 0
GO_HOME = codes.MAX_CARDS + codes.MAX_PILES + codes.MAX_CELLS + 3  # Past the last slot in play.
ACTIONS = 2 * GO_HOME
