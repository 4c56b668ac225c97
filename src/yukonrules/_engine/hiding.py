"""Hiding the cards that a player has not seen, and putting cards back in their places."""

from collections.abc import Callable

from yukonrules._engine.codes import DECK_SIZE, DOWN, MASKED, UNKNOWN
from yukonrules._engine.native import zeros
from yukonrules._engine.tables import Tables


def masked(tables: Tables, position: tuple[bytes, ...]) -> list[bytes]:
    """Return the piles with UNKNOWN for each unseen card."""
    piles = list(position)
    for index in range(len(piles)):
        if _is_unseen(tables, position, index):
            piles[index] = piles[index].translate(MASKED)
    return piles


def unseen_cards(tables: Tables, position: tuple[bytes, ...]) -> bytes:
    """Return, sorted, the cards that ``masked`` hides."""
    copies = zeros(DOWN)
    for index in range(len(position)):
        if _is_unseen(tables, position, index):
            for card in position[index]:
                if card < DOWN:
                    break
                copies[card - DOWN] += 1
    cards = bytearray()
    for card in range(DECK_SIZE):
        while copies[card]:
            cards.append(card)
            copies[card] -= 1
    return bytes(cards)


def unmasked(position: tuple[bytes, ...], cards: bytearray) -> list[bytes]:
    """Put the cards in the places of the UNKNOWN ones, the last card first."""
    piles = list(position)
    left = len(cards)
    for index in range(len(piles)):
        if piles[index] and piles[index][0] == DOWN + UNKNOWN:
            pile = bytearray(piles[index])
            height = 0
            while height < len(pile) and pile[height] == DOWN + UNKNOWN:
                left -= 1
                pile[height] = DOWN + cards[left]
                height += 1
            piles[index] = bytes(pile)
    return piles


def shuffle_by_bits(cards: bytearray, random_bits: Callable[[int], int]) -> None:
    """Shuffle with the very draws that ``random.Random.shuffle`` makes."""
    for last in range(len(cards) - 1, 0, -1):
        bits, other = (last + 1).bit_length(), last + 1
        while other > last:
            other = random_bits(bits)
        cards[last], cards[other] = cards[other], cards[last]


def _is_unseen(tables: Tables, position: tuple[bytes, ...], index: int) -> bool:
    pile = position[index]
    if not pile or pile[0] < DOWN or index >= tables.awaited:
        return False
    return not (index == tables.stock and tables.draw and position[tables.turns])
