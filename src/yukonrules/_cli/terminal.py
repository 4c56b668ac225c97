"""Printing for people."""

import errno
import io
import os
import re
import sys

from yukonrules import GameState


def tolerate_any_streams() -> None:
    """A stream may be closed. Our own text is ASCII, but names and typed input need not be."""
    # A file opened later would take a closed stream's number, and get what is written to it.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    for name in "stdin", "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), errors="replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # Or the console shows escape codes as they are.


def is_closed_pipe(error: BaseException) -> bool:
    """Windows reports one as an invalid argument. An error about a file would have its name."""
    if isinstance(error, OSError) and error.filename is None:
        return isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL
    return False


def one_line(problem: object) -> str:
    if isinstance(problem, OSError) and problem.filename and problem.strerror:
        problem = f"{problem.filename}: {problem.strerror}"
    return "".join(c if c.isprintable() else " " for c in str(problem))


def complain(problem: object) -> None:
    print(f"yukonrules: {one_line(problem)}", file=sys.stderr)


def show_table(state: GameState) -> None:
    table = str(state)
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        table = re.sub(r"\b[2-9ATJQK][DH]\b", "\x1b[31m\\g<0>\x1b[0m", table)
        table = table.replace("##", "\x1b[2m##\x1b[0m")
    print(table)
