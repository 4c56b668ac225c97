"""Dealing a game."""

from collections.abc import Iterable

from yukonrules._engine.dealing import lay_out, numbered_deck
from yukonrules._model.arguments import expect, integer
from yukonrules._model.cards import Card, pack
from yukonrules._model.errors import InvalidPositionError, YukonError
from yukonrules._model.faults import card_faults
from yukonrules._model.positions import GameState, make_state
from yukonrules._model.variant import Variant, tables_of

NUMBER_LIMIT = 10**40


def deal(variant: Variant, number: int) -> GameState:
    """Return the deal with that number. It is PySolFC's, and will never change.

    >>> deal(YUKON_KINGS, 1).tableau[:2]
    (Pile(3D), Pile(<JD> AS QH TD 7D 8C))

    :raises YukonError: unless ``1 <= number < 10**40``.
    """
    tables = tables_of(expect(variant, Variant, "variant"))
    return make_state(variant, lay_out(tables, numbered_deck(tables.decks, deal_number(number))))


def deal_from(variant: Variant, cards: Iterable[Card]) -> GameState:
    """Deal the given cards, first card first.

    >>> deck = [Card(rank, suit) for suit in Suit for rank in Rank]
    >>> deal_from(YUKON_KINGS, deck).tableau[1].face_down
    (Card.parse('AC'),)

    :raises InvalidPositionError: naming the cards that are missing or extra.
    """
    deck = pack(cards, "cards")
    if faults := list(card_faults(expect(variant, Variant, "variant"), deck)):
        raise InvalidPositionError("; ".join(faults))
    return make_state(variant, lay_out(tables_of(variant), deck))


def deal_number(value: int) -> int:
    number = integer(value, "number")
    if not 1 <= number < NUMBER_LIMIT:
        raise YukonError("a deal number must be at least 1 and below 10**40")
    return number
