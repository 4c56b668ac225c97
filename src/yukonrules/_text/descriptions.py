"""What a move would do, in words."""

from yukonrules._model.arguments import wrong_type
from yukonrules._model.goal import Goal
from yukonrules._model.moves import DEAL, TABLEAU, Move, Place
from yukonrules._model.positions import Position
from yukonrules._rules import error_for
from yukonrules._text.phrases import Phrase, phrase
from yukonrules._text.refusals import refusal, refusal_of_tap


def describe(position: Position, move: Move) -> str:
    """Say in English what a move would do, such as for a screen reader.

    Args:
        position: The :class:`GameState` or :class:`View` before the move.
        move: A legal move.

    Returns:
        The description. It names no face-down card.

    Raises:
        IllegalMoveError: If the move is not legal.

    Example:
        >>> import yukonrules as yr
        >>> yr.describe(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("2:5>6"))
        'Ace of spades and 4 more cards from pile 2 onto the two of hearts'
        >>> yr.describe(yr.deal(yr.SCORPION, 1), yr.DEAL)
        'Deal 3 cards from the stock to the piles'
    """
    if error := error_for(position, move):
        raise error
    return _description(position, move).message


def explain(position: Position, move: Move | Place, count: int = 1) -> Phrase:
    """Say why a move is illegal or, if it is legal, what it would do.

    Given a place, it answers for a tap there: it describes the :func:`best_move`, or says why there
    is none.

    Args:
        position: The :class:`GameState` or :class:`View` before the move.
        move: Any move, or the place that was tapped.
        count: For a tap, how many cards would move.

    Returns:
        A phrase that names the cards and the rule, but no face-down card. Its ``message`` is in
        English. For a legal move, that is the text of :func:`describe`. For a move that a house
        rule forbids, it is that rule's message.

    Example:
        >>> import yukonrules as yr
        >>> yr.explain(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("1>2")).message
        'The three of diamonds can only go on a black four'
        >>> yr.explain(yr.deal(yr.YUKON_KINGS, 1), yr.Place.tableau(2), 5).message
        'The ace of hearts cannot go home while other cards lie on it'
    """
    if isinstance(move, Place):
        from yukonrules._game.hints import best_move  # It is slow to import.

        best = best_move(position, move, count)
        return _description(position, best) if best else refusal_of_tap(position, move, count)
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move or a Place", move)
    if count != 1:
        raise TypeError("count goes with a place, because a move has its own")
    error = error_for(position, move)
    return refusal(position, error) if error else _description(position, move)


def _description(position: Position, move: Move) -> Phrase:
    if move == DEAL:
        return _deal(position)
    source, target, others = move.source, move.target, move.count - 1
    card = position.pile(source).face_up[-move.count]
    if target.area is not TABLEAU:
        whole = "move-whole-suit" if position.variant.goal is Goal.SUITS else "move-whole-run"
        return phrase(whole if others else "move-card", card, source, target)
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
