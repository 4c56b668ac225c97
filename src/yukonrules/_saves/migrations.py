"""Reading the formats that earlier releases wrote. Nothing here may change, and nothing writes.

Those are versions 1 to 3 of saves and survey files, and versions 1 and 2 of share codes.
"""

import itertools
import zlib
from collections.abc import Callable, Sequence
from typing import Any

import attrs

from yukonrules._catalog import get_variant
from yukonrules._core.inline.codes import MAX_CARDS, MAX_FOUNDATIONS, MAX_PILES
from yukonrules._model.arguments import quote
from yukonrules._model.build_rule import BuildRule, make_build_rule, named_rules
from yukonrules._model.cards import DECK, DECK_SIZE, SUITS, Card, Rank, Suit
from yukonrules._model.goal import Goal
from yukonrules._model.layout import Layout, make_layout
from yukonrules._model.moves import Move, Place, id_of
from yukonrules._model.piles import make_foundation
from yukonrules._model.positions import GameState
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Variant
from yukonrules._model.variant_text import write_fields
from yukonrules._rules import apply, is_won
from yukonrules._saves.code_digits import Reader, unpacked
from yukonrules._saves.json_values import list_of, read_json, record, typed
from yukonrules._text.pile_text import format_pile
from yukonrules._text.reading import damaged

_SWITCHES = "face_down", "foundation_to_tableau"
_RULES = "name", "decks", "layout", "build", "empty_pile_ranks", "goal", *_SWITCHES
_RULES_BY_VERSION = {1: _RULES, 2: (*_RULES, "cells", "stock")}
_RULES_BY_VERSION[3] = *_RULES_BY_VERSION[2], "suits"


def is_newly_won(state: GameState) -> bool:
    """Runs from Ace to King did not use to win, so a stored game may go on past that position."""
    return state._tables.runs_go_up and is_won(state)


def until_newly_won(state: GameState, moves: list[Move]) -> list[Move]:
    for index, move in enumerate(moves if state._tables.runs_go_up else []):
        if is_newly_won(state):
            return moves[:index]
        state = apply(state, move)
    return moves


# Saves and survey files.

KEYS_OF_SAVE_1 = {"steps": "moves", "redo_steps": "redo"}


def upgraded_save(save: dict[str, object], version: int) -> dict[str, object]:
    """Return the same save in version 4."""
    if version == 1:
        save = _save_1_as_2(save)
    variant = _read_rules(save.get("variant"), version)
    start = typed(save.get("start"), dict, "start")
    heights = list_of(start.get("foundations"), int, "start.foundations", MAX_FOUNDATIONS)
    if not all(0 <= height <= len(Rank) for height in heights):
        raise damaged("start.foundations must be numbers of cards, from 0 to 13")
    homes = [*map(format_pile, map(make_foundation, itertools.cycle(variant.suits), heights))]
    return save | {"variant": write_fields(variant), "start": start | {"foundations": homes}}


def surveyed_variant(header: dict[str, object], version: int) -> Variant:
    if version > 1:  # Version 2 has the rules of a save of version 1 or 2.
        rules = typed(header.get("rules"), dict, "rules")
        return _read_rules(rules, version if "cells" in rules else 1)
    switches: dict[str, Any] = {key: typed(header.get(key), bool, key) for key in _SWITCHES}
    return get_variant(typed(header.get("variant"), str, "variant")).replace(**switches)


def _save_1_as_2(old: dict[str, object]) -> dict[str, object]:
    keys = "format", "version", "variant", "number", "start"
    record(old, (*keys, *KEYS_OF_SAVE_1.values()), "the save")
    save = {key: old[key] for key in keys}
    for key, old_key in KEYS_OF_SAVE_1.items():
        save[key] = old[old_key]
        for index, move in enumerate(typed(old[old_key], list, old_key)):
            if " " in typed(move, str, f"{old_key}[{index}]"):
                raise damaged(f"{old_key}[{index}]: {quote(move)} is not a move")
    start = record(old["start"], ("tableau", "foundations"), "start")
    nothing_else = {"cells": [], "reserve": "", "stock": "", "waste": "", "pass": 1}
    return save | {"start": start | nothing_else, "metadata": {}}


def _read_rules(value: object, version: int) -> Variant:
    fields: dict[str, Any] = dict(record(value, _RULES_BY_VERSION[version], "variant"))
    for key in sorted(fields.keys() & _READERS):
        try:
            fields[key] = _READERS[key](fields[key])
        except (TypeError, ValueError) as error:
            raise damaged(f"variant.{key}: {error}") from None
    try:
        return Variant(**fields)
    except TypeError as error:
        raise damaged(f"variant: {error}") from None


