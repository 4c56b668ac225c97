"""Board text: a pile a line, as Freecell Solver and pysol-cards write it."""

import re
from collections import Counter

from yukonrules._core.inline.codes import (
    DECK_SIZE,
    DOWN,
    MASKED,
    RANK_COUNT,
    TURNED_DOWN,
    TURNED_UP,
    UNKNOWN,
)
from yukonrules._model.arguments import expect, quote
from yukonrules._model.assembly import card_faults, missing_cards
from yukonrules._model.cards import RANK_LETTERS, Suit, find_card, plain_spelling, spell
from yukonrules._model.errors import InvalidPositionError, ParseError
from yukonrules._model.moves import Area, Place
from yukonrules._model.piles import make_foundation
from yukonrules._model.placing import state_with, view_with
from yukonrules._model.positions import GameState, Position, View, expect_position, pass_reached
from yukonrules._model.variant import Variant, tables_of
from yukonrules._text import pile_text
from yukonrules._text.board_lines import Line, heading_of, label_of, lines_of
from yukonrules._text.board_screen import as_board_lines
from yukonrules._text.reading import as_text

_LONGEST_BOARD = 1_000_000


def format_board(position: Position) -> str:
    """Write a position as text with one pile on each line, in the format of Freecell Solver.

    Args:
        position: A :class:`GameState` or a :class:`View`. A state's face-down cards are written in
            ``<>``, and a view's as ``??``.

    Returns:
        Text that :func:`parse_board` reads for a state, and :func:`parse_view` for a view.

    Example:
        >>> import yukonrules as yr
        >>> yr.format_board(yr.deal(yr.YUKON_KINGS, 1)).splitlines()[:3]
        ['Foundations: C-0 D-0 H-0 S-0', ': 3D', ': <JD> AS QH TD 7D 8C']
    """
    expect_position(position)
    variant = position.variant
    homes = zip(variant.foundation_suits, position.foundations, strict=True)
    heights = [f"{suit.value}-{('0' + RANK_LETTERS)[len(pile)]}" for suit, pile in homes]
    headings = (
        ("Foundations:", heights, heights),
        ("Freecells:", variant.cells, [card or "-" for card in position.cells]),
        ("Reserve:", Place.reserve() in variant.places, position.reserve),
        ("Waste:", Place.waste() in variant.places, position.waste),
        ("Talon:", variant.stock, [card or "??" for card in reversed(position.stock)]),
        ("Pass:", variant.stock and variant.stock.passes != 1, [pass_reached(position)]),
    )
    lines = [" ".join([name, *map(str, words)]) for name, is_there, words in headings if is_there]
    lines += [f": {pile_text.format_pile(pile)}".rstrip() for pile in position.tableau]
    return "\n".join(lines) + "\n"


def parse_board(text: str | bytes, variant: Variant) -> GameState:
    """Read a position from text that names every card.

    Args:
        text: One pile on each line, bottom card first, with face-down cards in ``<>``. The manual
            describes the other forms under :ref:`board-text`. Bytes may be UTF-8 or UTF-16.
        variant: The rules of the game.

    Returns:
        The state.

    Raises:
        ParseError: If the text cannot be read. The message gives the line and the cause. If cards
            are missing or extra, the error is an :exc:`InvalidPositionError` as well.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> yr.parse_board(yr.format_board(state).lower(), yr.YUKON_KINGS) == state
        True
    """
    board = _BoardReader(text, variant)
    if board.first_unknown_line is not None:
        raise pile_text.InvalidBoardError(
            "?? or ## stands for an unknown card, but every card is needed here; "
            f"missing cards: {spell(missing_cards(variant, board.cards)) or 'none'}",
            board.first_unknown_line,
            key="unknown-cards",
        )
    if faults := list(card_faults(variant, board.cards)):
        raise board.incomplete("; ".join(faults), key="missing-cards")
    try:
        return state_with(variant, board.piles, board.pass_number)
    except InvalidPositionError as error:
        raise pile_text.InvalidBoardError(str(error), key="impossible-position") from None


