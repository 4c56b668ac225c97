"""How far a pile is from the order in which its cards can go home."""

from yukonrules._engine.codes import DECK_SIZE, FACE, MAX_CARDS, SUITS
from yukonrules._engine.native import zeros

_CLUBS = ((1 << DECK_SIZE) - 1) // ((1 << SUITS) - 1)


class Disorder:
    def __init__(self) -> None:
        self.inverted = 0  # Cards above one of lower rank.
        self.blocking = 0  # Cards above a lower one of their suit.
        self.blocks = zeros(MAX_CARDS)  # By height, whether the card is one of those.

    def measure(self, pile: bytes, first: int) -> None:
        """Count among the cards from height ``first`` up, which must all be known."""
        inverted = blocking = beneath = 0
        for height in range(first, len(pile)):
            card = pile[height] & FACE
            lower = beneath & (1 << card - card % SUITS) - 1
            blocks = lower & _CLUBS << card % SUITS != 0
            inverted += lower != 0
            blocking += blocks
            self.blocks[height] = blocks
            beneath |= 1 << card
        self.inverted, self.blocking = inverted, blocking
