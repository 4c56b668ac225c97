"""Making the public piles of a row. Bots read them after every move, so this is compiled."""

from typing import Any

from yukonrules._core.inline import codes, runtime

_BUCKETS = 2048  # A power of two.
_FLOOR = bytes([codes.FLOOR])


class PileMaker:
    """Makes the piles of one class without its constructor, and shares those made lately."""

    def __init__(self, kind: type[Any], deck: tuple[Any, ...]) -> None:
        self._kind, self._deck = kind, deck
        self._slots = kind._cards, kind.face_up, kind.hidden, kind.top  # Their descriptors.
        self._kept: list[Any] = [None] * _BUCKETS  # By hash. A new pile takes an old one's place.
        self._last: tuple[Any, ...] = None, 0, ()  # One tuple, since threads share it.

    def of(self, cards: bytes) -> Any:
        bucket = hash(cards) & (_BUCKETS - 1)
        pile = self._kept[bucket]
        if pile is None or runtime.get_slot(self._slots[0], pile) != cards:
            pile = runtime.blank(self._kind)
            self.fill(pile, cards)
            self._kept[bucket] = pile
        return pile

    def at(self, row: bytes, first: int, places: int) -> tuple[Any, ...]:
        """Return the piles of some places that follow one another."""
        last_row, last_place, last_piles = self._last
        if row is last_row and first == last_place and places == len(last_piles):
            return tuple(last_piles)  # A loop may ask for the tableau again for each pile.
        pieces = row.split(_FLOOR, first + places + 1)[first + 1 : first + places + 1]
        piles = tuple([self.of(cards) for cards in pieces])
        self._last = row, first, piles
        return piles

    def fill(self, pile: Any, cards: bytes) -> None:
        face_up = tuple([self._deck[card] for card in cards if card < codes.DOWN])
        runtime.set_slot(self._slots[0], pile, cards)
        runtime.set_slot(self._slots[1], pile, face_up)
        runtime.set_slot(self._slots[2], pile, len(cards) - len(face_up))
        runtime.set_slot(self._slots[3], pile, face_up[-1] if face_up else None)
