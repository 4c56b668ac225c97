import io
import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from positions import JD_MUST_STAY
from recordings import DATA, won_game

import yukonrules as yr
from yukonrules import kpat
from yukonrules._cli import main

COMMAND = [sys.executable, "-m", "yukonrules"]
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals and pipes")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(words, typed=(), code=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            assert main(words.split()) == code
        except SystemExit as stop:
            assert stop.code == code  # noqa: PT017
        out, err = capsys.readouterr()
        assert len(err.splitlines()) == (code != 0)
        return err or out

    return run


def test_variants_lists_them_all(run):
    assert [line.split()[0] for line in run("variants").splitlines()[1:]] == list(yr.VARIANTS)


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


def test_a_survey_resumes_past_a_torn_line(run, tmp_path):
    words, log = "survey --variant russian --json --output log --games", tmp_path / "log"
    run(f"{words} 10")
    log.write_bytes(log.read_bytes()[:-9])
    assert run(f"{words} 20 --jobs 2") == run("survey --variant russian --json --games 20")
    numbers = [int(json.loads(line)["number"]) for line in log.read_text().splitlines()[1:]]
    assert sorted(numbers) == list(range(1, 21))
    before = log.read_bytes()
    assert "not a version 1 survey" in run("survey --output log", code=1)
    assert log.read_bytes() == before


def test_a_version_1_survey_file_is_read(run, tmp_path):
    shutil.copy(DATA / "survey-v1.jsonl", tmp_path / "log")
    assert "2 won, 0 lost, 1 undecided" in run("survey --start 12 --games 3 --output log")


def test_evaluate_finds_a_bot_in_the_working_folder(run, tmp_path):
    (tmp_path / "my_bot.py").write_text(
        "from yukonrules.bots import GreedyBot\nmake = lambda rng: GreedyBot(rng)\n"
    )
    words = "evaluate my_bot:make --games 8 --json"
    assert run(words) == run(f"{words} --jobs 2")
    assert len(json.loads(run(words))["records"]) == 8
    assert "first fault" in run("evaluate builtins:id --games 2")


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


@posix_only
def test_ctrl_c_stops_a_survey_and_keeps_its_results(tmp_path):
    log = tmp_path / "log"
    with subprocess.Popen(
        [*COMMAND, "survey", "--games", "100000", "--jobs", "2", "--output", log],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (log.exists() and log.read_text().count("\n") > 40):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (
            b"yukonrules: interrupted\n",
            130,
        )
    assert all(json.loads(line) for line in log.read_text().splitlines())
