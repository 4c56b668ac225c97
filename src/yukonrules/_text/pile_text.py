"""One line of cards."""

import re

from yukonrules._core.inline.codes import DOWN, UNKNOWN
from yukonrules._model.arguments import quote
from yukonrules._model.cards import CARD_GLYPHS, find_card, plain_spelling, spell
from yukonrules._model.errors import InvalidPositionError, ParseError
from yukonrules._model.piles import UNSEEN, AnyPile, Pile
from yukonrules._text.board_lines import heading_of, label_of

# Patterns are compiled when first used, to keep the import of the package quick.
GLYPH = f"[{CARD_GLYPHS}][\ufe0e\ufe0f]?"  # A word by itself, even with no space around it.
WORD = rf"[<\[] ?[^ <>\[\]]* ?[>\]]|{GLYPH}|[^ <>\[\]{CARD_GLYPHS}]+|[^ ]"
NOTHING = r"(?i)[-\u2010-\u2015\u2212_.]{1,2}|\(?(?:empty|none)\)?"
_SEPARATORS = '[\\s,;|"\u200b\ufeff]+'
_LONGEST_TITLE = 5_000  # No card further along a line is looked for.
_BACKS = "??", "XX", "\U0001f0a0", "░░", "▒▒", "▓▓", "██"
_BACKS_IN_BRACKETS = *_BACKS, "", "?", "X", "*", "**"


class InvalidBoardError(ParseError, InvalidPositionError):
    """Text that can be read, but is not a position. Callers may look for either kind of error."""


def format_pile(pile: AnyPile) -> str:
    down = [f"<{c}>" for c in pile.face_down] if isinstance(pile, Pile) else ["??"] * pile.hidden
    return " ".join([*down, spell(pile._up)])


def plain_line(line: str) -> str:
    """Drop a comment, and put single spaces for separators."""
    return re.sub(_SEPARATORS, " ", line.partition("#")[0]).strip()


def code_of_word(word: str) -> int | None:
    """Return the core's byte for ``TH``, ``<TH>`` or ``??``, and ``None`` for anything else."""
    name = word[1:-1].strip() if word[0] + word[-1] in ("<>", "[]") else word
    if (card := find_card(name)) is not None:
        return card._code + DOWN * (name != word)
    backs = _BACKS if name == word else _BACKS_IN_BRACKETS
    return DOWN + UNKNOWN if plain_spelling(name) in backs else None


def has_a_card(line: str) -> bool:
    """A title may hold ``XX``, ``[ ]`` or a picture of a card, so those count only among cards."""
    line = line[:_LONGEST_TITLE]
    if any(map(_is_spelled_out, set(re.findall(WORD, line)))):
        return True
    words = set(re.findall(WORD, label_of(heading_of(line)[1])[1]))
    kinds = {code_of_word(word) is not None for word in words if not re.fullmatch(NOTHING, word)}
    return kinds == {True}


def _is_spelled_out(word: str) -> bool:
    return code_of_word(word) is not None and bool(re.search(r"(?i)[0-9atjqk]|\?\?", word))


def parse_cards(line: str) -> bytes:
    cards = bytearray()
    for word in [] if re.fullmatch(NOTHING, line.strip()) else re.findall(WORD, line):
        if word in ("<", ">", "[", "]"):
            raise ParseError(
                "put each face-down card in brackets of its own, as in <2D> <7C>", key="not-a-card"
            )
        if (card := code_of_word(word)) is None:
            raise ParseError(
                f"{quote(word)} is not a card: write one as TH or 10H, or as <TH>", key="not-a-card"
            )
        cards.append(card)
    return bytes(cards)


def parse_tableau_pile(line: str) -> bytes:
    cards = parse_cards(line)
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
