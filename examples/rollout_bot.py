"""A bot that samples the face-down cards, and rolls each move out on its samples."""

import random

from yukonrules import (
    YUKON_KINGS,
    GameState,
    Move,
    View,
    apply,
    distinct_moves,
    legal_moves,
    observe,
    sample_state,
)
from yukonrules.bots import evaluate

SAMPLES = 4
ROLLOUT_MOVES = 15  # Cards can shuttle for ever, so a rollout needs a cap.


class RolloutBot:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.seen: set[View] = set()

    def choose(self, view: View) -> Move | None:
        self.seen.add(view)
        samples = [sample_state(view, self.rng) for _ in range(SAMPLES)]
        fresh = [m for m in distinct_moves(view) if observe(apply(samples[0], m)) not in self.seen]
        return max(
            fresh,
            key=lambda move: sum(self.roll_out(apply(sample, move)) for sample in samples),
            default=None,
        )

    def roll_out(self, state: GameState) -> int:
        """Play at random, and score progress: the sooner it comes, the longer it counts."""
        score = 0
        for _ in range(ROLLOUT_MOVES):
            score += state.cards_home - 3 * sum(pile.hidden for pile in state.tableau)
            if moves := legal_moves(state):
                state = apply(state, self.rng.choice(moves))
        return score


if __name__ == "__main__":
    print(evaluate(RolloutBot, YUKON_KINGS, range(1, 6), max_moves=200))
