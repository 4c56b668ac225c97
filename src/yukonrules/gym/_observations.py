"""A view as arrays."""

from typing import TypeAlias, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.positions import View
from yukonrules._model.variant import Variant

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_FACE_DOWN = DECK_SIZE + 1
_FROM_ONE = bytes(range(1, 256)) + b"\0"  # 0 is kept for "no card".


def observation_space(variant: Variant) -> spaces.Space[Observation]:
    shape = len(variant.layout.face_up), DECK_SIZE * variant.decks
    space = spaces.Dict(
        {
            "home": spaces.Box(0, variant.decks, (DECK_SIZE,), np.int8),
            "tableau": spaces.Box(0, _FACE_DOWN, shape, np.int8),
            "unseen": spaces.Box(0, variant.decks, (DECK_SIZE,), np.int8),
        }
    )
    return cast("spaces.Space[Observation]", space)


def observation_of(view: View) -> Observation:
    height = DECK_SIZE * view.variant.decks
    rows = [
        (bytes([_FACE_DOWN]) * pile.hidden + pile._up.translate(_FROM_ONE)).ljust(height, b"\0")
        for pile in view.tableau
    ]
    return {
        "home": _counts(b"".join([pile._up for pile in view.foundations])),
        "tableau": np.frombuffer(bytearray().join(rows), np.int8).reshape(len(rows), height),
        "unseen": _counts(view._unseen),
    }


def _counts(cards: bytes) -> NDArray[np.int8]:
    return np.bincount(np.frombuffer(cards, np.int8), minlength=DECK_SIZE).astype(np.int8)
