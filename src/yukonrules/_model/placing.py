"""Making a position from the cards that a reader found at each place."""

from collections.abc import Mapping

from yukonrules._core.inline.codes import DOWN, TURNED_DOWN
from yukonrules._model.assembly import Parts, assemble
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.moves import Area, Place
from yukonrules._model.piles import FACE_DOWN_CODES
from yukonrules._model.positions import GameState, View, make_state, make_view
from yukonrules._model.variant import Variant


def state_with(variant: Variant, piles: Mapping[Place, bytes], pass_number: int) -> GameState:
    """Make a checked state from piles in the core's bytes. Places left out are empty."""
    return make_state(variant, assemble(variant, _parts(variant, piles, pass_number), b""))


def view_with(
    variant: Variant, piles: Mapping[Place, bytes], pass_number: int, unseen: bytes
) -> View:
    return make_view(variant, assemble(variant, _parts(variant, piles, pass_number), unseen))


def _parts(variant: Variant, piles: Mapping[Place, bytes], pass_number: int) -> Parts:
    def row(area: Area) -> list[bytes]:
        return [piles.get(place, b"") for place in variant.places if place.area is area]

    if any(max(pile.lstrip(FACE_DOWN_CODES), default=0) >= DOWN for pile in row(Area.TABLEAU)):
        raise InvalidPositionError("a face-down card lies on a face-up one")
    if any(len(cell) > 1 for cell in row(Area.CELL)):
        raise InvalidPositionError("a cell holds only one card")
    return Parts(
        tableau=row(Area.TABLEAU),
        foundations=row(Area.FOUNDATION),
        cells=row(Area.CELL),
        reserve=piles.get(Place.reserve(), b""),
        stock=piles.get(Place.stock(), b"").translate(TURNED_DOWN),
        waste=piles.get(Place.waste(), b""),
        pass_number=pass_number,
    )
