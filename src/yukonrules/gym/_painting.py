"""Shapes as pixels, with NumPy alone. A mask says how much of each pixel a shape covers."""

import functools
import math

import numpy as np
from numpy.typing import NDArray

from yukonrules._model.cards import Suit
from yukonrules._render.shapes import LETTER_HEIGHT, SUIT_PATHS, lettering, steps_of

Image = NDArray[np.uint8]
Mask = NDArray[np.float64]
Points = NDArray[np.complex128]  # x + yj

_PEN, _CORNER = 1.5, 3
_PIECES_OF_A_CURVE = 8


def plain(width: int, height: int, color: str) -> Image:
    return np.full((height, width, 3), _rgb(color), np.uint8)


def paint(image: Image, mask: Mask, color: str, x: int, y: int) -> None:
    part = image[y : y + mask.shape[0], x : x + mask.shape[1]]
    part[:] = np.rint(part + mask[..., None] * (_rgb(color) - part))


def rounded_box(width: int, height: int) -> Mask:
    pixels = _pixels(width, height)
    x, y = pixels.real.clip(_CORNER, width - _CORNER), pixels.imag.clip(_CORNER, height - _CORNER)
    return _covered(_CORNER - abs(pixels - (x + 1j * y)))


def text_mask(text: str, height: int, widest: float = math.inf) -> Mask:
    """Letter a text, with a pixel and a half to spare all round, and narrow it if need be."""
    if not text:
        return np.zeros((0, 0))
    path, width = lettering(text)
    down = height / LETTER_HEIGHT
    across = min(down, (widest - 2) / width)
    traced = _traced(path)
    lines = np.asarray(traced.real * across + 1j * traced.imag * down + (1.5 + 1.5j), np.complex128)
    return _covered(_PEN / 2 - _distances(_pixels(round(width * across) + 3, height + 3), lines))


@functools.cache
def suit_mask(suit: Suit, size: int) -> Mask:
    lines, pixels = (_traced(SUIT_PATHS[suit]) + (10 + 10j)) * size / 20, _pixels(size, size)
    starts, ends = lines[:, 0] - pixels[..., None], lines[:, 1] - pixels[..., None]
    is_inside = abs(np.angle(ends * starts.conj()).sum(axis=-1)) > math.pi
    return _covered(np.where(is_inside, 1, -1) * _distances(pixels, lines))


def _rgb(color: str) -> NDArray[np.int64]:
    return np.array([*bytes.fromhex(color[1:])], np.int64)


def _pixels(width: int, height: int) -> Points:
    """Return the middle of each pixel."""
    y, x = np.indices((height, width)) + 0.5
    return np.asarray(x + 1j * y)


def _covered(depth: Mask) -> Mask:
    """Turn how deep the middle of each pixel lies within a shape into a mask."""
    return (depth + 0.5).clip(0, 1)


def _traced(path: str) -> Points:
    """Return straight lines that follow a path: a start and an end in each row."""
    lines: list[tuple[complex, complex]] = []
    pen = 0j
    for command, points in steps_of(path):
        controls = [pen, *(complex(x, y) for x, y in points)]
        pen, degree = controls[-1], len(points)
        if command != "M":
            t = np.linspace(0, 1, 2 if command == "L" else _PIECES_OF_A_CURVE + 1)
            weights = [
                math.comb(degree, i) * t**i * (1 - t) ** (degree - i) for i in range(degree + 1)
            ]
            curve = np.dot(controls, weights)
            lines += zip(curve, curve[1:], strict=False)
    return np.array(lines)


def _distances(pixels: Points, lines: Points) -> Mask:
    """Return how far each pixel is from the nearest line."""
    offsets, spans = pixels[..., None] - lines[:, 0], lines[:, 1] - lines[:, 0]
    return np.asarray(abs(offsets - (offsets / spans).real.clip(0, 1) * spans).min(axis=-1))
