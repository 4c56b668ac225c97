"""The two ways in which ``train_planner.py`` learns a row of weights."""

import functools
import random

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
from yukonrules._weights.planner import NAMES, blended, share_unseen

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
FIRST_GAMES = 200  # Each later round has as many games as all before it.
TEST_SHARE = 8  # A last round, with so many times fewer games, only tests the weights.
NODES, MOST_NODES, ENDGAME_NODES = 100, 300, 100
LAMBDA, RIDGE, SLOPE_RIDGE, SCALE = 0.7, 20, 5, 1000
MOST_FOR_CURVATURE = 100_000  # Outlooks. Newton's method needs it only roughly.


def learn_for_unseen_cards(variants, all_games, rng):
    """Return the row, and a report of how many games were won after each round's fit."""
    tables = tables_of(variants[0])
    first = FIRST_WEIGHTS | PRICES | {"deal": deal_price(tables, 0)}
    row, games, count, report = 2 * [first.get(name, 0) for name in NAMES], [], 0, []
    while True:
        size = max(count, FIRST_GAMES) if count < all_games else all_games // TEST_SHARE
        played = play_round(variants, row, size, rng)
        report.append(f"after {count} games, won {sum(won for _, won in played)} of {size}")
        if count >= all_games:
            return row, "; ".join(report)
        games, count = games[len(games) // 2 :] + played, count + size
        both = np.split(SCALE * fit([game for game in games if len(game[0])]), 2)
        row = [*with_prices(tables, both[0]), *with_prices(tables, both[1])]


def better_of(variants, present, learned, games):
    """Return the row to keep, and a report. The learned one must lead by a standard deviation.

    A fit sees only the outlooks that were chosen, so it can take a symptom of a lost game for its
    cause. It then foretells the result well, and still plays worse.
    """
    old, new = [
        np.array([won for _, won in play_round(variants, row, games, random.Random(0))], int)
        for row in (present, learned)
    ]
    is_better = new.sum() - old.sum() > np.sqrt(np.sum(new != old))
    verdict = "replaced" if is_better else "kept"
    report = f"in the match it won {new.sum()} to {old.sum()}, so the present row is {verdict}"
    return list(learned if is_better else present), report


def with_prices(tables, fitted):
    *fitted, dealing, _ = fitted
    weights = PRICES | {"deal": deal_price(tables, round(dealing))}
    for name, weight in zip(FEATURES, fitted, strict=True):
        weights[name] = round(weight + SHARE_A_DECK * tables.decks * FIRST_WEIGHTS.get(name, 0))
    return [weights[name] for name in NAMES]


def deal_price(tables, fitted):
    """Two cases are plain, and the fit cannot see them, since it only compares different games."""
    if tables.stock != ABSENT and not tables.draw:
        return 3 * SCALE  # The deal buries every pile, so it waits until nothing else shows a card.
    if tables.draw and tables.passes == ENDLESS:
        return -30 * SCALE  # Looking through the whole stock first costs nothing.
    return fitted


def play_round(variants, row, games, rng):
    @functools.cache
    def planner_for(tables, unseen):
        weights = dict.fromkeys(FEATURES, 0) | blended(row, share_unseen(tables, unseen))
        return Planner(Board(tables), bytes(unseen), weights)

    return [play(random_deal(variants, rng), planner_for) for _ in range(games)]


def play(state, planner_for):
    """Return a row for each outlook that was chosen, and whether the game was won.

    A row has the features, whether the plan deals, 1 for the intercept, and the share still unseen.
    """
    table, chosen = Board(state._tables), []
    table.load(state._row)
    unseen = unseen_cards(state._row)
    while len(unseen) > 1:
        planner = planner_for(table.tables, len(unseen))
        view = planner.board
        view.load(masked(table.freeze()))
        planner.evaluation.set_unseen(unseen)
        if not (plans := planner.plans(NODES, MOST_NODES, 1)):
            return np.array(chosen, np.float16), False
        for move in plans[0].line:
            table.play(move)
        before, unseen = len(unseen), unseen_cards(table.freeze())
        if len(unseen) < before:
            *moves, last = plans[0].outlook
            for move in moves:
                view.play(move)
            deals = bool(last & DEALS) and view.deals_unseen_cards()
            if not deals:
                view.play(last)
            share = share_unseen(table.tables, before)
            chosen.append([*planner.evaluation.features(), deals, 1, share])
    return np.array(chosen, np.float16), counts_as_won(table)


def counts_as_won(table):
    """With all cards known, a game counts as won unless a short search proves it lost.

    After a waste of several decks no short search could, so there a dive has to win it.
    """
    if table.tables.draw and table.tables.decks > 1:
        dive = Dive(table, FIRST_DIVE_WEIGHTS | DIVE_PRICES, DIVE_NODES)
        return dive.run(ALL_DIVE_NODES) == FOUND
    return Search(table, SOLVER_WEIGHTS, 1, {}, 2**28).run(ENDGAME_NODES) != EXHAUSTED


def fit(games):
    """Logistic regression by Newton's method. Its first steps aim at the games' results alone.

    Return the weights for a fresh deal, and then those for the end.
    """
    rows = np.vstack([outlooks for outlooks, _ in games], dtype=np.float32)
    features, slopes = rows[:, :-1], 2 * rows[:, -1:] - 1
    spreads = features.std(0) + 0.2
    features[:, :-1] -= features[:, :-1].mean(0)
    features /= spreads
    # The weights halfway and their slopes, so that the ridge draws both ends to the same.
    inputs = np.hstack([features, slopes * features])
    ridge = RIDGE * np.repeat([1, SLOPE_RIDGE], len(spreads))
    lengths, results = [len(outlooks) for outlooks, _ in games], [float(won) for _, won in games]
    targets, ends = np.repeat(results, lengths), np.cumsum(lengths) - 1
    weights, stride = np.zeros(inputs.shape[1]), len(inputs) // MOST_FOR_CURVATURE + 1
    for step in range(10):
        with np.errstate(over="ignore"):  # The chance is then 0, as it should be.
            chances = 1 / (1 + np.exp(inputs @ weights.astype(np.float32)))
        for _ in range(12 if step >= 4 else 0):  # Each pass looks one outlook further ahead.
            targets[:-1] = (1 - LAMBDA) * chances[1:] + LAMBDA * targets[1:]
            targets[ends] = results
        some = inputs[::stride] * np.sqrt(chances * (1 - chances))[::stride, None]
        gradient = (chances - targets).astype(np.float32) @ inputs - ridge * weights
        weights += np.linalg.solve(stride * (some.T @ some + np.diag(ridge)), gradient)
    middle, slope = np.split(weights, 2)
    return np.r_[(middle + slope) / spreads, (middle - slope) / spreads]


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

    weights, report = spsa.tune(FIRST_DIVE_WEIGHTS, try_both, ALL_DIVE_NODES, RATE, rng)
    return 2 * [weights.get(name, 0) for name in NAMES], report


def score(dive):
    dive.run(ALL_DIVE_NODES)
    return share_done(dive.board) ** 4
