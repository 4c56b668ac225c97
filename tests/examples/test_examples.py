import re
import subprocess
import sys
from pathlib import Path

import pytest

import yukonrules as yr

ROOT = Path(__file__).parents[2]
EXPECTED = {
    "quickstart.py": "quadruple-yukon, deal 12: won",
    "custom_variant.py": "Legal moves: ",
    "house_rules.py": "FreeCell, deal 1: winnable",
    "first_bot.py": " of 100: ",
    "typed_usage.py": "tallest pile: 11",
    "rollout_bot.py": " of 5: ",
    "train_policy.py": "trained: won",
    "web_backend.py": "Share: /shared/",
}
ARGUMENTS = {"train_policy.py": ["13000"]}
TESTED_ELSEWHERE = {"fastapi_service.py", "open_spiel_game.py", "pygame_app.py", "train_ppo.py"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", sorted({path.name for path in ROOT.glob("examples/*.py")} - TESTED_ELSEWHERE)
)
def test_an_example_runs_outside_the_checkout(name, tmp_path):
    command = [sys.executable, ROOT / "examples" / name, *ARGUMENTS.get(name, [])]
    out = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert EXPECTED[name] in out
    assert not re.search("exception|illegal-move", out)


def test_the_readme_example_prints_what_it_says(capsys):
    (code,) = re.findall("```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)


def test_the_readme_picture_is_current():
    state = yr.deal(yr.YUKON_KINGS, 1)
    picture = yr.render_svg(state, yr.parse_move(state, "AS 2H"))
    assert (ROOT / "docs/_static/deal.svg").read_text().strip() == picture
