"""The evaluate command, with bots that behave and bots that do not."""

import json

import commands
import pytest
from commands import run_apart

import yukonrules as yr
from yukonrules.bots import GreedyBot, RandomBot, compare, evaluate

run = commands.run
KILLER = """
import os, signal
import yukonrules as yr
from yukonrules.bots import RandomBot

class Bot(RandomBot):
    def choose(self, view):
        if view == yr.observe(yr.deal(view.variant, 2)):
            os._exit(0)
        if view == yr.observe(yr.deal(view.variant, 5)):
            os.kill(os.getpid(), signal.SIGTERM)
        if view == yr.observe(yr.deal(view.variant, 6)):
            return yr.Move(yr.Place.tableau(10**5000), yr.Place.tableau(1), 10**5000)
        return super().choose(view)
"""
NOISY = """
import atexit, os, subprocess, sys
os.write(1, b"on import")
atexit.register(print, "at exit")

class Bot:
    def __init__(self, rng):
        print("printed")
        print("past sys.stdout", file=sys.__stdout__)
        subprocess.run([sys.executable, "-c", "print('from a child')"])

    def choose(self, view):
        raise ValueError("\\x1b]0;title\\x07\\x9b2J\\u202e\\rbad\\n\\x1b[31m")
"""


def test_a_bot_is_found_in_the_working_folder_or_by_its_path(run, tmp_path):
    (tmp_path / "my_bot.py").write_text(
        "from yukonrules.bots import RandomBot\nmake = lambda rng: RandomBot(rng)\n"
    )
    flags = "--start 1 --games 4 --max-moves 9 --json"
    records = json.loads(run(f"evaluate my_bot:make {flags}"))["records"]
    (tmp_path / "bots").mkdir()
    (tmp_path / "my_bot.py").rename(tmp_path / "bots" / "moved.py")
    assert json.loads(run(f"evaluate bots/moved.py:make {flags} --jobs 2"))["records"] == records
    expected = evaluate(RandomBot, yr.YUKON_KINGS, range(1, 5), max_moves=9).records
    assert [r["moves"] for r in records] == [[*map(str, r.game.moves)] for r in expected]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_kills_its_worker_loses_that_game_alone(run, tmp_path, jobs):
    (tmp_path / "killer.py").write_text(KILLER)
    out = run(f"evaluate killer:Bot --start 1 --games 8 --max-moves 3 --json --jobs {jobs}")
    records = json.loads(out)["records"]
    faults = {int(record["number"]): record for record in records if record["error"]}
    endings = {number: record["ending"] for number, record in faults.items()}
    assert endings == {2: "exception", 5: "exception", 6: "illegal-move"}
    assert "exited with status 0" in faults[2]["error"]
    unharmed = evaluate(RandomBot, yr.YUKON_KINGS, range(1, 9), max_moves=3).records
    for record, expected in zip(records, unharmed, strict=True):
        assert record["error"] or record["moves"] == [*map(str, expected.game.moves)]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import sys; sys.exit(0)", "sys.exit(0)"),
        ("import os; os._exit(0)", "exited with status 0"),
        ("raise BaseException('\\x1b[2J')", "BaseException:  [2J"),
    ],
)
def test_a_module_that_does_not_finish_its_import_is_an_error(run, tmp_path, code, cause):
    (tmp_path / "quitter.py").write_text(code)
    error = run("evaluate quitter:Bot", code=1)
    assert "cannot load quitter:Bot" in error
    assert cause in error


def test_nothing_that_a_bot_writes_reaches_standard_output(tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    done = run_apart("evaluate noisy:Bot --start 1 --games 1 --json", tmp_path)
    assert "\x1b]0;title" in json.loads(done.stdout)["records"][0]["error"]
    for noise in b"on import", b"printed", b"past sys.stdout", b"from a child", b"at exit":
        assert noise in done.stderr


def test_a_bots_error_is_printed_without_control_characters(run, tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    out = run_apart("evaluate noisy:Bot --start 1 --games 1", tmp_path, text=True).stdout
    assert "first fault, in deal 1" in out
    assert "ValueError" in out
    assert out.replace("\n", "").isprintable()


def test_by_default_the_deals_are_fresh_and_can_be_repeated(run):
    words = "evaluate yukonrules.bots:RandomBot --games 2 --max-moves 9 --json"
    other, result = (json.loads(run(words, remarks=1)) for _ in range(2))
    start = int(result["start"])
    assert 10**20 < start != int(other["start"])
    assert [int(record["number"]) for record in result["records"]] == [start, start + 1]
    again = json.loads(run(f"{words} {run.remark[run.remark.index('--start') :]}"))
    assert again | {"mean_seconds": result["mean_seconds"]} == result


@pytest.mark.parametrize(
    ("choice", "code"),
    [("1 / 0", 1), ("'a move'", 1), ("None", 0)],
    ids=["raises", "errs", "resigns"],
)
@pytest.mark.parametrize("flag", ["", "--json"])
def test_the_command_fails_if_the_bot_does_whenever_it_is_asked(run, tmp_path, choice, code, flag):
    source = (
        f"class Bot:\n  def __init__(self, rng): pass\n  def choose(self, view): return {choice}"
    )
    (tmp_path / "bot.py").write_text(source)
    over = next(n for n in range(1, 999) if yr.is_stuck(yr.deal(yr.RUSSIAN, n)))
    run(f"evaluate bot:Bot --variant russian --start {over} --games 9 {flag}", code=code)
    assert ("in every game" in run.remark) == code


@pytest.mark.slow
def test_two_bots_play_the_same_deals_and_are_compared(run):
    line = "evaluate yukonrules.bots:GreedyBot yukonrules.bots:RandomBot --games 12 --mask-repeats"
    result = json.loads(run(f"{line} --json", remarks=1))
    deals = range(int(result["start"]), int(result["start"]) + 12)
    first, second = [
        evaluate(bot, yr.YUKON_KINGS, deals, mask_repeats=True) for bot in (GreedyBot, RandomBot)
    ]
    expected = compare(first, second)
    assert (result["wins"], result["rival"]["mean_moves"]) == (first.wins, second.mean_moves)
    assert result["comparison"]["interval"] == [*expected.interval]
    assert result["mean_seconds"] > 0
    text = run(f"{line} --start {deals.start}")
    assert text.startswith(f"yukonrules.bots:GreedyBot\n{first}\ntime: ")
    assert f"\n\nyukonrules.bots:RandomBot\n{second}\ntime: " in text
    assert text.endswith(f"\n\n{expected}\n")


@pytest.mark.slow
def test_two_versions_of_a_bot_may_have_one_module_name(run, tmp_path):
    for folder, bot in ("old", "RandomBot"), ("new", "HintBot"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bot.py").write_text(f"from yukonrules.bots import {bot} as Bot")
    flags = "--start 1 --games 5 --max-moves 300 --json"
    result = json.loads(run(f"evaluate new/bot.py:Bot old/bot.py:Bot {flags}"))
    assert result["wins"] > result["rival"]["wins"] == 0
