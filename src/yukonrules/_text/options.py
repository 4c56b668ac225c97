"""What a settings screen may offer for a variant."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import attrs

from yukonrules._catalog import FAMILY
from yukonrules._core.inline.codes import CELL, MAX_CELLS, RESERVE
from yukonrules._model.arguments import expect, no_constructor
from yukonrules._model.build_rule import NAMED_RULES, BuildRule
from yukonrules._model.cards import DECK, SUITS, Card, Rank, Suit
from yukonrules._model.frozen import blank
from yukonrules._model.layout import order_of
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Goal, Variant
from yukonrules._text.phrases import counted, listed

_DECKS = SUITS, (Suit.HEARTS,) * 2 + (Suit.SPADES,) * 2, (Suit.SPADES,) * 4
_DRAWS, _PASSES = (1, 3), (1, 2, 3, None)


@attrs.frozen(init=False, match_args=False)
class Option:
    """One rule that a player may change on a settings screen, as :func:`options` returns it.

    Attributes:
        key: The name of the :class:`Variant` field, as :meth:`Variant.replace` takes it. It is
            stable, so an app can use it to translate the message.
        value: The value that the variant has now. It is one of the choices.
        choices: The values to choose from. There are at least two.
        message: What the setting is called, in English.
        labels: A label for each choice, in English.

    Example:
        >>> import yukonrules as yr
        >>> option = yr.options(yr.YUKON_KINGS)[0]
        >>> option.key, option.value, option.choices, option.labels
        ('face_down', True, (False, True), ('No', 'Yes'))
        >>> yr.YUKON_KINGS.replace(**{option.key: option.choices[0]}).to_text()
        'yukon-kings face_down=no'
    """

    key: str
    value: Any
    choices: tuple[Any, ...]
    message: str
    labels: tuple[str, ...]
    _variant: Variant = attrs.field(repr=False, eq=False)

    def __init__(self) -> None:
        raise no_constructor(self, "options()")


def options(variant: Variant) -> tuple[Option, ...]:
    """List the rules that a settings screen may let the player change.

    ``variant.replace(**{option.key: choice})`` is valid for every choice. An option that would have
    no effect is left out, and so is a choice with which no card would fit on another. One choice
    can change what else is offered, so call this again after each change.

    Args:
        variant: The rules as they are now.

    Returns:
        The options. Later releases may offer more.

    Example:
        >>> import yukonrules as yr
        >>> [option.key for option in yr.options(yr.SCORPION)]
        ['face_down', 'cells', 'empty_pile_ranks', 'build', 'suits']
    """
    return _options(expect(variant, Variant, "variant"))


def outcomes(option: Option) -> list[Variant]:
    """Return the variant that each choice gives."""
    return [option._variant.replace(**{option.key: choice}) for choice in option.choices]


@functools.lru_cache(maxsize=64)
def _options(variant: Variant) -> tuple[Option, ...]:
    found = []
    for key, message, offer, label in _OFFERS:
        value = getattr(variant, key)
        choices = tuple(dict.fromkeys([*offer(variant), value]))
        if len(choices) > 1:
            found.append(option := blank(Option))
            option.__attrs_init__(key, value, choices, message, tuple(map(label, choices)), variant)
    return tuple(found)


def _hiding(variant: Variant) -> Iterable[bool]:
    return (False, True) if any(variant.layout.face_down) else ()


def _taking_back(variant: Variant) -> Iterable[bool]:
    has_landings = variant.empty_pile_ranks or _pairs(variant.build, variant.suits)
    return (False, True) if variant.goal is Goal.FOUNDATIONS and has_landings else ()


def _cells(variant: Variant) -> Iterable[int]:
    filled = [place - CELL + 1 for place in order_of(variant.layout) if CELL <= place < RESERVE]
    return range(max(filled, default=0), MAX_CELLS + 1)


def _starters(variant: Variant) -> Iterable[tuple[Rank, ...]]:
    return (Rank.KING,), tuple(Rank)


def _stocks(variant: Variant) -> Iterable[Stock]:
    has_waste = variant.stock is not None and variant.stock.draw is not None
    return [Stock.to_waste(draw, passes) for draw in _DRAWS for passes in _PASSES if has_waste]


def _builds(variant: Variant) -> Iterable[BuildRule]:
    """With fewer suits some rules come to the same thing, and only one of those is offered."""
    by_effect: dict[frozenset[tuple[Card, Card]], BuildRule] = {}
    for rule in variant.build, FAMILY.get(variant.name, variant).build, *NAMED_RULES.values():
        by_effect.setdefault(_pairs(rule, variant.suits), rule)
    playable = [rule for pairs, rule in by_effect.items() if _is_playable(pairs, variant.goal)]
    return [rule for rule in NAMED_RULES.values() if rule in playable]


def _decks(variant: Variant) -> Iterable[tuple[Suit, ...]]:
    """The variant's own deck takes the place of the usual one with as many copies of its suits."""
    decks = {tuple(sorted(Counter(deck).values())): deck for deck in (*_DECKS, variant.suits)}
    return [d for d in decks.values() if _is_playable(_pairs(variant.build, d), variant.goal)]


@functools.lru_cache(maxsize=64)
def _pairs(rule: BuildRule, suits: tuple[Suit, ...]) -> frozenset[tuple[Card, Card]]:
    deck = [card for card in DECK if card.suit in suits]
    return frozenset([(card, onto) for onto in deck for card in deck if rule.allows(card, onto)])


def _is_playable(pairs: frozenset[tuple[Card, Card]], goal: Goal) -> bool:
    """Some card must fit on another: on one of its own suit, if whole suits have to be built."""
    return any(goal is not Goal.SUITS or card.suit is onto.suit for card, onto in pairs)


def _yes_or_no(is_on: bool) -> str:
    return "Yes" if is_on else "No"


def _ranks_label(ranks: Sequence[Rank]) -> str:
    if len(ranks) == len(Rank):
        return "Any card"
    return listed([rank.name.title() for rank in ranks]) if ranks else "No card"


def _stock_label(stock: Stock) -> str:
    passes = "1 pass" if stock.passes == 1 else f"{stock.passes or 'unlimited'} passes"
    return f"Draw {stock.draw}, {passes}"


def _build_label(rule: BuildRule) -> str:
    return str(rule)[0].upper() + str(rule)[1:]


def _deck_label(suits: Sequence[Suit]) -> str:
    if sorted(Counter(suits).values()) == [1, 3]:
        return "2 suits, unevenly"
    return counted(len(set(suits)), "suit")


# For each option: its key, its message, the choices that it has for a variant, and their labels.
_OFFERS: list[tuple[str, str, Callable[[Variant], Iterable[Any]], Callable[[Any], str]]] = [
    ("face_down", "Deal some cards face down", _hiding, _yes_or_no),
    ("foundation_to_tableau", "Cards may come back from the foundations", _taking_back, _yes_or_no),
    ("cells", "Number of cells", _cells, str),
    ("empty_pile_ranks", "An empty pile takes", _starters, _ranks_label),
    ("stock", "Dealing from the stock", _stocks, _stock_label),
    ("build", "Piles build", _builds, _build_label),
    ("suits", "Suits in a deck", _decks, _deck_label),
]
