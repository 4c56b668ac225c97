"""What differs on Windows. Most of it is also tried elsewhere, by raising Windows' errors."""

import errno
import os
import subprocess
import sys
import threading

import commands
import pytest
from commands import COMMAND, ENVIRONMENT

import yukonrules as yr
from yukonrules._saves import files

run = commands.run
windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows")
OLD, NEW = yr.Game.new(yr.YUKON, 1), yr.Game.new(yr.YUKON, 2)

# It runs in a console of its own, and exits with the flag that makes one obey escape codes.
IN_A_CONSOLE = """
import ctypes, io, msvcrt, sys
from yukonrules._cli import main

sys.stdin = io.StringIO("quit")
console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno())), ctypes.c_ulong()
assert ctypes.windll.kernel32.SetConsoleMode(console, 3)
assert main(["play", "1"]) == 0
assert ctypes.windll.kernel32.GetConsoleMode(console, ctypes.byref(mode))
sys.exit(mode.value & 4)
"""


@windows_only
def test_play_turns_on_the_consoles_escape_codes():
    command, flags = [sys.executable, "-c", IN_A_CONSOLE], subprocess.CREATE_NEW_CONSOLE
    assert subprocess.run(command, env=ENVIRONMENT, creationflags=flags).returncode == 4


def test_a_save_waits_while_the_file_is_briefly_open(tmp_path):
    yr.save(OLD, tmp_path / "game")
    with open(tmp_path / "game") as scanner:
        threading.Timer(0.2, scanner.close).start()
        yr.save(NEW, tmp_path / "game")
    assert yr.load(tmp_path / "game") == NEW


@pytest.mark.parametrize(("refusals", "kept"), [(3, NEW), (1000, OLD)], ids=["brief", "lasting"])
def test_a_refused_save_is_tried_again_for_a_while(tmp_path, monkeypatch, refusals, kept):
    def replace(*paths, replace=os.replace):
        if len(pauses) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied", paths[0])
        replace(*paths)

    path, pauses, error = tmp_path / "game", [], None
    yr.save(OLD, path)
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(files.time, "sleep", pauses.append)
    try:
        yr.save(NEW, path)
    except PermissionError as raised:
        error = raised.filename
    assert (yr.load(path), error) == (kept, None if kept == NEW else str(path))
    assert (os.listdir(tmp_path), sum(pauses) < 2.5) == (["game"], True)


@pytest.mark.parametrize("words", ["deal", "play", "--help"])
def test_a_closed_pipe_is_survived(words):
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"input": b"moves\n" * 300, "stdout": writing, "stderr": subprocess.PIPE}
    environment = ENVIRONMENT | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run([*COMMAND, words], env=environment, **streams)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_windows_error_for_a_closed_pipe_is_known(run, monkeypatch, tmp_path):
    def refuse(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    with open(tmp_path / "out", "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(pipe, "write", refuse, raising=False)
        patch.setattr(sys, "stdout", pipe)
        assert commands.main(["deal"]) == 141


@pytest.mark.parametrize("path", [r"C:\games\a.json", "C:/games/a.json", r"C:\games\a", "C:a.json"])
def test_a_missing_file_on_a_drive_is_not_taken_for_a_module(run, path):
    assert f"{path}: No such file" in run(f"deal --variant {path}", code=1)
    assert "name a bot as MODULE:BOT" in run(f"evaluate {path}", code=1)


def test_a_missing_module_on_a_drive_is_named(run):
    message = run(r"deal --variant C:\games\mine.py:GAME", code=1)
    assert r"no Python file C:\games\mine.py" in message
