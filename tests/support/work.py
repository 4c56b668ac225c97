"""Counting what the solver does, without trusting its budget."""

import contextlib
from unittest import mock

from yukonrules import legal_moves
from yukonrules.solver import _scouts, _strategy, solve


@contextlib.contextmanager
def watched_searches():
    """Yield a list that gains every search which the solver starts."""
    searches = []

    def watch(module, name):
        make = getattr(module, name)

        def make_and_keep(*arguments):
            searches.append(make(*arguments))
            return searches[-1]

        return mock.patch.object(module, name, make_and_keep)

    with (
        watch(_strategy, "Search"),
        watch(_strategy, "ConflictLearner"),
        watch(_scouts, "Beam"),
        watch(_scouts, "Dive"),
    ):
        yield searches


def solve_within(state, max_nodes):
    """Solve, and check the searches' own counts against the limit and the reported nodes."""
    with watched_searches() as searches:
        solution = solve(state, seconds=None, max_nodes=max_nodes)
    work = sum(search.nodes for search in searches)
    assert solution.nodes == min(work, max_nodes)
    assert work <= max_nodes + _heaviest_position(state)
    return solution


def _heaviest_position(state):
    """The last position is begun within the limit, and may count as several nodes."""
    variant = state.variant
    passes = (variant.stock and variant.stock.passes) or 1
    return 5 + variant.decks**2 + passes * variant.decks // 4 + len(legal_moves(state)) // 32
