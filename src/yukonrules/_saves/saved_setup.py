"""What a saved game starts from: its variant, its starting position and its deal number."""

import re
from collections.abc import Mapping

from yukonrules._core.inline import codes
from yukonrules._model.arguments import quote
from yukonrules._model.cards import Card
from yukonrules._model.errors import ParseError
from yukonrules._model.house_rule import HouseRule
from yukonrules._model.piles import UNSEEN, Pile, pile_of
from yukonrules._model.positions import GameState, pass_reached
from yukonrules._model.variant import Variant
from yukonrules._model.variant_text import NOT_DAMAGED_KEYS, read_fields
from yukonrules._rules import deal
from yukonrules._saves.json_values import list_of, record, typed
from yukonrules._text.pile_text import checked_pile, format_pile, parse_cards
from yukonrules._text.reading import as_text, damaged

_HEAPS = "reserve", "stock", "waste"
_LONGEST_PILE = 5_000


def read_variant(value: object, known: Mapping[str, HouseRule]) -> Variant:
    """Read what ``write_fields`` returned."""
    texts = typed(value, dict, "variant")
    try:
        fields = read_fields(texts, known)
    except ParseError as error:
        raise error if error.key in NOT_DAMAGED_KEYS else damaged(f"variant: {error}") from None
    if "name" not in fields:
        raise damaged("variant lacks 'name'")
    return Variant(**fields)


def write_start(start: GameState) -> dict[str, object]:
    return {
        "tableau": [*map(format_pile, start.tableau)],
        "foundations": [*map(format_pile, start.foundations)],
        "cells": [str(card or "") for card in start.cells],
        **{heap: " ".join(map(str, getattr(start, heap))) for heap in _HEAPS},
        "pass": pass_reached(start),
    }


def read_start(value: object, variant: Variant) -> GameState:
    fields = record(value, ("tableau", "foundations", "cells", *_HEAPS, "pass"), "start")

    def piles(key: str, most: int) -> list[Pile]:
        lines = list_of(fields[key], str, f"start.{key}", most)
        return [_read_pile(line, f"start.{key}[{index}]") for index, line in enumerate(lines)]

    cells = piles("cells", codes.MAX_CELLS)
    if any(len(cell) > 1 for cell in cells):
        raise damaged("start.cells must hold one card each, or none")
    reserve, stock, waste = (_read_cards(fields[heap], f"start.{heap}") for heap in _HEAPS)
    return GameState(
        variant,
        piles("tableau", codes.MAX_PILES),
        foundations=piles("foundations", codes.MAX_FOUNDATIONS),
        cells=[cell.top for cell in cells],
        reserve=reserve,
        stock=stock,
        waste=waste,
        pass_number=typed(fields["pass"], int, "start.pass"),
    )


def read_number(value: object, start: GameState) -> int | None:
    if value is None:
        return None
    digits = typed(value, str, "number")
    if not re.fullmatch("[0-9]{1,40}", digits):
        raise damaged(f"number must be 1 to 40 digits, not {quote(digits)}")
    if deal(start.variant, int(digits)) != start:
        raise damaged(f"the starting cards are not those of deal {digits}")
    return int(digits)


def _read_pile(line: str, path: str) -> Pile:
    try:
        cards = checked_pile(parse_cards(as_text(line, _LONGEST_PILE, "a pile")))
    except ParseError as error:
        raise damaged(f"{path}: {error}") from None
    if UNSEEN in cards:
        raise damaged(f"{path}: a save must name every card")
    return pile_of(cards)


def _read_cards(value: object, path: str) -> tuple[Card, ...]:
    pile = _read_pile(typed(value, str, path), path)
    if pile.hidden:
        raise damaged(f"{path} must list its cards without brackets")
    return pile.cards
