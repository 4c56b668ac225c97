"""Trains the policy of SearchBot's rollouts from nothing, and writes its weights.

    python tools/train_policy.py

That makes the shipped ``bots/policy.bin`` again. It plays each deal several times with some noise
in its choices, and makes the choices of the games that did better than the others more likely
(REINFORCE, with Adam). It trains on deals from 10**12, which no reported figure uses.
"""

import argparse
import math
import random

import attrs
import numpy as np
from rows import random_deal

from yukonrules import YUKON, observe
from yukonrules._core.bots.explorer import Explorer
from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import SHAPE, Policy
from yukonrules._model.boards import board_of
from yukonrules._model.positions import unseen_of
from yukonrules.bots._planning import POLICY_FILE

DEALS, TRIES = 1500, 4  # In a round.
RATE, DECAY = 0.03, 0.003
FEATURES, WEIGHTS = SHAPE[1], math.prod(SHAPE)
SCALE = 16  # What a weight of 1 is stored as.
# With one of these added, the most appealing action is a sample of the softmax.
GUMBEL = bytes([round(SCALE * (3 - math.log(-math.log((n + 0.5) / 512)))) for n in range(512)])
NO_NOISE = bytes(1)


def as_bytes(weights):
    return (np.rint(weights * SCALE) + 128).astype(np.uint8)


def as_array(log):
    return np.asarray(log.items)[: log.size]


def new_game(rng):
    view = observe(random_deal([YUKON], rng))
    with board_of(view) as board:
        return Model(board, unseen_of(view))


def practise(explorer, weights, games, noises):
    explorer.begin(Policy(as_bytes(weights).tobytes()), noises)
    for game in games:
        explorer.practise(game, TRIES)
    return explorer


def gradient(weights, explorer):
    """Sum, over the actions weighed, the game's advantage times the slope of the log softmax."""
    wins = as_array(explorer.wins).reshape(-1, TRIES)
    advantages = (wins - wins.mean(1, keepdims=True)).ravel()[as_array(explorer.games)]
    was_played = np.zeros(len(advantages))
    was_played[as_array(explorer.played)] = 1
    # A deal that was always won, or always lost, teaches nothing.
    (telling,) = advantages.nonzero()
    features = as_array(explorer.features).reshape(-1, FEATURES)[telling]
    choices = as_array(explorer.choices)[telling]

    odds = np.exp(np.rint(weights * SCALE)[features].sum(1) / SCALE)
    surprises = was_played[telling] - odds / np.bincount(choices, odds)[choices]
    slopes = advantages[telling] * surprises
    return np.bincount(features.ravel(), np.repeat(slopes, FEATURES), WEIGHTS)


def train(rounds, rng):
    weights, mean, square = np.zeros(WEIGHTS), np.zeros(WEIGHTS), np.ones(WEIGHTS)
    games = [new_game(rng) for _ in range(DEALS)]
    explorer = Explorer(rng.getrandbits(32))
    for done in range(rounds):
        # Each round samples the face-down cards anew, so the face-up ones can stay for a while.
        games = games[DEALS // 3 :] + [new_game(rng) for _ in range(DEALS // 3)]
        slope = gradient(weights, practise(explorer, weights, games, GUMBEL))
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        weights += RATE * (1 - done / rounds) * (mean / (np.sqrt(square) + 1) - DECAY * weights)
        np.clip(weights, -127 / SCALE, 127 / SCALE, out=weights)
        if (done + 1) % 500 == 0:
            won = as_array(practise(explorer, weights, games * 4, NO_NOISE).wins).mean()
            print(f"{(done + 1) * DEALS * TRIES:,} games: {won:.1%} won without noise", flush=True)
    return as_bytes(weights)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", default=POLICY_FILE.path)
    parser.add_argument("--rounds", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    weights = train(args.rounds, random.Random(args.seed))
    attrs.evolve(POLICY_FILE, path=args.output).write(weights.reshape(-1, SHAPE[-1]).tolist())


if __name__ == "__main__":
    main()
