"""Endless iterables and long texts are refused before they fill the memory."""

import random

import attrs
import pytest

import yukonrules as yr
from yukonrules import bots, solver

CARD, PLACE = yr.Card.parse("AS"), yr.Place.tableau(0)
STATE = yr.deal(yr.CANBERRA, 1)
RECORD = bots.Record(1, bots.Ending.RESIGNED, yr.Game(STATE))
RESULT = solver.DealResult(1, solver.Verdict.UNKNOWN, 0)


@pytest.mark.parametrize(
    "call",
    [
        lambda count: bots.rate(yr.observe(STATE), [[]], random.Random(0), samples=count),
        lambda count: bots.playouts(STATE, random.Random(0), count),
        yr.random_deals,
    ],
    ids=["rate", "playouts", "random_deals"],
)
@pytest.mark.parametrize("count", [10**12 + 1, 2**63, 10**30])
def test_a_count_that_could_never_be_reached_is_refused(call, count):
    with pytest.raises(yr.YukonError, match="at most 1,000,000,000,000"):
        call(count)


def endless(item, patience):
    """Fail the test, not the machine, if the reader does not stop."""
    for _ in range(patience):
        yield item
    pytest.fail(f"{patience:,} items were read")


def evolving(field):
    return lambda values: attrs.evolve(STATE, **{field: values})


# What no game has many of.
FEW = {
    "deal_from": (lambda cards: yr.deal_from(yr.YUKON, cards), CARD),
    "Pile.face_down": (lambda cards: yr.Pile(cards, [CARD]), CARD),
    "Pile.face_up": (lambda cards: yr.Pile(face_up=cards), CARD),
    "GameState.tableau": (evolving("tableau"), yr.Pile()),
    "GameState.foundations": (evolving("foundations"), yr.Pile()),
    "GameState.cells": (evolving("cells"), None),
    "GameState.reserve": (evolving("reserve"), CARD),
    "GameState.stock": (evolving("stock"), CARD),
    "GameState.waste": (evolving("waste"), CARD),
    "Layout.face_down": (lambda counts: yr.Layout.from_counts(counts, [1, 1]), 0),
    "Layout.face_up": (lambda counts: yr.Layout.from_counts([0, 0], counts), 0),
    "Variant": (lambda ranks: yr.Variant(name="a", empty_pile_ranks=ranks), 13),
    "Variant.replace": (lambda ranks: yr.YUKON.replace(empty_pile_ranks=ranks), 13),
    "Moved.cards": (lambda cards: yr.Moved(cards, PLACE, PLACE), CARD),
    "Moved.ids": (lambda ids: yr.Moved([CARD], PLACE, PLACE, ids=ids), 0),
    "Flipped.ids": (lambda ids: yr.Flipped(CARD, PLACE, ids=ids), 0),
    "Covered.ids": (lambda ids: yr.Covered(CARD, PLACE, ids=ids), 0),
}
MANY = {
    "Hint": (lambda line: yr.Hint(yr.DEAL, yr.Purpose.DEALS, line), yr.DEAL),
    "Plan": (lambda line: bots.Plan(line, 0.0), yr.DEAL),
    "Solution": (lambda line: solver.Solution(solver.Verdict.WINNABLE, line, 0), yr.DEAL),
    "Report": (bots.Report, RECORD),
    "Survey": (solver.Survey, RESULT),
}


@pytest.mark.parametrize(("call", "item"), FEW.values(), ids=FEW)
def test_endless_cards_piles_or_counts_are_refused_at_once(call, item):
    with pytest.raises(yr.YukonError):
        call(endless(item, 20_000))


@pytest.mark.parametrize(("call", "item"), MANY.values(), ids=MANY)
def test_endless_moves_or_results_are_refused(call, item):
    with pytest.raises(yr.YukonError):
        call(endless(item, 2_000_000))


@pytest.mark.parametrize(("call", "item"), MANY.values(), ids=MANY)
def test_an_iterator_that_ends_is_as_good_as_a_list(call, item):
    assert call(iter([item] * 3)) == call([item] * 3)


@pytest.mark.parametrize("name", ["YukonEnv", "YukonVectorEnv"])
def test_endless_deals_for_an_environment_are_refused(name):
    gym = pytest.importorskip("yukonrules.gym", exc_type=ImportError)
    with pytest.raises(yr.YukonError, match="as a range"):
        getattr(gym, name)(deals=endless(1, 2_000_000))


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (yr.Card.parse, "TH"),
        (yr.Place.parse, "F1"),
        (yr.Move.parse, "2:5>6"),
        (yr.Move.parse, "deal"),
        (lambda text: yr.parse_move(STATE, text), "deal"),
    ],
)
def test_a_card_a_place_or_a_move_has_at_most_100_characters(parse, text):
    assert parse(text.center(100)) == parse(text)
    with pytest.raises(yr.ParseError, match="at most 100 characters") as caught:
        parse(text.center(101))
    assert caught.value.key == "too-large"