def parse_view(text: str | bytes, variant: Variant) -> View:
    """Read a position from text in which the face-down cards may be unknown.

    Args:
        text: What :func:`parse_board` reads, but with ``??`` allowed for a face-down card. The
            output of :func:`render_text` can be read too, but it does not list the stock. So once
            the player has seen the stock, use :func:`format_board`.
        variant: The rules of the game.

    Returns:
        The view. It hides every face-down card, even one that the text names.

    Raises:
        ParseError: If the text cannot be read. The message gives the line and the cause.

    Example:
        >>> import yukonrules as yr
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
        >>> yr.parse_view(yr.format_board(view), yr.YUKON_KINGS) == view
        True
    """
    board = _BoardReader(text, variant)
    missing, piles = missing_cards(variant, board.cards), board.piles
    unknown = b"".join(piles.values()).count(DOWN + UNKNOWN)
    if len(missing) != unknown:
        raise board.incomplete(
            f"there are {unknown} ?? for {len(missing)} missing cards: {spell(missing) or 'none'}",
            key="missing-cards",
        )
    stock = piles.pop(Place.stock(), b"").translate(TURNED_DOWN)
    if board.pass_number == 1:  # In later passes the player knows the stock.
        piles[Place.stock()] = stock
    named = bytes(card - DOWN for card in b"".join(piles.values()) if DOWN <= card < DOWN + UNKNOWN)
    masked = {place: cards.translate(MASKED) for place, cards in piles.items()}
    try:
        return view_with(
            variant, {Place.stock(): stock} | masked, board.pass_number, missing + named
        )
    except InvalidPositionError as error:
        raise pile_text.InvalidBoardError(str(error), key="impossible-position") from None


class _BoardReader:
    """What a text lists at each place, with no card more often than the decks allow."""

    def __init__(self, text: str | bytes, variant: Variant) -> None:
        self.piles: dict[Place, bytes] = {}
        self.pass_number = 1
        self.first_unknown_line: int | None = None
        self._variant = expect(variant, Variant, "variant")
        self._seen: Counter[int] = Counter()
        self._headings: set[str] = set()
        self._pile_count = 0
        self._first_label = 1
        self._lines = lines_of(as_text(text, _LONGEST_BOARD, "a board"))
        try:
            self._read_all(variant)
        except ParseError:
            _refuse_a_bare_deck(self._lines, variant)
            raise

    def _read_all(self, variant: Variant) -> None:
        wanted = len(variant.layout.face_up)
        lines = [
            line for line in as_board_lines(self._lines, variant) if pile_text.plain_line(line.text)
        ]
        note, number = "", None
        for index, (number, line) in enumerate(lines):
            try:
                if index == 0 and _is_title(*lines[:2]):
                    note = f"; line {number} was taken for a title"
                else:
                    self._read(Line(number, pile_text.plain_line(line)))
            except ParseError as error:
                raise type(error)(str(error), number, key=error.key) from None

        self.cards = bytes(self._seen.elements())
        if self._pile_count < wanted:
            if not self.first_unknown_line and (missing := missing_cards(variant, self.cards)):
                note += f"; missing cards: {spell(missing)}"
            raise self.incomplete(
                f"the board ends after {self._pile_count} piles, but {variant.name} has {wanted} "
                f"(write an empty pile as ':', or put the numbers 1 to {wanted} above piles that "
                f"are columns){note}",
                number,
                key="wrong-number-of-piles",
            )

    def incomplete(
        self, fault: str, line: int | None = None, *, key: str
    ) -> pile_text.InvalidBoardError:
        """Return the error for what is missing, which may be behind a ## that stands for a back."""
        for number, text in [] if self.first_unknown_line else self._lines:
            if re.search(r"(?:^|[\s:])##\s", text) and find_card(text.split()[-1]):
                fault = f"# starts a comment, so write an unknown card as ??, not ##; {fault}"
                return pile_text.InvalidBoardError(fault, number, key=key)
        return pile_text.InvalidBoardError(fault, line, key=key)

    def _read(self, line: Line) -> None:
        heading, rest = heading_of(line.text)
        if heading is None:
            self._read_pile(line)
            return
        if heading in self._headings:
            raise ParseError(f"there is a second line of {heading}", key="repeated-line")
        self._headings.add(heading)
        match heading:
            case "foundations":
                self._read_foundations(rest)
            case "cells":
                for index, word in enumerate(re.finditer(pile_text.WORD, rest)):
                    self._put(Place.cell(index), pile_text.parse_cards(word[0]), line)
            case "pass":
                if not re.fullmatch("[0-9]{1,9}( of [0-9]+)?", rest):
                    raise ParseError(f"{quote(rest)} is not a pass number", key="not-a-number")
                self.pass_number = int(rest.split()[0])
            case "talon":
                self._put(Place.stock(), pile_text.parse_cards(rest)[::-1], line)
            case "stock" if len(set(pile_text.parse_cards(rest))) > 1:
                raise ParseError(
                    "the stock could be listed from either end: write 'Talon:', next card first",
                    key="ambiguous-board",
                )
            case _:
                self._put(Place(Area(heading), 0), pile_text.parse_cards(rest), line)

    def _read_pile(self, line: Line) -> None:
        label, rest = label_of(line.text)
        cards = pile_text.parse_tableau_pile(rest)
        if self._pile_count == (piles := len(self._variant.layout.face_up)):
            raise pile_text.InvalidBoardError(
                f"{self._variant.name} has only {piles} piles (if the piles are columns, put the "
                f"numbers 1 to {piles} above them)",
                key="wrong-number-of-piles",
            )
        if label == self._pile_count == 0:
            self._first_label = 0
        if label not in (None, expected := self._pile_count + self._first_label):
            raise ParseError(
                f"this is pile {expected}, but its label says {label}: list the piles in order, "
                f"and write an empty one as '{expected}:'",
                key="wrong-label",
            )
        self._put(Place.tableau(self._pile_count), cards, line)
        self._pile_count += 1

    def _read_foundations(self, text: str) -> None:
        waiting = dict(enumerate(self._variant.foundation_suits))
        if re.fullmatch(pile_text.NOTHING, text):
            return
        for word in re.sub(" ?[-\u2010-\u2015\u2212] ?", "-", text).split():
            suit, height = _parse_foundation(word)
            if indexes := [index for index in waiting if waiting[index] is suit]:
                cards = make_foundation(waiting.pop(indexes[0]), height)._up
                self.piles[Place.foundation(indexes[0])] = cards
                self._count(cards)
            elif height or suit in self._variant.foundation_suits:
                raise pile_text.InvalidBoardError(
                    f"{self._variant.name} has no foundation left for {word}", key="no-such-place"
                )

    def _put(self, place: Place, cards: bytes, line: Line) -> None:
        if not cards:  # Other programs print an empty line for a place that the game lacks.
            return
        name = f"cell {place.index + 1}" if place.area is Area.CELL else place.area.value
        if place not in self._variant.places:
            raise pile_text.InvalidBoardError(
                f"{self._variant.name} has no {name}", key="no-such-place"
            )
        if place in self.piles:
            raise ParseError(f"there is a second line of {name}", key="repeated-line")
        if max(cards) >= DOWN and place.area not in (Area.TABLEAU, Area.STOCK):
            raise ParseError(
                f"every card of the {place.area.value} lies face up, and must be named",
                key="misplaced-face-down-card",
            )
        if DOWN + UNKNOWN in cards:
            self.first_unknown_line = self.first_unknown_line or line.number
        self.piles[place] = cards
        self._count(cards.translate(TURNED_UP).replace(bytes([UNKNOWN]), b""))

    def _count(self, cards: bytes) -> None:
        self._seen.update(cards)
        copies = tables_of(self._variant).copies
        if extra := sorted({card for card in cards if self._seen[card] > copies[card]}):
            most = copies[extra[0]]
            fault = {0: "may not appear", 1: "may appear only once"}.get(most)
            raise pile_text.InvalidBoardError(
                f"extra cards: {spell(card for card in extra if copies[card] == most)} "
                + (fault or f"may appear only {most} times")
                + f" in {self._variant.name}" * (not most),
                key="extra-cards",
            )


