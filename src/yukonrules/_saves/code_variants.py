"""The variant in a share code. Codes open for ever, so no number or order here may change."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any

import attrs

from yukonrules._catalog import FAMILY
from yukonrules._model.build_rule import BuildRule, make_build_rule, takes_of
from yukonrules._model.cards import DECK_SIZE, Rank, Suit
from yukonrules._model.layout import Layout, make_layout, order_of
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Goal, Variant
from yukonrules._saves.code_digits import Reader, Writer, from_a_later_release
from yukonrules._saves.json_values import read_json
from yukonrules._saves.saved_setup import read_variant
from yukonrules._text.reading import damaged
from yukonrules._text.variant_text import differences

# Codes that people keep hold these positions, from 1. Add new games at the end, and move none.
_NAMES = """
yukon-kings quadruple-yukon yukon double-yukon triple-yukon yukon-no-foundations russian
double-russian triple-russian odessa geoffrey alaska roslin moosehide brisbane queensland
yukon-cells russian-cell panopticon ten-across yukonic-plague hawaiian australian-patience
outback-patience canberra tasmanian-patience raw-prawn bim-bom sanibel queenie
chinese-discipline rushdike russian-point chinese-solitaire lexington-harp brunswick mississippi
griffon scorpion double-scorpion wasp kiev sevastopol dnieper triple-scorpion russian-spider
double-russian-spider scorpion-ii wasp-ii scorpion-head how-they-run yukon-one-suit
""".split()  # noqa: SIM905
_MOST_NUMBERS = 256
_OPTIONS = "face_down", "foundation_to_tableau"  # All that version 1 writes briefly.
_SAVE_VERSION = 2
_MOST_BYTES = 65_536

_BUILD_RULES = (
    *(BuildRule.DOWN_ALTERNATING_COLORS, BuildRule.DOWN_SAME_SUIT, BuildRule.DOWN_OTHER_SUIT),
    *(BuildRule.DOWN_ANY_SUIT, BuildRule.UP_OR_DOWN_ALTERNATING_COLORS),
    *(BuildRule.UP_OR_DOWN_SAME_SUIT, BuildRule.DOWN_SAME_SUIT_WRAPPING),
)
_SUITS = [*map(Suit, "CDHS")]
_ABOVE_ANY_COUNT, _ABOVE_ANY_PLACE, _LONGEST_NAME = 512, 64, 4096


def put_variant(code: Writer, variant: Variant) -> None:
    """Write a game of the catalog, and how the variant differs from it."""
    game, fields = differences(variant)
    code.put(_NAMES.index(game.name) + 1, _MOST_NUMBERS)
    if code.version == 1:
        for option in _OPTIONS:
            code.put(getattr(variant, option), 2)
        return
    for key, (put, _) in _FIELDS.items():
        code.put(key in fields, 2)
        if key in fields:
            put(code, fields[key])


def take_variant(code: Reader) -> Variant:
    number = code.take(_MOST_NUMBERS)
    if number > len(_NAMES):
        raise from_a_later_release()
    if not number:
        return _take_saved_variant(code)
    if code.version == 1:
        fields: dict[str, Any] = {option: bool(code.take(2)) for option in _OPTIONS}
    else:
        fields = {key: take(code) for key, (_, take) in _FIELDS.items() if code.take(2)}
    return attrs.evolve(FAMILY[_NAMES[number - 1]], **fields)


def _take_saved_variant(code: Reader) -> Variant:
    """Version 1 holds a variant outside the catalog whole, as a save does."""
    size = code.take(_MOST_BYTES)
    try:
        data = zlib.decompressobj().decompress(code.take(256**size).to_bytes(size), _MOST_BYTES)
        text = data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise damaged("its rules cannot be unpacked") from None
    return read_variant(read_json(text, 0), _SAVE_VERSION)


_Field = tuple[Callable[[Writer, Any], None], Callable[[Reader], object]]


def _one_of(values: Sequence[object]) -> _Field:
    return (
        lambda code, value: code.put(values.index(value), len(values)),
        lambda code: values[code.take(len(values))],
    )


def _put_name(code: Writer, name: str) -> None:
    code.put_all(name.encode(errors="surrogatepass"), 256, _LONGEST_NAME)


def _take_name(code: Reader) -> str:
    try:
        return bytes(code.take_all(256, _LONGEST_NAME)).decode(errors="surrogatepass")
    except UnicodeDecodeError:
        raise damaged("its name cannot be read") from None


def _put_suits(code: Writer, suits: Sequence[Suit]) -> None:
    for suit in suits:
        code.put(_SUITS.index(suit), len(_SUITS))


def _take_suits(code: Reader) -> list[Suit]:
    return [_SUITS[code.take(len(_SUITS))] for _ in _SUITS]


def _put_layout(code: Writer, layout: Layout) -> None:
    code.put_all(layout.face_down, _ABOVE_ANY_COUNT, _ABOVE_ANY_PLACE)
    code.put_all(order_of(layout), _ABOVE_ANY_PLACE, _ABOVE_ANY_COUNT)


def _take_layout(code: Reader) -> Layout:
    face_down = code.take_all(_ABOVE_ANY_COUNT, _ABOVE_ANY_PLACE)
    return make_layout(face_down, code.take_all(_ABOVE_ANY_PLACE, _ABOVE_ANY_COUNT))


def _put_build(code: Writer, rule: BuildRule) -> None:
    code.put([*_BUILD_RULES, rule].index(rule), len(_BUILD_RULES) + 1)
    for cards in () if rule in _BUILD_RULES else takes_of(rule):
        code.put_all(cards, DECK_SIZE, DECK_SIZE + 1)


def _take_build(code: Reader) -> BuildRule:
    if (index := code.take(len(_BUILD_RULES) + 1)) < len(_BUILD_RULES):
        return _BUILD_RULES[index]
    return make_build_rule([code.take_all(DECK_SIZE, DECK_SIZE + 1) for _ in range(DECK_SIZE)])


def _put_ranks(code: Writer, ranks: Sequence[Rank]) -> None:
    for rank in Rank:
        code.put(rank in ranks, 2)


def _take_ranks(code: Reader) -> list[Rank]:
    return [rank for rank in Rank if code.take(2)]


def _put_stock(code: Writer, stock: Stock | None) -> None:
    """Write a waste's draw and passes, one number for dealing to the piles, or else none."""
    numbers = [] if stock is None else [stock.draw, stock.passes or 0] if stock.draw else [0]
    code.put_all(numbers, _ABOVE_ANY_COUNT, 3)


def _take_stock(code: Reader) -> Stock | None:
    match code.take_all(_ABOVE_ANY_COUNT, 3):
        case [draw, passes]:
            return Stock.to_waste(draw, passes or None)
        case [_]:
            return Stock.to_piles()
    return None


# How version 2 writes and reads each field.
_FIELDS: dict[str, _Field] = {
    "name": (_put_name, _take_name),
    "decks": _one_of(range(1, 9)),
    "suits": (_put_suits, _take_suits),
    "layout": (_put_layout, _take_layout),
    "build": (_put_build, _take_build),
    "empty_pile_ranks": (_put_ranks, _take_ranks),
    "goal": _one_of([Goal.FOUNDATIONS, Goal.RUNS, Goal.SUITS]),
    "face_down": _one_of([False, True]),
    "foundation_to_tableau": _one_of([False, True]),
    "cells": _one_of(range(9)),
    "stock": (_put_stock, _take_stock),
}
