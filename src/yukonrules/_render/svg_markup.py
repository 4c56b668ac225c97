"""The pieces that every SVG picture is made of. Suits and letters are paths, so they need no font.

No piece has an id, a style sheet or a reference to another. So pictures in one page cannot disturb
each other, and the simplest renderer can draw them.
"""

import functools
import re

from yukonrules._model.cards import Suit

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
ROUND_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'

# Each is filled, within a square from -10 to 10.
_SUIT_PATHS = {
    Suit.CLUBS: "M0-10C4-10 6-5.5 3.2-2.2C7-4.4 10-1.6 10 1.8C10 7 3.4 8.2 1 3.6"
    "Q1.2 8 4 10L-4 10Q-1.2 8-1 3.6C-3.4 8.2-10 7-10 1.8C-10-1.6-7-4.4-3.2-2.2"
    "C-6-5.5-4-10 0-10",
    Suit.DIAMONDS: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5"
    "C9.5 1 3 5 0 10",
    Suit.SPADES: "M0-10C3-5.5 9-2.5 9 2.5C9 7 3 8 1 4.2Q1.3 8 4 10L-4 10Q-1.3 8-1 4.2"
    "C-3 8-9 7-9 2.5C-9-2.5-3-5.5 0-10",
}

_LETTER_HEIGHT = 14
_SPACING = 4.5
_BOWL = "M6 0C2 0 0 3 0 7C0 11 2 14 6 14C10 14 12 11 12 7C12 3 10 0 6 0"

# Each is drawn with a round pen, rightward from x = 0 and down from y = 0. Only the absolute
# commands M, L, Q and C occur, so a letter is moved by adding to every x.
_LETTERS = {
    "0": "M4.5 0C1 0 0 3 0 7C0 11 1 14 4.5 14C8 14 9 11 9 7C9 3 8 0 4.5 0",
    "1": "M0 3L3.5 0L3.5 14",
    "2": "M0.3 3.3C0.8-1.1 8.7-1.1 8.7 3.8C8.7 7.5 2 9.5 0 14L9 14",
    "3": "M0.4 2.4C2-1.2 8.4-0.6 8.4 3.4Q8.4 6.6 4 6.6Q9 6.6 9 10.2C9 14.8 1.4 15.2 0 11.3",
    "4": "M7.5 14L7.5 0L0 10L10 10",
    "5": "M8.2 0L1.6 0L0.6 6.6C4 4 9 5.2 9 9.5C9 14.8 1.6 15.2 0 11.6",
    "6": "M8.2 1.6C5-2 0 0 0 8C0 12 1.5 14 4.6 14C10.4 14 10.4 5.4 4.7 5.4Q1 5.4 0 9",
    "7": "M0 0L9 0Q4 6.5 3 14",
    "8": "M4.5 6.5C-0.7 6.5-0.7 0 4.5 0C9.7 0 9.7 6.5 4.5 6.5C-1.5 6.5-1.5 14 4.5 14"
    "C10.5 14 10.5 6.5 4.5 6.5",
    "9": "M0.8 12.4C4 16 9 14 9 6C9 2 7.5 0 4.4 0C-1.4 0-1.4 8.6 4.3 8.6Q8 8.6 9 5",
    "A": "M0 14L5.5 0L11 14M1.8 9.8L9.2 9.8",
    "B": "M0 6.6L5 6.6C9.8 6.6 9.8 0 5 0L0 0L0 14L5.2 14C10.6 14 10.6 6.6 5 6.6",
    "C": "M10.5 2.5Q9 0 6 0C2 0 0 3 0 7C0 11 2 14 6 14Q9 14 10.5 11.5",
    "D": "M0 0L4 0Q10 0 10 7Q10 14 4 14L0 14L0 0",
    "E": "M8.5 0L0 0L0 14L8.5 14M0 6.8L7.5 6.8",
    "F": "M8 0L0 0L0 14M0 6.8L7 6.8",
    "G": "M10.5 2.5Q9 0 6 0C2 0 0 3 0 7C0 11 2 14 6 14Q11 14 11 7.5L6.5 7.5",
    "H": "M0 0L0 14M10 0L10 14M0 6.8L10 6.8",
    "I": "M0 0L0 14",
    "J": "M7.5 0L7.5 9.5C7.5 15.3 0.3 15.3 0 10.5",
    "K": "M0 0L0 14M9.3 0L0 9M3.6 5.8L10 14",
    "L": "M0 0L0 14L8 14",
    "M": "M0 14L0 0L6 12L12 0L12 14",
    "N": "M0 14L0 0L10 14L10 0",
    "O": _BOWL,
    "P": "M0 14L0 0L5 0C10.4 0 10.4 8 5 8L0 8",
    "Q": _BOWL + "M7 10L12 15",
    "R": "M0 14L0 0L5 0C10.4 0 10.4 7.6 5 7.6L0 7.6M5 7.6L9.5 14",
    "S": "M8.7 2.3C7-1.2 0.4-0.7 0.4 3.5C0.4 8 9.2 5.6 9.2 10.3C9.2 14.8 1.6 15.2 0 11.4",
    "T": "M0 0L10 0M5 0L5 14",
    "U": "M0 0L0 9C0 15.7 10 15.7 10 9L10 0",
    "V": "M0 0L5.5 14L11 0",
    "W": "M0 0L3.7 14L7.5 1L11.3 14L15 0",
    "X": "M0 0L10 14M10 0L0 14",
    "Y": "M0 0L5 7.5L10 0M5 7.5L5 14",
    "Z": "M0.5 0L9.5 0L0 14L9.5 14",
    " ": "M4 0",
    "-": "M0 8L5 8",
    "_": "M0 15L8 15",
    ".": "M0 13.5L0 14",
    ",": "M1 13L0 16",
    "'": "M0 0L0 4",
    "/": "M0 15L6-1",
    "(": "M3-1Q-2 7 3 15",
    ")": "M0-1Q5 7 0 15M3 7",
}


