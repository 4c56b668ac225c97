"""Cards, and the one-byte codes that stand for them inside the library.

A card's code is ``4 * (rank - 1) + suit``, so codes sort as cards do.
"""

from __future__ import annotations

import enum
import functools
from collections.abc import Iterable

import attrs

from yukonrules._core.inline.codes import DECK_SIZE as DECK_SIZE
from yukonrules._core.inline.codes import FACE
from yukonrules._model.arguments import expect, expect_all, integer, quote, shown, wrong_type
from yukonrules._model.errors import ParseError, YukonError
from yukonrules._model.frozen import Checked, Formattable
from yukonrules._model.limits import few
from yukonrules._model.moves import short_text

RANK_LETTERS = "A23456789TJQK"


class Rank(enum.IntEnum):
    """A card's rank, which is also an integer.

    The members are ``ACE``, ``TWO`` to ``TEN``, ``JACK``, ``QUEEN`` and ``KING``, with the values 1
    to 13.

    Example:
        >>> import yukonrules as yr
        >>> yr.Rank.QUEEN + 1 == yr.Rank.KING == 13
        True
    """

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13


class Color(enum.Enum):
    """A card's color.

    Attributes:
        BLACK: The color of clubs and spades.
        RED: The color of diamonds and hearts.

    Example:
        >>> import yukonrules as yr
        >>> yr.Card.parse("TH").color
        <Color.RED: 'red'>
    """

    BLACK = "black"
    RED = "red"


class Suit(enum.Enum):
    """A card's suit.

    The members are ``CLUBS``, ``DIAMONDS``, ``HEARTS`` and ``SPADES``. The value of each is its
    first letter.

    Example:
        >>> import yukonrules as yr
        >>> yr.Suit("S").color
        <Color.BLACK: 'black'>
    """

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def color(self) -> Color:
        """Red for diamonds and hearts, black for clubs and spades."""
        return Color.RED if self._value_ in "DH" else Color.BLACK


SUITS = tuple(Suit)

_LABELS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})
# The two characters that are dropped choose between a symbol's text and emoji forms.
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")
# Unicode has a character for each card. Its Knights, between Jack and Queen, are not ours.
CARD_GLYPHS = "\U0001f0a0-\U0001f0df"
_GLYPHS_SPELLED = {
    0x1F0A1 + 16 * row + column: f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ?QK")
    if rank != "?"
}
_PLAIN = {**_PLAIN_SUITS, **_GLYPHS_SPELLED}


def plain_spelling(text: str) -> str:
    """Put text in capitals, with letters for suit symbols, their emoji forms and whole cards."""
    return text.upper().translate(_PLAIN).strip()


def as_rank(value: int) -> Rank:
    number = integer(value, "rank")
    if not Rank.ACE <= number <= Rank.KING:
        raise YukonError(f"a rank runs from 1 (Ace) to 13 (King), not {shown(number)}")
    return Rank(number)


class _Colored(Checked):
    # Not a property, which would be ten times as slow to read, and not a field of the card.
    __slots__ = ("color",)
    color: Color


@functools.total_ordering
@attrs.frozen(init=False, repr=False, getstate_setstate=False)
class Card(_Colored, Formattable):
    """A playing card.

    Cards sort by rank, and then by suit. Two copies of a card from different decks are equal.
    ``str`` gives the two letters that boards and saves use. For players there are :attr:`label` and
    :attr:`name`.

    Attributes:
        rank: The rank. The constructor also takes a number from 1 (Ace) to 13 (King).
        suit: The suit.
        color: The color of the suit. It is not an argument of the constructor.

    Raises:
        YukonError: If the rank is out of range.

    Example:
        >>> import yukonrules as yr
        >>> card = yr.Card(yr.Rank.TEN, yr.Suit.HEARTS)
        >>> str(card), f"{card:>4}", card.label, card.name
        ('TH', '  TH', '10♥', 'ten of hearts')
    """

    rank: Rank = attrs.field(eq=False)
    suit: Suit = attrs.field(eq=False)
    _code: int = attrs.field(init=False)

    def __init__(self, rank: Rank | int, suit: Suit) -> None:
        self.__attrs_init__(as_rank(rank), expect(suit, Suit, "suit"))
        object.__setattr__(self, "_code", code_of(self.rank, SUITS.index(suit)))
        object.__setattr__(self, "color", suit.color)

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card from text.

        Args:
            text: A rank and a suit in any letter case, such as ``TH``, ``10h`` or ``10♥``, or one
                of Unicode's playing cards, such as ``🂺``.

        Returns:
            The card.

        Raises:
            ParseError: If the text is not one card, or is over 100 characters.

        Example:
            >>> import yukonrules as yr
            >>> yr.Card.parse("10♥").name
            'ten of hearts'
        """
        card = find_card(short_text(text, "a card"))
        if card is None:
            raise ParseError(
                f"{quote(text)} is not a card: "
                "write a rank (A, 2-10, J, Q, K) and a suit (C, D, H, S)",
                key="not-a-card",
            )
        return card

    @property
    def label(self) -> str:
        """The card as players read it in its corner, such as "10♥" or "K♠"."""
        return str(self).translate(_LABELS)

    @property
    def name(self) -> str:
        """The card in English, such as "ace of spades"."""
        return f"{self.rank.name} of {self.suit.name}".lower()

    def __lt__(self, other: Card) -> bool:
        return self._code < other._code if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit.value

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


def code_of(rank: int, suit: int) -> int:
    return 4 * (rank - 1) + suit


DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
RANK_OF = tuple(int(card.rank) for card in DECK)

_BY_NAME = {str(card): card for card in DECK}


def find_card(word: str) -> Card | None:
    return _BY_NAME.get(plain_spelling(word).replace("10", "T"))


def pack(cards: Iterable[Card], name: str) -> bytes:
    if isinstance(cards, bytes | bytearray):
        raise wrong_type(name, "a list of cards", cards)
    return bytes([card._code for card in expect_all(few(cards, name), Card, name)])


def unpack(codes: Iterable[int]) -> tuple[Card, ...]:
    return tuple([DECK[code & FACE] for code in codes])


def spell(codes: Iterable[int]) -> str:
    return " ".join([str(DECK[code & FACE]) for code in codes])
