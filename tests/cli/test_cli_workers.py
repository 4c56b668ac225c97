"""The command's worker processes end when it does, however it ends."""

import json
import os
import signal
import subprocess
import sys
import time

import commands
import pytest
from commands import COMMAND, ENVIRONMENT, posix_only

from yukonrules._cli.workers import Workers

run = commands.run
BUSY = """
import pathlib, re, time
def sleeps(rng):
    pathlib.Path("log").write_text("\\n" * 99)
    time.sleep(100)
def holds_the_interpreter(rng):
    pathlib.Path("log").write_text("\\n" * 99)
    re.match("(a*)*b", "a" * 40)
"""
# No game starts until 62 processes have one at the same time.
MEETING = """
import glob, os, time
from yukonrules.bots import RandomBot
def bot(rng):
    open(f"{os.getpid()}.pid", "w").close()
    deadline = time.monotonic() + 120
    while len(glob.glob("*.pid")) < 62:
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.2)
    return RandomBot(rng)
"""
FORKING = """
import os, time
if os.fork() == 0:
    while not gate.exists():
        time.sleep(0.02)
os._exit(3)
"""
SURVEY = "survey --games 1000000 --max-nodes 1 --jobs 2 --output log"


def stopped(words, folder, stop):
    """Stop a command once it is at work. Its pipes close only when every worker has ended."""
    log = folder / "log"
    with subprocess.Popen(
        [*COMMAND, *words.split()],
        cwd=folder,
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=commands.heed_ctrl_c,
    ) as process:
        while process.poll() is None and not (log.exists() and log.read_text().count("\n") > 40):
            time.sleep(0.02)
        stop(process.pid)
        try:
            return process.communicate(timeout=60)[1], process.returncode
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise


@posix_only
def test_ctrl_c_stops_a_survey_and_keeps_its_results(tmp_path):
    outcome = stopped(SURVEY, tmp_path, lambda pid: os.killpg(pid, signal.SIGINT))
    assert outcome == (b"yukonrules: interrupted\n", 130)
    assert all(json.loads(line) for line in (tmp_path / "log").read_text().splitlines())


@posix_only
def test_a_worker_ignores_ctrl_c_while_it_is_still_starting(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(  # Python runs this before anything else.
        "import os, signal, sys\n"
        "if '--multiprocessing-fork' in sys.orig_argv:\n"
        "    os.kill(os.getpid(), signal.SIGINT)\n"
    )
    path = os.pathsep.join([str(tmp_path), ENVIRONMENT["PYTHONPATH"]])
    options = {"env": ENVIRONMENT | {"PYTHONPATH": path}, "preexec_fn": commands.heed_ctrl_c}
    result = commands.run_apart("survey --games 4 --max-nodes 1 --jobs 2", tmp_path, **options)
    assert (result.returncode, result.stderr) == (0, b"")


@posix_only
@pytest.mark.parametrize(
    ("words", "name"),
    [
        (SURVEY, "SIGTERM"),
        (SURVEY, "SIGKILL"),
        ("evaluate busy:sleeps --jobs 2", "SIGTERM"),
        pytest.param(
            "evaluate busy:holds_the_interpreter",
            "SIGKILL",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="needs SIGIO to kill"),
        ),
    ],
)
def test_no_worker_outlives_a_killed_command(tmp_path, words, name):
    (tmp_path / "busy.py").write_text(BUSY)
    number = getattr(signal, name)
    assert stopped(words, tmp_path, lambda pid: os.kill(pid, number)) == (b"", -number)


@pytest.mark.slow
def test_more_jobs_are_taken_than_the_standard_pool_has_on_windows(run, tmp_path):
    (tmp_path / "meeting.py").write_text(MEETING)
    out = run("evaluate meeting:bot --start 1 --games 62 --jobs 62 --max-moves 1 --json")
    assert [record["error"] for record in json.loads(out)["records"]] == [None] * 62


@posix_only
def test_a_death_is_seen_while_the_workers_child_lives_on(tmp_path):
    gate = tmp_path / "gate"
    with Workers(1) as workers:
        try:
            error = workers.submit(exec, FORKING, {"gate": gate}).exception(timeout=60)
        finally:
            gate.touch()
    assert str(error) == "the worker process exited with status 3"


def test_a_task_fails_alone():
    with Workers(1) as workers:
        first = workers.submit(os.getpid).result()
        with pytest.raises(ZeroDivisionError):
            workers.submit(divmod, 1, 0).result()
        assert workers.submit(os.getpid).result() == first
        with pytest.raises(ChildProcessError, match="status 7"):
            workers.submit(os._exit, 7).result()
        assert workers.submit(os.getpid).result() not in (first, os.getpid())
