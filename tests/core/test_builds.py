"""The compiled core and its source, run as it is, must do exactly the same."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import trial

import yukonrules
from yukonrules.solver import COMPILED

PACKAGE = Path(yukonrules.__file__).parent

pytestmark = pytest.mark.skipif(not COMPILED, reason="only the interpreted build is installed")


@pytest.fixture(scope="module")
def source_only(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(PACKAGE, folder / "yukonrules", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    return folder


def printed(part, folder):
    command, env = [sys.executable, trial.__file__, part], {**os.environ, "PYTHONPATH": str(folder)}
    return subprocess.check_output(command, env=env, text=True).splitlines()


@pytest.mark.slow
@pytest.mark.parametrize("part", ["searches", "episodes"])
def test_both_builds_do_the_same(part, source_only):
    if part == "episodes":
        pytest.importorskip("gymnasium")
    compiled, interpreted = printed(part, PACKAGE.parent), printed(part, source_only)
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert len(compiled) > 200
    assert compiled[1:] == interpreted[1:]
