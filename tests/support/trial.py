"""Prints what the searches and the environments do, for two builds to be compared by."""

import hashlib
import random
import sys

from extremes import EXTREMES, LARGEST, OTHER_GOALS, endgame
from positions import small_position
from ruled import random_rules, with_rules

import yukonrules as yr
from yukonrules._model.boards import board_of
from yukonrules.bots import SearchBot, evaluate, playouts, rate
from yukonrules.solver import COMPILED, solve
from yukonrules.solver._scouts import scouts


def searches():
    states = [yr.deal(variant, 3) for variant in yr.FAMILY.values() if variant.decks < 3]
    trials = [(state, 300) for state in states + [small_position(seed) for seed in range(150)]]
    trials += [(yr.deal(yr.YUKON, 1_000_000 + n), 800) for n in (3, 33, 91, 344, 431, 571)]
    # Here a number is likeliest to outgrow its C type.
    trials += [(yr.deal(variant, 3), 15) for variant in EXTREMES + OTHER_GOALS]
    trials += [(endgame(variant, 0), 100) for variant in EXTREMES]
    ruled = [yr.deal(variant, 3) for variant in (yr.YUKON, yr.YUKON_CELLS)]
    trials += [(with_rules(state, *random_rules(0)), 600) for state in ruled]
    for state, nodes in trials:
        solution = solve(state, seconds=None, max_nodes=nodes)
        print(solution.verdict, solution.nodes, *solution.moves)
    for variant in yr.YUKON, yr.CANBERRA, yr.ALASKA, yr.YUKON.replace(house_rules=random_rules(0)):
        report = evaluate(lambda rng: SearchBot(rng, effort=0.02), variant, [12], max_moves=30)
        game = report.records[0].game
        print(*game.moves, *(yr.hint(state) for state in game.states[::5]))
        print(playouts(yr.observe(game.start), random.Random(0), 20))
        print(rate(yr.observe(game.start), [game.moves[:1]], random.Random(0), samples=4))
    for variant in yr.HAWAIIAN, yr.BIM_BOM:
        board = board_of(yr.deal(variant, 3), peek=True)
        scout = next(scouts(board, variant, random.Random(0)))
        print(scout.run(300), scout.nodes, scout.line())


def episodes():
    from yukonrules.gym import YukonEnv, YukonVectorEnv

    rng = random.Random(0)

    def action(mask):
        return rng.choice(mask.nonzero()[0] if rng.random() < 0.95 else range(len(mask)))

    for variant in (
        *(yr.YUKON_KINGS, yr.RUSSIAN, yr.DOUBLE_YUKON, yr.YUKON_NO_FOUNDATIONS, yr.YUKON_CELLS),
        *(yr.YUKONIC_PLAGUE, yr.CANBERRA, yr.TASMANIAN_PATIENCE, yr.SCORPION, LARGEST),
    ):
        _play(YukonEnv(variant), action, 60)
        vector = YukonVectorEnv(3, variant, max_episode_steps=15, mask_repeats=False)
        _play(vector, lambda masks: [*map(action, masks)], 25)


def _play(env, choose, steps):
    result = env.reset(seed=1)
    for step in range(steps):
        print(type(env).__name__, step, hashlib.sha256(_plain(result).encode()).hexdigest()[:16])
        has_ended = not hasattr(env, "num_envs") and any(result[2:-1])
        result = env.reset() if has_ended else env.step(choose(result[-1]["action_mask"]))


def _plain(value):
    if isinstance(value, dict):
        value = tuple(sorted(value.items()))
    if isinstance(value, tuple):
        return f"({', '.join(map(_plain, value))})"
    if not hasattr(value, "dtype"):
        return repr(value)
    return f"{value.dtype} {value.shape} {value.tobytes().hex()}"


if __name__ == "__main__":
    print(COMPILED)
    {"searches": searches, "episodes": episodes}[sys.argv[1]]()
