"""The environments' actions and observations, for any position."""

from typing import SupportsIndex, TypeAlias, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from yukonrules._engine.board import Board
from yukonrules._engine.codes import DECK_SIZE, MAX_PASSES, MAX_PILES, SUITS_HOME
from yukonrules._engine.rules import generate
from yukonrules._engine.tables import Tables
from yukonrules._model.arguments import integer, shown
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.errors import IllegalMoveError, YukonError
from yukonrules._model.moves import Move
from yukonrules._model.positions import Position
from yukonrules._model.variant import Variant, tables_of
from yukonrules._rules import why_illegal
from yukonrules.gym._kernel.encoder import (
    AREAS,
    CARD_COLUMNS,
    MOST,
    PILE_COLUMNS,
    SHOWN_FACE_DOWN,
    Encoder,
    first_observation,
)

Observation: TypeAlias = dict[str, NDArray[np.int8]]
_INT8 = np.dtype(np.int8)


def action_to_move(position: Position, action: SupportsIndex) -> Move | None:
    """Return the legal move that an action stands for, or ``None`` if the action is masked.

    >>> from yukonrules.gym import action_to_move
    >>> print(action_to_move(deal(YUKON_KINGS, 1), 29))
    2:5>6

    :raises yukonrules.YukonError: if the action is outside the action space.
    """
    board = board_of(position)
    encoder = Encoder(board.tables, 0)
    step = encoder.step_of(board, checked_action(encoder, action))
    return None if step is None else moves_of(board, [step])[0]


def move_to_action(position: Position, move: Move) -> int:
    """Return the action for a legal move. Moves to equal foundations, or empty cells, share one.

    >>> from yukonrules.gym import move_to_action
    >>> state = deal(YUKON_KINGS, 1)
    >>> move_to_action(state, parse_move(state, "AS>6"))
    29

    :raises yukonrules.IllegalMoveError: if the move is not legal.
    """
    if (reason := why_illegal(position, move)) is not None:
        raise IllegalMoveError(move, reason)
    board = board_of(position)
    source, target = position._index_of(move.source), position._index_of(move.target)
    return _written(board)[0].action_of(board, board.step(source, move.count, target))


def action_mask(position: Position) -> NDArray[np.bool_]:
    """Return which actions stand for legal moves.

    >>> from yukonrules.gym import action_mask
    >>> action_mask(deal(YUKON_KINGS, 1)).nonzero()[0].tolist()
    [5, 29, 32, 134]
    """
    return np.frombuffer(_written(board_of(position))[1], np.bool_)


def observation_of(position: Position, *, version: int = 1) -> Observation:
    """Return what ``Yukon-v1`` would show of a position, or with ``version=0``, ``Yukon-v0``.

    >>> from yukonrules.gym import observation_of
    >>> observation_of(deal(YUKON_KINGS, 1))["cards"][3].tolist()  # The Ace of spades.
    [1, 1, 53, 4, 1]

    :raises yukonrules.YukonError: if there is no such version, or it does not play the variant.
    """
    board = board_of(position)
    if integer(version, "version") == 0:
        refuse_relatives(position.variant)
        return as_first_observation(board)
    if version != 1:
        raise YukonError(f"the versions are 0 and 1, not {shown(version)}")
    return as_observation(_written(board)[0])


def _written(board: Board) -> tuple[Encoder, bytearray]:
    encoder = Encoder(board.tables, 1)
    mask = bytearray(encoder.actions)
    encoder.write(board, 0, None)
    encoder.unmask(board, generate(board.tables, board.piles, board.tables.steps, False), mask, 0)
    return encoder, mask


def checked_action(encoder: Encoder, action: SupportsIndex) -> int:
    number = integer(action, "action")
    if not 0 <= number < encoder.actions:
        raise YukonError(f"actions run from 0 to {encoder.actions - 1}, not {shown(number)}")
    return number


def refuse_relatives(variant: Variant) -> None:
    tables = tables_of(variant)
    if tables.goal == SUITS_HOME or len(tables.places) > tables.piles + tables.foundations:
        raise YukonError(
            f"Yukon-v0 has no cells, reserve, stock or whole suits: play {variant.name} in Yukon-v1"
        )


def as_observation(encoder: Encoder, *games: int) -> Observation:
    tables = encoder.tables
    return {
        "cards": np.ndarray((*games, tables.cards, CARD_COLUMNS), _INT8, encoder.cards.copy()),
        "piles": np.ndarray((*games, tables.piles, PILE_COLUMNS), _INT8, encoder.piles.copy()),
        "stock": np.ndarray((*games, 2), _INT8, encoder.stock.copy()),
    }


def as_first_observation(board: Board) -> Observation:
    data, tables = first_observation(board), board.tables
    return {
        "home": np.ndarray(DECK_SIZE, _INT8, data),
        "tableau": np.ndarray((tables.piles, tables.cards), _INT8, data, 2 * DECK_SIZE),
        "unseen": np.ndarray(DECK_SIZE, _INT8, data, DECK_SIZE),
    }


def observation_space(tables: Tables) -> spaces.Space[Observation]:
    return _dict_of_boxes(
        cards=np.tile([len(AREAS), MAX_PILES - 1, SHOWN_FACE_DOWN, MOST, MOST], (tables.cards, 1)),
        piles=np.tile([MOST, DECK_SIZE], (tables.piles, 1)),
        stock=np.array([MOST, MAX_PASSES - 1]),
    )


def first_observation_space(tables: Tables) -> spaces.Space[Observation]:
    return _dict_of_boxes(
        home=np.full(DECK_SIZE, tables.decks),
        tableau=np.full((tables.piles, tables.cards), SHOWN_FACE_DOWN),
        unseen=np.full(DECK_SIZE, tables.decks),
    )


def _dict_of_boxes(**highest: NDArray[np.int_]) -> spaces.Space[Observation]:
    boxes = {
        key: spaces.Box(0, high.astype(np.int8), None, np.int8) for key, high in highest.items()
    }
    return cast("spaces.Space[Observation]", spaces.Dict(dict(boxes)))
