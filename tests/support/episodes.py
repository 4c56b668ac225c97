"""Digests of seeded episodes, by which an environment is held to a recorded one."""

import hashlib
import random

import gymnasium


def digest_of_episodes(env_id, variant, **options):
    """Play at random, with some masked actions, and sum up all that an agent would get."""
    env, rng = gymnasium.make(env_id, variant=variant, **options), random.Random(0)
    digest, (observation, *outcome, info) = hashlib.sha256(), env.reset(seed=3)
    for _ in range(120):
        mask = info["action_mask"]
        arrays = [*(observation[key] for key in sorted(observation)), mask]
        digest.update(repr([(a.dtype.name, a.shape, a.tobytes()) for a in arrays]).encode())
        digest.update(repr([*outcome, info["masked"], info["cards_home"]]).encode())
        actions = mask.nonzero()[0] if rng.random() < 0.95 else range(len(mask))
        action = actions[int(rng.random() * len(actions))]
        observation, *outcome, info = env.reset() if any(outcome[1:]) else env.step(action)
    return digest.hexdigest()[:16]
