"""The text form of each kind of value that a variant has.

Saves, share codes and variant text all hold these, so whatever a form reads it must always read.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from yukonrules._model.build_rule import (
    BuildRule,
    make_build_rule,
    named_rules,
    pattern_of,
    takes_of,
)
from yukonrules._model.cards import DECK, RANK_LETTERS, Card, Rank, Suit, plain_spelling, spell
from yukonrules._model.goal import Goal
from yukonrules._model.house_rule import HouseRule
from yukonrules._model.layout import Layout, make_layout, order_text, read_order
from yukonrules._model.stock import Stock

_IS_ON = dict.fromkeys(["yes", "true", "on", "1"], True)
_IS_ON |= dict.fromkeys(["no", "false", "off", "0"], False)


class Form:
    """``read`` raises ValueError or LookupError. ``advice`` then says what to write.

    A form that holds a user's own words is read as it is written, and has a pattern: in variant
    text, whatever is not ``bare`` goes in quotes.
    """

    def __init__(
        self, write: Callable[[Any], str], read: Callable[[str], Any], advice: str, bare: str = ""
    ) -> None:
        self.write, self.read, self.advice, self.bare = write, read, advice, bare


def _write_suits(suits: tuple[Suit, ...]) -> str:
    return "".join([suit.value for suit in suits])


def _read_suits(word: str) -> list[Suit]:
    return [*map(Suit, plain_spelling(word).replace(",", ""))]


def _write_layout(layout: Layout) -> str:
    return f"{len(layout.face_up)}:{order_text(layout)}"


def _read_layout(word: str) -> Layout:
    piles, places = word.split(":")
    face_down, order = read_order(places)
    # With one pile more than there can be, too many piles are refused and not cut short.
    return make_layout([*face_down, 0][: max(0, int(piles))], order)


def _write_build(rule: BuildRule) -> str:
    if pattern := pattern_of(rule):
        return pattern.name
    takes = zip(DECK, takes_of(rule), strict=True)
    pairs = [f"{onto}:{spell(cards).replace(' ', '+')}" for onto, cards in takes if cards]
    return ",".join(pairs) or "none"


def _read_build(word: str) -> BuildRule:
    if word in named_rules():
        return named_rules()[word]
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


def _write_rule_names(rules: tuple[HouseRule, ...]) -> str:
    return ",".join([rule.name.replace("%", "%25").replace(",", "%2C") for rule in rules])


def _read_rule_names(text: str) -> list[str]:
    names = filter(None, map(str.strip, text.split(",")))
    return [name.replace("%2C", ",").replace("%25", "%") for name in names]


TEXT = Form(str, str, "a word, or a JSON string", r"[\w-]+")
NUMBER = Form(str, int, "a whole number")
SWITCH = Form(lambda is_on: "yes" if is_on else "no", _IS_ON.__getitem__, "yes or no")
SUITS = Form(_write_suits, _read_suits, "four of C, D, H and S, such as HHSS")
LAYOUT = Form(_write_layout, _read_layout, "a game's name, or piles:order")
BUILD = Form(
    _write_build,
    _read_build,
    "one of down-alternating-colors, up-or-down-same-suit, down-same-suit-wrapping and the like",
)
RANKS = Form(_write_ranks, _read_ranks, "any, none, or ranks such as QK")
GOAL = Form(lambda goal: goal.value, Goal, f"one of {', '.join([goal.value for goal in Goal])}")
STOCK = Form(_write_stock, _read_stock, "none, piles, or waste:3:2 for draw 3, 2 passes")
HOUSE_RULES = Form(_write_rule_names, _read_rule_names, "their names", r"[\w-]+(,[\w-]+)*")
