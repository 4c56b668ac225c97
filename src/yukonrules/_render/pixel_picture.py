"""The table as an array of pixels, for Gymnasium's ``rgb_array`` render mode.

resvg takes some fifty times longer over a whole SVG picture than it takes to paste its parts
together, so each part is drawn once and kept.
"""

import functools
import io

import numpy as np
from numpy.typing import NDArray

from yukonrules._model.cards import Card
from yukonrules._model.positions import Position
from yukonrules._render.layout import GAP, WIDTH, Showing, Table
from yukonrules._render.svg_cards import card_at
from yukonrules._render.svg_markup import opening_tag
from yukonrules._render.svg_picture import heading, markings
from yukonrules._render.themes import Theme

try:
    import resvg_py
    from PIL import Image
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'the rgb_array mode needs Pillow and resvg-py: pip install "yukonrules[gym]"',
        name=error.name,
    ) from error

Pixels = NDArray[np.uint8]

_THEME = Theme.CLASSIC
_SCALE = 2 / 3  # Pixels for each unit of the layout.
_BLOCK = 16  # Video encoders want sides that are multiples of this.
_HEADING_HEIGHT, _CAPTION_HEIGHT, _CARD_HEIGHT = 39, 24, 102  # Each makes whole pixels.


def render_pixels(position: Position) -> Pixels:
    """Draw in a new array. Its shape, (height, width, 3), depends on the variant alone."""
    table = Table(position, is_fixed=True)
    width, height = round(table.width * _SCALE), round(table.height * _SCALE)
    image = _felt(width + -width % _BLOCK, height + -height % _BLOCK).copy()
    margin = (image.shape[1] - width) // 2

    def paste(part: Pixels, x: int, y: int) -> None:
        left, top = margin + round(x * _SCALE), round(y * _SCALE)
        image[top : top + part.shape[0], left : left + part.shape[1]] = part

    paste(_drawn("".join(heading(table, _THEME)), 0, 0, table.width, _HEADING_HEIGHT), 0, 0)
    for place, spots in table.shown.items():
        x, y = table.origin(place)
        left, top = x - GAP // 2, y - _CAPTION_HEIGHT
        markup = "".join(markings(table, place, _THEME))
        paste(_drawn(markup, left, top, WIDTH + GAP, _CAPTION_HEIGHT + _CARD_HEIGHT), left, top)
        for card, x, y, showing in spots:
            paste(_card(card, showing), x, y)
    return image


@functools.lru_cache(maxsize=8)
def _felt(width: int, height: int) -> Pixels:
    return np.asarray(Image.new("RGB", (width, height), _THEME.felt))


@functools.cache
def _card(card: Card | None, showing: Showing) -> Pixels:
    return _drawn(card_at(card, 0, 0, _THEME, showing), 0, 0, showing.width, _CARD_HEIGHT)


@functools.lru_cache(maxsize=1024)
def _drawn(markup: str, x: int, y: int, width: int, height: int) -> Pixels:
    """Draw one rectangle of some markup, on the felt."""
    svg = f'{opening_tag(width, height, "")}<g transform="translate({-x} {-y})">{markup}</g></svg>'
    # Without the system's fonts, a frame is the same on every machine.
    png = resvg_py.svg_to_bytes(svg, background=_THEME.felt, zoom=_SCALE, skip_system_fonts=True)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
