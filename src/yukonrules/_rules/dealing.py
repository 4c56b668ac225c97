"""Laying a deck out on the table."""

from collections.abc import Iterable

from yukonrules._model.arguments import expect, expect_all
from yukonrules._model.cards import Card
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.faults import card_faults
from yukonrules._model.piles import Pile, make_pile
from yukonrules._model.positions import GameState, make_state
from yukonrules._model.variant import Variant
from yukonrules._rules.shuffling import deal_number, numbered_deck


def deal(variant: Variant, number: int) -> GameState:
    """Return the deal with that number. It is PySolFC's, and will never change.

    >>> deal(YUKON_KINGS, 1).tableau[:2]
    (Pile(3D), Pile(<JD> AS QH TD 7D 8C))

    :raises YukonError: unless ``1 <= number < 10**40``.
    """
    expect(variant, Variant, "variant")
    return lay_out(variant, numbered_deck(variant.decks, deal_number(number)))


def deal_from(variant: Variant, cards: Iterable[Card]) -> GameState:
    """Deal the given cards, first card first.

    >>> deck = [Card(rank, suit) for suit in Suit for rank in Rank]
    >>> deal_from(YUKON_KINGS, deck).tableau[1].face_down
    (Card.parse('AC'),)

    :raises InvalidPositionError: naming the cards that are missing or extra.
    """
    deck = bytes([card._code for card in expect_all(cards, Card, "cards")])
    if faults := list(card_faults(expect(variant, Variant, "variant"), deck)):
        raise InvalidPositionError("; ".join(faults))
    return lay_out(variant, deck)


def lay_out(variant: Variant, deck: bytes) -> GameState:
    layout = variant.layout
    piles = [bytearray() for _ in layout.face_up]
    for index, card in zip(layout._order, deck, strict=True):
        piles[index].append(card)
    hidden = layout.face_down if variant.face_down else [0] * len(piles)
    tableau = [
        make_pile(bytes(cards[:down]), bytes(cards[down:]))
        for cards, down in zip(piles, hidden, strict=True)
    ]
    return make_state(variant, tuple(tableau), (Pile(),) * len(variant.foundation_suits))
