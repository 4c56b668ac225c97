"""Which deals can be won, and how hard they are to win without seeing the face-down cards."""

import datetime
import enum
import functools
from collections.abc import Iterator

from yukonrules import GameState, Variant, deal
from yukonrules._core.search.playouts import Playouts
from yukonrules._model.arguments import expect
from yukonrules._model.boards import board_of
from yukonrules._rules import NUMBER_LIMIT, deal_number
from yukonrules.solver._budget import Budget
from yukonrules.solver._solve import Verdict, decide

_NODES_A_DECK = 10_000
_GAMES = 48
# A variant's yardstick is made of the first winnable deals among these, as far as its nodes go.
_YARDSTICK_NUMBERS = range(10**30, 10**30 + 2_000)
_YARDSTICK_DEALS = 36
_YARDSTICK_NODES_A_DECK = 100_000
# A day's deal numbers are its date, as in 20270101, and five more digits.
_NUMBERS_A_DAY, _NODES_A_DAY = 100_000, 320_000
_NODES_TO_DEAL, _NODES_TO_GRADE = 20, 300  # As long as these take, besides the search.

_Ease = tuple[int, int, int]


class Difficulty(enum.Enum):
    """How hard a winnable deal is, compared with other deals of its variant.

    Each grade holds about a third of the winnable deals. Where the bots that :func:`difficulty`
    uses win nearly every game, the easier deals are those that take them fewer moves. In a variant
    that is hardly ever won, such as Russian Spider, every winnable deal is ``MEDIUM``.

    Attributes:
        EASY: Simple bots win this deal more often than they win most deals of the variant.
        MEDIUM: The deal is neither easy nor hard.
        HARD: Simple bots win this deal less often than they win most deals of the variant, or they
            make less progress in it.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> solver.difficulty(yr.deal(yr.YUKON_KINGS, 12)) in list(solver.Difficulty)
        True
    """

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def difficulty(state: GameState) -> Difficulty | None:
    """Grade how hard a position is to win.

    Simple bots that cannot see the face-down cards play the position 48 times. How often they win
    and how far they get is compared with their results on a sample of the variant's winnable deals.
    If the bots do equally well in two deals, the one that takes them fewer moves counts as the
    easier. The first call for a variant has to make that sample, so it takes longer. No clock is
    used, so every machine gives the same grade.

    Args:
        state: The position to grade, which is usually a new deal.

    Returns:
        The grade, or ``None`` if the solver did not find a win.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> solver.difficulty(yr.deal(yr.RUSSIAN, 1)) is None
        True
    """
    if not _is_winnable(expect(state, GameState, "state"), _NODES_A_DECK)[0]:
        return None
    return _grade(state)


def winnable_deals(
    variant: Variant, start: int = 1, *, difficulty: Difficulty | None = None
) -> Iterator[int]:
    """Yield the numbers of deals that can be won, in rising order.

    The solver does a fixed amount of work on each deal, and skips a deal that it cannot decide. So
    every machine yields the same numbers. If a variant can never be won, the search for the next
    deal does not end. A variant that is hardly ever won, such as Russian Spider, has no easy or
    hard deals, and asking for those gives an empty iterator.

    Args:
        variant: The rules of the game.
        start: The first deal number to try.
        difficulty: The grade that the deals must have. By default any will do.

    Yields:
        Deal numbers.

    Raises:
        yukonrules.YukonError: If ``start`` is not a deal number.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> next(solver.winnable_deals(yr.YUKON_KINGS, start=12))
        12
    """
    _check(variant, difficulty)
    return _winnable_deals(variant, range(deal_number(start), NUMBER_LIMIT), difficulty)


def daily_deal(
    variant: Variant, day: datetime.date, *, difficulty: Difficulty | None = None
) -> int | None:
    """Choose a winnable deal for a day, which is the same for every player.

    No two days share a deal. The search does a fixed amount of work, so every machine with the same
    release finds the same deal. In the compiled build that takes about two seconds at most. The
    first call with a ``difficulty`` may take twice as long.

    Args:
        variant: The rules of the game.
        day: The date.
        difficulty: The grade that the deal must have. By default any will do.

    Returns:
        A deal number, or ``None`` if no winnable deal was found.

    Example:
        >>> import datetime
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> solver.daily_deal(yr.YUKON_KINGS, datetime.date(2027, 1, 1)) // 100_000
        20270101
    """
    _check(variant, difficulty)
    expect(day, datetime.date, "day")
    first = (10_000 * day.year + 100 * day.month + day.day) * _NUMBERS_A_DAY
    nodes_left = 2 * _NODES_A_DAY // (variant.decks + 1)  # With more decks a node takes longer.
    for number in range(first, first + _NUMBERS_A_DAY):
        is_winnable, nodes = _is_winnable(state := deal(variant, number), _NODES_A_DECK // 4)
        if is_winnable and (difficulty is None or _grade(state) is difficulty):
            return number
        nodes_left -= nodes + _NODES_TO_DEAL + is_winnable * _NODES_TO_GRADE * variant.decks
        if nodes_left <= 0:
            break
    return None


def _check(variant: Variant, difficulty: Difficulty | None) -> None:
    expect(variant, Variant, "variant")
    if difficulty is not None:
        expect(difficulty, Difficulty, "difficulty")


def _winnable_deals(
    variant: Variant, numbers: range, difficulty: Difficulty | None
) -> Iterator[int]:
    if difficulty in (Difficulty.EASY, Difficulty.HARD) and not _yardstick(variant):
        return  # With nothing to compare them with, all deals are graded as medium.
    for number in numbers:
        is_winnable, _ = _is_winnable(state := deal(variant, number), _NODES_A_DECK)
        if is_winnable and (difficulty is None or _grade(state) is difficulty):
            yield number


def _is_winnable(state: GameState, nodes_a_deck: int) -> tuple[bool, int]:
    """Return whether a win was found, and the nodes that were spent."""
    budget = Budget(None, nodes_a_deck * state.variant.decks)
    return decide(state, budget)[0] is Verdict.WINNABLE, budget.nodes


def _grade(state: GameState) -> Difficulty:
    ease, yardstick = _ease(state), _yardstick(state.variant)
    harder = sum(other < ease for other in yardstick) + yardstick.count(ease) / 2
    third = 3 * (harder + 0.5) // (len(yardstick) + 1)
    return (Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY)[int(third)]


def _ease(state: GameState) -> _Ease:
    playouts = Playouts(board_of(state, peek=True), b"", 1)
    playouts.play(_GAMES)
    # Of games that are won equally often, the shorter is the easier.
    return playouts.wins, 0 if playouts.wins == _GAMES else playouts.gains, -playouts.moves


@functools.lru_cache(maxsize=64)
def _yardstick(variant: Variant) -> list[_Ease]:
    eases, nodes_left = [], _YARDSTICK_NODES_A_DECK * variant.decks
    for number in _YARDSTICK_NUMBERS:
        is_winnable, nodes = _is_winnable(state := deal(variant, number), _NODES_A_DECK // 4)
        nodes_left -= nodes
        if is_winnable:
            eases.append(_ease(state))
        if len(eases) == _YARDSTICK_DEALS or nodes_left <= 0:
            break
    return eases
