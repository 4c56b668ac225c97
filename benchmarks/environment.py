"""Steps a second in the environments, beside the release's and beside CartPole.

    python benchmarks/environment.py

Choosing the actions is timed for one environment. For 256 it is not, on either side.
"""

import random
import time
from functools import partial

import gymnasium
import numpy as np
from baseline import in_release, means

GAMES = 256
ID = "yukonrules.gym:Yukon"  # Without a version, each build gives its newest.


def single_rate(mask_repeats):
    env = gymnasium.make(ID, max_episode_steps=100, mask_repeats=mask_repeats)
    rng = random.Random()
    steps, started = 0, time.process_time()
    for _ in range(100):
        _, info = env.reset(seed=rng.randrange(10**9))
        terminated = truncated = False
        while not (terminated or truncated):
            action = rng.choice(info["action_mask"].nonzero()[0])
            _, _, terminated, truncated, info = env.step(action)
            steps += 1
    return steps / (time.process_time() - started)


def vector_rate(envs, steps):
    rng, info, spent = np.random.default_rng(), envs.reset()[1], 0
    for _ in range(steps):
        if "action_mask" in info:
            actions = (
                rng.random(info["action_mask"].shape, np.float32) + info["action_mask"]
            ).argmax(1)
        else:
            actions = envs.action_space.sample()
        started = time.process_time()
        info = envs.step(actions)[-1]
        spent += time.process_time() - started
    return GAMES * steps / spent


if __name__ == "__main__":
    poles = gymnasium.make_vec("CartPole-v1", GAMES, "sync")
    for masks in True, False:
        ours, released = means(
            partial(single_rate, masks), in_release(single_rate, masks), rounds=25
        )
        print(f"mask_repeats={masks}: {ours:,.0f} steps/s, {ours / released:.2f} times the release")
        yukon = gymnasium.make_vec(ID, GAMES, mask_repeats=masks)
        ours, theirs = means(
            partial(vector_rate, yukon, 1000), partial(vector_rate, poles, 100), rounds=25
        )
        print(f"  {GAMES} games: {ours:,.0f} steps/s, {ours / theirs:.1f} times CartPole")
