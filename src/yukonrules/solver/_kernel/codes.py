"""How the kernel writes positions and moves.

A position is a string of *cells*: an END, then each pile from the bottom up, with an END after
each. A card's cell is its code, plus DOWN if it lies face down. Piles are sorted, so positions that
differ only in the order of their piles are equal. The foundations hold whatever is missing.

A move is two numbers: the cell that is picked up, or TAKE_BACK plus a card; and the END of the pile
that it goes to, or HOME.
"""

KINDS = 52
UNKNOWN = KINDS  # A card that a bot has not seen. It takes nothing and goes nowhere.
DOWN = 64
KIND_BITS = DOWN - 1
END = 127
END_BYTE = bytes([END])

MAX_CELLS = 456  # Eight decks and the ENDs of 32 piles.
TAKE_BACK = MAX_CELLS
HOME = 511
ANY_EMPTY = 0

# How a card stands in the loose game. A step is a cell, to build that card, or GO_HOME + a cell.
ANCHORED, BUILT, AT_HOME = range(3)
GO_HOME = MAX_CELLS

# How a search stands.
RUNNING, FOUND, EXHAUSTED = range(3)


def array(size: int) -> list[int]:
    """Return zeros. Compiled, they fill a C array, which must be declared with this very size."""
    return [0] * size
