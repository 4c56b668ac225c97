"""The two ways in which ``train_planner.py`` learns a row of weights."""

import statistics

import numpy as np
import spsa
from rows import random_deal
from tune_solver import FIRST_WEIGHTS as SOLVER_WEIGHTS

from yukonrules._core.inline.codes import ABSENT, ENDLESS, EXHAUSTED
from yukonrules._core.inline.packed import DEALS
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.dealing import masked, unseen_cards
from yukonrules._core.search.evaluation import FEATURES
from yukonrules._core.search.planner import Planner
from yukonrules._core.search.progress import share_done
from yukonrules._core.solver.best_first import Search
from yukonrules._core.solver.dead_ends import DeadEnds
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
    """Return the features of each outlook that was chosen, and whether the game was won.

    Once all cards are known, it counts as won unless a short search proves it lost.
    """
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
    return chosen, Search(table, SOLVER_WEIGHTS, 1, b"", 2**28).run(ENDGAME_NODES) != EXHAUSTED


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
# the weights are tuned by how far a dive gets. Where there is a waste, the solver's beam has to
# compare positions of different lines, so the chance of a win is then fitted to such dives.

FIRST_DIVE_WEIGHTS = {
    "move": 40, "card": 60, "parked": 500, "outside": 1500, "undealt": 400, "hidden": 1100,
    "deep": 80, "occupied": 120, "crowded": 160, "misfit": 240, "inverted": 30, "blocking": 100,
    "outside_blocking": 40, "outside_knot": 40, "low_top": 40, "knot": 120, "stranded": 120,
    "scarce": 40, "ready": -20, "homeless": 40, "deadlock": 8000, "delay": 3, "misfit_delay": 8,
    "rounds": 20,
}  # fmt: skip
DIVE_PRICES = {"blind_move": 0, "blind_shuttle": 0, "deal": 0}
DIVE_NODES, ALL_DIVE_NODES, RATE = 40, 5_000_000, 0.15
DIVES, DIVES_SHARE = 1000, 0.1


def learn_for_known_cards(variants, rng):
    def try_both(*both):
        with board_of(random_deal(variants, rng), peek=True) as board:
            dives = [Dive(board, weights | DIVE_PRICES, DIVE_NODES) for weights in both]
        return *map(score, dives), sum(dive.nodes for dive in dives) + DIVE_NODES

    tuned, report = spsa.tune(FIRST_DIVE_WEIGHTS, try_both, ALL_DIVE_NODES, RATE, rng)
    if not tables_of(variants[0]).draw:
        return tuned, report
    weights = dict.fromkeys(FEATURES, 0) | tuned | DIVE_PRICES
    games = [dive(random_deal(variants, rng), weights) for _ in range(DIVES)]
    fitted = zip(FEATURES, SCALE * fit([game for game in games if game[0]]), strict=True)
    weights = {name: round(weight + DIVES_SHARE * weights[name]) for name, weight in fitted}
    return weights | {"move": PRICES["move"]}, report


def dive(state, weights):
    """Play as the solver's dives do, and return the same as ``play``."""
    board, chosen = Board(state._tables), []
    board.load(state._row)
    planner, dead_ends = Planner(board, b"", weights), DeadEnds(board)
    while not dead_ends.is_dead_end() and (plans := planner.plans(DIVE_NODES, 4 * DIVE_NODES, 1)):
        outlook, halfway = plans[0].outlook, max(len(plans[0].line), len(plans[0].outlook) // 2)
        for played, move in enumerate(outlook, start=1):
            board.play(move)
            if played == halfway:
                reached = board.freeze()
        if board.is_won():
            return chosen, True
        chosen.append(planner.evaluation.features())
        board.load(reached)
    return chosen, False


def score(dive):
    dive.run(ALL_DIVE_NODES)
    return share_done(dive.board) ** 4
