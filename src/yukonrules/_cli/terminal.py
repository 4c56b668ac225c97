"""Printing for people."""

import io
import os
import re
import sys

from yukonrules import VARIANTS, Area, Game, GameState, Move

OPTIONS = ("face_down", "foundation_to_tableau")


def tolerate_any_streams() -> None:
    """A stream may be closed. Our own text is ASCII, but names and typed input need not be."""
    for name in "stdin", "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def one_line(problem: object) -> str:
    if isinstance(problem, OSError) and problem.filename and problem.strerror:
        problem = f"{problem.filename}: {problem.strerror}"
    return "".join(c if c.isprintable() else " " for c in str(problem))


def complain(problem: object) -> None:
    print(f"yukonrules: {one_line(problem)}", file=sys.stderr)


def title(game: Game) -> str:
    """Name the variant, with the flags that set it apart from the catalog's, and the deal."""
    variant = game.start.variant
    words = [one_line(variant.name)]
    for option in OPTIONS:
        is_on = getattr(variant, option)
        if is_on != getattr(VARIANTS.get(variant.name, variant), option):
            words.append(("--" if is_on else "--no-") + option.replace("_", "-"))
    return " ".join(words) + ("" if game.number is None else f", deal {game.number}")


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
