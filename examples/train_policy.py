"""Trains a small policy on the vector environment with NumPy alone, and plays it as a bot.

python train_policy.py [STEPS]
"""

import random
import sys
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from yukonrules import YUKON_KINGS, Move, View
from yukonrules.bots import RandomBot, evaluate
from yukonrules.gym import action_mask, action_to_move, observation_of

Array = NDArray[Any]
GAMES, HORIZON, DISCOUNT = 256, 48, 0.9
PILES, FACE_DOWN, TARGETS = 7, 53, 8
# What a move uncovers (4), whether it goes home (2), the face-down cards in its pile (7), and
# whether the card that it uncovers can go home next (2).
KINDS = 4 * 2 * 7 * 2


def kinds_of_moves(cards: Array, games: Array, actions: Array) -> Array:
    """Sort legal actions into a few kinds. The policy has a weight for each kind."""
    card, target = np.divmod(actions, TARGETS)
    _, _, shown, _, hidden = cards[games, card].astype(int).T
    beneath = np.clip(shown - 1, 0, 51)
    is_red = np.isin(np.arange(52) % 4, (1, 2))
    fits = (beneath // 4 == card // 4 + 1) & (is_red[beneath] != is_red[card])
    uncovers = np.select([shown == FACE_DOWN, shown == 0, fits], [0, 1, 2], 3)
    is_next = (uncovers >= 2) & ((beneath < 4) | (cards[games, beneath - 4, 0] == 2))
    kinds: Array = ((uncovers * 2 + (target == PILES)) * 7 + hidden) * 2 + is_next
    return kinds


def choose(
    weights: Array, cards: Array, masks: Array, rng: np.random.Generator
) -> tuple[Array, Array]:
    """Sample an action for each game. Also return the gradient of its log-probability."""
    games, actions = masks.nonzero()
    kinds = kinds_of_moves(cards, games, actions)
    order = np.lexsort((weights[kinds] + rng.gumbel(size=len(kinds)), games))
    best = order[np.cumsum(np.bincount(games)) - 1]
    odds = np.exp(weights[kinds])
    surprises = -odds / np.bincount(games, odds)[games]
    surprises[best] += 1
    slopes = np.bincount(games * KINDS + kinds, surprises, len(masks) * KINDS)
    return actions[best], slopes.reshape(-1, KINDS)


def train(steps: int) -> Array:
    """Make the actions that were followed by more reward than usual more likely (REINFORCE)."""
    envs, rng = gymnasium.make_vec("yukonrules.gym:Yukon-v2", GAMES), np.random.default_rng(0)
    observations, info = envs.reset(seed=0)
    weights, traces, usual = np.zeros(KINDS), np.zeros((GAMES, KINDS)), 0.0
    for _ in range(steps // GAMES // HORIZON):
        slope = np.zeros(KINDS)
        for _ in range(HORIZON):
            actions, slopes = choose(weights, observations["cards"], info["action_mask"], rng)
            observations, rewards, terminated, truncated, info = envs.step(actions)
            traces = DISCOUNT * traces + slopes  # Each reward is credited to the latest actions.
            slope += (rewards - usual) @ traces
            traces[terminated | truncated] = 0
            usual += 0.01 * (rewards.mean() - usual)
        weights += 0.4 * slope / (np.linalg.norm(slope) + 1e-9)
    return weights


class PolicyBot:
    def __init__(self, weights: Array, rng: random.Random) -> None:
        self.weights = weights
        self.rng = np.random.default_rng(rng.getrandbits(64))

    def choose(self, view: View) -> Move | None:
        cards, masks = observation_of(view)["cards"][None], action_mask(view)[None]
        return action_to_move(view, choose(self.weights, cards, masks, self.rng)[0][0])


def main(steps: int = 1_500_000) -> None:
    weights, deals = train(steps), range(10**9, 10**9 + min(500, steps // 5000))
    print("trained:", evaluate(lambda rng: PolicyBot(weights, rng), YUKON_KINGS, deals))
    print("random:", evaluate(RandomBot, YUKON_KINGS, deals))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
