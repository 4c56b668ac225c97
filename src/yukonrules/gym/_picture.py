"""The table as an array of pixels, for the ``rgb_array`` render mode."""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from yukonrules._model.cards import Card, Suit
from yukonrules._model.moves import Area
from yukonrules._model.positions import View
from yukonrules._model.variant import Variant
from yukonrules._render.grid import CARDS_IN_A_FAN, FANNED, caption, grid_of
from yukonrules._render.shapes import rank_text
from yukonrules._render.text_picture import pass_in_words
from yukonrules._render.themes import Theme, ink_of
from yukonrules.gym._painting import Image, paint, plain, rounded_box, suit_mask, text_mask

_THEME = Theme.CLASSIC
_WIDTH, _HEIGHT, _GAP, _MARGIN, _LABEL = 56, 72, 6, 8, 16
_FACE_UP_STEP, _FACE_DOWN_STEP, _FAN_STEP = 18, 5, _WIDTH // 2
_TIGHTEST_STEP = 14  # Any less would cut into the ranks.
_BLOCK = 16  # Video encoders want sides that are multiples of this.


def picture_of(view: View) -> NDArray[np.uint8]:
    """Draw a view in a new array. Its shape, (height, width, 3), depends on the variant alone."""
    variant, grid = view.variant, grid_of(view.variant)
    image = _felt(variant).copy()
    margin = (image.shape[1] - grid.columns * (_WIDTH + _GAP) + _GAP) // 2
    _put(image, _label(pass_in_words(view)), margin, len(image) - _LABEL)
    for place, (column, row) in grid.spots.items():
        pile, x, y = view.pile(place), margin + column * (_WIDTH + _GAP), _top_of(row)
        label = _label(caption(view, place))
        _put(image, label, x + (_WIDTH - label.shape[1]) // 2, y - _LABEL)
        cards = [*[None] * pile.hidden, *pile.face_up]
        if not cards:
            is_home = place.area is Area.FOUNDATION
            _put(image, _slot(variant.foundation_suits[place.index] if is_home else None), x, y)
        elif place.area is Area.TABLEAU:
            _put_pile(image[y:-_LABEL, x : x + _WIDTH], cards)
        else:
            fan = cards[-CARDS_IN_A_FAN if place.area in FANNED else -1 :]
            for index, card in enumerate(fan):
                _put(image, _card(card), x + index * _FAN_STEP, y)
    return image


def _put_pile(column: Image, cards: Sequence[Card | None]) -> None:
    """Spread a pile down its column. If that would hide ranks, lay them two to a row."""
    room = len(column) - _HEIGHT
    *covered, top = cards
    hidden = covered.count(None)
    face_up = len(covered) - hidden
    down = min(hidden * _FACE_DOWN_STEP, max(room - face_up * _TIGHTEST_STEP, _FACE_UP_STEP))
    abreast = 1 if face_up * _TIGHTEST_STEP <= room - down else 2
    rows = -(-face_up // abreast)
    step = min(_FACE_UP_STEP, (room - down) / max(rows, 1))
    for index in range(hidden):
        _put(column, _card(None)[:_FACE_UP_STEP], 0, index * down // hidden)
    for index, card in enumerate(covered[hidden:]):
        row, side = divmod(index, abreast)
        x, y = side * _WIDTH // 2, down + int(row * step)
        _put(column, _card(card)[:_FACE_UP_STEP, : _WIDTH - x], x, y)
    _put(column, _card(top), 0, down + int(rows * step))


def _put(image: Image, part: Image, x: int, y: int) -> None:
    image[y : y + part.shape[0], x : x + part.shape[1]] = part


def _top_of(row: int) -> int:
    return _GAP + _LABEL + row * (_HEIGHT + _GAP + _LABEL)


@functools.lru_cache(maxsize=8)
def _felt(variant: Variant) -> Image:
    grid = grid_of(variant)
    width = 2 * _MARGIN + grid.columns * (_WIDTH + _GAP) - _GAP
    # Random play seldom builds a pile of more rows than this.
    rows = max(20 + 6 * variant.decks, 13 + max(variant.layout.face_up) // 2)
    height = _top_of(grid.tableau_row) + rows * _TIGHTEST_STEP + _HEIGHT + _LABEL
    return plain(width + -width % _BLOCK, height + -height % _BLOCK, _THEME.felt)


@functools.lru_cache(maxsize=1024)
def _label(text: str) -> Image:
    mask = text_mask(text, 8)
    image = plain(mask.shape[1], mask.shape[0], _THEME.felt)
    paint(image, mask, _THEME.label, 0, 0)
    return image


@functools.cache
def _slot(suit: Suit | None) -> Image:
    image = _blank(_THEME.slot)
    if suit is not None:
        paint(image, 0.7 * suit_mask(suit, 28), _THEME.label, 14, 22)
    return image


@functools.cache
def _card(card: Card | None) -> Image:
    image = _blank(_THEME.face)
    if card is None:
        paint(image, rounded_box(_WIDTH - 4, _HEIGHT - 4), _THEME.back, 2, 2)
        return image
    # The rank and the suit keep to the left half, which is all that a fan or a crowded pile shows.
    ink, rank = ink_of(card.suit, _THEME), text_mask(rank_text(card), 10, widest=15)
    paint(image, rank, ink, 9 - rank.shape[1] // 2, 1)
    paint(image, suit_mask(card.suit, 11), ink, 17, 2)
    paint(image, suit_mask(card.suit, 32), ink, 12, 28)
    return image


def _blank(color: str) -> Image:
    image = plain(_WIDTH, _HEIGHT, _THEME.felt)
    paint(image, rounded_box(_WIDTH, _HEIGHT), _THEME.edge, 0, 0)
    paint(image, rounded_box(_WIDTH - 2, _HEIGHT - 2), color, 1, 1)
    return image
