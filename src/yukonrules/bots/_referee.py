"""Playing a bot's choices in one game, for ``evaluate`` and ``evaluate_batch``."""

import contextlib
import functools
import inspect
import traceback
from collections.abc import Callable, Iterator
from time import perf_counter

import yukonrules as yr
from yukonrules._game.assists import is_stuck
from yukonrules._game.game import Game
from yukonrules._model.arguments import expect, wrong_type
from yukonrules._model.house_rule import raised_by_a_rule
from yukonrules._model.limits import STEP_LIMIT, at_least
from yukonrules._model.moves import plain_move
from yukonrules._rules import is_won
from yukonrules.bots._report import Ending, Record


def referee_maker(
    variant: yr.Variant, max_moves: int | None, mask_repeats: bool
) -> Callable[[int], "Referee"]:
    """Check the arguments, and return a function that makes the referee of a numbered deal."""
    expect(variant, yr.Variant, "variant")
    cap = STEP_LIMIT if max_moves is None else at_least(0, max_moves, "max_moves")
    return functools.partial(Referee, variant, cap, expect(mask_repeats, bool, "mask_repeats"))


def wants_moves(choose: Callable[..., object], mask_repeats: bool) -> bool:
    """Say whether to pass ``moves``. Without the mask, a default for it is left alone."""
    try:
        parameter = inspect.signature(choose).parameters["moves"]
    except (KeyError, ValueError):  # Compiled code may have no signature.
        return False
    return mask_repeats or parameter.default is parameter.empty


class Referee:
    """It plays the choices until it has the ``record`` of how the game ended."""

    def __init__(
        self, variant: yr.Variant, max_moves: int, mask_repeats: bool, number: int
    ) -> None:
        self.record: Record | None = None
        self.seconds = 0.0  # That the bot has taken.
        self.moves: tuple[yr.Move, ...] = ()  # Those that the bot may play.
        self._number, self._game, self._moves_left = number, Game.new(variant, number), max_moves
        self.masks_repeats = mask_repeats
        self._visited: set[yr.View] = set()  # With the mask.
        self._end_if_over()

    def view(self) -> yr.View:
        return yr.observe(self._game.state)

    def play(self, choice: object) -> None:
        try:
            move = plain_move(choice) if isinstance(choice, yr.Move) else choice
        except BaseException as fault:
            self.end_by_fault(fault)
            return
        if move is None:
            self._end(Ending.RESIGNED)
        elif isinstance(move, yr.Move):
            self._play_move(move)
        else:
            error = wrong_type("a bot's choice", "a Move or None", move)
            self._end(Ending.ILLEGAL_MOVE, str(error))

    def end_by_fault(self, fault: BaseException) -> Record:
        if isinstance(fault, KeyboardInterrupt) or raised_by_a_rule(fault):
            raise fault
        return self._end(Ending.EXCEPTION, "".join(traceback.format_exception(fault)))

    def _play_move(self, move: yr.Move) -> None:
        try:
            game = self._game.play(move)
        except yr.IllegalMoveError as illegal:
            if raised_by_a_rule(illegal):
                raise
            self._end(Ending.ILLEGAL_MOVE, str(illegal))
            return
        if self.masks_repeats and yr.observe(game.state) in self._visited:
            advice = "to be given the moves that are left, add a parameter named moves"
            self._end(Ending.ILLEGAL_MOVE, f"{move} is masked, as it repeats a position: {advice}")
            return
        self._game, self._moves_left = game, self._moves_left - 1
        self._end_if_over()

    def _end_if_over(self) -> None:
        state = self._game.state
        legal = self.moves = yr.legal_moves(state)
        if self.masks_repeats:
            seen = self._visited
            seen.add(self.view())
            self.moves = tuple(m for m in legal if yr.observe(yr.apply(state, m)) not in seen)
        if is_won(state):
            self._end(Ending.WON)
        elif is_stuck(state):
            self._end(Ending.STUCK if legal else Ending.LOST)
        elif not self.moves:
            self._end(Ending.CORNERED)
        elif not self._moves_left:
            self._end(Ending.MOVE_CAP)

    def _end(self, ending: Ending, error: str | None = None) -> Record:
        self.record = Record(self._number, ending, self._game, error, self.seconds)
        return self.record


@contextlib.contextmanager
def timed(referees: list[Referee]) -> Iterator[None]:
    """Share the time of a bot's call among the games that it is for."""
    started = perf_counter()
    try:
        yield
    finally:
        share = (perf_counter() - started) / len(referees)
        for referee in referees:
            referee.seconds += share
