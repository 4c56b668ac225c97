"""Listing the legal moves."""

import enum

from yukonrules._model.cards import DECK_SIZE, RANK_OF, SUIT_OF
from yukonrules._model.moves import TABLEAU, Move, Place
from yukonrules._model.positions import Position, expect_position
from yukonrules._rules.move_table import FROM_FOUNDATION, TO_FOUNDATION, between_piles
from yukonrules._rules.outcome import is_won

_NOWHERE: list[tuple[int, ...]] = [()] * DECK_SIZE


class Status(enum.Enum):
    """How a game stands.

    >>> status(deal(YUKON_KINGS, 1)) is Status.PLAYING
    True
    """

    PLAYING = "playing"
    """There is a legal move."""
    WON = "won"
    """The variant's :class:`Goal` is met."""
    LOST = "lost"
    """The game is not won, and no move is legal."""


def legal_moves(position: Position) -> tuple[Move, ...]:
    """Return every move that :func:`apply` accepts, each once. A won game has none.

    They are sorted by source, then count, then target. Places are in the order of
    :attr:`Variant.places`: piles from the left, then foundations.

    >>> print(*legal_moves(deal(YUKON_KINGS, 1)))
    2:5>6 4:4>6 6:3>1 6:5>7
    """
    expect_position(position)
    if is_won(position):
        return ()
    variant, tableau, foundations = position.variant, position.tableau, position.foundations

    # For each card, the piles that take it.
    piles_for = _NOWHERE.copy()
    takes = variant.build._takes
    for target, pile in enumerate(tableau):
        for card in takes[pile._up[-1]] if pile._up else variant._starters:
            piles_for[card] += (target,)

    moves = []
    table = between_piles(len(tableau))
    for source, pile in enumerate(tableau):
        count = 0
        for card in pile._up[::-1]:
            count += 1  # noqa: SIM113 (enumerate costs more)
            if piles_for[card]:
                row = table[source][count]
                for target in piles_for[card]:
                    if target != source:
                        moves.append(row[target])
            if count == 1:
                target = SUIT_OF[card]
                while target < len(foundations):
                    if RANK_OF[card] == len(foundations[target]._up) + 1:
                        moves.append(TO_FOUNDATION[source][1][target])
                    target += 4

    if variant.foundation_to_tableau:
        for source, foundation in enumerate(foundations):
            if foundation._up:
                for target in piles_for[foundation._up[-1]]:
                    moves.append(FROM_FOUNDATION[source][1][target])
    return tuple(moves)


def distinct_moves(position: Position) -> tuple[Move, ...]:
    """Return the legal moves that differ in effect, in the order of :func:`legal_moves`.

    Of several empty piles, or of equal foundations, only the first is used, and a whole pile never
    moves to an empty one. So there may be no distinct move though the game is not lost.

    >>> state = deal(YUKON_KINGS, 1)
    >>> set(distinct_moves(state)) <= set(legal_moves(state))
    True
    """
    moves = legal_moves(position)
    tableau = position.tableau
    empty = [index for index, pile in enumerate(tableau) if not pile._up]
    homes = [(index % 4, pile._up) for index, pile in enumerate(position.foundations)]

    def is_first_of_its_kind(place: Place) -> bool:
        if place.area is TABLEAU:
            return place.index not in empty or place.index == empty[0]
        return homes.index(homes[place.index]) == place.index

    def only_shifts_a_pile(move: Move) -> bool:
        return (
            move.source.area is move.target.area
            and move.target.index in empty
            and move.count == len(tableau[move.source.index])
        )

    return tuple(
        move
        for move in moves
        if is_first_of_its_kind(move.source)
        and is_first_of_its_kind(move.target)
        and not only_shifts_a_pile(move)
    )


def status(position: Position) -> Status:
    """Say whether a game is won, lost or still being played.

    Cards can usually shuttle for ever, so a hopeless game is seldom lost: see :func:`is_stuck`.

    >>> status(deal(YUKON_KINGS, 1))
    <Status.PLAYING: 'playing'>
    """
    if legal_moves(position):
        return Status.PLAYING
    return Status.WON if is_won(position) else Status.LOST
