"""A variant inside a save. It is written whole, so a save never depends on the catalog."""

from yukonrules._core.inline.codes import MAX_CARDS, MAX_PILES
from yukonrules._model.arguments import quote
from yukonrules._model.build_rule import BuildRule, make_build_rule, takes_of
from yukonrules._model.cards import DECK, DECK_SIZE, Card, Rank, unpack
from yukonrules._model.errors import ParseError
from yukonrules._model.layout import Layout, make_layout, order_of
from yukonrules._model.moves import PLACES_BY_ID, find_place, id_of
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Goal, Variant
from yukonrules._saves.json_values import list_of, record, typed
from yukonrules._text.reading import as_text, damaged

_LONGEST_CARD = 100
_KEYS = (
    "name",
    "decks",
    "layout",
    "build",
    "empty_pile_ranks",
    "goal",
    "face_down",
    "foundation_to_tableau",
)
_KEYS_OF_VERSION = {1: _KEYS, 2: (*_KEYS, "cells", "stock")}


def fits_version_1(variant: Variant) -> bool:
    has_others = variant.cells or variant.stock or variant.layout.reserve
    return not has_others and variant.goal is not Goal.SUITS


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
        "face_down": variant.face_down,
        "foundation_to_tableau": variant.foundation_to_tableau,
        "cells": variant.cells,
        "stock": stock and {"draw": stock.draw, "passes": stock.passes},
    }
    return {key: fields[key] for key in _KEYS_OF_VERSION[version]}


def read_variant(value: object, version: int) -> Variant:
    fields = record(value, _KEYS_OF_VERSION[version], "variant")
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
        face_down=typed(fields["face_down"], bool, "variant.face_down"),
        foundation_to_tableau=typed(
            fields["foundation_to_tableau"], bool, "variant.foundation_to_tableau"
        ),
        cells=typed(fields.get("cells", 0), int, "variant.cells"),
        stock=_read_stock(fields.get("stock")),
    )


def _read_layout(value: object, version: int) -> Layout:
    fields = record(value, ("face_down", "order"), "variant.layout")
    face_down = list_of(fields["face_down"], int, "variant.layout.face_down", MAX_PILES)
    path = "variant.layout.order"
    if version == 1:
        words = [*map(str, list_of(fields["order"], int, path, MAX_CARDS))]
    else:
        words = list_of(fields["order"], str, path, MAX_CARDS)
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
            takes.append(
                [Card.parse(as_text(card, _LONGEST_CARD, "a card"))._code for card in cards]
            )
        except ParseError as error:
            raise damaged(f"{path}: {error}") from None
    return make_build_rule(takes)