def _read_layout(value: object) -> Layout:
    fields = record(value, ("face_down", "order"), "it")
    order = typed(fields["order"], list, "order")[: MAX_CARDS + 1]
    places = [id_of(Place.parse(str(place))) for place in order]
    return make_layout(list_of(fields["face_down"], int, "face_down", MAX_PILES), places)


def _read_build(value: object) -> BuildRule:
    takes = record(value, [*map(str, DECK)], "it")
    lists = [list_of(takes[onto], str, onto, DECK_SIZE) for onto in map(str, DECK)]
    return make_build_rule([[Card.parse(card)._code for card in cards] for cards in lists])


def _read_stock(value: object) -> Stock | None:
    if value in (None, {"draw": None, "passes": 1}):
        return None if value is None else Stock.to_piles()
    fields: dict[str, Any] = record(value, ("draw", "passes"), "it")
    return Stock.to_waste(**fields)


_READERS: dict[str, Callable[[object], object]] = {
    "layout": _read_layout,
    "build": _read_build,
    "empty_pile_ranks": lambda value: list_of(value, int, "it", len(Rank)),
    "goal": lambda value: Goal(typed(value, str, "it")[:100]),
    "stock": _read_stock,
    "suits": lambda value: [Suit(suit[:100]) for suit in list_of(value, str, "it", len(SUITS))],
}

# Share codes.

_ABOVE_ANY_COUNT, _ABOVE_ANY_PLACE, _LONGEST_NAME = 512, 64, 4096
_BUILD_RULES = """down-alternating-colors down-same-suit down-other-suit down-any-suit
up-or-down-alternating-colors up-or-down-same-suit down-same-suit-wrapping""".split()  # noqa: SIM905


def take_old_variant(code: Reader, game: Variant | None) -> Variant:
    """Read what follows the number of a game."""
    if game is None:  # The rules are those of a save.
        return _read_rules(read_json(unpacked(code.take_bytes(), zlib.MAX_WBITS), 0), 2)
    if code.version == 1:
        fields: dict[str, Any] = {key: bool(code.take(2)) for key in _SWITCHES}
    else:
        fields = {key: take(code) for key, take in _FIELDS_OF_CODE_2.items() if code.take(2)}
    return attrs.evolve(game, **fields)


def _take_all(code: Reader, base: int, lengths: int) -> list[int]:
    return [code.take(base) for _ in range(code.take(lengths))]


def _one_of(values: Sequence[object]) -> Callable[[Reader], object]:
    return lambda code: values[code.take(len(values))]


def _take_name(code: Reader) -> str:
    try:
        return bytes(_take_all(code, 256, _LONGEST_NAME)).decode(errors="surrogatepass")
    except UnicodeDecodeError:
        raise damaged("its name cannot be read") from None


def _take_layout(code: Reader) -> Layout:
    face_down = _take_all(code, _ABOVE_ANY_COUNT, _ABOVE_ANY_PLACE)
    return make_layout(face_down, _take_all(code, _ABOVE_ANY_PLACE, _ABOVE_ANY_COUNT))


def _take_build(code: Reader) -> BuildRule:
    if (index := code.take(len(_BUILD_RULES) + 1)) < len(_BUILD_RULES):
        return named_rules()[_BUILD_RULES[index]]
    return make_build_rule([_take_all(code, DECK_SIZE, DECK_SIZE + 1) for _ in DECK])


def _take_stock(code: Reader) -> Stock | None:
    numbers = _take_all(code, _ABOVE_ANY_COUNT, 3)
    if len(numbers) == 2:
        return Stock.to_waste(numbers[0], numbers[1] or None)
    return Stock.to_piles() if numbers else None


_FIELDS_OF_CODE_2: dict[str, Callable[[Reader], object]] = {
    "name": _take_name,
    "decks": _one_of(range(1, 9)),
    "suits": lambda code: [SUITS[code.take(len(SUITS))] for _ in SUITS],
    "layout": _take_layout,
    "build": _take_build,
    "empty_pile_ranks": lambda code: [rank for rank in Rank if code.take(2)],
    "goal": _one_of([Goal.FOUNDATIONS, Goal.RUNS, Goal.SUITS]),
    **dict.fromkeys(_SWITCHES, _one_of([False, True])),
    "cells": _one_of(range(9)),
    "stock": _take_stock,
}
