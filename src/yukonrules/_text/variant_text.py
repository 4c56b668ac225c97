"""A variant in one line: a game of the catalog, and the fields that differ from it.

Apps keep these texts as settings and as keys, so a variant's text must never change.
"""

import functools
import itertools
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import attrs

from yukonrules._catalog import FAMILY, YUKON, get_variant
from yukonrules._model.arguments import quote
from yukonrules._model.build_rule import NAMED_RULES, BuildRule, make_build_rule, name_of, takes_of
from yukonrules._model.cards import DECK, RANK_LETTERS, Card, Rank, Suit, plain_spelling, spell
from yukonrules._model.errors import InvalidVariantError, ParseError
from yukonrules._model.layout import Layout, make_layout, order_text, read_order
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Goal, Variant
from yukonrules._text.reading import as_text

_LONGEST_TEXT = 30_000
# Other variants are told by these games alone, so that a new game changes no text. Ties go to
# the first.
_LANDMARKS = [YUKON, *itertools.islice(FAMILY.values(), 52)]
_KEY = r"(?<![\w-])([\w-]++)\s*+=\s*+"
_FIELD = _KEY + r"""("(?:[^"\\]|\\.)*+"|(?:(?![,;][\w-]++\s*+=)[^\s=])*+)[\s,;]*+"""
_SWITCH = dict.fromkeys(["yes", "true", "on", "1"], True)
_SWITCH |= dict.fromkeys(["no", "false", "off", "0"], False)


class _Form(NamedTuple):
    """How a field's value is written and read. A reader raises ValueError or LookupError."""

    write: Callable[[Any], str]
    read: Callable[[str], object]
    advice: str


def differences(variant: Variant) -> tuple[Variant, dict[str, Any]]:
    """Return the game of the same name or else the nearest, and the fields that differ from it."""

    def beside(game: Variant) -> tuple[Variant, dict[str, Any]]:
        ours = {key: getattr(variant, key) for key in _FORMS}
        return game, {key: value for key, value in ours.items() if value != getattr(game, key)}

    games = [FAMILY[variant.name]] if variant.name in FAMILY else _LANDMARKS
    return min(map(beside, games), key=lambda found: len(found[1]))


def is_in_catalog(variant: Variant) -> bool:
    """Say whether its name and its two switches tell all of a variant's rules.

    Version 1 of share codes and of survey logs holds no more than these.
    """
    return differences(variant)[1].keys() <= {"face_down", "foundation_to_tableau"}


@functools.lru_cache(maxsize=256)
def format_variant(variant: Variant) -> str:
    game, fields = differences(variant)
    return " ".join([game.name, *(f"{key}={format_field(key, fields[key])}" for key in fields)])


def format_field(key: str, value: object) -> str:
    return _FORMS[key].write(value)


def parse_variant(text: str) -> Variant:
    text = as_text(text, _LONGEST_TEXT, "a variant's text").strip()
    at = first.start() if (first := re.search(_KEY, text)) else len(text)
    if not (name := text[:at].rstrip(" ,;:")):
        raise _unreadable(f"{quote(text)} does not start with a game, as 'yukon cells=1' does")
    game, fields = get_variant(name), dict[str, Any]()
    while at < len(text):
        if (field := re.compile(_FIELD).match(text, at)) is None:
            raise _unreadable(f"{quote(text[at:])} is not a field and its value, as cells=1 is")
        key, at = field[1].lower().replace("-", "_"), field.end()
        if key in fields:
            raise _unreadable(f"{key} is given twice")
        fields[key] = _read_field(key, field[2].rstrip(",;"))
    return attrs.evolve(game, **fields) if "stock" in fields else game.replace(**fields)


def _read_field(key: str, word: str) -> object:
    if key not in _FORMS:
        raise _unreadable(f"a variant has no field {quote(key)}: it has {', '.join(_FORMS)}")
    if word.startswith("'"):
        raise _unreadable(f"put the value of {key} in double quotes, or in none")
    try:
        word = json.loads(word) if word.startswith('"') else word
        return _FORMS[key].read(word if key == "name" else word.lower().replace("_", "-"))
    except (ValueError, LookupError) as error:
        advice = error if isinstance(error, InvalidVariantError) else f"write {_FORMS[key].advice}"
        raise _unreadable(f"{key} cannot be {quote(word)}: {advice}") from None


