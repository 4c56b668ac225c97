"""The starting position inside a save, and its deal number."""

import re

from yukonrules._core.inline.codes import MAX_CELLS, MAX_FOUNDATIONS, MAX_PILES, RANK_COUNT
from yukonrules._model.arguments import quote
from yukonrules._model.cards import Card
from yukonrules._model.errors import ParseError
from yukonrules._model.piles import UNSEEN, Pile, make_foundation, pile_of
from yukonrules._model.positions import GameState, pass_reached
from yukonrules._model.variant import Variant
from yukonrules._rules import deal
from yukonrules._saves.json_values import list_of, record, typed
from yukonrules._text.pile_text import format_pile, parse_tableau_pile
from yukonrules._text.reading import as_text, damaged

_KEYS = ("tableau", "foundations")
_KEYS_OF_VERSION = {1: _KEYS, 2: (*_KEYS, "cells", "reserve", "stock", "waste", "pass")}
_LONGEST_PILE = 5_000


def write_start(start: GameState, version: int) -> dict[str, object]:
    fields = {
        "tableau": [format_pile(pile) for pile in start.tableau],
        "foundations": [len(pile) for pile in start.foundations],
        "cells": ["" if card is None else str(card) for card in start.cells],
        "reserve": " ".join(map(str, start.reserve)),
        "stock": " ".join(map(str, start.stock)),
        "waste": " ".join(map(str, start.waste)),
        "pass": pass_reached(start),
    }
    return {key: fields[key] for key in _KEYS_OF_VERSION[version]}


def read_start(value: object, variant: Variant, version: int) -> GameState:
    fields = record(value, _KEYS_OF_VERSION[version], "start")
    lines = list_of(fields["tableau"], str, "start.tableau", MAX_PILES)
    heights = list_of(fields["foundations"], int, "start.foundations", MAX_FOUNDATIONS)
    if not all(0 <= height <= RANK_COUNT for height in heights):
        raise damaged("start.foundations must be numbers of cards, from 0 to 13")
    texts = list_of(fields.get("cells", []), str, "start.cells", MAX_CELLS)
    cells = [_read_cards(text, f"start.cells[{index}]") for index, text in enumerate(texts)]
    if any(len(cell) > 1 for cell in cells):
        raise damaged("start.cells must hold one card each, or none")
    return GameState(
        variant,
        [_read_pile(line, f"start.tableau[{index}]") for index, line in enumerate(lines)],
        foundations=[make_foundation(index, height) for index, height in enumerate(heights)],
        cells=[cell[0] if cell else None for cell in cells],
        reserve=_read_cards(fields.get("reserve", ""), "start.reserve"),
        stock=_read_cards(fields.get("stock", ""), "start.stock"),
        waste=_read_cards(fields.get("waste", ""), "start.waste"),
        pass_number=typed(fields.get("pass", 1), int, "start.pass"),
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
        cards = parse_tableau_pile(as_text(line, _LONGEST_PILE, "a pile"))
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
