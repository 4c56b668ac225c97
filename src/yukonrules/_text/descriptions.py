"""What a move would do, in words."""

from yukonrules._model.errors import IllegalMoveError
from yukonrules._model.moves import DEAL, TABLEAU, Move, Place
from yukonrules._model.positions import Position
from yukonrules._rules import why_illegal
from yukonrules._text.phrases import Phrase, phrase
from yukonrules._text.refusals import refusal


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
    return _description(position, move).message


def explain(position: Position, move: Move) -> Phrase:
    """Say what a legal move would do, as :func:`describe` does, or why another is illegal.

    A refusal names the cards and the rule. No face-down card is named.

    >>> explain(deal(YUKON_KINGS, 1), Move.parse("1>2")).message
    'The three of diamonds can only go on a black four'
    """
    reason = why_illegal(position, move)
    return refusal(position, move, reason) if reason else _description(position, move)


def _description(position: Position, move: Move) -> Phrase:
    if move == DEAL:
        return _deal(position)
    source, target, others = move.source, move.target, move.count - 1
    card = position.pile(source).face_up[-move.count]
    if target.area is not TABLEAU:
        return phrase("move-whole-suit" if others else "move-card", card, source, target)
    onto = position.pile(target).top
    if onto is None:
        return phrase("move-to-empty-pile", card, others, source, target)
    if sum(pile.top == onto for pile in position.tableau) > 1:
        return phrase("move-onto-card-in-pile", card, others, source, onto, target)
    return phrase("move-onto-card", card, others, source, onto)


def _deal(position: Position) -> Phrase:
    left, stock = len(position.stock), position.variant.stock
    if not left:
        return phrase("turn-waste-over")
    if stock and stock.draw:
        return phrase("deal-to-waste", min(left, stock.draw))
    if left == 1:
        return phrase("deal-to-pile", Place.tableau(0))
    return phrase("deal-to-piles", min(left, len(position.tableau)))
