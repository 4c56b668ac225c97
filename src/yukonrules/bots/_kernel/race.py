"""Choosing an act: each is rehearsed on the same guesses, and those that fall behind drop out."""

from yukonrules._engine.codes import FLOOR
from yukonrules._engine.steps import Step
from yukonrules._search.dice import Dice
from yukonrules.bots._kernel.policy import Policy
from yukonrules.bots._kernel.rehearsal import Rehearsal

_DOUBT = 2.0  # In standard deviations.
_UNSEEN_SPLITS = 6  # So that two acts are not called equal before a rare difference can show.
_HEAT = 32  # Guesses between two looks at the standings.
_HEAD_START = 250  # The policy's favorite is given one win in so many guesses.


class Runner:
    def __init__(self, act: int, landing: int, line: list[Step]) -> None:
        self.act = act
        self.landing = landing  # If it matters which, else FLOOR.
        self.line = line
        self.heats: list[int] = []  # For each, the guesses that it won, as bits.
        self.wins = 0
        self.lag = 0.0  # The share of guesses by which it was behind when it dropped out.

    def share(self) -> float:
        return self.wins / (_HEAT * len(self.heats))


def race(game: Rehearsal, policy: Policy, runners: list[Runner], guesses: int) -> Runner:
    """Return the winner. ``runners`` must come in the policy's order, which settles near ties."""
    dice, left = Dice(len(game.unseen)), runners.copy()
    leader, run = left[0], 0
    while len(left) > 1 or not run:
        for runner in left:
            runner.heats.append(0)
        for guess in range(_HEAT):
            game.guess(dice)
            for runner in left:
                game.restart()
                game.play(runner.act)
                if runner.landing != FLOOR:
                    game.lay_on(runner.act, runner.landing)
                if policy.play_out(game):
                    runner.heats[-1] = runner.heats[-1] | 1 << guess
                    runner.wins += 1
        run += _HEAT
        leader, head_start = left[0], run // _HEAD_START if left[0] is runners[0] else 0
        for runner in left:
            if runner.wins > leader.wins + (head_start if leader is left[0] else 0):
                leader = runner
        for runner in left.copy():
            runner.lag = max(0, leader.wins - runner.wins) / run
            if runner is not leader and _is_out(runner, leader, run, guesses):
                left.remove(runner)
    game.restart()
    return leader


def _is_out(runner: Runner, leader: Runner, run: int, guesses: int) -> bool:
    """Say whether it is clearly worse, or has had its share of the guesses.

    The less often two acts end differently, the less it matters which is played. They get all the
    guesses if that happens one time in four.
    """
    split = 0
    for heat in range(len(runner.heats)):
        split += (runner.heats[heat] ^ leader.heats[heat]).bit_count()
    margin = leader.wins - runner.wins
    is_worse = margin * abs(margin) > _DOUBT * _DOUBT * (split + 1)
    return is_worse or run * run >= guesses * min(4 * split + _UNSEEN_SPLITS, run)
