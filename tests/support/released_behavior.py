"""Digests of what release 0.1.0 does. Run under that release, this writes them to data/."""

import hashlib
import json
import random
from pathlib import Path

from positions import EVERY_OPTION, describe, small_position

import yukonrules as yr

DATA = Path(__file__).parents[1] / "data"
NUMBERS = 5, 10**20 + 7


def digest(facts):
    return hashlib.sha256("\n".join(map(str, facts)).encode()).hexdigest()[:16]


def random_game(variant, number, moves=60):
    game, rng = yr.Game.new(variant, number), random.Random(number)
    for _ in range(moves):
        if options := yr.legal_moves(game.state):
            game = game.play(options[int(rng.random() ** 2 * len(options))])
        yield game


def rules(variant):
    rng = random.Random(0)
    places = [*variant.places, yr.Place.tableau(-1), yr.Place.foundation(40)]
    for number in NUMBERS:
        for game in random_game(variant, number):
            state = game.state
            yield from (*yr.legal_moves(state), "|", *yr.distinct_moves(state), yr.status(state))
            yield from yr.safe_moves(state)
            for count in 0, 1, 1, 1, 1, 2, 3, 7, 30, 10**30:
                source, target = (places[int(rng.random() * len(places))] for _ in range(2))
                yield yr.why_illegal(state, yr.Move(source, target, count))
        yield yr.format_board(yr.sample_state(yr.observe(state), random.Random(number)))


def saves(variant):
    for number in NUMBERS:
        *_, game = random_game(variant, number)
        yield yr.to_json(game.undo() if game.can_undo else game)
        yield yr.to_json(yr.Game(game.state))


def episodes(variant):
    from yukonrules.gym import YukonEnv

    env, rng = YukonEnv(variant, max_steps=70), random.Random(0)
    for start in {"seed": 3}, {"options": {"deal": 5}}:
        observation, *outcome, info = env.reset(**start)
        while True:
            yield [(k, a.dtype, a.shape, a.tobytes()) for k, a in sorted(observation.items())]
            mask = info.pop("action_mask")
            yield outcome, mask.dtype, mask.tobytes(), sorted(info.items())
            if any(outcome[1:]):
                break
            actions = mask.nonzero()[0] if rng.random() < 0.95 else range(len(mask))
            observation, *outcome, info = env.step(actions[int(rng.random() * len(actions))])


def endgames():
    for state in map(small_position, range(600)):
        yield from (*yr.legal_moves(state), yr.is_stuck(state), *yr.safe_moves(state))


def pickled_values():
    *_, game = random_game(yr.YUKON_KINGS, 5, 12)
    view = yr.observe(game.state)
    return [game.undo(), game.state, view, yr.QUADRUPLE_YUKON, yr.Card.parse("TH"), game.moves]


if __name__ == "__main__":
    import pickle

    digests = {
        f"{facts.__name__} {describe(variant)}": digest(facts(variant))
        for facts in (rules, saves, episodes)
        for variant in EVERY_OPTION
    }
    digests["endgames"] = digest(endgames())
    (DATA / "behavior-0.1.0.json").write_text(json.dumps(digests, indent=0) + "\n")
    (DATA / "values-0.1.0.pickle").write_bytes(pickle.dumps(pickled_values()))
