"""Where the cards lie in an SVG picture. It grows with the tallest pile, so none is squeezed."""

from typing import NamedTuple

from yukonrules._model.cards import Card
from yukonrules._model.moves import TABLEAU, Place
from yukonrules._model.positions import Position
from yukonrules._render.grid import CARDS_IN_A_FAN, FANNED, grid_of
from yukonrules._render.svg_cards import HEIGHT, WIDTH

# Arrows run down the gaps between columns, and along a lane below each row.
MARGIN, GAP, LANE = 22, 18, 16
_FIRST_ROW, _BETWEEN_ROWS = 68, 46
_FACE_UP_STEP, _FACE_DOWN_STEP, _FAN_STEP = 25, 9, 30


class Spot(NamedTuple):
    card: Card | None
    x: int
    y: int


class Table:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._grid = grid_of(position.variant)
        self.shown = {place: self._spread(place) for place in position.variant.places}
        self.width = 2 * MARGIN + self._grid.columns * (WIDTH + GAP) - GAP
        self.height = max(self.corner(place)[1] for place in self.shown) + HEIGHT + LANE + 12

    def origin(self, place: Place) -> tuple[int, int]:
        column, row = self._grid.spots[place]
        return MARGIN + column * (WIDTH + GAP), _FIRST_ROW + row * (HEIGHT + _BETWEEN_ROWS)

    def corner(self, place: Place, count: int = 1) -> tuple[int, int]:
        """Return the corner of the ``count``-th card from the top, or of the empty place."""
        spots = self.shown[place][-max(count, 1) :]
        return (spots[0].x, spots[0].y) if spots else self.origin(place)

    def _spread(self, place: Place) -> list[Spot]:
        pile, (x, y) = self.position.pile(place), self.origin(place)
        cards = [*[None] * pile.hidden, *pile.face_up]
        if place.area is not TABLEAU:
            cards = cards[-CARDS_IN_A_FAN if place.area in FANNED else -1 :]
            return [Spot(card, x + index * _FAN_STEP, y) for index, card in enumerate(cards)]
        spots = []
        for card in cards:
            spots.append(Spot(card, x, y))
            y += _FACE_DOWN_STEP if card is None else _FACE_UP_STEP
        return spots