def opening_tag(width: int, height: int, attributes: str) -> str:
    # To a browser, block-size is height. CairoSVG takes "height:auto" for a height of nothing.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;block-size:auto" {attributes}>'
    )


def pip(suit: Suit, x: float, y: float, scale: float, upside_down: bool = False) -> str:
    """Draw a suit around a point, in the fill of its group."""
    turn = " rotate(180)" if upside_down else ""
    return f'<path d="{_SUIT_PATHS[suit]}" transform="translate({x} {y}) scale({scale}){turn}"/>'


def writing(
    text: str, x: float, y: float, height: float, color: str, kind: str, *, align: float = 0
) -> str:
    """Write below ``y``. The share ``align`` of the text lies to the left of ``x``."""
    path, width = _lettering(text)
    scale = height / _LETTER_HEIGHT
    return (
        f'<path class="yk-{kind}" d="{path}" stroke="{color}" '
        f'stroke-width="{2.7 if kind == "rank" else 2}" {ROUND_PEN} '
        f'transform="translate({x - align * width * scale:.1f} {y:g}) scale({scale:.3g})"/>'
    )


def width_of(text: str, height: float) -> int:
    """Measure what :func:`writing` would write. Other text is taken to be as wide as it can be."""
    width = _lettering(text)[1] if can_letter(text) else len(text) * 1.4 * _LETTER_HEIGHT
    return round(width * height / _LETTER_HEIGHT)


def escaped(text: str) -> str:
    """Keep text as text. XML cannot hold control characters at all."""
    return "".join(c if c.isprintable() else " " for c in text).translate(_ESCAPES)


def can_letter(text: str) -> bool:
    return set(text.upper()) <= _LETTERS.keys()


@functools.lru_cache(maxsize=512)
def _lettering(text: str) -> tuple[str, float]:
    """Return the path of a text, in capitals, and its width."""
    path, left = "", 0.0
    for letter in text.upper():
        width = 0.0
        for command, step in re.findall("([MLQC])([^MLQC]+)", _LETTERS[letter]):
            numbers = [*map(float, re.findall(r"-?[\d.]+", step))]
            xs, ys = numbers[::2], numbers[1::2]
            path += command + " ".join(f"{left + x:g} {y:g}" for x, y in zip(xs, ys, strict=True))
            width = max(width, xs[-1], max(xs) - 1.4)  # A curve stops short of its control points.
        left += width + _SPACING
    return path, left - _SPACING
