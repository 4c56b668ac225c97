"""Finding the move that lost a game."""

import math
import random
from collections.abc import Sequence

import attrs

from yukonrules import GameState, Move, apply, distinct_moves, is_legal, observe, sample_state
from yukonrules._game.assists import safe_moves
from yukonrules._game.game import Game
from yukonrules._model.arguments import expect
from yukonrules.solver._budget import Budget
from yukonrules.solver._solve import Verdict, decide, solve

_SAMPLES = 40
_MOST_RIVALS = 12
_NODES_A_SAMPLE = 1_500  # For each deck.
_NEARLY_ALWAYS = 0.9


@attrs.frozen(kw_only=True)
class Review:
    """What :func:`review` found out about a game.

    Attributes:
        verdict: Whether the game can still be won.
        turning_point: The index in ``game.moves`` of the move that lost the game. It is ``None`` if
            the verdict is not ``UNWINNABLE``, if the deal could never be won, or if the time ran
            out.
        better: A move that would have kept the game winnable, in place of the losing move.
        was_luck: Whether the losing move was bad luck. That is so if, from what the player could
            see, no other move was clearly safer. It is ``False`` if the time ran out before that
            was known.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> result = solver.review(yr.Game.new(yr.RUSSIAN, 1))
        >>> result.verdict.name, result.turning_point
        ('UNWINNABLE', None)
    """

    verdict: Verdict
    turning_point: int | None = None
    better: Move | None = None
    was_luck: bool = False


def review(game: Game, *, seconds: float | None = 10.0) -> Review:
    """Find the move that lost a game, to answer the player's "Where did I go wrong?"

    To tell bad luck from a mistake, it deals the cards that the player had not seen in 40 other
    ways. It then compares how often the losing move keeps the game winnable with how often the
    other moves do.

    Args:
        game: The game, with its history.
        seconds: The time limit, or ``None`` for no limit.

    Returns:
        Whether the game can still be won. If it cannot, the result also has the move that lost it
        and a better one, unless the deal could never be won or the time ran out.

    Raises:
        yukonrules.YukonError: If ``seconds`` is negative.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import solver
        >>> game = yr.Game.new(yr.YUKON_KINGS, 12)
        >>> solver.review(game.play(solver.solve(game.state).moves[0])).verdict
        <Verdict.WINNABLE: 'winnable'>
    """
    clock = Budget(seconds, None)
    states = expect(game, Game, "game").states
    verdict = _verdict(states[-1], clock.share(0.6))
    if verdict is not Verdict.UNWINNABLE or (found := _last_win(states, clock)) is None:
        return Review(verdict=verdict)
    index, better = found
    was_luck = _was_luck(states[index], game.moves[index], clock)
    return Review(verdict=verdict, turning_point=index, better=better, was_luck=was_luck)


def _verdict(state: GameState, seconds: float, nodes: int | None = None) -> Verdict:
    return decide(state, Budget(seconds, nodes))[0]


def _last_win(states: Sequence[GameState], clock: Budget) -> tuple[int, Move] | None:
    """Bisect, since a lost game stays lost. A position that stays undecided is stepped around."""
    won, lost, better = -1, len(states) - 1, None
    undecided: set[int] = set()
    while lost - won > 1 and clock.share(1) > 0.001:
        unknown = [index for index in range(won + 1, lost) if index not in undecided]
        index = unknown[len(unknown) // 2] if unknown else lost - 1
        solution = solve(states[index], seconds=clock.share(0.25 if unknown else 1))
        if solution.verdict is Verdict.WINNABLE:
            won, better = index, solution.moves[0]
        elif solution.verdict is Verdict.UNWINNABLE:
            lost = index
        else:
            undecided.add(index)
    return (won, better) if better is not None and lost - won == 1 else None


def _was_luck(state: GameState, played: Move, clock: Budget) -> bool:
    view, rng, nodes = observe(state), random.Random(0), _NODES_A_SAMPLE * state.variant.decks
    if len(set(view.unseen)) <= 1:
        return False
    # A move that risks nothing only puts the choice off, so it is no rival.
    rivals = [
        move
        for move in distinct_moves(view)
        if move != played
        and move not in safe_moves(view)
        and not is_legal(apply(state, move), Move(move.target, move.source, move.count))
    ][:_MOST_RIVALS]

    def loses(sample: GameState, move: Move) -> bool:
        return _verdict(apply(sample, move), clock.share(1), nodes) is Verdict.UNWINNABLE

    outcomes = []
    for sample in (sample_state(view, rng) for _ in range(_SAMPLES)):
        if _verdict(sample, clock.share(1), nodes) is Verdict.WINNABLE:
            outcomes.append([loses(sample, move) for move in (played, *rivals)])
    if not clock.share(1):  # Without the evidence, it is not called luck.
        return False
    if len(outcomes) >= 5 and sum(o[0] for o in outcomes) >= _NEARLY_ALWAYS * len(outcomes):
        return False
    for rival in range(1, len(rivals) + 1):
        saves = sum(outcome[0] and not outcome[rival] for outcome in outcomes)
        spoils = sum(outcome[rival] and not outcome[0] for outcome in outcomes)
        if saves - spoils > 2 * math.sqrt(saves + spoils):  # Two standard deviations.
            return False
    return True
