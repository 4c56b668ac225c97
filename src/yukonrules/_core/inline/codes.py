"""The numbers that stand for cards, places and refusals, and the limits of a variant.

A card is a byte, ``4 * (rank - 1) + suit``, plus DOWN while it lies face down.
"""

RANK_COUNT, SUIT_COUNT = 13, 4
DECK_SIZE = RANK_COUNT * SUIT_COUNT
FIRST_KING = DECK_SIZE - SUIT_COUNT
UNKNOWN = DECK_SIZE  # A card that the player has not seen. It takes nothing and goes nowhere.
FLOOR = UNKNOWN + 1  # What is on top of an empty place, and under the bottom card of any other.
DOWN = 64
FACE = DOWN - 1  # ``card & FACE`` is the card, face up.
CODES = 2 * DOWN
NO_CARD = CODES - 1  # Higher than any card.

MAX_DECKS, MAX_PILES, MAX_CELLS = 8, 32, 8
MAX_CARDS = MAX_DECKS * DECK_SIZE
MAX_FOUNDATIONS = MAX_DECKS * SUIT_COUNT
MAX_PASSES = 100
MAX_HOUSE_RULES = 32

# A place's id is the same in every variant. That of the first place in an area names the area.
PILE = 0
CELL = PILE + MAX_PILES
RESERVE = CELL + MAX_CELLS
WASTE = RESERVE + 1
FOUNDATION = WASTE + 1
STOCK = FOUNDATION + MAX_FOUNDATIONS
NOWHERE = STOCK + 1

ABSENT = -1  # In place of an index: no such place, slot or node.
ENDLESS = 0  # As a number of passes.

# What wins: every card home, one by one or in runs of 13, or else such runs in the tableau.
CARDS_HOME, RUNS_HOME, RUNS = range(3)

# How one of the solver's searches stands. GAVE_UP, as for lack of room, proves nothing.
RUNNING, FOUND, EXHAUSTED, GAVE_UP = range(4)

# How a game in an environment stands.
PLAYING, WON, LOST, STUCK = range(4)

# What the check finds, in the order that it looks: the higher, the nearer the move is to legal.
LEGAL, GAME_WON = range(2)
# The move makes no sense in this variant.
NO_SUCH_PLACE, SAME_PLACE, COUNT_BELOW_ONE, ONLY_DEALS, TAKES_NO_CARDS = range(2, 7)
BETWEEN_FOUNDATIONS, NO_TAKE_BACKS, BACK_TO_PILES_ONLY = range(7, 10)
# The cards cannot be picked up.
STOCK_SPENT, EMPTY_SOURCE, TOO_FEW_CARDS, FACE_DOWN, TOP_CARD_ONLY = range(10, 15)
# They cannot be put down there.
ONE_CARD_AT_A_TIME, NOT_A_WHOLE_SUIT, NOT_A_WHOLE_RUN, WRONG_SUIT, NOT_NEXT_RANK = range(15, 20)
CELL_FULL, CANNOT_START_PILE, DOES_NOT_FIT = range(20, 23)
# The first house rule forbids it. Each later rule has the next number.
HOUSE_RULE = 23

# For ``bytes.translate``.
TURNED_UP = bytes(range(DOWN)) * 4
TURNED_DOWN = bytes(range(DOWN, CODES)) * 4
MASKED = bytes(range(DOWN)) + bytes([DOWN + UNKNOWN]) * (3 * DOWN)
