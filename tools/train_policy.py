"""Trains the player of SearchBot's rehearsals, and writes its weights.

    python tools/train_policy.py --minutes 5 src/yukonrules/bots/policy.bin

It plays each deal several times with some noise in its choices, and makes the choices of the games
that did better than the others more likely (REINFORCE, with Adam). It trains on deals from 10**12,
which no reported figure uses.
"""

import argparse
import itertools
import random
import time
import zlib
from pathlib import Path

import numpy as np

from yukonrules import YUKON, deal, observe
from yukonrules._model.boards import board_of
from yukonrules._model.positions import unseen_of
from yukonrules._search.dice import Dice
from yukonrules.bots._kernel.policy import FACTS, WEIGHTS, Policy
from yukonrules.bots._kernel.rehearsal import Rehearsal

FIRST_DEAL = 10**12
DEALS, TRIES = 1500, 4
SCALE = 16  # What a weight of 1 is stored as.
# With this added, the most appealing act is a sample of the softmax.
GUMBEL = [round(SCALE * (3 - np.log(-np.log((n + 0.5) / 512)))) for n in range(512)]


def as_bytes(weights):
    return (np.rint(weights * SCALE) + 128).astype(np.uint8).tobytes()


def new_game(rng):
    view = observe(deal(YUKON, FIRST_DEAL + rng.randrange(10**11)))
    return Rehearsal(board_of(view), unseen_of(view))


def practise(weights, games, rng, noise):
    policy = Policy(as_bytes(weights))
    policy.noise, policy.dice = noise, Dice(rng.getrandbits(32))
    results = b"".join([policy.practise(game, TRIES) for game in games])
    wins, low, high = np.frombuffer(results, np.uint8).reshape(-1, 3).T.astype(int)
    return policy, wins, low + 256 * high


def gradient(weights, policy, wins, lengths):
    advantages = (wins.reshape(-1, TRIES) - wins.reshape(-1, TRIES).mean(1, keepdims=True)).ravel()
    advantages = np.repeat(advantages, lengths)
    facts = np.frombuffer(policy.log, "<u2").reshape(-1, FACTS)[advantages != 0]
    marks, advantages = (
        np.frombuffer(policy.marks, np.uint8)[advantages != 0],
        advantages[advantages != 0],
    )
    odds, choice = np.exp(np.rint(weights * SCALE)[facts].sum(1) / SCALE), np.cumsum(marks & 1) - 1
    surprises = (marks >> 1) - odds / np.bincount(choice, odds)[choice]
    return np.bincount(facts.ravel(), np.repeat(advantages * surprises, FACTS), WEIGHTS)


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
        # Each round guesses the face-down cards anew, so the face-up ones can stay for a while.
        games = games[DEALS // 3 :] + [new_game(rng) for _ in range(DEALS // 3)]
        slope = gradient(weights, *practise(weights, games, rng, GUMBEL))
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        weights += args.rate * time_left * (mean / (np.sqrt(square) + 1) - 0.003 * weights)
        np.clip(weights, -127 / SCALE, 127 / SCALE, out=weights)
        if number % 200 == 0:
            won = np.mean([practise(weights, games, rng, [])[1].mean() for _ in range(4)])
            print(f"{number * DEALS * TRIES:,} games: {won:.1%} won without noise", flush=True)
    args.path.write_bytes(zlib.compress(as_bytes(weights), 9))


if __name__ == "__main__":
    main()
