"""A quick random number generator that gives the same numbers in both builds."""

from yukonrules._core.inline import bits


class Rng:
    """A linear congruential generator of 32 bits."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        """The limit may have up to 31 bits."""
        self.state = (self.state * 1664525 + 1013904223) & bits.below(32)
        return (self.state * limit) >> 32

    def shuffle(self, cards: bytearray) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
