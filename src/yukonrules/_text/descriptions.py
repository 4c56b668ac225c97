"""Moves in English, for a screen reader."""

from yukonrules._model.errors import IllegalMoveError
from yukonrules._model.moves import DEAL, FOUNDATION, TABLEAU, Area, Move, Place
from yukonrules._model.positions import Position
from yukonrules._rules import why_illegal


def describe(position: Position, move: Move) -> str:
    """Say in English what a move would do. No face-down card is named.

    >>> describe(deal(YUKON_KINGS, 1), Move.parse("2:5>6"))
    'Ace of spades and 4 more cards from pile 2 onto the two of hearts'
    >>> describe(deal(SCORPION, 1), DEAL)
    'Deal 3 cards from the stock to the piles'

    :raises IllegalMoveError: if the move is not legal.
    """
    if reason := why_illegal(position, move):
        raise IllegalMoveError(move, reason)
    if move == DEAL:
        return _deal(position)
    card = position.pile(move.source).face_up[-move.count]
    if move.count == 1:
        cards = card.name
    elif move.target.area is FOUNDATION:
        cards = f"the whole suit of {card.suit.name.lower()}"
    else:
        cards = f"{card.name} and {counted(move.count - 1, 'more card')}"
    return f"{cards} from {_name(move.source)} {_landing(position, move.target)}".capitalize()


def _deal(position: Position) -> str:
    if not position.stock:
        return "Turn the waste over"
    draw = position.variant.stock and position.variant.stock.draw
    count = min(len(position.stock), draw or len(position.tableau))
    target = "the waste" if draw else "the piles" if count > 1 else "pile 1"
    return f"Deal {counted(count, 'card')} from the stock to {target}"


def _landing(position: Position, target: Place) -> str:
    if target.area is not TABLEAU:
        return f"to {_name(target)}"
    top = position.pile(target).top
    if top is None:
        return f"to empty {_name(target)}"
    has_a_twin = sum(pile.top == top for pile in position.tableau) > 1
    return f"onto the {top.name}" + f" in {_name(target)}" * has_a_twin


def _name(place: Place) -> str:
    if place.area in (Area.RESERVE, Area.WASTE):
        return f"the {place.area.value}"
    return f"{'pile' if place.area is TABLEAU else place.area.value} {place.index + 1}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)
