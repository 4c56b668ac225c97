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
from yukonrules.solver._strategy import find_win


class Verdict(enum.Enum):
    """Whether a position can be won, as far as the solver found out.

    Attributes:
        WINNABLE: The solver found a win.
        UNWINNABLE: The solver proved that there is no win.
        UNKNOWN: The solver reached its limit before it could decide.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> solver.solve(yr.deal(yr.YUKON_KINGS, 12), max_nodes=1).verdict
        <Verdict.UNKNOWN: 'unknown'>
    """

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@attrs.frozen
class Solution:
    """The result of :func:`solve`.

    Attributes:
        verdict: Whether the position can be won.
        moves: Moves that win, if there are any. They are not always the fewest that do.
        nodes: How much work was done. A node is one position that was tried, except that a position
            with very many moves counts as several.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> solution = solver.solve(yr.deal(yr.YUKON_KINGS, 12))
        >>> solution.verdict.name, len(solution.moves) >= 52
        ('WINNABLE', True)
    """

    verdict: Verdict
    moves: tuple[Move, ...] = attrs.field(converter=as_line)
    nodes: int


def solve(
    state: GameState, *, seconds: float | None = 10.0, max_nodes: int | None = None
) -> Solution:
    """Find out whether a position can be won by a player who knows the face-down cards.

    The search stops at whichever limit it reaches first. Unless the time runs out, the result is
    the same on every machine, whether the engine is compiled or not.

    Args:
        state: The position to solve.
        seconds: The time limit, or ``None`` for no limit.
        max_nodes: The most positions to try, or ``None`` for no limit.

    Returns:
        The verdict, with the winning moves if it found a win.

    Raises:
        yukonrules.YukonError: If a limit is negative.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> state = yr.deal(yr.YUKON_KINGS, 12)
        >>> for move in solver.solve(state).moves:
        ...     state = yr.apply(state, move)
        ...
        >>> yr.status(state)
        <Status.WON: 'won'>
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
            line = [] if board.is_won() else find_win(board, state.variant, budget)
    except BudgetSpentError:
        return Verdict.UNKNOWN, []
    return (Verdict.UNWINNABLE, []) if line is None else (Verdict.WINNABLE, line)