def _unreadable(message: str) -> ParseError:
    return ParseError(message, key="not-a-variant")


def _write_name(name: str) -> str:
    if re.fullmatch(r"[\w-]+", name):
        return name
    return json.dumps(name, ensure_ascii=not name.isprintable())


def _write_layout(layout: Layout) -> str:
    name = next((game.name for game in _LANDMARKS if game.layout == layout), None)
    return name or f"{len(layout.face_up)}:{order_text(layout)}"


def _read_layout(word: str) -> Layout:
    piles, colon, places = word.partition(":")
    if not colon:
        return get_variant(word).layout
    face_down, order = read_order(places)
    # With one pile more than there can be, too many piles are refused and not cut short.
    return make_layout([*face_down, 0][: max(0, int(piles))], order)


def _write_build(rule: BuildRule) -> str:
    if name := name_of(rule):
        return name
    takes = zip(DECK, takes_of(rule), strict=True)
    pairs = [f"{onto}:{spell(cards).replace(' ', '+')}" for onto, cards in takes if cards]
    return ",".join(pairs) or "none"


def _read_build(word: str) -> BuildRule:
    if word in NAMED_RULES:
        return NAMED_RULES[word]
    takes: dict[Card, list[int]] = {onto: [] for onto in DECK}
    for pair in [] if word == "none" else word.split(","):
        onto, cards = pair.split(":")
        takes[Card.parse(onto)] += [Card.parse(card)._code for card in cards.split("+")]
    return make_build_rule(takes.values())


def _write_ranks(ranks: tuple[Rank, ...]) -> str:
    letters = "".join([RANK_LETTERS[rank - 1] for rank in ranks])
    return {RANK_LETTERS: "any", "": "none"}.get(letters, letters)


def _read_ranks(word: str) -> list[int]:
    letters = {"any": RANK_LETTERS, "none": ""}.get(word, word.upper() or "?")
    return [RANK_LETTERS.index(each) + 1 for each in letters.replace("10", "T").replace(",", "")]


def _write_stock(stock: Stock | None) -> str:
    if stock is None:
        return "none"
    return "piles" if stock.draw is None else f"waste:{stock.draw}:{stock.passes or 'unlimited'}"


def _read_stock(word: str) -> Stock | None:
    match word.split(":"):
        case ["waste", draw, passes]:
            return Stock.to_waste(int(draw), None if passes == "unlimited" else int(passes))
    return {"none": None, "piles": Stock.to_piles()}[word]


def _write_suits(suits: tuple[Suit, ...]) -> str:
    return "".join([suit.value for suit in suits])


def _read_suits(word: str) -> list[Suit]:
    return [*map(Suit, plain_spelling(word).replace(",", ""))]


_NUMBER = _Form(str, int, "a whole number")
_YES_OR_NO = _Form(lambda is_on: "yes" if is_on else "no", _SWITCH.__getitem__, "yes or no")
# In the order that they are written.
_FORMS = {
    "name": _Form(_write_name, str, "a word, or a JSON string"),
    "decks": _NUMBER,
    "suits": _Form(_write_suits, _read_suits, "four of C, D, H and S, such as HHSS"),
    "layout": _Form(_write_layout, _read_layout, "a game's name, or piles:order"),
    "build": _Form(_write_build, _read_build, f"one of {', '.join(NAMED_RULES)}"),
    "empty_pile_ranks": _Form(_write_ranks, _read_ranks, "any, none, or ranks such as QK"),
    "goal": _Form(lambda goal: goal.value, Goal, "foundations, suits or runs"),
    "face_down": _YES_OR_NO,
    "foundation_to_tableau": _YES_OR_NO,
    "cells": _NUMBER,
    "stock": _Form(_write_stock, _read_stock, "none, piles, or waste:3:2 for draw 3, 2 passes"),
}
