"""Running a measure on other builds: the last release, and either without a compiler.

Each is put under build/ when it is first needed, and answers from a process of its own. To
compare with another commit than the release, name it in the environment variable BASELINE.
"""

import functools
import os
import pickle
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

RELEASE = os.environ.get("BASELINE", "4a26dc5")  # 0.3.0
HERE = Path(__file__).resolve().parent
BUILDS = HERE.parent / "build" / "baselines"
_SERVER = """
import importlib, pickle, sys
while sys.stdin.buffer.peek(1):
    module, name, arguments = pickle.load(sys.stdin.buffer)
    pickle.dump(getattr(importlib.import_module(module), name)(*arguments), sys.stdout.buffer)
    sys.stdout.buffer.flush()
"""


def means(*measures, rounds=101):
    """Take the measures in many short turns, so that busy moments fall on all of them alike.

    A shared machine flips between two speeds, and medians could each land on a different one.
    """
    samples = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [statistics.fmean(column) for column in zip(*samples[1:], strict=True)]  # One warms up.


def in_release(measure, *arguments):
    return functools.partial(_ask, release_folder(), measure, arguments)


def interpreted(measure, *arguments, release=False):
    return functools.partial(_ask, interpreted_folder(release), measure, arguments)


def release_folder():
    folder, source = BUILDS / RELEASE, BUILDS / "source"
    if not folder.exists():
        shutil.rmtree(source, ignore_errors=True)
        subprocess.run(["git", "clone", "-q", "--no-checkout", HERE.parent, source], check=True)
        subprocess.run(["git", "-C", source, "checkout", "-q", RELEASE], check=True)
        pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target"]
        subprocess.run([*pip, folder, source], check=True)
    return folder


@functools.cache
def interpreted_folder(release):
    import yukonrules

    package = release_folder() / "yukonrules" if release else yukonrules.__path__[0]
    folder = BUILDS / ("interpreted-release" if release else "interpreted")
    compiled = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(package, folder / "yukonrules", ignore=compiled)
    return folder


@functools.cache
def _server(folder):
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(folder), str(HERE)])}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", _SERVER], env=env, **pipes)


def _ask(folder, measure, arguments):
    server, module = _server(folder), Path(measure.__code__.co_filename).stem
    pickle.dump((module, measure.__name__, arguments), server.stdin)
    server.stdin.flush()
    return pickle.load(server.stdout)
