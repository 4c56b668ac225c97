"""Each environment, new and in mid-game. Run under release 0.2.0, this pickles them into data/."""

import gzip
import pickle
from pathlib import Path

from yukonrules import gym

PICKLES = Path(__file__).parents[1] / "data" / "environments-0.2.0.pickle.gz"
MAKERS = {
    "Yukon-v0": lambda: gym.YukonEnv(max_steps=6),
    "Yukon-v1": lambda: gym.YukonEnvV1("canberra", deals=range(1, 100)),
    "vector": lambda: gym.YukonVectorEnv(2, "scorpion", max_episode_steps=6),
}


def first_steps(env, count):
    return [env.step(env.action_masks().argmax(axis=-1)) for _ in range(count)]


def in_mid_game(env):
    env.reset(seed=1)
    first_steps(env, 3)
    return env


if __name__ == "__main__":
    assert not hasattr(gym, "observations_of"), "this is a later release"
    pickles = {name: pickle.dumps((make(), in_mid_game(make()))) for name, make in MAKERS.items()}
    PICKLES.write_bytes(gzip.compress(pickle.dumps(pickles, 4), mtime=0))
