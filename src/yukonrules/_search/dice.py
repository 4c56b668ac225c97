"""Quick chance that falls the same way in both builds."""

_WORD = 0xFFFFFFFF


class Dice:
    def __init__(self, seed: int) -> None:
        """The seed has 32 bits."""
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1664525 + 1013904223) & _WORD
        return self.state * limit >> 32