def _refuse_a_bare_deck(lines: list[Line], variant: Variant) -> None:
    """Recognise all the cards in one line, in a line each, or in rows as long as a suit."""
    cards = DECK_SIZE * variant.decks
    if len(lines) > 2 * cards or any(text.lstrip().startswith(":") for _, text in lines):
        return
    counts = {}
    for number, text in lines:
        words = re.findall(r"\w+", plain_spelling(text.partition("#")[0][: 20 * cards]))
        if (count := len([*filter(find_card, words)])) > (len(words) > 1):  # Not a title's "as".
            counts[number] = count
    is_even = set(counts.values()) in ({cards}, {1}, {RANK_COUNT})
    if is_even and sum(counts.values()) == cards and len(counts) != len(variant.layout.face_up):
        raise pile_text.InvalidBoardError(
            f"these are all {cards} cards, but not in {len(variant.layout.face_up)} piles: to deal "
            "them in this order, give them to deal_from()",
            min(counts),
            key="wrong-number-of-piles",
        ) from None


def _is_title(first: Line, *following: Line) -> bool:
    line = pile_text.plain_line(first.text)
    heading, rest = heading_of(line)
    if line.startswith(":") or heading == "foundations" or pile_text.has_a_card(line):
        return False
    if heading is not None:  # With no card in it, only a pass says anything.
        return heading != "pass" or not rest[:1].isdigit()
    label, rest = label_of(line)
    if label is None or (rest and not re.fullmatch(pile_text.NOTHING, rest)):
        return not re.fullmatch(pile_text.NOTHING, line)
    return not any(label_of(pile_text.plain_line(text))[0] == label + 1 for _, text in following)


def _parse_foundation(word: str) -> tuple[Suit, int]:
    letter, _, rank = plain_spelling(word).partition("-")
    card = find_card(rank + letter)
    if card is not None and (len(letter) == 1 or not rank):
        return card.suit, card.rank
    if rank == "0" and (ace := find_card("A" + letter)):
        return ace.suit, 0
    raise ParseError(
        f"{quote(word)} is not a foundation: write H-0, H-A, H-2 and so on to H-K",
        key="not-a-foundation",
    )
