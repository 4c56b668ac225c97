"""Solving one position."""

import enum
from collections.abc import Iterable, Iterator

import attrs

from yukonrules._model.arguments import expect, expect_all
from yukonrules._model.moves import Move
from yukonrules._model.positions import GameState
from yukonrules._model.variant import Variant
from yukonrules._rules.dealing import NUMBER_LIMIT, deal, deal_number
from yukonrules._rules.moving import is_won
from yukonrules.solver._budget import Budget, BudgetSpentError
from yukonrules.solver._kernel.rules import rules_of
from yukonrules.solver._lines import winning_moves
from yukonrules.solver._strategy import Strategy

_NODES_A_DECK = 10_000


class Verdict(enum.Enum):
    """What the solver found out.

    >>> solve(deal(YUKON_KINGS, 12), max_nodes=1).verdict
    <Verdict.UNKNOWN: 'unknown'>
    """

    WINNABLE = "winnable"
    """It found a win."""
    UNWINNABLE = "unwinnable"
    """It proved that there is none."""
    UNKNOWN = "unknown"
    """It ran out of time or nodes."""


def _as_moves(moves: Iterable[Move]) -> tuple[Move, ...]:
    return expect_all(moves, Move, "moves")


@attrs.frozen
class Solution:
    """What :func:`solve` returns.

    >>> solution = solve(deal(YUKON_KINGS, 12))
    >>> solution.verdict.name, len(solution.moves) >= 52
    ('WINNABLE', True)
    """

    verdict: Verdict
    """Whether the position can be won."""
    moves: tuple[Move, ...] = attrs.field(converter=_as_moves)
    """Moves that win, if it can; otherwise none. They are not always the fewest."""
    nodes: int
    """How many positions were tried."""


def solve(
    state: GameState, *, seconds: float | None = 10.0, max_nodes: int | None = None
) -> Solution:
    """Find out whether a position can be won by a player who sees the face-down cards.

    The search stops at whichever limit comes first, and ``None`` lifts a limit. Unless the time
    runs out, the result is the same on every machine and in both builds.

    >>> state = deal(YUKON_KINGS, 12)
    >>> for move in solve(state).moves:
    ...     state = apply(state, move)
    >>> status(state)
    <Status.WON: 'won'>

    :raises yukonrules.YukonError: if a limit is negative.
    """
    budget = Budget(seconds, max_nodes)
    if is_won(expect(state, GameState, "state")):
        return Solution(Verdict.WINNABLE, (), 0)
    rules = rules_of(state.variant)
    try:
        line = Strategy(state, rules, budget).decide()
    except BudgetSpentError:
        return Solution(Verdict.UNKNOWN, (), budget.nodes)
    if line is None:
        return Solution(Verdict.UNWINNABLE, (), budget.nodes)
    moves = winning_moves(state, rules, line, budget.has_time)
    return Solution(Verdict.WINNABLE, moves, budget.nodes)


def winnable_deals(variant: Variant, start: int = 1) -> Iterator[int]:
    """Yield the numbers of winnable deals, from ``start`` upward.

    Each deal gets a fixed number of nodes, so every machine yields the same numbers. A deal that is
    still undecided is skipped. If a variant can never be won, the search for a deal does not end.

    >>> next(winnable_deals(YUKON_KINGS, start=12))
    12

    :raises yukonrules.YukonError: if ``start`` is not a deal number.
    """
    max_nodes = _NODES_A_DECK * expect(variant, Variant, "variant").decks
    return (
        number
        for number in range(deal_number(start), NUMBER_LIMIT)
        if solve(deal(variant, number), seconds=None, max_nodes=max_nodes).verdict
        is Verdict.WINNABLE
    )
