"""Playing a bot through many deals."""

import functools
import random
import traceback
from collections.abc import Callable, Iterable
from concurrent.futures import Executor

import yukonrules as yr
from yukonrules._batch import check_can_send, spread
from yukonrules._game.game import Game
from yukonrules._model.arguments import integer, wrong_type
from yukonrules.bots._players import Bot
from yukonrules.bots._referee import Referee, referee_maker, timed, wants_moves
from yukonrules.bots._report import Ending, Record, Report


def evaluate(
    make_bot: Callable[[random.Random], Bot],
    variant: yr.Variant,
    numbers: Iterable[int],
    *,
    seed: int = 0,
    max_moves: int | None = None,
    mask_repeats: bool = False,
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
        mask_repeats: Whether to forbid the moves that return to an earlier position of the game, as
            the Gymnasium environment does. If the bot's ``choose`` has a parameter named ``moves``,
            it is given a tuple of the moves that are left. Any other move ends the game as illegal.
        executor: A ``concurrent.futures`` pool of processes or threads, or a Dask executor, on
            which to play games in parallel. Without one, they are played in this thread.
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
    referee_of = referee_maker(variant, max_moves, mask_repeats)
    check_can_send(executor, variant)
    task = functools.partial(_play, make_bot, referee_of, _seed_text(integer(seed, "seed")))
    if_worker_dies = functools.partial(_record_of_death, variant)
    return Report(spread(task, numbers, executor, max_in_flight, on_result, if_worker_dies))


def _seed_text(seed: int) -> str:
    try:
        return str(seed)
    except ValueError:
        raise yr.YukonError("seed has more digits than Python will write out") from None


def _play(
    make_bot: Callable[[random.Random], Bot],
    referee_of: Callable[[int], Referee],
    seed: str,
    place: int,
    number: int,
) -> Record:
    referee = referee_of(number)
    # A text seed is hashed to over 512 bits, far past every deal number, so no shuffle shares it.
    rng = random.Random(f"bot {seed} {place}")
    try:
        with timed([referee]):
            choose: Callable[..., object] = make_bot(rng).choose
        takes_moves = wants_moves(choose, referee.masks_repeats)
    except BaseException as fault:
        return referee.end_by_fault(fault)
    while referee.record is None:
        view = referee.view()
        try:
            with timed([referee]):
                choice = choose(view, moves=referee.moves) if takes_moves else choose(view)
        except BaseException as fault:
            return referee.end_by_fault(fault)
        referee.play(choice)
    return referee.record


def _record_of_death(variant: yr.Variant, number: int, error: BaseException) -> Record:
    cause = "".join(traceback.format_exception_only(error))
    return Record(number, Ending.EXCEPTION, Game.new(variant, number), cause)
