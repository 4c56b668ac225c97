"""Ways for the tests to run the command."""

import io
import os
import signal
import subprocess
import sys

import pytest

import yukonrules
from yukonrules._cli import main

COMMAND = [sys.executable, "-m", "yukonrules"]
# The package must be found from any working folder, installed or not.
ENVIRONMENT = {**os.environ, "PYTHONPATH": os.path.dirname(yukonrules.__path__[0])}
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals and pipes")


class Runner:
    """Runs the command in this process. It returns the error, or else the output."""

    def __init__(self, capsys, monkeypatch):
        self._capsys, self._monkeypatch = capsys, monkeypatch
        self.remark = ""

    def __call__(self, words, typed=(), code=0, remarks=0):
        data = typed if isinstance(typed, bytes) else "".join(f"{x}\n" for x in typed).encode()
        self._monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        try:
            assert main(words.split() if isinstance(words, str) else words) == code
        except SystemExit as stop:
            assert stop.code == code  # noqa: PT017
        out, self.remark = self._capsys.readouterr()
        assert len(self.remark.splitlines()) == (code != 0) + remarks, self.remark
        return self.remark if code else out


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*map(os.path.abspath, sys.path)])
    return Runner(capsys, monkeypatch)


def heed_ctrl_c():
    """A ``preexec_fn``. A shell that runs the tests in the background makes them ignore Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def run_apart(words, folder, **options):
    options = {"cwd": folder, "env": ENVIRONMENT, "capture_output": True, "timeout": 120} | options
    return subprocess.run([*COMMAND, *words.split()], **options)
