"""What can be wrong with a whole position."""

from collections import Counter
from collections.abc import Iterator, Sequence

from yukonrules._model.cards import DECK_SIZE, spell
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.piles import Pile, make_foundation
from yukonrules._model.variant import Variant


def check_position(variant: Variant, tableau: Sequence[Pile], foundations: Sequence[Pile]) -> None:
    """Raise one error that names every fault."""
    cards = b"".join([pile._down + pile._up for pile in (*tableau, *foundations)])
    faults = [*_shape_faults(variant, tableau, foundations), *card_faults(variant, cards)]
    if faults:
        raise InvalidPositionError("; ".join(faults))


def missing_cards(variant: Variant, cards: bytes) -> bytes:
    return bytes(sorted((_full_set(variant) - Counter(cards)).elements()))


def card_faults(variant: Variant, cards: bytes) -> Iterator[str]:
    if missing := missing_cards(variant, cards):
        yield f"missing cards: {spell(missing)}"
    if extra := Counter(cards) - _full_set(variant):
        yield f"extra cards: {spell(sorted(extra.elements()))}"


def _full_set(variant: Variant) -> Counter[int]:
    return Counter(dict.fromkeys(range(DECK_SIZE), variant.decks))


def _shape_faults(
    variant: Variant, tableau: Sequence[Pile], foundations: Sequence[Pile]
) -> Iterator[str]:
    piles, suits = len(variant.layout.face_up), variant.foundation_suits
    if len(tableau) != piles:
        yield f"{variant.name} has {piles} piles, not {len(tableau)}"
    if len(foundations) != len(suits):
        yield f"{variant.name} has {len(suits)} foundations, not {len(foundations)}"
    for index, (pile, suit) in enumerate(zip(foundations, suits, strict=False)):
        if pile != make_foundation(index, len(pile)):
            yield (
                f"foundation {index + 1} must hold {suit.name.lower()}, face up and in order "
                f"from the Ace, not {spell(pile._down + pile._up)}"
            )
