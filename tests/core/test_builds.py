"""The compiled kernels and their source, run as it is, must do exactly the same."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import yukonrules
from yukonrules.solver import COMPILED

TRIAL = """
import random
import yukonrules as yr
from positions import small_position
from yukonrules.bots import SearchBot, evaluate, playouts
from yukonrules.solver import COMPILED, solve

print(COMPILED)
states = [yr.deal(variant, 3) for variant in yr.FAMILY.values() if variant.decks < 3]
states += [yr.deal(yr.YUKON, 1_000_000 + n) for n in (3, 33, 91, 344, 431, 571)]
for state in states + [small_position(seed) for seed in range(150)]:
    solution = solve(state, seconds=None, max_nodes=800)
    print(solution.verdict, solution.nodes, *solution.moves)
for variant in yr.YUKON, yr.CANBERRA, yr.ALASKA:
    report = evaluate(lambda rng: SearchBot(rng, effort=0.02), variant, [12], max_moves=30)
    game = report.records[0].game
    print(*game.moves, *(yr.hint(state) for state in game.states[::5]))
    print(playouts(yr.observe(game.start), random.Random(0), 20))
"""


def trial(*paths):
    path = os.pathsep.join(map(str, [*paths, Path(__file__).parents[1] / "support"]))
    env = {**os.environ, "PYTHONPATH": path}
    return subprocess.check_output([sys.executable, "-c", TRIAL], env=env, text=True).splitlines()


@pytest.mark.skipif(not COMPILED, reason="only the interpreted build is installed")
def test_both_builds_visit_the_same_nodes(tmp_path):
    package = Path(yukonrules.__file__).parent
    shutil.copytree(
        package, tmp_path / "yukonrules", ignore=shutil.ignore_patterns("*.so", "*.pyd")
    )
    compiled, interpreted = trial(package.parent), trial(tmp_path)
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert compiled[1:] == interpreted[1:]
