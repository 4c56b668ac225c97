"""Cells, reserves, stocks and whole suits."""

import gzip
import json
import os
from pathlib import Path

import attrs
import pytest
from positions import PLAIN_GAMES, cards
from recordings import DATA, label

import yukonrules as yr
from yukonrules import DEAL, Area, Layout, Move, Place, Reason, Stock, apply, deal, observe

LAYOUTS = json.loads((DATA / "relatives-layouts.json").read_text())
if folder := os.environ.get("YUKONRULES_RELATIVES"):
    LINES = [
        line for path in Path(folder).glob("*.jsonl") for line in path.read_text().splitlines()
    ]
else:
    LINES = gzip.decompress((DATA / "relatives.jsonl.gz").read_bytes()).splitlines()


def as_recorded(state):
    heights = [len(pile) for pile in state.foundations]
    if state.variant.goal is yr.Goal.RUNS_HOME:  # The full ones are listed first.
        heights.sort(reverse=True)
    return {
        "tableau": [repr(pile)[5:-1] for pile in state.tableau],
        "foundations": heights,
        "cells": [card and str(card) for card in state.cells],
        **{
            name: " ".join(map(str, getattr(state, name))) for name in ("reserve", "stock", "waste")
        },
        "pass": state.pass_number,
    }


def dealt(state, times):
    for _ in range(times):
        state = apply(state, DEAL)
    return state


@pytest.mark.parametrize("record", [*map(json.loads, LINES)], ids=label)
def test_a_recorded_game_has_the_same_deal_moves_and_ending(record):
    variant = yr.FAMILY[record["variant"]].replace(foundation_to_tableau=False)
    state = deal(variant, int(record["number"]))
    assert as_recorded(state) == record["start"]
    for step in record["steps"]:
        moves = {}
        for move in yr.legal_moves(state):
            home = move.target.area is Area.FOUNDATION
            moves.setdefault(str(move).rstrip("0123456789") if home else str(move), move)
        assert sorted(moves) == sorted(step["legal"])
        state = apply(state, moves[step["play"]])
    assert as_recorded(state) == record["final"]
    assert (yr.status(state) is yr.Status.WON) == record["won"]


def test_the_catalog_has_pysolfcs_layouts():
    assert set(yr.FAMILY) - set(PLAIN_GAMES) == {*LAYOUTS, "yukon-one-suit"}
    for name, facts in LAYOUTS.items():
        variant = yr.get_variant(name)
        assert variant.layout == Layout.from_order(facts["order"])
        assert variant.foundation_to_tableau == facts["pysolfc_takes_back"]


@pytest.mark.parametrize(
    ("variant", "move", "reason"),
    [
        (yr.YUKON, DEAL, Reason.NO_SUCH_PLACE),
        (yr.YUKON, Move(Place.tableau(0), Place.cell(0)), Reason.NO_SUCH_PLACE),
        (yr.PANOPTICON, Move(Place.tableau(0), Place.cell(0)), Reason.CELL_FULL),
        (yr.PANOPTICON, Move(Place.foundation(0), Place.cell(0)), Reason.BACK_TO_PILES_ONLY),
        (yr.YUKON_CELLS, Move(Place.tableau(1), Place.cell(0), 2), Reason.TOP_CARD_ONLY),
        (yr.APPLEGATE, Move(Place.tableau(0), Place.cell(0)), Reason.TAKES_NO_CARDS),
        (yr.HAWAIIAN, Move(Place.reserve(), Place.tableau(0), 2), Reason.TOP_CARD_ONLY),
        (yr.HAWAIIAN, Move(Place.tableau(0), Place.reserve()), Reason.TAKES_NO_CARDS),
        (yr.CANBERRA, Move(Place.tableau(0), Place.waste()), Reason.TAKES_NO_CARDS),
        (yr.CANBERRA, Move(Place.stock(), Place.tableau(0)), Reason.ONLY_DEALS),
        (yr.CANBERRA, Move(Place.stock(), Place.stock(), 2), Reason.SAME_PLACE),
        (yr.SCORPION, Move(Place.tableau(0), Place.foundation(0)), Reason.NOT_A_WHOLE_SUIT),
    ],
)
def test_each_new_rule_has_its_reason(variant, move, reason):
    assert yr.why_illegal(deal(variant, 1), move) is reason


