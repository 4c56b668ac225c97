"""From a deal number to a shuffled deck, as PySolFC does it. This must never change."""

from collections.abc import Callable

from yukonrules._model.arguments import integer
from yukonrules._model.cards import DECK_SIZE, SUITS, Rank, Suit, code_of
from yukonrules._model.errors import YukonError

NUMBER_LIMIT = 10**40
_FIRST_TWISTER_NUMBER = 32000

RANK_ORDER = bytes(range(DECK_SIZE))
_SUIT_ORDER = bytes(
    code_of(rank, SUITS.index(suit))
    for suit in (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
    for rank in Rank
)

# Given a size, it chooses an index below that size.
Chooser = Callable[[int], int]


def deal_number(value: int) -> int:
    number = integer(value, "number")
    if not 1 <= number < NUMBER_LIMIT:
        raise YukonError("a deal number must be at least 1 and below 10**40")
    return number


def numbered_deck(decks: int, number: int) -> bytes:
    """Return the cards of a numbered deal, first card first."""
    if number >= _FIRST_TWISTER_NUMBER:
        return shuffle(_SUIT_ORDER * decks, _mersenne_twister(number))
    return shuffle(RANK_ORDER if decks == 1 else _SUIT_ORDER * decks, linear_congruential(number))


def shuffle(cards: bytes, choose: Chooser) -> bytes:
    deck = bytearray(cards)
    for last in range(len(deck) - 1, 0, -1):
        other = choose(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return bytes(reversed(deck))


def linear_congruential(seed: int) -> Chooser:
    """Return the generator of Microsoft's C library."""

    def choose(size: int) -> int:
        nonlocal seed
        seed = (214013 * seed + 2531011) % 2**31
        return (seed >> 16) % size

    return choose


def _mersenne_twister(seed: int) -> Chooser:
    import random  # Here, to keep the import of the package quick.

    # Of Random's methods, Python promises to keep only random() the same for ever.
    fraction = random.Random(seed).random
    return lambda size: int(fraction() * size)
