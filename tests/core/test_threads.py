"""Threads may share variants and positions. This counts most on free-threaded Python."""

import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import yukonrules as yr
from yukonrules.solver import solve

THREADS = 6
IMPORT_EVERY_COMPILED_MODULE = """
import importlib, pathlib, sys, yukonrules
root = pathlib.Path(yukonrules.__file__).parent
for path in [*root.rglob("*.so"), *root.rglob("*.pyd")]:
    name = path.relative_to(root.parent).as_posix().partition(".")[0]
    importlib.import_module(name.replace("/", "."))
print(sys._is_gil_enabled())
"""


def answers(state):
    solution = solve(state, seconds=None, max_nodes=150)
    found = [solution.verdict, solution.nodes, solution.moves]
    for _ in range(5):
        moves, move = yr.legal_moves(state), yr.hint(state)
        found += [moves, move, [yr.format_board(yr.apply(state, each)) for each in moves]]
        state = yr.apply(state, move) if move else state
    return found


@pytest.mark.parametrize("name", ["yukon", "russian-cell", "canberra", "scorpion", "hawaiian"])
def test_threads_that_share_a_new_variant_get_what_one_thread_gets(name):
    shared = yr.deal(yr.get_variant(name).replace(name="unused so far"), 2)
    start = threading.Barrier(THREADS)

    def answer_at_once(_):
        start.wait()
        return answers(shared)

    with ThreadPoolExecutor(THREADS) as threads:
        results = [*threads.map(answer_at_once, range(THREADS))]
    assert results == [answers(yr.deal(yr.get_variant(name), 2))] * THREADS


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="there is always a GIL")
def test_importing_the_core_leaves_the_gil_off():
    printed = subprocess.check_output(
        [sys.executable, "-c", IMPORT_EVERY_COMPILED_MODULE], text=True
    )
    assert printed.strip() == "False"
