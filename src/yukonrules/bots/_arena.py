"""Playing a bot through many deals."""

import functools
import random
import traceback
from collections.abc import Callable, Iterable
from concurrent.futures import Executor

import yukonrules as yr
from yukonrules._batch import check_can_send, spread
from yukonrules._game.assists import is_stuck
from yukonrules._game.game import Game
from yukonrules._model.arguments import expect, integer, wrong_type
from yukonrules._model.house_rule import raised_by_a_rule
from yukonrules._model.limits import STEP_LIMIT, at_least
from yukonrules._model.moves import plain_move
from yukonrules._rules import is_won
from yukonrules.bots._players import Bot
from yukonrules.bots._report import Ending, Record, Report


def evaluate(
    make_bot: Callable[[random.Random], Bot],
    variant: yr.Variant,
    numbers: Iterable[int],
    *,
    seed: int = 0,
    max_moves: int | None = None,
    executor: Executor | None = None,
    max_in_flight: int | None = None,
    on_result: Callable[[Record], object] | None = None,
) -> Report:
    """Measure a bot by letting it play numbered deals.

    The bot is given only views, so it cannot see the face-down cards. If it raises an exception or
    makes an illegal move, that game ends and the error is kept in the game's record. The other
    games go on. An exception of a house rule is no fault of the bot's, so that is raised.

    If a bot kills its worker process, only that game is lost, as long as the executor replaces its
    workers as Dask does. Each game that the worker held is played again by itself, to find the one
    at fault. An executor that already knows which game it was can fail that task with
    :exc:`ChildProcessError`. A :class:`~concurrent.futures.ProcessPoolExecutor` takes no more work
    once a worker has died. Its error is raised after ``on_result`` has been given every finished
    game.

    Args:
        make_bot: A class or function that is called as ``make_bot(rng)`` to make a new :class:`Bot`
            for each game. To run in a process pool, it must be picklable.
        variant: The rules of the game.
        numbers: The deal numbers to play.
        seed: The seed for the bots' random generators. Each generator depends on this and on the
            game's index in ``numbers``, never on the deal. So the report is the same wherever the
            games are played.
        max_moves: The number of moves after which a game is stopped. The default is 2,000, as in
            the Gymnasium environment.
        executor: A ``concurrent.futures`` executor on which to play games in parallel. Without one,
            they are played in this thread.
        max_in_flight: The most games to submit to the executor at a time. The default suits this
            machine's cores, so raise it for a cluster.
        on_result: A function that is called in your thread with each :class:`Record` as it arrives.

    Returns:
        A report with the win rate, and a record of each game.

    Raises:
        yukonrules.YukonError: If a number or a limit is out of range, or a process pool cannot be
            sent a house rule.
        concurrent.futures.CancelledError: If a shutdown of the executor cancels a game.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> report = bots.evaluate(bots.GreedyBot, yr.YUKON_KINGS, range(1, 21))
        >>> report.games, report.interval[0] < report.win_rate < report.interval[1]
        (20, True)
    """
    if not callable(make_bot):
        raise wrong_type("make_bot", "a class or function that makes a bot", make_bot)
    cap = move_cap(variant, max_moves)
    check_can_send(executor, variant)
    task = functools.partial(_play, make_bot, variant, _seed_text(integer(seed, "seed")), cap)
    if_worker_dies = functools.partial(_record_of_death, variant)
    return Report(spread(task, numbers, executor, max_in_flight, on_result, if_worker_dies))


def move_cap(variant: yr.Variant, max_moves: int | None) -> int:
    """Check both arguments, and return how many moves a game may take."""
    expect(variant, yr.Variant, "variant")
    return STEP_LIMIT if max_moves is None else at_least(0, max_moves, "max_moves")


def _seed_text(seed: int) -> str:
    try:
        return str(seed)
    except ValueError:
        raise yr.YukonError("seed has more digits than Python will write out") from None


def _play(
    make_bot: Callable[[random.Random], Bot],
    variant: yr.Variant,
    seed: str,
    max_moves: int,
    place: int,
    number: int,
) -> Record:
    referee = Referee(variant, number, max_moves)
    # A text seed is hashed to over 512 bits, far past every deal number, so no shuffle shares it.
    rng = random.Random(f"bot {seed} {place}")
    try:
        bot = make_bot(rng)
    except BaseException as fault:
        return referee.end_by_fault(fault)
    while referee.record is None:
        try:
            choice = bot.choose(referee.view())
        except BaseException as fault:
            return referee.end_by_fault(fault)
        referee.play(choice)
    return referee.record


class Referee:
    """It plays a bot's choices in one game, until it has the ``record`` of how that ended."""

    def __init__(self, variant: yr.Variant, number: int, max_moves: int) -> None:
        self.record: Record | None = None
        self._number, self._game, self._moves_left = number, Game.new(variant, number), max_moves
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
            self._game = self._game.play(move)
        except yr.IllegalMoveError as illegal:
            if raised_by_a_rule(illegal):
                raise
            self._end(Ending.ILLEGAL_MOVE, str(illegal))
        else:
            self._moves_left -= 1
            self._end_if_over()

    def _end_if_over(self) -> None:
        state = self._game.state
        if is_won(state):
            self._end(Ending.WON)
        elif is_stuck(state):
            self._end(Ending.STUCK if yr.legal_moves(state) else Ending.LOST)
        elif not self._moves_left:
            self._end(Ending.MOVE_CAP)

    def _end(self, ending: Ending, error: str | None = None) -> Record:
        self.record = Record(self._number, ending, self._game, error)
        return self.record


def _record_of_death(variant: yr.Variant, number: int, error: BaseException) -> Record:
    cause = "".join(traceback.format_exception_only(error))
    return Record(number, Ending.EXCEPTION, Game.new(variant, number), cause)
