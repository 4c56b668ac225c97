"""Solving one position."""

import enum
import functools

import attrs

from yukonrules import GameState, Move, apply
from yukonrules._core.solver.shortening import Shortener
from yukonrules._model.arguments import expect
from yukonrules._model.boards import as_line, board_of, moves_of
from yukonrules._rules import is_won
from yukonrules.solver._budget import Budget, BudgetSpentError
from yukonrules.solver._strategy import Strategy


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


@attrs.frozen
class Solution:
    """What :func:`solve` returns.

    >>> solution = solve(deal(YUKON_KINGS, 12))
    >>> solution.verdict.name, len(solution.moves) >= 52
    ('WINNABLE', True)
    """

    verdict: Verdict
    """Whether the position can be won."""
    moves: tuple[Move, ...] = attrs.field(converter=as_line)
    """Moves that win, if it can; otherwise none. They are not always the fewest."""
    nodes: int
    """The work done, in positions tried. One with very many moves counts as several."""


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
    verdict, line = decide(expect(state, GameState, "state"), budget)
    with board_of(state, peek=True) as board:
        if line:
            shortener = Shortener(board, line)
            while budget.has_time() and shortener.advance():
                pass
            line = shortener.line()
        moves = moves_of(board, line)
    if verdict is Verdict.WINNABLE and not is_won(functools.reduce(apply, moves, state)):
        raise RuntimeError("the solver's line does not win: please report this position")
    return Solution(verdict, moves, budget.nodes)


def decide(state: GameState, budget: Budget) -> tuple[Verdict, list[int]]:
    """Return the verdict, and the win as it was found."""
    try:
        with board_of(state, peek=True) as board:
            line = [] if board.is_won() else Strategy(board, state.variant, budget).decide()
    except BudgetSpentError:
        return Verdict.UNKNOWN, []
    return (Verdict.UNWINNABLE, []) if line is None else (Verdict.WINNABLE, line)
