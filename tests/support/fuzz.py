"""Seeded fuzzing of every reader. For a long round, run this file with ``--seconds 600``.

A reader must refuse damaged input with its own error, or return a value that can be written and
read again. A failure prints the reader and the case, which ``--reader`` and ``--case`` repeat.
"""

import argparse
import io
import itertools
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import yukonrules as yr
from yukonrules import kpat, pysolfc
from yukonrules._saves import code_digits

DATA = Path(__file__).parents[1] / "data"
PIECES = [
    *map(str, [0, 1, -1, 13, 52, 255, 10**20]),
    *["1e999", "NaN", "null", "true", "[]", "{}", "AS", "<KH>", "??", "##", "--", "C9", "deal"],
    *"\n\t\0 :>-<[]{}\",;|#\\'&.\u2660\u0663\u00b2\ud800\u0130\u00df",
    *["Talon:", "Pass: 2", "Freecells:", "Pile 3:", "1 2 3 4 5 6 7\n", "R  AS on ", "<a>"],
]


def damaged(data, rng):
    """Cut, repeat, swap, overwrite or insert, a few times over."""
    for _ in range(rng.choice([1, 1, 1, 2, 5])):
        at, other = rng.randint(0, len(data)), rng.randint(0, len(data))
        size = rng.choice([1, 1, 2, 3, 10, 100])
        piece = rng.choice(PIECES)
        if isinstance(data, bytes):
            piece = rng.choice([piece.encode(errors="replace"), rng.randbytes(size)])
        piece = rng.choice([piece, piece, data[other : other + size], data[:0]])
        kept = rng.choice([at, at + size, at + len(piece), at + len(piece), at + len(piece)])
        data = data[:at] + piece + data[kept:] if rng.random() < 0.97 else data[:at]
    return data


def some_game(rng):
    game = yr.Game.new(rng.choice([*yr.FAMILY.values()]), rng.randint(1, 10**6))
    for _ in range(rng.randint(0, 12)):
        if moves := yr.legal_moves(game.state):
            game = game.play(rng.choice([rng.choice(moves), moves[-1]]))
    return game


def board(rng):
    state = some_game(rng).state
    text = damaged(rng.choice([yr.format_board, yr.render_text])(state), rng)
    found = yr.parse_board(text, state.variant)
    assert _read_back(yr.parse_board, yr.format_board(found), state.variant) == found


def view(rng):
    seen = yr.observe(some_game(rng).state)
    text = rng.choice([yr.format_board, yr.render_text])(seen)
    text = rng.choice([text, text, text.replace("    ", "\t").replace("  ", "\t"), text.encode()])
    found = yr.parse_view(damaged(text, rng), seen.variant)
    assert yr.observe(yr.sample_state(found, rng)) == found


def typed_move(rng):
    state = some_game(rng).state
    text = rng.choice(["AS F", "7s-8h", "KD to cell", "W>3", *map(str, yr.legal_moves(state)[:4])])
    found = yr.parse_move(state, damaged(text, rng))
    assert yr.why_illegal(state, found) or yr.apply(state, found)


def move(rng):
    found = yr.Move.parse(damaged(rng.choice(["2:5>6", "C1>F12", "W>3", "deal"]), rng))
    assert "or more" in str(found) or _read_back(yr.Move.parse, str(found)) == found


def place(rng):
    found = yr.Place.parse(damaged(rng.choice(["12", "F3", "C1", "R"]), rng))
    assert "or more" in str(found) or _read_back(yr.Place.parse, str(found)) == found


def save(rng):
    data = (DATA / rng.choice(["save-v1.json", "save-v2.json"])).read_bytes()
    _check_game(yr.from_json(damaged(rng.choice([data, data.decode()]), rng)))


def code(rng):
    game = some_game(rng)
    if rng.random() < 0.2:
        game = yr.Game(yr.deal(game.start.variant.replace(name="own"), 1))
    text = yr.to_code(rng.choice([game, yr.Game(game.state)]))
    body = damaged(text[:-5], rng)
    # Mostly with a true check, or the damage would never get past it.
    is_forged = body.isascii() and rng.random() < 0.8
    _check_game(yr.from_code(body + (code_digits._check_of(body) if is_forged else text[-5:])))


def kpat_save(rng):
    _check_game(kpat.load(io.BytesIO(damaged((DATA / "yukon-1-played.kpat").read_bytes(), rng))))


def pysolfc_save(rng):
    data = rng.choice(sorted(DATA.glob("*.pso"))).read_bytes()
    _check_game(pysolfc.load(io.BytesIO(damaged(data, rng))))


def pysolfc_number(rng):
    yr.deal(yr.YUKON, pysolfc.parse_number(damaged(rng.choice(["#ms7", "#0012,345"]), rng)))


def layout(rng):
    found = yr.Layout.from_order(damaged("R R <2> <3> <3> 1 2 3 C1 W", rng))
    assert 2 <= len(found.face_up) <= 32


def _check_game(game):
    assert _read_back(yr.from_json, yr.to_json(game)) == game


def _read_back(read, *arguments):
    """A refusal of what the library wrote must not pass for a refusal of the damaged input."""
    try:
        return read(*arguments)
    except yr.YukonError as error:
        raise AssertionError("what was written cannot be read") from error


class Reader(NamedTuple):
    attempt: Callable[[random.Random], None]
    error: type[yr.YukonError] = yr.ParseError

    def accepts(self, case):
        """Run one case, and say whether the reader accepted its input."""
        try:
            self.attempt(random.Random(case))
        except self.error:
            return False
        except Exception as error:
            error.add_note(f"--reader {self.attempt.__name__} --case {case}")
            raise
        return True


_PARSERS = board, view, typed_move, move, place, save, code, kpat_save, pysolfc_save, pysolfc_number
READERS = {attempt.__name__: Reader(attempt) for attempt in _PARSERS}
READERS["layout"] = Reader(layout, yr.InvalidVariantError)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--case", type=int, default=0, help="the first case")
    parser.add_argument("--reader", choices=READERS, action="append")
    options = parser.parse_args()
    names = options.reader or [*READERS]
    for name in names:
        end, accepted, slowest = time.monotonic() + options.seconds / len(names), [], 0.0
        for case in itertools.count(options.case):
            start = time.monotonic()
            accepted.append(READERS[name].accepts(case))
            slowest = max(slowest, time.monotonic() - start)
            if start > end:
                break
        print(f"{name}: {len(accepted):,} cases, {sum(accepted):,} read, slowest {slowest:.3f} s")


if __name__ == "__main__":
    main()
