"""The rule book: whether a move is legal, and why not."""

from yukonrules._model.arguments import wrong_type
from yukonrules._model.cards import RANK_OF, SUIT_OF
from yukonrules._model.moves import FOUNDATION, TABLEAU, Move, Place
from yukonrules._model.positions import Position, expect_position
from yukonrules._model.reasons import Reason
from yukonrules._rules.outcome import is_won


def why_illegal(position: Position, move: Move) -> Reason | None:
    """Return the rule that a move breaks, or ``None`` if it is legal.

    >>> why_illegal(deal(YUKON_KINGS, 1), Move(Place.tableau(1), Place.tableau(0), 6)).message
    'A face-down card cannot move.'
    """
    expect_position(position)
    return broken_rule(position, move)


def is_legal(position: Position, move: Move) -> bool:
    """Say whether :func:`apply` would accept a move.

    >>> is_legal(deal(YUKON_KINGS, 1), Move(Place.tableau(1), Place.tableau(5), 5))
    True
    """
    return why_illegal(position, move) is None


def targets(position: Position, source: Place, count: int = 1) -> tuple[Place, ...]:
    """Return the places that accept the top ``count`` cards of ``source``, piles first.

    >>> targets(deal(YUKON_KINGS, 1), Place.tableau(1), 5)
    (Place.tableau(5),)
    """
    expect_position(position)
    places = position.variant.places
    return tuple(place for place in places if is_legal(position, Move(source, place, count)))


def broken_rule(position: Position, move: Move) -> Reason | None:
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move", move)
    variant, source, target, count = position.variant, move.source, move.target, move.count
    sources = position.tableau if source.area is TABLEAU else position.foundations
    landings = position.tableau if target.area is TABLEAU else position.foundations

    if not position._awaited and is_won(position):
        return Reason.GAME_WON
    if not (0 <= source.index < len(sources) and 0 <= target.index < len(landings)):
        return Reason.NO_SUCH_PLACE
    if source.index == target.index and source.area is target.area:
        return Reason.SAME_PLACE
    if count < 1:
        return Reason.COUNT_BELOW_ONE
    if source.area is FOUNDATION:
        if target.area is FOUNDATION:
            return Reason.BETWEEN_FOUNDATIONS
        if not variant.foundation_to_tableau:
            return Reason.NO_TAKE_BACKS

    # Any face-up card moves, with all the cards on it.
    pile = sources[source.index]
    if not pile._up:
        return Reason.EMPTY_SOURCE
    if count > len(pile._up):
        return Reason.TOO_FEW_CARDS if count > len(pile) else Reason.FACE_DOWN
    if count > 1 and source.area is not target.area:
        return Reason.ONE_CARD_AT_A_TIME

    # Only the card that is picked up has to fit.
    card, beneath = pile._up[-count], landings[target.index]._up
    if target.area is FOUNDATION:
        if SUIT_OF[card] != target.index % 4:
            return Reason.WRONG_SUIT
        return None if RANK_OF[card] == len(beneath) + 1 else Reason.NOT_NEXT_RANK
    if not beneath:
        return None if card in variant._starters else Reason.CANNOT_START_PILE
    return None if card in variant.build._takes[beneath[-1]] else Reason.DOES_NOT_FIT
