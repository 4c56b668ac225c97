"""Trains SearchBot's network by self-play, and writes its weights.

    pip install scipy
    python benchmarks/train_network.py --minutes 40 src/yukonrules/bots/network.bin

The planner plays classic Yukon with the network as it stands. Each position on its way is then
taught a blend of how the game ended and of what the network made of the later positions (TD-lambda).
It trains on deals from 10**12, which no reported figure uses.
"""

import argparse
import collections
import itertools
import math
import random
import time
from pathlib import Path

import numpy as np
from scipy import sparse

from yukonrules import YUKON, deal
from yukonrules._engine.hiding import masked, unseen_cards
from yukonrules._model.boards import board_of
from yukonrules.bots._kernel.features import FACTS
from yukonrules.bots._kernel.judge import Costs
from yukonrules.bots._kernel.network import ODDS_SCALE, OUTPUT_SCALE, UNITS, WEIGHT_SCALE, Network
from yukonrules.bots._kernel.planner import Planner
from yukonrules.solver._budget import Budget
from yukonrules.solver._solve import Verdict, decide

FIRST_DEAL = 10**12
GAMES_A_ROUND, ROUNDS_KEPT, BATCH = 1000, 24, 512
LAMBDA, EXPLORATION = 0.6, 0.08


def play(planner, nodes, rng):
    """Return whether a game was won, and the facts and target of positions on its way."""
    table = board_of(deal(YUKON, FIRST_DEAL + rng.randrange(10**11)), peek=True)
    turns, won = [], False
    while len(unseen := unseen_cards(table.tables, table.snapshot())) > 1:
        plans = planner.search(tuple(masked(table.tables, table.snapshot())), unseen, nodes, 600)
        if not plans:
            break
        best = min(plans, key=lambda plan: plan.cost)
        chosen = rng.choice(plans) if rng.random() < EXPLORATION else best
        taught = [chosen]
        if chosen is best and chosen.parent.parent and rng.random() < 0.5:
            taught.append(chosen.parent)  # The search is steered by such positions.
        facts = []
        for node in taught:
            planner.set_position(node.position, unseen)
            facts.append(planner.facts())
        turns.append((facts, 1 / (1 + math.exp(best.cost / ODDS_SCALE)), chosen is best))
        for step in chosen.line():
            table.play(step)
    else:
        won = decide(table, Budget(None, 500))[0] is Verdict.WINNABLE
    samples, target = [], float(won)
    for facts, chance, was_best in reversed(turns):
        samples += [(each, target) for each in facts]
        target = LAMBDA * target + (1 - LAMBDA) * chance if was_best else chance
    return won, samples


def batches_of(samples):
    for start in range(0, len(samples) - BATCH + 1, BATCH):
        rows, targets = zip(*samples[start : start + BATCH], strict=True)
        columns = np.fromiter(itertools.chain.from_iterable(rows), np.int32)
        ends = np.cumsum([0, *map(len, rows)])
        ones = np.ones(len(columns), np.float32)
        yield sparse.csr_array((ones, columns, ends), (BATCH, FACTS)), np.float32(targets)


class Learner:
    """Adam, on one array: a row for each fact, and a last row of output weights."""

    def __init__(self, path):
        self.scales = np.float32([WEIGHT_SCALE] * FACTS + [OUTPUT_SCALE])[:, None]
        self.weights = np.random.default_rng(0).normal(0, 0.02, (FACTS + 1, UNITS)).astype("f")
        self.weights[-1] = np.resize([0.3, -0.3], UNITS)
        if path.exists():
            self.weights = np.fromfile(path, np.int8).reshape(-1, UNITS) / self.scales
        self.mean, self.square = np.zeros_like(self.weights), np.full_like(self.weights, 1e-6)

    def learn(self, facts, targets, rate):
        units = np.maximum(facts @ self.weights[:-1], 0)
        errors = (1 / (1 + np.exp(-units @ self.weights[-1])) - targets) / BATCH
        backward = np.outer(errors, self.weights[-1]) * (units > 0)
        gradient = np.vstack([facts.T @ backward, errors @ units])
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.002 * (gradient**2 - self.square)
        self.weights -= rate * (self.mean / (np.sqrt(self.square) + 1e-5) + 0.02 * self.weights)

    def to_bytes(self):
        np.clip(self.weights, -127 / self.scales, 127 / self.scales, out=self.weights)
        return np.rint(self.weights * self.scales).astype(np.int8).tobytes()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="training goes on from this file if it exists")
    parser.add_argument("--minutes", type=float, default=40)
    parser.add_argument("--nodes", type=int, default=40)
    parser.add_argument("--rate", type=float, default=1e-3)
    args = parser.parse_args()

    learner, rng, board = Learner(args.path), random.Random(), board_of(deal(YUKON, 1))
    kept, wins = collections.deque(maxlen=ROUNDS_KEPT), 0
    for number in itertools.count(1):
        time_left = 1 - time.process_time() / 60 / args.minutes
        if time_left <= 0:
            break
        planner, samples = Planner(board, Costs({}), Network(learner.to_bytes())), []
        for _ in range(GAMES_A_ROUND):
            won, taught = play(planner, args.nodes, rng)
            wins += won
            samples += taught
        rng.shuffle(samples)
        kept.append([*batches_of(samples)])
        older = [rng.choice(rng.choice(kept)) for _ in range(3 * len(kept[-1]))]
        for facts, targets in kept[-1] + older:
            learner.learn(facts, targets, args.rate * (0.03 + time_left))
        args.path.write_bytes(learner.to_bytes())
        if number % 10 == 0:
            print(
                f"{number * GAMES_A_ROUND} games: {wins / 10 / GAMES_A_ROUND:.1%} won", flush=True
            )
            wins = 0


if __name__ == "__main__":
    main()
