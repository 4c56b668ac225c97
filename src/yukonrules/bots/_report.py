"""How a bot's games went."""

import enum
from collections import Counter
from collections.abc import Iterable

import attrs

from yukonrules._batch import wilson
from yukonrules._game.game import Game
from yukonrules._model.limits import finite_tuple


class Ending(enum.Enum):
    """How one game of an evaluation ended.

    Attributes:
        WON: The bot won.
        LOST: No move was legal.
        STUCK: Moves were left, but :func:`~yukonrules.is_stuck` was true.
        CORNERED: With ``mask_repeats``, every move that was left would repeat a position.
        RESIGNED: The bot returned ``None``.
        MOVE_CAP: The bot had made as many moves as ``max_moves`` allows.
        ILLEGAL_MOVE: The bot returned something that is not a legal move, or a masked one.
        EXCEPTION: The bot, or the function that makes it, raised an exception or killed its
            process.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> report = bots.evaluate(bots.RandomBot, yr.YUKON_KINGS, [1], max_moves=2)
        >>> report.records[0].ending
        <Ending.MOVE_CAP: 'move-cap'>
    """

    WON = "won"
    LOST = "lost"
    STUCK = "stuck"
    CORNERED = "cornered"
    RESIGNED = "resigned"
    MOVE_CAP = "move-cap"
    ILLEGAL_MOVE = "illegal-move"
    EXCEPTION = "exception"


@attrs.frozen
class Record:
    """One game of an evaluation.

    Attributes:
        number: The deal number.
        ending: How the game ended.
        game: The game, with every legal move that was played. It has no moves if the process that
            played it died.
        error: The traceback of an exception, or what was wrong with an illegal move. Otherwise it
            is ``None``.
        seconds: How long the bot took over the game, by the clock. In :func:`evaluate_batch`, the
            games of a call share its time equally. Records that differ only in this are equal.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> report = bots.evaluate(bots.RandomBot, yr.YUKON_KINGS, [1], max_moves=2)
        >>> report.records[0].game
        <Game of 'yukon-kings', deal 1, at move 2>
    """

    number: int
    ending: Ending
    game: Game
    error: str | None = None
    seconds: float = attrs.field(default=0.0, eq=False)


def _as_records(records: Iterable[Record]) -> tuple[Record, ...]:
    return finite_tuple(records, Record, "records")


def _last_line(error: str | None) -> str:
    """A bot wrote this text, so its control characters are kept from the terminal."""
    line = (error or "").strip().rpartition("\n")[2]
    return "".join(c if c.isprintable() else " " for c in line)


@attrs.frozen(repr=False)
class Report:
    """The results of a bot's games, as :func:`evaluate` returns them. ``str`` gives a summary.

    Attributes:
        records: A record for each deal, in the order that the numbers were given.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> print(bots.evaluate(bots.RandomBot, yr.YUKON_KINGS, [1], max_moves=1))
        won 0 of 1: 0.0% (95% interval 0.0% to 79.3%)
        on average 0.0 cards home in 1.0 moves
        endings: 1 move-cap
    """

    records: tuple[Record, ...] = attrs.field(converter=_as_records)

    @property
    def games(self) -> int:
        """How many games were played."""
        return len(self.records)

    @property
    def wins(self) -> int:
        """How many games were won."""
        return self.endings[Ending.WON]

    @property
    def win_rate(self) -> float:
        """The share of the games that were won. It is 0 if there were no games."""
        return self.wins / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval for the win rate, by Wilson's method.

        Playing a deal again says nothing new about other deals, so it does not narrow the interval.
        """
        repeats = Counter(record.number for record in self.records).values()
        weight = max(1, sum(count**2 for count in repeats) / max(self.games, 1))  # Kish's formula.
        return wilson(self.wins / weight, self.games / weight)

    @property
    def mean_cards_home(self) -> float:
        """How many cards were on the foundations at the end of a game, on average."""
        return sum(record.game.state.cards_home for record in self.records) / max(self.games, 1)

    @property
    def mean_moves(self) -> float:
        """How many moves a game took, on average."""
        return sum(len(record.game.moves) for record in self.records) / max(self.games, 1)

    @property
    def mean_seconds(self) -> float:
        """How many seconds the bot took over a game, on average."""
        return sum(record.seconds for record in self.records) / max(self.games, 1)

    @property
    def endings(self) -> dict[Ending, int]:
        """For each kind of ending, how many games ended that way."""
        endings = [record.ending for record in self.records]
        return {ending: endings.count(ending) for ending in Ending}

    def __str__(self) -> str:
        low, high = self.interval
        endings = [f"{count} {ending.value}" for ending, count in self.endings.items() if count]
        faulty = next((record for record in self.records if record.error), None)
        return (
            f"won {self.wins} of {self.games}: {self.win_rate:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})\n"
            f"on average {self.mean_cards_home:.1f} cards home in {self.mean_moves:.1f} moves\n"
            f"endings: {', '.join(endings) or 'none'}"
        ) + (
            f"\nfirst fault, in deal {faulty.number}: {_last_line(faulty.error)}" if faulty else ""
        )

    def __repr__(self) -> str:
        return f"<Report: {self.wins} of {self.games} won>"