def test_the_stock_is_unseen_until_the_waste_is_turned_over():
    state = deal(yr.CANBERRA, 1)
    assert observe(state).stock == (None,) * 23
    assert observe(state).unseen == tuple(sorted(state.stock))
    assert (state.pile(Place.stock()).top, observe(state).pile(Place.stock()).hidden) == (None, 23)
    turned = dealt(state, 24)
    assert (turned.pass_number, turned.waste, turned.stock) == (2, (), state.stock + state.waste)
    assert (observe(turned).stock, observe(turned).unseen) == (turned.stock, ())
    assert yr.why_illegal(dealt(turned, 24), DEAL) is Reason.STOCK_SPENT


def test_with_endless_passes_equal_tables_are_equal_but_the_player_remembers():
    state = deal(yr.TASMANIAN_PATIENCE, 1)
    again = dealt(state, 9)
    assert (again, hash(again), again.pass_number) == (state, hash(state), 1)
    assert observe(again).stock == state.stock != observe(state).stock
    assert observe(attrs.evolve(state, pass_number=2)) == observe(again)


def test_a_whole_pile_may_usefully_move_while_a_stock_is_dealt_to_the_piles():
    state = deal(yr.WASP, 1)
    first, second, *rest = state.tableau
    state = attrs.evolve(
        state, tableau=[yr.Pile(face_up=first.cards + second.cards), yr.Pile(), *rest]
    )
    shift = Move(Place.tableau(0), Place.tableau(1), 14)
    assert shift in yr.distinct_moves(state)
    without_stock = [yr.Pile(face_up=state.stock + rest[0].cards), *rest[1:]]
    state = attrs.evolve(state, tableau=[*state.tableau[:2], *without_stock], stock=())
    assert shift in set(yr.legal_moves(state)) - set(yr.distinct_moves(state))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: yr.YUKON.replace(cells=9), "0 to 8 cells"),
        (lambda: yr.YUKON.replace(stock=Stock.to_piles()), "leaves none for the stock"),
        (lambda: yr.Variant(name="a", layout=yr.SCORPION.layout), "no stock for the rest"),
        (lambda: yr.SCORPION.replace(stock=None), "49 cards.*no stock for the rest"),
        (lambda: yr.CANBERRA.replace(stock=Stock.to_piles()), "needs Stock.to_waste"),
        (lambda: yr.PANOPTICON.replace(cells=3), "deals to C4, but cells=3"),
        (lambda: Stock.to_waste(draw=0), "not 0"),
        (lambda: Stock.to_waste(passes=10**5000), "1 to 100 passes"),
        (lambda: Layout.from_order("1 2 F1"), "'F1' is no place"),
        (lambda: Layout.from_order("1 2 <R>"), "'<R>' is no place"),
        (lambda: Layout.from_order("1 <1> 1 2"), "face-down card on a face-up one"),
        (lambda: Layout.from_order("1 2 C1 C1"), "twice to C1"),
        (lambda: Layout.from_order("1 " * 10**6), "at most"),
        (lambda: Layout.from_counts([0, 0], [1, 1], reserve=-1), "reserve must be"),
    ],
)
def test_a_mix_that_makes_no_sense_is_refused(make, cause):
    with pytest.raises(yr.InvalidVariantError, match=cause):
        make()


def test_a_layout_that_deals_every_card_drops_the_stock():
    assert yr.CANBERRA.replace(layout=yr.YUKON.layout).stock is None


def test_a_position_names_the_places_that_its_variant_lacks():
    with pytest.raises(yr.InvalidPositionError, match=r"0 cells, not 1.*no waste.*not 2.*AS 2S"):
        attrs.evolve(deal(yr.YUKON, 1), cells=cards("AS"), waste=cards("2S"), pass_number=2)
