"""Board text: a pile a line, as Freecell Solver and pysol-cards write it."""

import re
from collections import Counter
from collections.abc import Iterator

from yukonrules._formats.files import as_text
from yukonrules._model.arguments import expect, quote
from yukonrules._model.cards import (
    RANK_LETTERS,
    SUITS,
    Suit,
    find_card,
    plain_spelling,
    spell,
)
from yukonrules._model.errors import InvalidPositionError, ParseError
from yukonrules._model.faults import card_faults, missing_cards
from yukonrules._model.piles import AnyPile, Pile, make_foundation, make_pile, make_pile_view
from yukonrules._model.positions import GameState, Position, View, checked_view, expect_position
from yukonrules._model.variant import Variant

_LONGEST_BOARD = 1_000_000

# Patterns are compiled when first used, to keep the import of the package quick.
_WORD = r"[<\[] ?[^ <>\[\]]* ?[>\]]|[^ <>\[\]]+|[^ ]"
_FOUNDATIONS_LINE = r"(?i)found(?:ation)?s?(?: ?:| (?=.*(?:\b[CDHS]|[^\w ]) ?-)|$)"
_SEPARATORS = '[\\s,;|"\u200b\ufeff]+'


class InvalidBoardError(ParseError, InvalidPositionError):
    """Text that can be read, but is not a position. Callers may look for either kind of error."""


def format_board(position: Position) -> str:
    """Write a position as board text. A state shows its face-down cards, and a view has ``??``.

    >>> print(format_board(deal(YUKON_KINGS, 1)))  # doctest: +ELLIPSIS
    Foundations: C-0 D-0 H-0 S-0
    : 3D
    : <JD> AS QH TD 7D 8C
    ...
    """
    expect_position(position)
    homes = zip(position.variant.foundation_suits, position.foundations, strict=True)
    heights = [f"{suit.value}-{('0' + RANK_LETTERS)[len(pile)]}" for suit, pile in homes]
    lines = [f"Foundations: {' '.join(heights)}"] if heights else []
    lines += [f": {format_pile(pile)}".rstrip() for pile in position.tableau]
    return "\n".join(lines) + "\n"


def format_pile(pile: AnyPile) -> str:
    down = [f"<{c}>" for c in pile.face_down] if isinstance(pile, Pile) else ["??"] * pile.hidden
    return " ".join([*down, spell(pile._up)])


def parse_board(text: str | bytes, variant: Variant) -> GameState:
    """Read board text that names every card. Bytes may be UTF-8 or UTF-16.

    >>> state = deal(YUKON_KINGS, 1)
    >>> parse_board(format_board(state).lower(), YUKON_KINGS) == state
    True

    :raises ParseError: with the line and the cause. If cards are missing or extra, the error is an
        :exc:`InvalidPositionError` as well.
    """
    board = _Board(text, variant)
    if board.first_unknown_line is not None:
        raise InvalidBoardError(
            "?? stands for an unknown card, but every card is needed here; "
            f"missing cards: {spell(missing_cards(variant, board.cards)) or 'none'}",
            board.first_unknown_line,
        )
    if faults := list(card_faults(variant, board.cards)):
        raise board.incomplete("; ".join(faults))
    tableau = [make_pile(down, up) for _, down, up in board.piles]
    return GameState(variant, tableau, foundations=board.foundations)


def parse_view(text: str | bytes, variant: Variant) -> View:
    """Read board text in which face-down cards may be ``??``. Those that are named are hidden too.

    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> parse_view(format_board(view), YUKON_KINGS) == view
    True

    :raises ParseError: as :func:`parse_board` does.
    """
    board = _Board(text, variant)
    missing = missing_cards(variant, board.cards)
    unknown = sum(hidden - len(down) for hidden, down, _ in board.piles)
    if len(missing) != unknown:
        raise board.incomplete(
            f"there are {unknown} ?? for {len(missing)} missing cards: {spell(missing) or 'none'}"
        )
    tableau = tuple(make_pile_view(hidden, up) for hidden, _, up in board.piles)
    unseen = missing + b"".join(down for _, down, _ in board.piles)
    return checked_view(variant, tableau, unseen, foundations=board.foundations)


def parse_pile(line: str) -> tuple[int, bytes, bytes]:
    """Return how many cards lie face down, those of them that are named, and the face-up ones."""
    hidden, down, up = 0, bytearray(), bytearray()
    for word in re.findall(_WORD, line):
        name = _unbracketed(word)
        card = find_card(name)
        if word in ("<", ">", "[", "]"):
            raise ParseError("put each face-down card in brackets of its own, as in <2D> <7C>")
        if card is None and name != "??":
            raise ParseError(f"{quote(word)} is not a card: write one as TH or 10H, or as <TH>")
        if card is not None and name == word:
            up.append(card._code)
        elif up:
            raise ParseError(f"{word} lies face down on a face-up card; list the bottom card first")
        else:
            hidden += 1
            down.extend([] if card is None else [card._code])
    if hidden and not up:
        raise ParseError("the last card of a pile must be face up")
    return hidden, bytes(down), bytes(up)


