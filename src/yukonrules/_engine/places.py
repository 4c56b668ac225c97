"""Descriptors: what each kind of place accepts, and what it gives up."""

from yukonrules._engine.codes import (
    BACK_TO_PILES_ONLY,
    BETWEEN_FOUNDATIONS,
    CANNOT_START_PILE,
    CELL,
    CELL_FULL,
    DECK_SIZE,
    DOES_NOT_FIT,
    FIRST_KING,
    FLOOR,
    FOUNDATION,
    LEGAL,
    NO_TAKE_BACKS,
    NOT_NEXT_RANK,
    ONE_CARD_AT_A_TIME,
    ONLY_DEALS,
    PILE,
    RESERVE,
    STOCK,
    SUITS,
    TAKES_NO_CARDS,
    TOP_CARD_ONLY,
)


class Descriptor:
    """The rules of one place. As made, it accepts nothing and gives up its top card."""

    def __init__(self, area: int, number: int, index: int) -> None:
        self.area = area
        self.id = area + number
        self.index = index  # In a position.
        self.bit = 1 << index if area < RESERVE else 0  # In a set of piles and cells.
        self.suit = -1  # The only one that it accepts, if there is such.
        self.accepts: list[bytes] = [b""] * (FLOOR + 1)  # By the card on top.
        self.takes_whole_suits = False  # From King to Ace, and nothing less.

        # How it refuses: a card when it is empty, a card when it is not, and several cards at once.
        self.cannot_start = self.does_not_fit = TAKES_NO_CARDS
        self.one_at_a_time = TOP_CARD_ONLY

        self.barred = b""  # For each target, why nothing ever moves there from here, or LEGAL.
        self.card_targets = 0  # The piles and cells that are not barred.
        self.load_targets = 0  # Those of them that several cards may move to.


def pile_descriptor(number: int, index: int, takes: list[bytes]) -> Descriptor:
    place = Descriptor(PILE, number, index)
    place.accepts = takes
    place.cannot_start, place.does_not_fit = CANNOT_START_PILE, DOES_NOT_FIT
    place.one_at_a_time = LEGAL
    return place


def cell_descriptor(number: int, index: int) -> Descriptor:
    place = Descriptor(CELL, number, index)
    place.accepts[FLOOR] = bytes(range(DECK_SIZE))
    place.cannot_start = place.does_not_fit = CELL_FULL
    return place


def foundation_descriptor(number: int, index: int, whole_suits: bool) -> Descriptor:
    place = Descriptor(FOUNDATION, number, index)
    place.suit = number % SUITS
    place.cannot_start = place.does_not_fit = NOT_NEXT_RANK
    place.takes_whole_suits = whole_suits
    place.one_at_a_time = LEGAL if whole_suits else ONE_CARD_AT_A_TIME
    place.accepts[FLOOR] = bytes([FIRST_KING + place.suit if whole_suits else place.suit])
    for card in range(place.suit, FIRST_KING, SUITS):
        place.accepts[card] = bytes([card + SUITS])
    return place


def connect(places: list[Descriptor], take_backs: bool) -> None:
    """Fill in where each place may give cards."""
    for source in places:
        barred = bytearray()
        for target in places:
            refusal = _bar_between(source, target, take_backs)
            barred.append(refusal)
            if refusal == LEGAL and target is not source:
                source.card_targets |= target.bit
                if source.one_at_a_time == LEGAL and target.one_at_a_time == LEGAL:
                    source.load_targets |= target.bit
        source.barred = bytes(barred)


def _bar_between(source: Descriptor, target: Descriptor, take_backs: bool) -> int:
    if source.area == STOCK:
        return ONLY_DEALS
    if target.does_not_fit == TAKES_NO_CARDS:
        return TAKES_NO_CARDS
    if source.area != FOUNDATION:
        return LEGAL
    if target.area == FOUNDATION:
        return BETWEEN_FOUNDATIONS
    if not take_backs:
        return NO_TAKE_BACKS
    return LEGAL if target.area == PILE else BACK_TO_PILES_ONLY
