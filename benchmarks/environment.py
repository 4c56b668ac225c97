"""The cost of a random step in the Gymnasium environment, beside the bare engine's.

python benchmarks/environment.py
"""

import random
import time

import gymnasium
from rules import STEPS_A_GAME, medians, our_rate

from yukonrules import YUKON_KINGS


def environment_rate(env, games, rng):
    steps, started = 0, time.process_time()
    for _ in range(games):
        _, info = env.reset(seed=rng.randrange(10**9))
        terminated = truncated = False
        while not (terminated or truncated):
            action = rng.choice(info["action_mask"].nonzero()[0])
            _, _, terminated, truncated, info = env.step(action)
            steps += 1
    return steps / (time.process_time() - started)


if __name__ == "__main__":
    rng = random.Random()
    env = gymnasium.make("yukonrules.gym:Yukon-v0", max_steps=STEPS_A_GAME)
    wrapped, bare = medians(
        lambda: environment_rate(env, 200, rng), lambda: our_rate(YUKON_KINGS, 400, rng)
    )
    print(f"{wrapped:,.0f} steps/s: {bare / wrapped:.1f} times the cost of the engine's step")
