"""Rating lines by sampling the unseen cards."""

import random
from collections.abc import Iterable

import attrs

from yukonrules import Move, Position, View
from yukonrules._core.rules.board import borrow_board
from yukonrules._core.rules.check import check
from yukonrules._core.search.rating import Rater, Tally
from yukonrules._model.arguments import expect
from yukonrules._model.boards import as_line, board_of, is_all_known, packed_move
from yukonrules._model.limits import count_from, finite_tuple
from yukonrules._model.positions import unseen_of
from yukonrules._model.reasons import illegal_move
from yukonrules._model.variant import tables_of, without_house_rules
from yukonrules._rules import expect_rng, sample_state


@attrs.frozen(kw_only=True)
class Rating:
    """How well one line of moves did in :func:`rate`. Each field is 0 to 1, and higher is better.

    Attributes:
        wins: The share of the playouts that were won.
        progress: How far a playout got, on average. A win counts 1. Otherwise a card scores 1 for
            being face up, 2 if it also lies on a card that it fits, and 3 on a foundation. The
            total is divided by three times the number of cards. This tells lines apart in games
            that playouts hardly ever win.
        alive: The share of the samples in which a quick test could not prove that the game is lost
            after the line.

    Example:
        >>> import random
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 12))
        >>> (rating,) = bots.rate(view, [[]], random.Random(0), samples=100)
        >>> 0 < rating.wins < rating.alive <= 1
        True
    """

    wins: float
    progress: float
    alive: float


def rate(
    view: View, lines: Iterable[Iterable[Move]], rng: random.Random, *, samples: int
) -> tuple[Rating, ...]:
    """Compare several lines of moves, by trying each on the same guesses at the unseen cards.

    Each guess is a *sample*. In each sample the line is played, and then the game is played to the
    end as in :func:`playouts`. Because the lines share their luck, a difference between them shows
    after far fewer samples.

    Args:
        view: What the player sees.
        lines: The series of moves to compare. A line may be empty. It may go on after a move that
            turns a card, but only with moves that are legal whatever that card is.
        rng: The ``random.Random`` to draw from.
        samples: How many guesses to make.

    Returns:
        A rating for each line, in the same order.

    Raises:
        yukonrules.IllegalMoveError: If a line has a move that is not sure to be legal, or that a
            house rule forbids in one of the samples.
        yukonrules.YukonError: If ``samples`` is below 1, or above ``10**12``.

    Example:
        >>> import random
        >>> import yukonrules as yr
        >>> from yukonrules import bots
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
        >>> lines = [[move] for move in yr.legal_moves(view)]
        >>> ratings = bots.rate(view, lines, random.Random(0), samples=50)
        >>> len(ratings), 0 < ratings[0].progress < 1
        (4, True)
    """
    expect(view, View, "view")
    samples = count_from(1, samples, "samples")
    # A line may count on an unseen card that can be deduced, as the plans of SearchBot do.
    known = sample_state(view, random.Random(0)) if is_all_known(view) else view
    tallies = [Tally(_checked(known, line), True) for line in finite_tuple(lines, object, "lines")]
    with board_of(view) as board:
        rater = Rater(board, unseen_of(view), int(expect_rng(rng).random() * 2**32))
        rater.rate(tallies, samples if tallies else 0)
    for tally in tallies:
        if tally.refusal:
            move = view._tables.public_move(tally.forbidden)
            raise illegal_move(move, tally.refusal, view.variant)
    return tuple(
        [
            Rating(wins=t.wins / samples, progress=t.progress / samples, alive=t.alive / samples)
            for t in tallies
        ]
    )


def _checked(known: Position, line: object) -> list[int]:
    """Return the packed moves. In a view, a card that turns up stays UNKNOWN, so nothing fits.

    House rules are left to the samples, since their answers may depend on such a card.
    """
    moves, place_of = [], known._tables.place_of
    with borrow_board(tables_of(without_house_rules(known.variant)), known._row) as board:
        for move in as_line(line):  # type: ignore[arg-type]
            source, count, target = move._numbers
            if refusal := check(board, place_of[source], count, place_of[target]):
                raise illegal_move(move, refusal, known.variant)
            moves.append(packed_move(known, move))
            board.play(moves[-1])
    return moves
