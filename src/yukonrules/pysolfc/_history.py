"""Playing the history in a PySolFC save again."""

from collections.abc import Sequence
from typing import Any

from yukonrules._game.game import Game
from yukonrules._model.moves import DEAL, FOUNDATION, Area, Move, Place
from yukonrules._model.positions import GameState
from yukonrules._rules import apply, is_legal
from yukonrules._text.reading import damaged
from yukonrules.pysolfc._pickles import Instance

_MOST_ACTIONS = 20_000


def with_history(game: Game, record: object, places: Sequence[Place]) -> Game:
    """Play the steps of a ``GameMoves`` object, and undo those past its index.

    :raises YukonError: if they are not legal moves of this game.
    """
    match record:
        case Instance(state={"history": list(steps), "index": int(index)}):
            if not all(isinstance(step, list) for step in steps):
                raise damaged("a step of the history is not a list")
            if sum(map(len, steps)) > _MOST_ACTIONS:
                raise damaged("the history is too long")
        case _:
            raise damaged("there is no history")
    to_undo = 0
    for number, step in enumerate(steps):
        if moves := _moves_of(game.state, step, places):
            game = game.play(*moves)
            to_undo += number >= index
    for _ in range(to_undo):
        game = game.undo()
    return game


def _moves_of(state: GameState, step: list[Any], places: Sequence[Place]) -> list[Move]:
    """Return the moves in a step's actions. Flips are left out, since they follow by themselves."""
    moves: list[Move] = []
    by_id = dict(enumerate(places))
    for action in step:
        match action:
            case Instance(state={"from_stack_id": int(giver), "to_stack_id": int(taker)}):
                source, target = by_id.get(giver), by_id.get(taker)
                count = action.state.get("ncards", 1)
                if source is None or target is None or type(count) is not int:
                    raise damaged("the history moves cards that are not there")
                if Area.STOCK not in (source.area, target.area):
                    moves.append(_at_any_foundation(state, Move(source, target, count)))
                elif DEAL not in moves:  # One deal is an action for each card.
                    moves.append(DEAL)
                else:
                    continue
                state = apply(state, moves[-1])
    return moves


def _at_any_foundation(state: GameState, move: Move) -> Move:
    """Fill the foundations of a suit from the first and empty them from the last."""
    homes = [place for place in state.variant.places if place.area is FOUNDATION]
    choices = []
    if move.target.area is FOUNDATION:
        choices = [Move(move.source, home, move.count) for home in homes]
    elif move.source.area is FOUNDATION:
        choices = [Move(home, move.target, move.count) for home in reversed(homes)]
    return next((choice for choice in choices if is_legal(state, choice)), move)
