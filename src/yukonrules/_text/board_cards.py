"""The last step in reading a board: putting its cards at their places, and counting them."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator

from yukonrules._core.inline.codes import DOWN, TURNED_UP, UNKNOWN
from yukonrules._model.arguments import quote
from yukonrules._model.assembly import missing_cards
from yukonrules._model.cards import Rank, Suit, find_card, plain_spelling, spell
from yukonrules._model.errors import ParseError
from yukonrules._model.moves import Area, Place
from yukonrules._model.piles import make_foundation
from yukonrules._model.variant import Variant, tables_of
from yukonrules._text import pile_text
from yukonrules._text.board_lines import BoardLines, PlaceLine, check_numbers
from yukonrules._text.board_piles import piles_in
from yukonrules._text.phrases import place_name
from yukonrules._text.pile_text import WORD, InvalidBoardError, is_nothing, parse_card, parse_cards

_SUIT_AND_DASH = "(?i)(?<![^ ])([CDHS♠-♧❤]) ?[-\u2010-\u2015\u2212](?: (?=(?:10|[0-9ATJQK])\\b))?"


class BoardCards:
    """What a text lists at each place, with no card more often than the decks allow."""

    def __init__(self, text: str | bytes, variant: Variant) -> None:
        self.piles: dict[Place, bytes] = {}
        self.pass_number = 1
        self.first_unknown_line: int | None = None
        self._variant = variant
        self._seen: Counter[int] = Counter()
        lines = BoardLines(text, variant)
        if lines.is_deck:
            fault = "this is a deck, and not piles: to deal it, give its cards to deal_from()"
            raise InvalidBoardError(fault, lines.rows[0].line, key="wrong-number-of-piles")
        piles = piles_in(lines, variant.layout)
        self._read_places(lines.places)
        self._read_piles(piles, lines.title_line)

    @property
    def cards(self) -> bytes:
        return bytes(self._seen.elements())

    def _read_places(self, places: list[PlaceLine]) -> None:
        names = set()
        for line, name, text, number in places:
            if number is None and name in names:
                raise ParseError(f"there is a second line of {name}", line, key="repeated-line")
            names.add(name)
            if name not in ("foundations", "cells"):
                with _at(line):
                    self._read_place(line, name, text)
        for index, (line, _, text, _) in enumerate(_each_of(places, "cells")):
            with _at(line):
                self._put(Place.cell(index), parse_cards(text), line)
        self._read_foundations(_each_of(places, "foundations"))

    def _read_place(self, line: int, name: str, text: str) -> None:
        if name == "pass":
            if not re.fullmatch("[0-9]{1,9}( of [0-9]+)?", text):
                raise ParseError(f"{quote(text)} is not a pass number", key="not-a-number")
            self.pass_number = int(text.split()[0])
        elif name == "talon":
            self._put(Place.stock(), parse_cards(text)[::-1], line)
        elif name == "stock" and len(set(parse_cards(text))) > 1:
            raise ParseError(
                "the stock could be listed from either end: write 'Talon:', next card first",
                key="ambiguous-board",
            )
        else:
            self._put(Place(Area(name), 0), parse_cards(text), line)

    def _read_foundations(self, entries: list[PlaceLine]) -> None:
        tables, found = tables_of(self._variant), {}
        for index, (line, _, text, _) in enumerate(entries):
            # No foundation has a back, so one such as [] shows an empty place.
            if not text or is_nothing(text) or pile_text.code_of_word(text) == DOWN + UNKNOWN:
                continue
            with _at(line):
                if tables.foundations and not tables.goes_home_by_suit:
                    self._put(Place.foundation(index), _parse_run(text), line)
                elif tables.foundations and not tables.has_fixed_suits:
                    self._put(
                        Place.foundation(index), make_foundation(*_parse_foundation(text))._up, line
                    )
                else:
                    found[index] = _parse_foundation(text)
        self._put_by_suit(found, entries)

    def _put_by_suit(self, found: dict[int, tuple[Suit, int]], entries: list[PlaceLine]) -> None:
        """Other programs let any suit go anywhere. Then each takes the first foundation it may."""
        suits = self._variant.foundation_suits
        is_in_our_order = all(suits[at : at + 1] == (suit,) for at, (suit, _) in found.items())
        waiting = {at: suit for at, suit in enumerate(suits) if at in found or not is_in_our_order}
        for at, (suit, height) in found.items():
            line, _, text, _ = entries[at]
            with _at(line):
                if indexes := [index for index in waiting if waiting[index] is suit]:
                    cards = make_foundation(waiting.pop(indexes[0]), height)._up
                    self._put(Place.foundation(indexes[0]), cards, line)
                elif height or suit in suits:
                    fault = f"{self._variant.name} has no foundation left for {text}"
                    raise InvalidBoardError(fault, key="no-such-place")

    def _read_piles(self, piles: list[tuple[int, list[str]]], title_line: int | None) -> None:
        name, wanted = self._variant.name, len(self._variant.layout.face_up)
        advice = f"if the piles are columns, put the numbers 1 to {wanted} above them"
        if len(piles) > wanted:
            fault = f"{name} has only {wanted} piles ({advice})"
            raise InvalidBoardError(fault, piles[wanted][0], key="wrong-number-of-piles")
        for index, (line, words) in enumerate(piles):
            with _at(line):
                cards = pile_text.checked_pile(bytes(map(parse_card, words)))
                self._put(Place.tableau(index), cards, line)
        if len(piles) < wanted:
            fault = (
                f"the board ends after {len(piles)} piles, but {name} has {wanted} "
                f"(write an empty pile as ':'; {advice}; to deal a deck, give it to deal_from())"
            )
            if title_line:
                fault += f"; line {title_line} was taken for a title"
            if not self.first_unknown_line and (
                missing := missing_cards(self._variant, self.cards)
            ):
                fault += f"; missing cards: {spell(missing)}"
            last_line = piles[-1][0] if piles else None
            raise InvalidBoardError(fault, last_line, key="wrong-number-of-piles")

    def _put(self, place: Place, cards: bytes, line: int) -> None:
        if not cards:  # Other programs print an empty line for a place that the game lacks.
            return
        name = place_name(place).removeprefix("the ")
        if place not in self._variant.places:
            raise InvalidBoardError(f"{self._variant.name} has no {name}", key="no-such-place")
        if place in self.piles:
            raise ParseError(f"there is a second line of {name}", key="repeated-line")
        if max(cards) >= DOWN and place.area not in (Area.TABLEAU, Area.STOCK):
            raise ParseError(
                f"every card of the {place.area.value} lies face up, and must be named",
                key="misplaced-face-down-card",
            )
        if DOWN + UNKNOWN in cards:
            self.first_unknown_line = self.first_unknown_line or line
        self.piles[place] = cards
        self._count(cards.translate(TURNED_UP).replace(bytes([UNKNOWN]), b""))

    def _count(self, cards: bytes) -> None:
        self._seen.update(cards)
        copies = tables_of(self._variant).copies
        if extra := sorted({card for card in cards if self._seen[card] > copies[card]}):
            most = copies[extra[0]]
            fault = {0: "may not appear", 1: "may appear only once"}.get(most)
            raise InvalidBoardError(
                f"extra cards: {spell(card for card in extra if copies[card] == most)} "
                + (fault or f"may appear only {most} times")
                + f" in {self._variant.name}" * (not most),
                key="extra-cards",
            )


@contextlib.contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise type(error)(str(error), line, key=error.key) from None


def _each_of(places: list[PlaceLine], name: str) -> list[PlaceLine]:
    """Return a line for each foundation, or for each cell."""
    entries = []
    for place in [place for place in places if place.name == name]:
        text = re.sub(_SUIT_AND_DASH, r"\1-", place.text)
        words = re.findall(WORD, text) if place.number is None else [text]
        entries += [place._replace(text=word) for word in words]
    check_numbers(name.removesuffix("s"), entries)
    return entries


def _parse_run(text: str) -> bytes:
    """Read all the cards of a run, from either end. ``H-0`` is an empty foundation here too."""
    if len(text.split()) == 1:
        if not _parse_foundation(text)[1]:
            return b""
    elif len(cards := parse_cards(text)) == len(Rank):
        return min(cards, cards[::-1])
    raise ParseError(
        "a run may mix suits, so give it a line with all 13 cards, as in 'Foundation 1: AS 2H ...'",
        key="not-a-foundation",
    )


def _parse_foundation(text: str) -> tuple[Suit, int]:
    """Read ``H-5``, ``H-0``, ``H-``, the top card, or all the cards from the Ace up."""
    cards = [*map(find_card, text.split())]
    if (top := cards[-1]) and cards in ([top], [*make_foundation(top.suit, top.rank).face_up]):
        return top.suit, top.rank
    letter, dash, rank = plain_spelling(text).partition("-")
    if dash and len(letter) == 1:
        if card := find_card(rank + letter):
            return card.suit, card.rank
        if rank in ("", "0") and (ace := find_card("A" + letter)):
            return ace.suit, 0
    raise ParseError(
        f"{quote(text)} is not a foundation: write H-0, H-A, H-2 and so on to H-K",
        key="not-a-foundation",
    )
