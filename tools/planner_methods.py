"""The two ways in which ``train_planner.py`` learns a row of weights."""

import statistics

import numpy as np
import spsa
from rows import random_deal
from tune_solver import FIRST_WEIGHTS as SOLVER_WEIGHTS

from yukonrules._core.inline.codes import ABSENT, ENDLESS, EXHAUSTED, FOUND
from yukonrules._core.inline.packed import DEALS
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.dealing import masked, unseen_cards
from yukonrules._core.search.evaluation import FEATURES
from yukonrules._core.search.planner import Planner
from yukonrules._core.search.progress import share_done
from yukonrules._core.solver.best_first import Search
from yukonrules._core.solver.dives import Dive
from yukonrules._model.boards import board_of
from yukonrules._model.variant import tables_of

# While cards are unseen, the evaluation is fitted to the chance of a win. The planner plays some
# games, the weights are fitted to those by TD(lambda), and it plays again with the new ones.

# What the first games are played with. A share of it is added to every fit, because the chance of a
# win says little about which moves make progress, above all in a long game that is mostly won.
FIRST_WEIGHTS = {
    "card": 16, "parked": 120, "outside": 120, "undealt": 120, "hidden": 280, "deep": 40,
    "occupied": 16, "misfit": 40, "inverted": 8, "blocking": 16,
}  # fmt: skip
SHARE_A_DECK = 0.4
PRICES = {"move": 2, "blind_move": 10, "blind_shuttle": 40}
GAMES = 200, 400, 600, 1000, 1400  # In each round, with one deck.
NODES, MOST_NODES, ENDGAME_NODES = 60, 200, 400
LAMBDA, RIDGE, SCALE = 0.7, 20, 1000


def learn_for_unseen_cards(variants, rng):
    tables = tables_of(variants[0])
    weights = dict.fromkeys(FEATURES, 0) | FIRST_WEIGHTS | PRICES | {"deal": deal_price(tables, 0)}
    games, share = [], SHARE_A_DECK * tables.decks
    for count in GAMES:
        played = [play(random_deal(variants, rng), weights) for _ in range(count // tables.decks)]
        games = games[len(games) // 3 :] + [game for game in played if game[0]]
        *fitted, dealing = SCALE * fit(games)
        for name, weight in zip(FEATURES, fitted, strict=True):
            weights[name] = round(weight + share * FIRST_WEIGHTS.get(name, 0))
        weights["deal"] = deal_price(tables, round(dealing))
    return weights, f"{statistics.mean(won for _, won in played):.1%} won in the last round"


def deal_price(tables, fitted):
    """Two cases are plain, and the fit cannot see them, since it only compares different games."""
    if tables.stock != ABSENT and not tables.draw:
        return 3 * SCALE  # The deal buries every pile, so it waits until nothing else shows a card.
    if tables.draw and tables.passes == ENDLESS:
        return -30 * SCALE  # Looking through the whole stock first costs nothing.
    return fitted


def play(state, weights):
    """Return the features of each outlook that was chosen, and whether the game was won."""
    table, view, chosen = Board(state._tables), Board(state._tables), []
    table.load(state._row)
    while len(unseen := unseen_cards(table.freeze())) > 1:
        view.load(masked(table.freeze()))
        planner = Planner(view, unseen, weights)
        if not (plans := planner.plans(NODES, MOST_NODES, 1)):
            return chosen, False
        *moves, last = plans[0].outlook
        for move in moves:
            view.play(move)
        deals = bool(last & DEALS) and view.deals_unseen_cards()
        if not deals:
            view.play(last)
        for move in plans[0].line:
            table.play(move)
        if unseen_cards(table.freeze()) != unseen:
            chosen.append([*planner.evaluation.features(), deals])
    return chosen, counts_as_won(table)


def counts_as_won(table):
    """With all cards known, a game counts as won unless a short search proves it lost.

    After a waste of several decks no short search could, so there a dive has to win it.
    """
    if table.tables.draw and table.tables.decks > 1:
        dive = Dive(table, FIRST_DIVE_WEIGHTS | DIVE_PRICES, DIVE_NODES)
        return dive.run(ALL_DIVE_NODES) == FOUND
    return Search(table, SOLVER_WEIGHTS, 1, b"", 2**28).run(ENDGAME_NODES) != EXHAUSTED


def fit(games):
    """Logistic regression by Newton's method. Its first steps aim at the games' results alone."""
    features = np.vstack([outlooks for outlooks, _ in games]).astype(float)
    spreads = features.std(0) + 0.2
    inputs = np.c_[(features - features.mean(0)) / spreads, np.ones(len(features))]
    lengths, results = [len(outlooks) for outlooks, _ in games], [float(won) for _, won in games]
    targets, ends = np.repeat(results, lengths), np.cumsum(lengths) - 1
    weights = np.zeros(inputs.shape[1])
    for step in range(10):
        chances = 1 / (1 + np.exp(inputs @ weights))
        for _ in range(12 if step >= 4 else 0):  # Each pass looks one outlook further ahead.
            targets[:-1] = (1 - LAMBDA) * chances[1:] + LAMBDA * targets[1:]
            targets[ends] = results
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (chances - targets) - RIDGE * weights)
    return weights[:-1] / spreads


# With every card known, a hard game is at first never won, so there is no chance to fit. Instead
# the weights are tuned by how far a dive gets. Like the solver's, it takes no card back.

FIRST_DIVE_WEIGHTS = {
    "move": 40, "card": 60, "parked": 500, "outside": 1500, "undealt": 400, "hidden": 1100,
    "deep": 80, "occupied": 120, "crowded": 160, "misfit": 240, "inverted": 30, "blocking": 100,
    "outside_blocking": 40, "outside_knot": 40, "low_top": 40, "knot": 120, "stranded": 120,
    "scarce": 40, "ready": -20, "homeless": 40, "deadlock": 8000, "delay": 3, "misfit_delay": 8,
    "rounds": 20,
}  # fmt: skip
DIVE_PRICES = {"blind_move": 0, "blind_shuttle": 0, "deal": 0}
DIVE_NODES, ALL_DIVE_NODES, RATE = 40, 5_000_000, 0.15


def learn_for_known_cards(variants, rng):
    variants = [variant.replace(foundation_to_tableau=False) for variant in variants]

    def try_both(*both):
        with board_of(random_deal(variants, rng), peek=True) as board:
            dives = [Dive(board, weights | DIVE_PRICES, DIVE_NODES) for weights in both]
        return *map(score, dives), sum(dive.nodes for dive in dives) + DIVE_NODES

    return spsa.tune(FIRST_DIVE_WEIGHTS, try_both, ALL_DIVE_NODES, RATE, rng)


def score(dive):
    dive.run(ALL_DIVE_NODES)
    return share_done(dive.board) ** 4
