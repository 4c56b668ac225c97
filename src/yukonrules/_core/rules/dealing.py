"""Dealing a game, hiding the cards that a player has not seen, and dealing those anew.

Numbered deals are PySolFC's. What a number deals must never change.
"""

from _random import Random  # The C half of random.Random, which is slow to import.
from collections.abc import Callable

from yukonrules._core.inline import bits, codes
from yukonrules._core.rules.tables import Tables

RANK_ORDER = bytes(range(codes.DECK_SIZE))
# Clubs, spades, hearts and diamonds, each from Ace to King.
_SUIT_ORDER = b"".join([RANK_ORDER[suit :: codes.SUIT_COUNT] for suit in (0, 3, 2, 1)])
_FIRST_TWISTER_NUMBER = 32000
_NOT_FACE_DOWN = bytes(range(codes.DOWN))


def numbered_deck(tables: Tables, number: int) -> bytes:
    """Return the cards of a numbered deal, first card first. The number may pass 64 bits."""
    by_suit = _SUIT_ORDER * tables.decks
    if number >= _FIRST_TWISTER_NUMBER:
        cards = _shuffled_by_twister(by_suit, number)
    else:
        cards = shuffled_by_congruence(RANK_ORDER if tables.decks == 1 else by_suit, number)
    return cards.translate(tables.deck.ljust(256))


def shuffled_by_congruence(cards: bytes, seed: int) -> bytes:
    """Shuffle with the generator of Microsoft's C library."""
    deck = bytearray(cards)
    for last in range(len(deck) - 1, 0, -1):
        seed = (214013 * seed + 2531011) & bits.below(31)
        other = (seed >> 16) % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    deck.reverse()
    return bytes(deck)


def _shuffled_by_twister(cards: bytes, seed: int) -> bytes:
    # Of Random's methods, Python promises to keep only random() the same for ever.
    next_fraction = Random(seed).random
    deck = bytearray(cards)
    for last in range(len(deck) - 1, 0, -1):
        fraction = next_fraction()
        other = int(fraction * (last + 1))
        deck[last], deck[other] = deck[other], deck[last]
    deck.reverse()
    return bytes(deck)


def shuffle_by_bits(cards: bytearray, random_bits: Callable[[int], int]) -> None:
    """Shuffle with the very draws that ``random.Random.shuffle`` makes."""
    for last in range(len(cards) - 1, 0, -1):
        other = last + 1
        while other > last:
            other = random_bits(bits.highest(last + 1) + 1)
        cards[last], cards[other] = cards[other], cards[last]


def lay_out(tables: Tables, deck: bytes) -> bytes:
    """Deal a whole deck, first card first, and return the row."""
    row = bytearray(tables.blank_row)
    for turn in range(tables.cards):
        row[tables.dealt_to[turn]] += deck[turn]
    return bytes(row)


def masked(row: bytes) -> bytes:
    """Return the row with UNKNOWN for each unseen card."""
    if not row[-1]:
        return row.translate(codes.MASKED)
    end = _end_of_unseen(row)
    return row[:end].translate(codes.MASKED) + row[end:]


def unseen_cards(row: bytes) -> bytes:
    """Return, sorted, the cards that ``masked`` hides."""
    return bytes(sorted(row[: _end_of_unseen(row)].translate(codes.TURNED_UP, _NOT_FACE_DOWN)))


def unknown_cards(tables: Tables, row: bytes) -> bytes:
    """Return, sorted, the cards that the UNKNOWN ones of a masked row stand for."""
    shown, missing = bytearray(codes.DOWN), bytearray()
    for slot in range(len(row) - 1):
        card = row[slot] & codes.FACE
        if card < codes.DECK_SIZE:
            shown[card] += 1
    for card in range(codes.DECK_SIZE):
        for _ in range(tables.copies[card] - shown[card]):
            missing.append(card)
    return bytes(missing)


def unmasked(row: bytes, cards: bytearray) -> bytes:
    """Put the cards in the places of the UNKNOWN ones, the last card first."""
    filled, left = bytearray(row), len(cards)
    for slot in range(len(row) - 1):
        if row[slot] == codes.DOWN + codes.UNKNOWN:
            left -= 1
            filled[slot] = codes.DOWN + cards[left]
    return bytes(filled)


def _end_of_unseen(row: bytes) -> int:
    """The stock is the last place, and its cards have been seen once the waste is turned over."""
    closing_floor = len(row) - 2
    return row.rindex(codes.FLOOR, 0, closing_floor) if row[-1] else closing_floor
