"""Printing for people."""

import io
import os
import re
import sys

from yukonrules import Area, Game, GameState, Move


def tolerate_any_encoding() -> None:
    """Our own text is ASCII, but names and typed input need not be."""
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def one_line(problem: object) -> str:
    if isinstance(problem, OSError) and problem.filename and problem.strerror:
        problem = f"{problem.filename}: {problem.strerror}"
    return "".join(c if c.isprintable() else " " for c in str(problem))


def complain(problem: object) -> None:
    print(f"yukonrules: {one_line(problem)}", file=sys.stderr)


def title(game: Game) -> str:
    name = one_line(game.start.variant.name)
    return name if game.number is None else f"{name}, deal {game.number}"


def show_table(state: GameState) -> None:
    table = str(state)
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        table = re.sub(r"\b[2-9ATJQK][DH]\b", "\x1b[31m\\g<0>\x1b[0m", table)
        table = table.replace("##", "\x1b[2m##\x1b[0m")
    print(table)


def in_words(state: GameState, move: Move) -> str:
    card, onto = state.pile(move.source).face_up[-move.count], state.pile(move.target).top
    if move.target.area is Area.FOUNDATION:
        return f"{card} home"
    return f"{card} onto {onto}" if onto else f"{card} to the empty pile {move.target}"
