"""An app that PyInstaller freezes gets all of the library, through the hook that we ship."""

import subprocess
import sys

import pytest

APP = """
import random, sys
import yukonrules as yr
from yukonrules import bots, solver

state = yr.parse_board(yr.format_board(yr.deal(yr.YUKON, 12)), yr.Variant.parse("yukon"))
bot_move = bots.SearchBot(random.Random(0), effort=0.01).choose(yr.observe(state))
print(sys.frozen, yr.is_legal(state, bot_move), yr.hint(state), solver.solve(state).verdict.name)
print([name for name in yr.__all__ if not hasattr(yr, name)], solver.COMPILED)
"""


@pytest.mark.slow
def test_a_frozen_app_has_the_weights_and_every_lazy_module(tmp_path):
    pytest.importorskip("PyInstaller")
    (tmp_path / "app.py").write_text(APP)
    subprocess.run([sys.executable, "-m", "PyInstaller", "app.py"], cwd=tmp_path, check=True)
    frozen = subprocess.check_output([tmp_path / "dist/app/app"], text=True)
    plain = subprocess.check_output([sys.executable, "-c", f"import sys; sys.frozen = True{APP}"])
    assert frozen.split() == plain.decode().split()
    assert "WINNABLE" in frozen
    assert not list(tmp_path.glob("dist/**/numpy"))
