"""From a deal number to a position, as PySolFC does it. What a number deals must never change."""

from _random import Random  # The C half of random.Random, which is slow to import.
from typing import Any

from yukonrules._engine.codes import DECK_SIZE, SUITS
from yukonrules._engine.rules import completed
from yukonrules._engine.tables import Tables

RANK_ORDER = bytes(range(DECK_SIZE))
# Clubs, spades, hearts and diamonds, each from Ace to King.
_SUIT_ORDER = b"".join([RANK_ORDER[suit::SUITS] for suit in (0, 3, 2, 1)])
_FIRST_TWISTER_NUMBER = 32000
_SEED_BITS = 0x7FFFFFFF


def numbered_deck(decks: int, number: Any) -> bytes:
    """Return the cards of a numbered deal, first card first. The number may pass 64 bits."""
    if number >= _FIRST_TWISTER_NUMBER:
        return _shuffled_by_twister(_SUIT_ORDER * decks, number)
    return shuffled_by_congruence(RANK_ORDER if decks == 1 else _SUIT_ORDER * decks, number)


def shuffled_by_congruence(cards: bytes, seed: int) -> bytes:
    """Shuffle with the generator of Microsoft's C library."""
    deck = bytearray(cards)
    for last in range(len(deck) - 1, 0, -1):
        seed = (214013 * seed + 2531011) & _SEED_BITS
        other = (seed >> 16) % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    deck.reverse()
    return bytes(deck)


def _shuffled_by_twister(cards: bytes, seed: Any) -> bytes:
    # Of Random's methods, Python promises to keep only random() the same for ever.
    next_fraction = Random(seed).random
    deck = bytearray(cards)
    for last in range(len(deck) - 1, 0, -1):
        fraction: float = next_fraction()
        other = int(fraction * (last + 1))
        deck[last], deck[other] = deck[other], deck[last]
    deck.reverse()
    return bytes(deck)


def lay_out(tables: Tables, deck: bytes) -> tuple[bytes, ...]:
    """Deal a whole deck, first card first."""
    in_order = bytearray(deck)
    dealt_to, dealt_down = tables.dealt_to, tables.dealt_down
    for turn in range(tables.cards):
        in_order[dealt_to[turn]] = deck[turn] + dealt_down[turn]
    cards = bytes(in_order)
    piles: list[bytes] = []
    start = 0
    for index in range(tables.awaited):
        piles.append(cards[start : tables.dealt_ends[index]])
        start = tables.dealt_ends[index]
    return completed(tables, piles, 0)
