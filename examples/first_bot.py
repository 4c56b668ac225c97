"""A first bot, and how often it wins."""

import random

from yukonrules import YUKON_KINGS, Move, View, legal_moves, random_deals
from yukonrules.bots import evaluate


class DiggingBot:
    """Turns a card whenever it can, and otherwise moves at random."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def choose(self, view: View) -> Move | None:
        def appeal(move: Move) -> float:
            pile = view.pile(move.source)
            return pile.hidden * (move.count == len(pile.face_up)) + self.rng.random()

        return max(legal_moves(view), key=appeal)


if __name__ == "__main__":
    print(evaluate(DiggingBot, YUKON_KINGS, random_deals(100)))
