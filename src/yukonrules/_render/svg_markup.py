"""The pieces that every SVG picture is made of.

No piece has an id, a style sheet or a reference to another. So pictures in one page cannot disturb
each other, and the simplest renderer can draw them.
"""

from yukonrules._model.cards import Suit
from yukonrules._render.shapes import LETTER_HEIGHT, SUIT_PATHS, can_letter, lettering

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
ROUND_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def opening_tag(width: int, height: int, attributes: str) -> str:
    # To a browser, block-size is height. CairoSVG takes "height:auto" for a height of nothing.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;block-size:auto" {attributes}>'
    )


def pip(suit: Suit, x: float, y: float, scale: float, upside_down: bool = False) -> str:
    """Draw a suit around a point, in the fill of its group."""
    turn = " rotate(180)" if upside_down else ""
    return f'<path d="{SUIT_PATHS[suit]}" transform="translate({x} {y}) scale({scale}){turn}"/>'


def writing(
    text: str, x: float, y: float, height: float, color: str, kind: str, *, align: float = 0
) -> str:
    """Write below ``y``. The share ``align`` of the text lies to the left of ``x``."""
    path, width = lettering(text)
    scale = height / LETTER_HEIGHT
    return (
        f'<path class="yk-{kind}" d="{path}" stroke="{color}" '
        f'stroke-width="{2.7 if kind == "rank" else 2}" {ROUND_PEN} '
        f'transform="translate({x - align * width * scale:.1f} {y:g}) scale({scale:.3g})"/>'
    )


def width_of(text: str, height: float) -> int:
    """Measure what :func:`writing` would write. Other text is taken to be as wide as it can be."""
    width = lettering(text)[1] if can_letter(text) else len(text) * 1.4 * LETTER_HEIGHT
    return round(width * height / LETTER_HEIGHT)


def escaped(text: str) -> str:
    """Keep text as text. XML cannot hold control characters at all."""
    return "".join(c if c.isprintable() else " " for c in text).translate(_ESCAPES)