class _Board:
    """The piles and foundations that a text lists, with no card more often than the decks allow."""

    def __init__(self, text: str | bytes, variant: Variant) -> None:
        self._variant = expect(variant, Variant, "variant")
        self._seen: Counter[int] = Counter()
        self._has_foundations_line = False
        self.piles: list[tuple[int, bytes, bytes]] = []
        self.foundations = [Pile()] * len(variant.foundation_suits)
        self.first_unknown_line: int | None = None

        self._text_lines = re.split(r"\r\n?|\n", as_text(text, _LONGEST_BOARD, "a board"))
        note, number = "", None
        for index, (number, line) in enumerate(_lines(self._text_lines)):
            try:
                if heading := re.match(_FOUNDATIONS_LINE, line):
                    self._read_foundations(line[heading.end() :])
                elif index == 0 and _is_title(line):
                    note = f"; line {number} was taken for a title"
                else:
                    self._read_pile(line.removeprefix(":"), number)
            except ParseError as error:
                raise type(error)(str(error), number) from None

        self.cards = bytes(self._seen.elements())
        if len(self.piles) < len(variant.layout.face_up):
            if not self.first_unknown_line and (missing := missing_cards(variant, self.cards)):
                note += f"; missing cards: {spell(missing)}"
            raise self.incomplete(
                f"the board ends after {len(self.piles)} piles, but {variant.name} has "
                f"{len(variant.layout.face_up)} (write an empty pile as ':'){note}",
                number,
            )

    def incomplete(self, fault: str, line: int | None = None) -> InvalidBoardError:
        """Return the error for what is missing, which may be behind render_text's ## for a back."""
        for number, text in enumerate(self._text_lines, start=1):
            if re.match(r"[\s:]*##\s", text) and find_card(text.split()[-1]):
                return InvalidBoardError(
                    f"# starts a comment, so write an unknown card as ??, not ##; {fault}", number
                )
        return InvalidBoardError(fault, line)

    def _read_pile(self, line: str, number: int) -> None:
        hidden, down, up = parse_pile(line)
        if len(self.piles) == len(self._variant.layout.face_up):
            raise InvalidBoardError(f"{self._variant.name} has only {len(self.piles)} piles")
        self.piles.append((hidden, down, up))
        if hidden > len(down):
            self.first_unknown_line = self.first_unknown_line or number
        self._count(down + up)

    def _read_foundations(self, line: str) -> None:
        if self._has_foundations_line:
            raise ParseError("there is a second line of foundations")
        self._has_foundations_line = True
        mentions: Counter[Suit] = Counter()
        for word in re.sub(" ?[-\u2010-\u2015\u2212] ?", "-", line).split():
            suit, height = _parse_foundation(word)
            index = len(SUITS) * mentions[suit] + SUITS.index(suit)
            mentions[suit] += 1
            if index < len(self.foundations):
                self.foundations[index] = make_foundation(index, height)
                self._count(self.foundations[index]._up)
            elif height or self.foundations:
                raise InvalidBoardError(f"{self._variant.name} has no foundation left for {word}")

    def _count(self, cards: bytes) -> None:
        self._seen.update(cards)
        decks = self._variant.decks
        if extra := sorted({card for card in cards if self._seen[card] > decks}):
            times = "once" if decks == 1 else f"{decks} times"
            raise InvalidBoardError(f"extra cards: {spell(extra)} may appear only {times}")


def _lines(text_lines: list[str]) -> Iterator[tuple[int, str]]:
    """Yield the lines that hold something, with single spaces for separators."""
    for number, line in enumerate(text_lines, start=1):
        if line := re.sub(_SEPARATORS, " ", line.partition("#")[0]).strip():
            yield number, line


def _unbracketed(word: str) -> str:
    return word[1:-1].strip() if word[0] + word[-1] in ("<>", "[]") else word


def _is_title(line: str) -> bool:
    names = map(_unbracketed, re.findall(_WORD, line))
    return not line.startswith(":") and not any(name == "??" or find_card(name) for name in names)


def _parse_foundation(word: str) -> tuple[Suit, int]:
    letter, _, rank = plain_spelling(word).partition("-")
    card = find_card(rank + letter)
    if card is not None and (len(letter) == 1 or not rank):
        return card.suit, card.rank
    if rank == "0" and (ace := find_card("A" + letter)):
        return ace.suit, 0
    raise ParseError(f"{quote(word)} is not a foundation: write H-0, H-A, H-2 and so on to H-K")
