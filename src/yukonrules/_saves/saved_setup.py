"""What a saved game starts from: its variant, its starting position and its deal number.

The variant is written whole, so a save never depends on the catalog.
"""

import itertools
import re

from yukonrules._core.inline import codes
from yukonrules._model.arguments import quote
from yukonrules._model.build_rule import BuildRule, make_build_rule, takes_of
from yukonrules._model.cards import DECK, DECK_SIZE, SUITS, Card, Rank, Suit, unpack
from yukonrules._model.errors import ParseError
from yukonrules._model.layout import Layout, make_layout, order_of
from yukonrules._model.moves import PLACES_BY_ID, find_place, id_of
from yukonrules._model.piles import UNSEEN, Pile, make_foundation, pile_of
from yukonrules._model.positions import GameState, pass_reached
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Goal, Variant
from yukonrules._rules import deal
from yukonrules._saves.json_values import list_of, record, typed
from yukonrules._text.pile_text import checked_pile, format_pile, parse_cards
from yukonrules._text.reading import as_text, damaged

_RULES = "name", "decks", "layout", "build", "empty_pile_ranks", "goal"
_OPTIONS = "face_down", "foundation_to_tableau"
# By format version.
_VARIANT_KEYS = {
    1: (*_RULES, *_OPTIONS),
    2: (*_RULES, *_OPTIONS, "cells", "stock"),
    3: (*_RULES, *_OPTIONS, "cells", "stock", "suits"),
}
_PLACES = "tableau", "foundations", "cells", "reserve", "stock", "waste", "pass"
_START_KEYS = {1: _PLACES[:2], 2: _PLACES, 3: _PLACES}
_LONGEST_PILE = 5_000


def oldest_version_for(variant: Variant) -> int:
    if variant.suits != SUITS:
        return 3
    has_others = variant.cells or variant.stock or variant.layout.reserve
    return 2 if has_others or variant.goal is Goal.SUITS else 1


def write_variant(variant: Variant, version: int) -> dict[str, object]:
    takes = zip(DECK, takes_of(variant.build), strict=True)
    order = [PLACES_BY_ID[place] for place in order_of(variant.layout)]
    stock = variant.stock
    fields = {
        "name": variant.name,
        "decks": variant.decks,
        "layout": {
            "face_down": variant.layout.face_down,
            "order": [place.index + 1 if version == 1 else str(place) for place in order],
        },
        "build": {str(onto): [*map(str, unpack(cards))] for onto, cards in takes},
        "empty_pile_ranks": variant.empty_pile_ranks,
        "goal": variant.goal.value,
        **{option: getattr(variant, option) for option in _OPTIONS},
        "cells": variant.cells,
        "stock": stock and {"draw": stock.draw, "passes": stock.passes},
        "suits": [suit.value for suit in variant.suits],
    }
    return {key: fields[key] for key in _VARIANT_KEYS[version]}


def read_variant(value: object, version: int) -> Variant:
    fields = record(value, _VARIANT_KEYS[version], "variant")
    goals = {goal.value: goal for goal in Goal if version > 1 or goal is not Goal.SUITS}
    goal = typed(fields["goal"], str, "variant.goal")
    if goal not in goals:
        raise damaged(f"variant.goal must be {' or '.join(goals)}, not {quote(goal)}")
    return Variant(
        name=typed(fields["name"], str, "variant.name"),
        decks=typed(fields["decks"], int, "variant.decks"),
        layout=_read_layout(fields["layout"], version),
        build=_read_build(fields["build"]),
        empty_pile_ranks=list_of(
            fields["empty_pile_ranks"], int, "variant.empty_pile_ranks", len(Rank)
        ),
        goal=goals[goal],
        **{option: typed(fields[option], bool, f"variant.{option}") for option in _OPTIONS},
        cells=typed(fields.get("cells", 0), int, "variant.cells"),
        stock=_read_stock(fields.get("stock")),
        suits=_read_suits(fields["suits"]) if "suits" in fields else SUITS,
    )


def _read_suits(value: object) -> list[Suit]:
    try:
        return [*map(Suit, list_of(value, str, "variant.suits", len(SUITS)))]
    except ValueError:
        raise damaged('variant.suits must be four of "C", "D", "H" and "S"') from None


def _read_layout(value: object, version: int) -> Layout:
    fields = record(value, ("face_down", "order"), "variant.layout")
    face_down = list_of(fields["face_down"], int, "variant.layout.face_down", codes.MAX_PILES)
    path = "variant.layout.order"
    if version == 1:
        words = [*map(str, list_of(fields["order"], int, path, codes.MAX_CARDS))]
    else:
        words = list_of(fields["order"], str, path, codes.MAX_CARDS)
    order = []
    for word in words:
        if (place := find_place(word)) is None:
            raise damaged(f"{path}: {quote(word)} is not a place")
        order.append(id_of(place))
    return make_layout(face_down, order)


def _read_stock(value: object) -> Stock | None:
    if value is None:
        return None
    fields = record(value, ("draw", "passes"), "variant.stock")
    passes = fields["passes"]
    passes = None if passes is None else typed(passes, int, "variant.stock.passes")
    if fields["draw"] is None and passes == 1:
        return Stock.to_piles()
    return Stock.to_waste(typed(fields["draw"], int, "variant.stock.draw"), passes)


def _read_build(value: object) -> BuildRule:
    names = [str(card) for card in DECK]
    fields = record(value, names, "variant.build")
    takes = []
    for onto in names:
        path = f"variant.build.{onto}"
        cards = list_of(fields[onto], str, path, DECK_SIZE)
        try:
            takes.append([Card.parse(card)._code for card in cards])
        except ParseError as error:
            raise damaged(f"{path}: {error}") from None
    return make_build_rule(takes)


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
    return {key: fields[key] for key in _START_KEYS[version]}


def read_start(value: object, variant: Variant, version: int) -> GameState:
    fields = record(value, _START_KEYS[version], "start")
    lines = list_of(fields["tableau"], str, "start.tableau", codes.MAX_PILES)
    heights = list_of(fields["foundations"], int, "start.foundations", codes.MAX_FOUNDATIONS)
    if not all(0 <= height <= codes.RANK_COUNT for height in heights):
        raise damaged("start.foundations must be numbers of cards, from 0 to 13")
    texts = list_of(fields.get("cells", []), str, "start.cells", codes.MAX_CELLS)
    cells = [_read_cards(text, f"start.cells[{index}]") for index, text in enumerate(texts)]
    if any(len(cell) > 1 for cell in cells):
        raise damaged("start.cells must hold one card each, or none")
    return GameState(
        variant,
        [_read_pile(line, f"start.tableau[{index}]") for index, line in enumerate(lines)],
        foundations=map(make_foundation, itertools.cycle(variant.suits), heights),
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
