"""What all commands share, and the two that only print."""

import json
import os
import shutil
import subprocess
import sys

import commands
import pytest
from commands import COMMAND, posix_only
from positions import JD_MUST_STAY
from recordings import DATA, won_game

import yukonrules as yr
from yukonrules import kpat

run = commands.run


def test_variants_lists_them_all(run):
    assert [line.split()[0] for line in run("variants").splitlines()[1:]] == list(yr.FAMILY)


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


def test_a_whole_game_can_be_typed_and_finished(run):
    game = won_game("yukon")
    while yr.finishing_moves(game.undo().state):
        game = game.undo()
    out = run(f"play {game.number}", [*game.moves, "finish"])
    assert "type finish" in out
    assert "You won" in out


def test_play_explains_undoes_saves_and_resumes(run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    dialogue = [
        ("1>2", "does not fit"),
        ("2 6", "Did you mean 2:5>6"),
        ("xyzzy", "not a move"),
        ("hint", "Try "),
        ("moves", "AS onto 2H"),
        ("finish", "do not win"),
        ("auto", "No card is safe"),
        ("help", "--resume"),
        ("undo 2", "by itself"),
        ("undo", "no move to undo"),
        *[(line, "F1") for line in ("as 2h", "undo", "redo", "undo")],
        ("save notes.txt", "Not saved"),
        ("save no/such.json", "No such"),
        ('SAVE "My Game.json"', "Saved"),
        ("save g.json", "Saved"),
    ]
    answers = run("play 1", [line for line, _ in dialogue] + ["quit"])
    for (_, expected), answer in zip(dialogue, answers.split("\n> ")[1:-1], strict=True):
        assert expected in answer
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert yr.load(tmp_path / "My Game.json").can_redo
    run("play --resume g.json", ["redo", "save"])
    assert [str(move) for move in yr.load(tmp_path / "g.json").moves] == ["2:5>6"]


def test_play_can_skip_to_a_winnable_deal(run):
    assert "russian, deal 16." in run("play 14 --variant russian --winnable")


@pytest.mark.parametrize(
    ("terminal", "no_color", "colored"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_color_is_for_terminals_that_want_it(run, monkeypatch, terminal, no_color, colored):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    assert ("\x1b[" in run("deal 1")) == colored


def test_solve_takes_every_kind_of_source(run, tmp_path):
    (tmp_path / "board.txt").write_text(JD_MUST_STAY, encoding="utf-16")
    yr.save(won_game("alaska").undo().undo(), tmp_path / "save")
    shutil.copy(DATA / "yukon-1-played.kpat", tmp_path / "kpat")
    for source, state in {
        "12": yr.deal(yr.YUKON, 12),
        "board.txt": yr.parse_board(JD_MUST_STAY, yr.YUKON),
        "save": won_game("alaska").undo().undo().state,
        "kpat": kpat.load(tmp_path / "kpat").state,
    }.items():
        for text in json.loads(run(f"solve {source} --json"))["moves"]:
            state = yr.apply(state, yr.parse_move(state, text))
        assert yr.status(state) is yr.Status.WON
    assert "KH home" in run("solve 12")
    assert run("solve 1 --variant russian").startswith("unwinnable")
    assert run("solve 12 --max-nodes 1").startswith("unknown")


def test_a_dealt_board_is_solved_by_its_own_rules(run, tmp_path):
    flags = "russian --no-face-down --foundation-to-tableau"
    (tmp_path / "board").write_text(run(f"deal 1 --format board --variant {flags}"))
    assert f"({flags})" in run("solve board")
    assert "(alaska)" in run("solve board --variant alaska")


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("", 2, "COMMAND"),
        ("deal zero", 2, "whole number"),
        ("deal 1" + "0" * 40, 1, "deal number"),
        ("deal --variant klondike", 1, "no variant"),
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


@posix_only
def test_a_closed_pipe_is_survived():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "deal"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")
