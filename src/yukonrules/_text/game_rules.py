"""A variant's rules in words, from its data alone."""

import functools
from collections.abc import Iterator

from yukonrules._model.arguments import expect
from yukonrules._model.build_rule import pattern_of
from yukonrules._model.cards import DECK_SIZE, SUITS, Card, Rank, Suit
from yukonrules._model.goal import Goal
from yukonrules._model.layout import order_of
from yukonrules._model.variant import Variant, cards_in, hides_cards, tables_of
from yukonrules._text.phrases import Phrase, phrase, rule_phrase


def rules_of(variant: Variant) -> tuple[Phrase, ...]:
    """Put the rules of a game in words, such as for a help screen.

    Args:
        variant: The rules of the game.

    Returns:
        Phrases that give the goal, the deal, each kind of move, and last any house rules. The first
        word of a phrase's key is its topic, such as ``goal`` or ``stock``. The phrases of one topic
        come together, so they can be shown as a paragraph.

    Example:
        >>> import yukonrules as yr
        >>> for rule in yr.rules_of(yr.SCORPION)[:2]:
        ...     print(rule.key, rule.message)
        ...
        goal-suits You win when all four suits are home, on the foundations.
        setup-decks The game is played with one deck of 52 cards.
    """
    return _rules_of(expect(variant, Variant, "variant"))


@functools.lru_cache(maxsize=64)
def _rules_of(variant: Variant) -> tuple[Phrase, ...]:
    topics = _goal, _cards, _deal, _building, _moving, _other_places, _going_home
    phrases = [rule for topic in topics for rule in topic(variant)]
    return (*phrases, *map(rule_phrase, variant.house_rules))


def _goal(variant: Variant) -> Iterator[Phrase]:
    if variant.goal is Goal.FOUNDATIONS:
        yield phrase("goal-cards", DECK_SIZE * variant.decks)
    elif variant.goal is Goal.RUNS:
        yield phrase("goal-upward-runs" if tables_of(variant).runs_go_up else "goal-runs")
    else:
        yield phrase(f"goal-{variant.goal.value}", len(variant.foundation_suits))


def _cards(variant: Variant) -> Iterator[Phrase]:
    yield phrase("setup-decks", variant.decks)
    aces = [Card(Rank.ACE, suit) for suit in variant.suits]
    if len(set(aces)) == 1:
        yield phrase("setup-one-suit", aces[0])
    elif len(set(aces)) < len(SUITS):
        yield phrase("setup-suits", *aces)


def _deal(variant: Variant) -> Iterator[Phrase]:
    layout = variant.layout
    piles, cards = len(layout.face_up), sum(layout.face_down + layout.face_up)
    if hides_cards(variant):
        yield phrase("setup-face-down", piles, cards, sum(layout.face_down))
    else:
        yield phrase("setup-face-up", piles, cards)
    if layout.cells:
        yield phrase("setup-full-cells", variant.cells, layout.cells)
    elif variant.cells:
        yield phrase("setup-empty-cells", variant.cells)
    undealt = DECK_SIZE * variant.decks - len(order_of(layout))
    for place, count in ("reserve", layout.reserve), ("waste", layout.waste), ("stock", undealt):
        if count:
            yield phrase(f"setup-{place}", count)


def _building(variant: Variant) -> Iterator[Phrase]:
    """A rule with a pattern gets one example. Any other is told card by card."""
    deck, rule = cards_in(variant), variant.build
    takes = {onto: [card for card in deck if rule.allows(card, onto)] for onto in deck}
    pattern = pattern_of(rule)
    if not any(takes.values()):
        yield phrase("build-nothing")
    elif pattern is None:
        yield from (phrase("build-on-card", onto, *cards) for onto, cards in takes.items() if cards)
    else:
        onto = Card(Rank.EIGHT, Suit.HEARTS if Suit.HEARTS in variant.suits else variant.suits[0])
        yield phrase(f"build-{pattern.name}", onto, *takes[onto])
        if not pattern.wrap:
            yield phrase("build-no-wrapping" + "-up" * (pattern.direction == "up"))


def _moving(variant: Variant) -> Iterator[Phrase]:
    yield phrase("moving-any-card")
    if hides_cards(variant):
        yield phrase("moving-turns-cards")
    ranks = variant.empty_pile_ranks
    if len(ranks) == len(Rank):
        yield phrase("empty-takes-any")
    else:
        yield phrase("empty-takes-ranks" if ranks else "empty-takes-none", *ranks)


def _other_places(variant: Variant) -> Iterator[Phrase]:
    stock = variant.stock
    if variant.cells:
        yield phrase("cells-only-give" if variant.one_way_cells else "cells-take-one")
    if variant.layout.reserve:
        yield phrase("reserve-gives-top")
    if stock and stock.draw:
        yield phrase("stock-to-waste", stock.draw)
        if stock.passes and stock.passes > 1:
            yield phrase("stock-passes", stock.passes)
        else:
            yield phrase("stock-one-pass" if stock.passes else "stock-unlimited-passes")
    elif stock:
        yield phrase("stock-to-piles")


def _going_home(variant: Variant) -> Iterator[Phrase]:
    tables = tables_of(variant)
    if variant.goal is Goal.RUNS_HOME:
        yield phrase("home-upward-runs" if tables.runs_go_up else "home-runs")
    elif tables.foundations:
        yield phrase("home-suits" if tables.whole_suits else "home-cards")
        yield from [phrase("home-any-foundation")] * variant.any_foundation
    if tables.foundations:
        yield phrase("home-take-backs" if tables.take_backs else "home-for-good")
