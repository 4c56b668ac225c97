"""Trains the policy of SearchBot's rollouts, and writes its weights.

    python tools/train_policy.py --minutes 5 src/yukonrules/bots/policy.bin

It plays each deal several times with some noise in its choices, and makes the choices of the games
that did better than the others more likely (REINFORCE, with Adam). It trains on deals from 10**12,
which no reported figure uses. Two minutes from nothing come within about six points of the win
rate of the weights that are shipped.
"""

import argparse
import itertools
import math
import random
import time
import zlib
from pathlib import Path

import numpy as np

from yukonrules import YUKON, deal, observe
from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import SHAPE, Policy
from yukonrules._core.inline.codes import ABSENT
from yukonrules._core.search.rng import Rng
from yukonrules._model.boards import board_of, unseen_of

FIRST_DEAL = 10**12
DEALS, TRIES = 1500, 4
FEATURES, WEIGHTS = SHAPE[1], math.prod(SHAPE)
SCALE = 16  # What a weight of 1 is stored as.
# With this added, the most appealing action is a sample of the softmax.
GUMBEL = [round(SCALE * (3 - np.log(-np.log((n + 0.5) / 512)))) for n in range(512)]
NO_NOISE = [0]


class Explorer:
    """Plays as a policy does, with noise added to the appeals, and logs its choices."""

    def __init__(self, policy, noise, rng):
        self.policy = policy
        self.noise = itertools.cycle(rng.choices(noise, k=100_003))
        self.rng = Rng(rng.getrandbits(32))
        # For each action that was weighed.
        self.features = []  # All of its features, one after another.
        self.choices = []  # The number of the choice that it was part of.
        self.games = []  # The number of the game.
        # For each choice, the number of the action that was played. For each game, its result.
        self.played = []
        self.wins = []

    def practise(self, game, games):
        """Play one sample of the unseen cards so many times."""
        game.sample(self.rng)
        for _ in range(games):
            game.restart()
            while not game.is_won() and (action := self.choose(game)) != ABSENT:
                game.play(action)
            self.wins.append(game.is_won())

    def choose(self, game):
        policy = self.policy
        best, most, logged = policy.free_action_or_list(game), -1, 0
        for index in range(policy.count):
            action = policy.actions[index]
            if game.would_cycle(action):
                continue
            if policy.count == 1:
                return action
            appeal = policy.appeal(game, action) + next(self.noise)
            if appeal > most:
                best, most, logged = action, appeal, len(self.games)
            self.features += policy.features
            self.choices.append(len(self.played))
            self.games.append(len(self.wins))
        if most >= 0:
            self.played.append(logged)
        return best


def as_bytes(weights):
    return (np.rint(weights * SCALE) + 128).astype(np.uint8).tobytes()


def new_game(rng):
    view = observe(deal(YUKON, FIRST_DEAL + rng.randrange(10**11)))
    return Model(board_of(view), unseen_of(view))


def practise(weights, games, rng, noise):
    explorer = Explorer(Policy(as_bytes(weights)), noise, rng)
    for game in games:
        explorer.practise(game, TRIES)
    return explorer


def gradient(weights, explorer):
    """Sum, over the actions weighed, the game's advantage times the slope of the log softmax."""
    wins = np.array(explorer.wins, float).reshape(-1, TRIES)
    advantages = (wins - wins.mean(1, keepdims=True)).ravel()
    # These have an entry for each action that was weighed.
    features = np.array(explorer.features, int).reshape(-1, FEATURES)
    choices, games = np.array(explorer.choices, int), np.array(explorer.games, int)
    was_played = np.zeros(len(choices))
    was_played[explorer.played] = 1

    odds = np.exp(np.rint(weights * SCALE)[features].sum(1) / SCALE)
    surprises = was_played - odds / np.bincount(choices, odds)[choices]
    slopes = advantages[games] * surprises
    return np.bincount(features.ravel(), np.repeat(slopes, FEATURES), WEIGHTS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="training goes on from this file if it exists")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--rate", type=float, default=0.03)
    args = parser.parse_args()

    weights, rng = np.zeros(WEIGHTS), random.Random()
    if args.path.exists():
        weights = (np.frombuffer(zlib.decompress(args.path.read_bytes()), np.uint8) - 128.0) / SCALE
    mean, square = np.zeros(WEIGHTS), np.ones(WEIGHTS)
    games = [new_game(rng) for _ in range(DEALS)]
    for number in itertools.count(1):
        if (time_left := 1 - time.process_time() / 60 / args.minutes) <= 0:
            break
        # Each round samples the face-down cards anew, so the face-up ones can stay for a while.
        games = games[DEALS // 3 :] + [new_game(rng) for _ in range(DEALS // 3)]
        slope = gradient(weights, practise(weights, games, rng, GUMBEL))
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        weights += args.rate * time_left * (mean / (np.sqrt(square) + 1) - 0.003 * weights)
        np.clip(weights, -127 / SCALE, 127 / SCALE, out=weights)
        if number % 50 == 0:
            won = np.mean([practise(weights, games, rng, NO_NOISE).wins for _ in range(4)])
            print(f"{number * DEALS * TRIES:,} games: {won:.1%} won without noise", flush=True)
    args.path.write_bytes(zlib.compress(as_bytes(weights), 9))


if __name__ == "__main__":
    main()
