"""Sets of cards, or of places, as the bits of an integer. A member is a number from 0 to 62."""

_CLUBS = 0x1111111111111  # Every fourth card.


def bit(member: int) -> int:
    """Return the set of one member. In C, ``1 << member`` would have only 32 bits."""
    return 1 << member


def below(member: int) -> int:
    """Return the set of all lower members."""
    return (1 << member) - 1


def has(members: int, member: int) -> bool:
    return ((members >> member) & 1) == 1


def has_several(members: int) -> bool:
    return (members & (members - 1)) != 0


def lowest(members: int) -> int:
    """Return the lowest member, or -1 if there is none."""
    return (members & -members).bit_length() - 1


def highest(members: int) -> int:
    """Return the highest member, or -1 if there is none."""
    return members.bit_length() - 1


span = int.bit_length  # One more than the highest member, without the cost of a call in Python.


def without_lowest(members: int) -> int:
    return members & (members - 1)


count = int.bit_count


def count_ranks(cards: int) -> int:
    """Return how many different ranks a set of cards has."""
    cards |= cards >> 1
    return count((cards | (cards >> 2)) & _CLUBS)


def same_suit(card: int) -> int:
    """Return the 13 cards of a card's suit."""
    return _CLUBS << (card % 4)


def lower_ranks(card: int) -> int:
    """Return the cards of all suits that rank below a card."""
    return (1 << (card - card % 4)) - 1
