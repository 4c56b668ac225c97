"""Listing the legal moves."""

import enum

from yukonrules._model.cards import DECK_SIZE, RANK_OF, SUIT_OF
from yukonrules._model.layout import MAX_PILES
from yukonrules._model.moves import TABLEAU, Move, Place
from yukonrules._model.positions import Position, expect_position
from yukonrules._rules.move_table import BETWEEN_PILES, FROM_FOUNDATION, TO_FOUNDATION
from yukonrules._rules.outcome import is_won

_NOWHERE: list[tuple[int, ...] | None] = [None] * DECK_SIZE
_ONLY = [(pile,) for pile in range(MAX_PILES)]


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

    Moves to a foundation come first, then moves between piles, then take-backs. Each kind is sorted
    by source, then with the longest move first, then by target.

    >>> print(*legal_moves(deal(YUKON_KINGS, 1)))
    2:5>6 4:4>6 6:5>7 6:3>1
    """
    expect_position(position)
    variant, tableau, awaited = position.variant, position.tableau, position._awaited
    if not awaited and is_won(position):
        return ()
    moves: list[Move] = []

    # An uncovered card may go home, and it takes the cards that fit on it. The loops count for
    # themselves because enumerate() would add a tenth to their cost.
    piles_for = _NOWHERE.copy()
    takes = variant.build._takes
    index = 0
    for pile in tableau:
        if pile._up:
            top = pile._up[-1]
            fitting = takes[top]
            if top in awaited:
                _add_moves_home(moves, position, index, top)
        else:
            fitting = variant._starters
        for card in fitting:
            others = piles_for[card]
            piles_for[card] = _ONLY[index] if others is None else others + _ONLY[index]
        index += 1

    # Any face-up card may go to any other pile that takes it.
    table = BETWEEN_PILES[len(tableau)]
    source = 0
    for pile in tableau:
        count = len(pile._up)
        for card in pile._up:
            if piles_for[card] is not None:
                for target in piles_for[card] or ():
                    if target != source:
                        moves.append(table[source][count][target])
            count -= 1
        source += 1

    if variant.foundation_to_tableau:
        for source, foundation in enumerate(position.foundations):
            if foundation._up:
                for target in piles_for[foundation._up[-1]] or ():
                    moves.append(FROM_FOUNDATION[source][1][target])
    return tuple(moves)


def _add_moves_home(moves: list[Move], position: Position, source: int, card: int) -> None:
    target = SUIT_OF[card]
    while target < len(position.foundations):
        if len(position.foundations[target]._up) + 1 == RANK_OF[card]:
            moves.append(TO_FOUNDATION[source][1][target])
        target += 4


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
