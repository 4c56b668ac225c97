"""What all commands share, and the two that only print."""

import json
import os
import subprocess
import sys

import commands
import pytest
from commands import COMMAND
from recordings import DATA

import yukonrules as yr
from yukonrules.bots import RandomBot, evaluate

run = commands.run


def test_variants_lists_them_all_with_what_sets_each_apart(run):
    rows = dict(line.split(maxsplit=1) for line in run("variants").splitlines()[1:])
    assert list(rows) == list(yr.FAMILY)
    assert rows["yukon"] == rows["yukon-kings"]
    assert len(set(rows.values())) == len(rows) - 1
    for name, words in {
        "yukon-cells": "2 cells",
        "hawaiian": "reserve of 54, foundation-to-tableau",
        "canberra": "stock of 24, draw 1, 2 passes",
        "dnieper": "King on Ace",
        "scorpion": "stock of 3 to the piles, whole suits",
    }.items():
        assert words in rows[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", yr.FAMILY)
def test_every_game_goes_through_the_commands(run, name):
    state = yr.deal(yr.FAMILY[name], 3)
    board = run(f"deal 3 --variant {name} --format board").encode()
    advised = json.loads(run("hint - --json --limit 1", board))
    assert advised["variant"] == name
    assert advised["hints"] == [*map(yr.to_dict, yr.hints(state, 1))]
    picture = run(f"deal 3 --variant {name}").encode()
    assert json.loads(run("hint - --json --limit 1", picture)) == advised
    moves = yr.legal_moves(state)
    out = run("play 3 --variant " + name, ["help", "moves", *moves[-1:]])
    assert all(f"{move} " in out for move in moves)
    assert not moves or str(yr.apply(state, moves[-1])) in out
    assert run(f"survey --variant {name} --games 1 --max-nodes 1").startswith(f"{name}: ")


def test_a_number_may_be_written_as_pysolfc_shows_it(run):
    for command in "deal", "play", "hint", "solve --max-nodes 1 --json":
        assert run(f"{command} ms7") == run(f"{command} #ms7") == run(f"{command} 7")
    assert "deal 123456789012345678" in run("deal #00123456789012345678")
    assert '"start": "7"' in run("survey --start ms7 --games 1 --max-nodes 1 --json")


def test_a_variant_of_ones_own_comes_from_a_module_or_a_save(run, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import yukonrules as yr\nprint('noise')\nGAME = yr.YUKON.replace(name='own', cells=1)\n"
    )
    variant = yr.YUKON.replace(name="own", cells=1, face_down=False)
    saved = run("deal 5 --variant mine:GAME --no-face-down --format json")
    assert yr.from_json(saved) == yr.Game.new(variant, 5)
    (tmp_path / "own.json").write_text(saved)
    assert run("deal 6 --variant own.json").startswith("own [custom rules], deal 6")
    flags = "--start 1 --games 2 --max-moves 5 --jobs 2 --json --variant own.json"
    report = json.loads(run(f"evaluate yukonrules.bots:RandomBot {flags}"))
    expected = evaluate(RandomBot, variant, [1, 2], max_moves=5).records[1].game
    assert report["records"][1]["moves"] == [*map(str, expected.moves)]


def test_deal_prints_each_format_with_both_options(run):
    variant = yr.RUSSIAN.replace(face_down=False, foundation_to_tableau=True)
    state, words = (
        yr.deal(variant, 7),
        "deal 7 --variant Russian --no-face-down --foundation-to-tableau",
    )
    assert str(state) in run(words)
    assert yr.parse_board(run(f"{words} --format board"), variant) == state
    assert yr.from_json(run(f"{words} --format json")) == yr.Game.new(variant, 7)
    assert run(f"{words} --format svg").strip() == yr.render_svg(state)


@pytest.mark.parametrize(
    ("terminal", "no_color", "colored"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_color_is_for_terminals_that_want_it(run, monkeypatch, terminal, no_color, colored):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    assert ("\x1b[" in run("deal 1")) == colored


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("", 2, "COMMAND"),
        ("deal zero", 2, "whole number"),
        ("deal 1" + "0" * 40, 1, "deal number"),
        ("deal --variant klondike", 1, "no variant"),
        ("deal ms32000", 2, "ms"),
        ("solve ms32000", 1, "ms"),
        ("deal --variant nothing.json", 1, "nothing.json: No such file"),
        ("deal --variant bad", 1, "not a saved game"),
        ("deal --variant os:sep", 1, "must be a Variant"),
        ("solve Y1wTRFnAT9", 1, "mistyped"),
        ("solve YukonBoard", 1, "No such file"),
        ("solve Y1wTRFnAT8 --variant russian", 1, "its own rules"),
        ("survey --start 9" + "9" * 39, 1, "deal number"),
        ("solve nothing.txt", 1, "nothing.txt: No such file"),
        ("solve 1 --seconds -1", 1, "seconds"),
        ("solve bad", 1, "bad: line 2"),
        ("play 1 --resume bad", 1, "cannot go with"),
        ("survey --jobs 0", 2, "--jobs"),
        ("survey --jobs 99999999999", 1, "at most"),
        ("evaluate os:getpid", 1, "takes one argument"),
        ("evaluate nowhere:Bot", 1, "cannot load"),
    ],
)
def test_an_error_is_one_line(run, tmp_path, words, code, cause):
    (tmp_path / "bad").write_text("AS\n7X\n")
    assert cause in run(words, code=code)


def test_an_ascii_terminal_is_survived():
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    words = [*COMMAND, "play", "--resume", DATA / "save-v1.json"]
    done = subprocess.run(words, input="7♠ 8♥\n".encode(), capture_output=True, env=env)
    assert (done.returncode, done.stderr) == (0, b"")
