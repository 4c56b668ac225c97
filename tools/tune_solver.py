"""Tunes the solver's weights for each kind of game, and writes them.

    python tools/tune_solver.py

That makes the shipped ``solver/weights.bin`` again. Every kind starts from the same rough weights.
"""

import math

import spsa
from rows import learn_rows, random_deal

from yukonrules import Layout, Stock, Variant, get_variant
from yukonrules._core.inline.codes import RUNNING
from yukonrules._core.search.progress import share_done
from yukonrules._core.solver.best_first import Search
from yukonrules._model.boards import board_of
from yukonrules._model.variant import tables_of
from yukonrules.solver._weights import KINDS, NAMES, SOLVER_FILE, kind_of

KLONDIKES = {
    f"klondike-{draw}": Variant(
        name="klondike",
        layout=Layout.from_counts(range(7), [1] * 7),
        stock=Stock.to_waste(draw, None),
        foundation_to_tableau=True,
    )
    for draw in (1, 3)
}
GAMES = {
    "one deck": "yukon yukon geoffrey queensland moosehide yukon-no-foundations",
    "several decks": "double-yukon triple-yukon quadruple-yukon",
    "several decks in suit": "double-russian triple-russian",
    "building up": "alaska alaska roslin",
    "cells": "russian-cell ten-across ten-across yukon-cells panopticon",
    "waste": "canberra raw-prawn",
    "endless waste": "tasmanian-patience klondike-3 klondike-3 klondike-1",
    "long waste": "outback-patience",
    "open long waste": "bim-bom bim-bom sanibel",
    "reserve": "yukonic-plague",
    "long reserve": "hawaiian",
    "dealt": "chinese-discipline chinese-discipline chinese-solitaire lexington-harp",
    "dealt in suit": "rushdike russian-point",
    "dealt suits": "wasp kiev sevastopol dnieper double-scorpion",
    "suits": "double-russian-spider double-russian-spider triple-scorpion",
}
FIRST_WEIGHTS = {
    "card": 10, "hidden": 60, "misfit": 20, "inverted": 4, "blocking": 4, "occupied": 8,
    "parked": 60, "outside": 80, "undealt": 40, "leaving_delay": 1, "settling_delay": 2,
    "turning_delay": 6, "lookalike": 40, "depth": 0, "turn": 100, "tidy": 20, "home": 6,
    "opening": 12, "idle": 40, "parking": 30, "deal": 10, "noise": 4,
}  # fmt: skip
FINER = 4  # The tuned weights are so many times larger, so that small ones lose less to rounding.
NODES_A_DECK, ALL_NODES, RATE = 1200, 10_000_000, 0.015
MISS = 6  # What a search loses, in the logarithm of its nodes, if it ends having done nothing.


def learn_row(kind, rng):
    variants = [KLONDIKES.get(name) or get_variant(name) for name in GAMES[kind].split()]
    assert {kind_of(tables_of(variant)) for variant in variants} == {kind}

    def try_both(*both):
        with board_of(random_deal(variants, rng), peek=True) as board:
            searches = [Search(board, weights, 1, {}, 2**30) for weights in both]
        return *map(score, searches), sum(search.nodes for search in searches)

    first = {name: max(FINER * weight, 1) for name, weight in FIRST_WEIGHTS.items()}
    nodes = ALL_NODES * variants[0].decks ** 2  # A try takes about so many times as long.
    weights, report = spsa.tune(first, try_both, nodes, RATE, rng)
    return [weights[name] for name in NAMES], report


def score(search):
    is_undecided = search.run(NODES_A_DECK * search.board.tables.decks) == RUNNING
    return -math.log(search.nodes) - is_undecided * (1 + MISS * (1 - share_done(search.board)))


if __name__ == "__main__":
    learn_rows(SOLVER_FILE, KINDS, learn_row, __doc__)
