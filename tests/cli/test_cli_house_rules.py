import json
import shlex
import shutil
import sys

import commands
import pytest
from recordings import DATA

import yukonrules as yr
from yukonrules._cli import sources

run = commands.run
pytestmark = pytest.mark.slow

MODULE = """
import yukonrules as yr
print("loading")

def single_cards(view, move):
    return move.count == 1

def faulty(view, move):
    return view.pile(yr.Place.waste()).top is None

def game(allows, message="One card\\x1b[2J only"):
    return yr.YUKON_CELLS.replace(house_rules=[yr.HouseRule("one-card", allows, message)])

STRICT, NAMELESS, FAULTY = game(single_cards), game(lambda v, m: m.count == 1), game(faulty)
"""


@pytest.fixture(autouse=True)
def _module(tmp_path):
    (tmp_path / "my_rules.py").write_text(MODULE)
    yield
    sys.modules.pop("my_rules", None)


def command(words, folder, typed=""):
    done = commands.run_apart(words, folder, input=typed, text=True)
    return done.returncode, done.stdout, done.stderr


def test_a_game_is_played_saved_and_resumed_under_its_rule(tmp_path):
    typed = "2:5>6\nAS 2H\nhelp\nauto\nautoplay\n1>C1\nsave g.json\n2>C2\nsave\nundo\n3>C2\n"
    code, out, _ = command("play 1 --variant my_rules:NAMELESS", tmp_path, typed)
    assert (code, out.count("One card [2J only"), out.count("Saved to")) == (0, 3, 2)
    assert out.count("Under house rules, no card is known to be safe") == 2
    assert "\x1b" not in out
    assert "loading" not in out
    program, *words = shlex.split(out.splitlines()[-1])
    assert (program, *words[:3]) == ("yukonrules", "play", "--variant", "my_rules:NAMELESS")
    assert command(" ".join(words), tmp_path)[0] == 0

    _, out, _ = command("hint g.json --variant my_rules:STRICT --json --limit 9", tmp_path)
    assert all(hint["move"]["count"] == 1 for hint in json.loads(out)["hints"])


@pytest.mark.parametrize(
    "words", ["solve g.json", "deal --variant g.json", "deal --variant yukon;house_rules=one-card"]
)
def test_a_rule_that_is_not_supplied_is_named_with_what_to_do(words, run):
    shutil.copy(DATA / "house-rules-v4.json", "g.json")
    error = run(words, code=1)
    assert "house rule 'one-card'" in error
    assert error.count("--variant MODULE:NAME") == 1


def test_a_save_without_house_rules_takes_only_its_own_variant(run):
    yr.save(yr.Game.new(yr.YUKON_CELLS, 1), "g.json")
    assert run("hint g.json --variant yukon-cells") == run("hint g.json")
    assert "brings its own rules" in run("hint g.json --variant yukon", code=1)


def test_another_games_save_is_not_replaced_unasked(run):
    shutil.copy(DATA / "house-rules-v4.json", "g.json")
    assert "holds another game" in run("play 1", ["save g.json", "n"])


def test_a_survey_file_has_the_names_and_resumes(tmp_path):
    words = "survey --variant my_rules:STRICT --max-nodes 100 --output s.jsonl --jobs 2 --games"
    shutil.copy(DATA / "house-rules-v4.jsonl", tmp_path / "s.jsonl")
    assert command(f"{words} 3", tmp_path)[0] == 0
    header, *results = map(json.loads, (tmp_path / "s.jsonl").read_text().splitlines())
    assert (header["variant"]["house_rules"], len(results)) == ("one-card", 3)
    code, _, error = command("survey --variant yukon-cells --output s.jsonl", tmp_path)
    assert (code, "'one-card'" in error) == (1, True)


def test_a_rule_that_cannot_reach_a_worker_is_named(tmp_path):
    code, _, error = command(
        "evaluate yukonrules.bots:RandomBot --variant my_rules:NAMELESS", tmp_path
    )
    assert (code, "house rule 'one-card' cannot be pickled" in error) == (1, True)


@pytest.mark.parametrize("words", ["play 1", "evaluate yukonrules.bots:RandomBot"])
def test_a_rule_that_raises_shows_its_own_traceback(words, tmp_path):
    code, _, error = command(f"{words} --variant my_rules:FAULTY", tmp_path)
    assert code == 1
    assert "in faulty\n    return view.pile(yr.Place.waste())" in error
    assert yr.YukonError.__name__ in error


@pytest.mark.parametrize("error", [EOFError(), ValueError(), OSError(), yr.YukonError()], ids=repr)
@pytest.mark.parametrize("typed", ["hint", "save g.json"])
def test_play_takes_no_exception_of_a_rule_for_its_own(typed, error, run, monkeypatch):
    """The rule fails one move on from the deal, where a hint and the save's replay both lead."""

    def faulty(view, move):
        if is_armed and view.tableau != yr.observe(game.start).tableau:
            raise error
        return True

    is_armed, variant = False, yr.YUKON.replace(house_rules=[yr.HouseRule("x", faulty, "No")])
    game = yr.Game.new(variant, 1).play(yr.Move.parse("6:3>1"), yr.Move.parse("6:2>7"))
    yr.save(game, "g.json")
    is_armed = True
    monkeypatch.setattr(sources, "_named_variant", lambda name: variant)
    with pytest.raises(type(error)) as raised:
        run("play 1 --variant mine", [typed])
    assert raised.value is error
