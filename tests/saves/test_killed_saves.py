"""A save removes the drafts of killed saves, and spares those of saves that are under way."""

import contextlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from commands import ENVIRONMENT, posix_only

from yukonrules import YUKON, Game, load, save

GAME = Game.new(YUKON, 1)
DRAFT = ".yukonrules-0123456789abcdef.tmp"
PAUSED_SAVE = """
import os, yukonrules as yr
step = os.{0}
os.{0} = lambda *arguments: (input("paused\\n"), step(*arguments))
yr.save(yr.Game.new(yr.YUKON, 2), "theirs.json")
"""
SAVES = {
    "writing": PAUSED_SAVE.format("fsync"),
    "renaming": PAUSED_SAVE.format("replace"),
    # That release holds its draft open, without a lock.
    "0.2.0": f"""
import os, yukonrules as yr
with open("{DRAFT}", "x") as file:
    file.write(yr.to_json(yr.Game.new(yr.YUKON, 2)))
    input("paused\\n")
os.replace("{DRAFT}", "theirs.json")
""",
}


@contextlib.contextmanager
def paused(kind, folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", SAVES[kind]]
    with subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, **pipes) as process:
        assert process.stdout.readline() == "paused\n"
        yield process


@pytest.mark.parametrize("kind", SAVES)
def test_the_next_save_removes_what_a_killed_one_left(kind, tmp_path):
    with paused(kind, tmp_path) as process:
        process.kill()
    assert list(tmp_path.glob(".yukonrules-*.tmp"))
    save(GAME, tmp_path / "ours.json")
    assert os.listdir(tmp_path) == ["ours.json"]


@pytest.mark.parametrize("name", ["ours.json", "theirs.json"])
@pytest.mark.parametrize("kind", SAVES)
def test_a_save_that_is_under_way_is_not_harmed(kind, name, tmp_path):
    if kind == "0.2.0" and sys.platform not in ("linux", "win32"):
        pytest.skip("the system cannot tell that a file is open")
    with paused(kind, tmp_path) as process:
        save(GAME, tmp_path / name)
        process.communicate("\n")
    assert (process.returncode, load(tmp_path / "theirs.json").number) == (0, 2)
    assert set(os.listdir(tmp_path)) == {name, "theirs.json"}


def test_threads_can_save_to_one_folder_at_once(tmp_path):
    names = [f"{number}.json" for number in range(200)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: save(GAME, tmp_path / name), names))
    assert sorted(os.listdir(tmp_path)) == sorted(names)


@posix_only
def test_a_draft_that_is_removed_before_it_is_locked_is_made_again(tmp_path, monkeypatch):
    import fcntl

    flock, removed = fcntl.flock, []

    def late_flock(file, operation):
        if not removed:
            removed.append(file.name)
            os.unlink(file.name)
        flock(file, operation)

    def fsync(_):
        monkeypatch.undo()
        assert not os.path.exists(removed[0])  # A draft by that name would have no lock.

    monkeypatch.setattr(fcntl, "flock", late_flock)
    monkeypatch.setattr(os, "fsync", fsync)
    save(GAME, tmp_path / "ours.json")
    assert (len(removed), os.listdir(tmp_path)) == (1, ["ours.json"])


@pytest.mark.parametrize("step", ["listdir", "unlink"])
def test_a_failure_to_clean_up_does_not_fail_the_save(step, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    (tmp_path / DRAFT).touch()
    with monkeypatch.context() as patch:
        patch.setattr(os, step, refuse)
        save(GAME, tmp_path / "ours.json")
    assert (load(tmp_path / "ours.json"), (tmp_path / DRAFT).exists()) == (GAME, True)


def test_other_files_are_left_alone(tmp_path):
    names = {".yukonrules-notes.tmp", f"{DRAFT}.bak", "game.tmp"}
    for name in names:
        (tmp_path / name).touch()
    save(GAME, tmp_path / "ours.json")
    assert set(os.listdir(tmp_path)) == names | {"ours.json"}
