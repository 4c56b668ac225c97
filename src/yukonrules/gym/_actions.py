"""Moves as numbers: ``(card * decks + copy) * (piles + 1) + target``."""

from typing import SupportsIndex

from yukonrules._model.arguments import integer
from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.errors import IllegalMoveError, YukonError
from yukonrules._model.moves import TABLEAU, Move
from yukonrules._model.positions import Position, expect_position
from yukonrules._model.variant import Variant
from yukonrules._rules.moving import legal_moves, why_illegal


def action_to_move(position: Position, action: SupportsIndex) -> Move | None:
    """Return the legal move that an action stands for, or ``None`` if the action is masked.

    >>> from yukonrules.gym import action_to_move
    >>> print(action_to_move(deal(YUKON_KINGS, 1), 29))
    2:5>6

    :raises yukonrules.YukonError: if the action is outside the action space.
    """
    expect_position(position)
    return legal_actions(position).get(checked_action(position.variant, action))


def move_to_action(position: Position, move: Move) -> int:
    """Return the action for a legal move. Moves to equal foundations share one.

    >>> from yukonrules.gym import move_to_action
    >>> state = deal(YUKON_KINGS, 1)
    >>> move_to_action(state, parse_move(state, "AS>6"))
    29

    :raises yukonrules.IllegalMoveError: if the move is not legal.
    """
    if (reason := why_illegal(position, move)) is not None:
        raise IllegalMoveError(move, reason)
    return _actions_for(position, (move,))[0]


def action_count(variant: Variant) -> int:
    return DECK_SIZE * variant.decks * (len(variant.layout.face_up) + 1)


def checked_action(variant: Variant, action: SupportsIndex) -> int:
    number = integer(action, "action")
    if not 0 <= number < action_count(variant):
        raise YukonError(f"actions run from 0 to {action_count(variant) - 1}, not {number}")
    return number


def legal_actions(position: Position) -> dict[int, Move]:
    moves = legal_moves(position)[::-1]  # Backward, so that the first of equal foundations stays.
    return dict(zip(_actions_for(position, moves), moves, strict=True))


def _actions_for(position: Position, moves: tuple[Move, ...]) -> list[int]:
    decks, piles = position.variant.decks, len(position.tableau)
    # Copies are counted in this order: face-up cards by pile, then the tops of the foundations.
    in_reach = [pile._up for pile in position.tableau]
    in_reach += [foundation._up[-1:] for foundation in position.foundations]
    actions = []
    for move in moves:
        source = move.source.index + (0 if move.source.area is TABLEAU else piles)
        cards = in_reach[source]
        card, copy = cards[-move.count], 0
        if decks > 1:
            copy = b"".join([*in_reach[:source], cards[: -move.count]]).count(card)
        target = move.target.index if move.target.area is TABLEAU else piles
        actions.append((card * decks + copy) * (piles + 1) + target)
    return actions
