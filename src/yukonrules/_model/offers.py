"""The values that a settings screen may offer for a variant's fields, and their labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from yukonrules._core.inline.codes import MAX_CELLS
from yukonrules._model.arguments import counted, listed
from yukonrules._model.build_rule import BuildRule, named_rules, pairs_in, pattern_of
from yukonrules._model.cards import SUITS, Rank, Suit
from yukonrules._model.goal import Goal
from yukonrules._model.layout import Layout, last_cell_of
from yukonrules._model.stock import Stock

_DECKS = SUITS, (Suit.HEARTS,) * 2 + (Suit.SPADES,) * 2, (Suit.SPADES,) * 4
_DRAWS, _PASSES = (1, 3), (1, 2, 3, None)


class Offer:
    """How ``options`` offers a field, and at which position among the others.

    ``choices`` and ``effect`` are given the variant. Of choices with one effect, one is offered.
    """

    def __init__(
        self,
        position: int,
        message: str,
        choices: Callable[[Any], Iterable[Any]],
        label: Callable[[Any], str],
        effect: Callable[[Any, Any], Hashable] = lambda variant, choice: choice,
    ) -> None:
        self.position, self.message = position, message
        self.choices, self.label, self.effect = choices, label, effect


def switch(position: int, message: str, matters: Callable[[Any], object]) -> Offer:
    """Offer no and yes, in the variants in which that matters."""
    return Offer(
        position,
        message,
        lambda variant: (False, True) if matters(variant) else (),
        lambda is_on: "Yes" if is_on else "No",
    )


def cells(layout: Layout) -> Iterable[int]:
    return range(last_cell_of(layout), MAX_CELLS + 1)


def starters(rule: BuildRule) -> list[tuple[Rank, ...]]:
    builds_up = (pattern := pattern_of(rule)) is not None and pattern.direction == "up"
    return [(Rank.KING,), tuple(Rank), *[(Rank.ACE,)] * builds_up]


def starters_label(ranks: Sequence[Rank]) -> str:
    if len(ranks) == len(Rank):
        return "Any card"
    return listed([rank.name.title() for rank in ranks]) if ranks else "No card"


def stocks(stock: Stock | None) -> list[Stock]:
    has_waste = stock is not None and stock.draw is not None
    return [Stock.to_waste(draw, passes) for draw in _DRAWS for passes in _PASSES if has_waste]


def stock_label(stock: Stock) -> str:
    passes = "1 pass" if stock.passes == 1 else f"{stock.passes or 'unlimited'} passes"
    return f"Draw {stock.draw}, {passes}"


def builds(suits: tuple[Suit, ...], goal: Goal) -> list[BuildRule]:
    return [rule for rule in named_rules().values() if _is_playable(rule, suits, goal)]


def build_label(rule: BuildRule) -> str:
    return str(rule)[0].upper() + str(rule)[1:]


def decks(rule: BuildRule, goal: Goal) -> list[tuple[Suit, ...]]:
    return [suits for suits in _DECKS if _is_playable(rule, suits, goal)]


def copies_of_suits(suits: Sequence[Suit]) -> tuple[int, ...]:
    return tuple(sorted(Counter(suits).values()))


def deck_label(suits: Sequence[Suit]) -> str:
    is_uneven = copies_of_suits(suits) == (1, 3)
    return counted(len(set(suits)), "suit") + ", unevenly" * is_uneven


def _is_playable(rule: BuildRule, suits: tuple[Suit, ...], goal: Goal) -> bool:
    """Some card must fit on another: on the next of its suit, if whole suits have to be built."""
    return any(
        goal is not Goal.SUITS or card + len(SUITS) == onto for card, onto in pairs_in(rule, suits)
    )
