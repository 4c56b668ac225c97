"""Playing many deals side by side, for a player that chooses many moves in one call."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from yukonrules import Move, Variant, View, YukonError
from yukonrules._model.arguments import head, sequence, wrong_type
from yukonrules._model.limits import at_least
from yukonrules._rules import deal_number
from yukonrules.bots._referee import Referee, referee_maker, timed, wants_moves
from yukonrules.bots._report import Report

_Ask: TypeAlias = Callable[[list[Referee]], Any]  # It calls the player about these games.


def evaluate_batch(
    choose_many: Callable[[list[View]], Iterable[Move | None]]
    | Callable[[list[View], list[tuple[Move, ...]]], Iterable[Move | None]],
    variant: Variant,
    numbers: Iterable[int],
    *,
    batch: int = 256,
    max_moves: int | None = None,
    mask_repeats: bool = False,
) -> Report:
    """Measure a player that chooses moves for many games at once, such as a neural network.

    An illegal move ends only its own game. If ``choose_many`` raises an exception, it is called
    again with each of those views by itself, and a game ends if its view raises one. If no single
    view does, the exception belongs to no game and is raised.

    Args:
        choose_many: A function that is given a list with the view of each game in progress, in the
            order of ``numbers``. It returns a move for each view, or ``None`` to resign that game.
        variant: The rules of the game.
        numbers: The deal numbers to play.
        batch: The most games to play at a time. When a game ends, the next deal joins the end of
            the list.
        max_moves: The number of moves after which a game is stopped. The default is that of
            :func:`evaluate`.
        mask_repeats: Whether to forbid the moves that return to an earlier position of the game, as
            the Gymnasium environment does. If ``choose_many`` has a parameter named ``moves``, it
            is given a list with a tuple of the moves that are left in each game. To make masks of
            those, give both lists to :func:`yukonrules.gym.action_masks`.

    Returns:
        A report with the win rate, and a record of each game.

    Raises:
        yukonrules.YukonError: If a number or a limit is out of range, or if ``choose_many`` returns
            too many or too few answers.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> def first_moves(views):
        ...     return [yr.legal_moves(view)[0] for view in views]
        ...
        >>> bots.evaluate_batch(first_moves, yr.YUKON_KINGS, range(1, 11), max_moves=50).games
        10
    """
    if not callable(choose_many):
        raise wrong_type("choose_many", "a function", choose_many)
    referee_of, batch = referee_maker(variant, max_moves, mask_repeats), at_least(1, batch, "batch")
    takes_moves = wants_moves(choose_many, mask_repeats)
    choose: Callable[..., object] = choose_many

    def ask(games: list[Referee]) -> object:
        views = [game.view() for game in games]
        return choose(views, moves=[game.moves for game in games]) if takes_moves else choose(views)

    referees: list[Referee] = []
    playing: list[Referee] = []
    for number in sequence(numbers, "numbers"):
        referees.append(referee_of(deal_number(number)))
        playing += _unfinished(referees[-1:])
        while len(playing) == batch:
            playing = _take_turns(ask, playing)
    while playing:
        playing = _take_turns(ask, playing)
    return Report([referee.record for referee in referees if referee.record])


def _take_turns(ask: _Ask, referees: list[Referee]) -> list[Referee]:
    """Make a move in each game, and return the games that go on."""
    fault = _ask_and_play(ask, referees)
    if fault is None:
        return _unfinished(referees)
    if len(referees) == 1:
        referees[0].end_by_fault(fault)
        return []
    faults = [(referee, _ask_and_play(ask, [referee])) for referee in referees]
    if all(own_fault is None for _, own_fault in faults):
        fault.add_note(f"choose_many raised this for {len(referees)} views, but for none alone.")
        raise fault
    for referee, own_fault in faults:
        if own_fault is not None:
            referee.end_by_fault(own_fault)
    return _unfinished(referees)


def _ask_and_play(ask: _Ask, referees: list[Referee]) -> BaseException | None:
    """Play the answers to one call. If the player raises an exception instead, return that."""
    count = len(referees)
    try:
        with timed(referees):
            answers = ask(referees)
            # A generator runs the player's code only when it is read.
            choices = head(answers, "answers", count) if _is_many(answers) else None
    except KeyboardInterrupt:
        raise
    except BaseException as fault:
        return fault
    if choices is None:
        raise wrong_type("what choose_many returns", "a list or another iterable of moves", answers)
    if len(choices) != count:
        given = "more" if len(choices) > count else len(choices)
        raise YukonError(f"choose_many must answer each view: it got {count}, and answered {given}")
    for referee, choice in zip(referees, choices, strict=True):
        referee.play(choice)
    return None


def _is_many(answers: object) -> bool:
    return isinstance(answers, Iterable) and not isinstance(answers, str)


def _unfinished(referees: list[Referee]) -> list[Referee]:
    return [referee for referee in referees if referee.record is None]
