"""One line of cards."""

import re

from yukonrules._core.inline.codes import DOWN, UNKNOWN
from yukonrules._model.arguments import quote
from yukonrules._model.cards import CARD_GLYPHS, find_card, plain_spelling, spell
from yukonrules._model.errors import InvalidPositionError, ParseError
from yukonrules._model.piles import UNSEEN, AnyPile, Pile

# A word in a line that only spaces separate. A card's glyph needs no space around it.
WORD = rf"[<\[] *+[^ <>\[\]]*+ *+[>\]]|[{CARD_GLYPHS}]|[^ <>\[\]{CARD_GLYPHS}]+|[^ ]"
_NOTHING = r"(?i)[-\u2010-\u2015\u2212_.]{1,4}|\(?(?:empty|none)\)?"
_BACKS = "??", "XX", "\U0001f0a0", "░░", "▒▒", "▓▓", "██"
_BACKS_IN_BRACKETS = *_BACKS, "", "?", "X", "*", "**"


class InvalidBoardError(ParseError, InvalidPositionError):
    """Text that can be read, but is not a position. Callers may look for either kind of error."""


def format_pile(pile: AnyPile) -> str:
    down = [f"<{c}>" for c in pile.face_down] if isinstance(pile, Pile) else ["??"] * pile.hidden
    return " ".join([*down, spell(pile._up)])


def code_of_word(word: str) -> int | None:
    """Return the core's byte for ``TH``, ``<TH>`` or ``??``, and ``None`` for anything else."""
    name = word[1:-1].strip() if word[0] + word[-1] in ("<>", "[]") else word
    if (card := find_card(name)) is not None:
        return card._code + DOWN * (name != word)
    backs = _BACKS if name == word else _BACKS_IN_BRACKETS
    return DOWN + UNKNOWN if plain_spelling(name) in backs else None


def is_card(word: str) -> bool:
    return code_of_word(word) is not None


def is_nothing(word: str) -> bool:
    """Say whether a word, such as ``--``, only shows that a place is empty."""
    return re.fullmatch(_NOTHING, word) is not None


def parse_card(word: str, line: int | None = None) -> int:
    if (card := code_of_word(word)) is not None:
        return card
    fault = f"{quote(word)} is not a card: write one as TH or 10H, or as <TH>"
    if word in ("<", ">", "[", "]"):
        fault = "put each face-down card in brackets of its own, as in <2D> <7C>"
    raise ParseError(fault, line, key="not-a-card")


def parse_cards(line: str) -> bytes:
    return b"" if is_nothing(line.strip()) else bytes(map(parse_card, re.findall(WORD, line)))


def checked_pile(cards: bytes) -> bytes:
    for beneath, card in zip(cards, cards[1:], strict=False):
        if beneath < DOWN <= card:
            word = "??" if card == DOWN + UNKNOWN else f"<{spell([card])}>"
            raise ParseError(
                f"{word} lies face down on a face-up card; list the bottom card first",
                key="misplaced-face-down-card",
            )
    if cards and cards[-1] >= DOWN:
        advice = " (write an empty pile as ':')" * (cards == UNSEEN)
        raise ParseError(
            f"the last card of a pile must be face up{advice}", key="misplaced-face-down-card"
        )
    return cards
