"""Quick chance that falls the same way in both builds."""

_WORD = 0xFFFFFFFF


class Dice:
    def __init__(self, seed: int) -> None:
        """The seed has 32 bits."""
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1664525 + 1013904223) & _WORD
        return self.state * limit >> 32

    def shuffle(self, cards: bytearray) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
