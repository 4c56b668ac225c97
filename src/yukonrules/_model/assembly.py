"""Putting a position together from its parts, and what can be wrong with them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from yukonrules._core.inline import codes
from yukonrules._core.rules.board import row_of
from yukonrules._model.arguments import shown
from yukonrules._model.cards import SUITS, spell
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.piles import make_foundation
from yukonrules._model.variant import Variant, tables_of


class Parts(NamedTuple):
    """A position that has yet to be checked, in the core's bytes."""

    tableau: Sequence[bytes]
    foundations: Sequence[bytes]
    cells: Sequence[bytes]
    reserve: bytes
    stock: bytes
    waste: bytes
    pass_number: int


def assemble(variant: Variant, parts: Parts, unseen: bytes) -> bytes:
    """Return the core's row, or raise one error that names every fault."""
    tables = tables_of(variant)
    tableau, foundations, cells, reserve, stock, waste, pass_number = parts
    cards = b"".join([*tableau, *foundations, *cells, reserve, stock, waste])
    cards = cards.translate(codes.TURNED_UP)
    faults = [*_shape_faults(variant, parts), *_stock_faults(variant, parts)]
    faults += card_faults(variant, cards.replace(bytes([codes.UNKNOWN]), b"") + unseen)
    if cards.count(codes.UNKNOWN) != len(unseen):
        faults.append(
            f"there are {cards.count(codes.UNKNOWN)} places for {len(unseen)} unseen cards"
        )
    if faults:
        raise InvalidPositionError("; ".join(faults))

    piles = [*tableau, *cells]
    piles += [reserve] * (tables.reserve != codes.ABSENT) + [waste] * (tables.waste != codes.ABSENT)
    piles += [*foundations] + [stock] * (tables.stock != codes.ABSENT)
    if tables.passes == codes.ENDLESS:
        pass_number = min(pass_number, 2)
    return row_of(piles, pass_number - 1)


def missing_cards(variant: Variant, cards: bytes) -> bytes:
    return bytes(sorted((_full_set(variant) - Counter(cards)).elements()))


def card_faults(variant: Variant, cards: bytes) -> Iterator[str]:
    if sorted(cards) == sorted(tables_of(variant).deck * variant.decks):
        return
    if missing := missing_cards(variant, cards):
        yield f"missing cards: {spell(missing)}"
    if extra := Counter(cards) - _full_set(variant):
        yield f"extra cards: {spell(sorted(extra.elements()))}"


def _full_set(variant: Variant) -> Counter[int]:
    return Counter(tables_of(variant).deck * variant.decks)


def _shape_faults(variant: Variant, parts: Parts) -> Iterator[str]:
    tables, suits = tables_of(variant), variant.foundation_suits
    for name, given, wanted in (
        ("piles", len(parts.tableau), tables.piles),
        ("foundations", len(parts.foundations), len(suits)),
        ("cells", len(parts.cells), tables.cells),
    ):
        if given != wanted:
            yield f"{variant.name} has {wanted} {name}, not {given}"
    for name, cards, index in (
        ("reserve", parts.reserve, tables.reserve),
        ("stock", parts.stock, tables.stock),
        ("waste", parts.waste, tables.waste),
    ):
        if cards and index == codes.ABSENT:
            yield f"{variant.name} has no {name}"
    for number, pile in enumerate(parts.tableau, start=1):
        if pile and pile[-1] >= codes.DOWN:
            yield f"the top card of pile {number} must be face up"
    for index, pile in enumerate(parts.foundations[: len(suits)]):
        if pile and (fault := _foundation_fault(variant, index, pile)):
            yield f"foundation {index + 1} must hold {fault}"


def _foundation_fault(variant: Variant, index: int, pile: bytes) -> str:
    """Return what a foundation must hold, unless it does."""
    tables = tables_of(variant)
    if not tables.goes_home_by_suit:
        run = pile if tables.runs_go_up else pile[::-1]  # As it lay in its pile.
        fits = [tables.settles[onto] >> card & 1 for onto, card in pairwise([codes.FLOOR, *run])]
        is_whole = len(run) == codes.RANK_COUNT and all(fits)
        return "" if is_whole else f"a whole run from the Ace, or nothing, not {spell(pile)}"
    suit = SUITS[pile[0] % len(SUITS)]
    if tables.has_fixed_suits:
        suit = variant.foundation_suits[index]
    if pile != make_foundation(suit, len(pile))._cards:
        return f"{suit.name.lower()}, face up and in order from the Ace, not {spell(pile)}"
    return "a whole suit or nothing" * (tables.whole_suits and len(pile) < codes.RANK_COUNT)


def _stock_faults(variant: Variant, parts: Parts) -> Iterator[str]:
    passes = variant.stock.passes if variant.stock else 1
    if parts.pass_number < 1 or (passes is not None and parts.pass_number > passes):
        last = "up" if passes is None else f"to {passes}"
        yield f"the pass of {variant.name} runs from 1 {last}, not {shown(parts.pass_number)}"
    elif parts.pass_number > 1 and codes.DOWN + codes.UNKNOWN in parts.stock:
        yield "after the first pass every card of the stock has been seen"
