"""The environments' actions and observations, for any position."""

import functools
import threading
from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from yukonrules import Move, Position, YukonError
from yukonrules._core.encoding.encoder import HIGHEST, Encoder
from yukonrules._core.inline.packed import NO_MOVE
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.movegen import generate
from yukonrules._core.rules.tables import Tables
from yukonrules._model.arguments import integer, shown, wrong_type
from yukonrules._model.boards import board_of, moves_of, packed_move
from yukonrules._model.limits import finite_tuple
from yukonrules._model.positions import AnyPosition
from yukonrules._rules import error_for

Observation: TypeAlias = dict[str, NDArray[np.int8]]
_INT8 = np.dtype(np.int8)


def action_to_move(position: Position, action: SupportsIndex) -> Move | None:
    """Turn an action of the environments into a move.

    Args:
        position: A state or a view.
        action: An index into the action space.

    Returns:
        The legal move that the action stands for, or ``None`` if it stands for none.

    Raises:
        yukonrules.YukonError: If the action is outside the action space.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import gym
        >>> print(gym.action_to_move(yr.deal(yr.YUKON_KINGS, 1), 29))
        2:5>6
    """
    with board_of(position) as board:
        encoder = _spare_encoder(board.tables, threading.get_ident())
        move = encoder.move_of(board, checked_action(encoder, action))
        return moves_of(board, [move])[0] if move else None


def move_to_action(position: Position, move: Move) -> int:
    """Turn a move into an action of the environments.

    Args:
        position: A state or a view.
        move: A legal move.

    Returns:
        An index into the action space. All the foundations that would take the card share one
        action, and so do all the empty cells. That action plays the first of them that is legal,
        even if a house rule treats them differently.

    Raises:
        yukonrules.IllegalMoveError: If the move is not legal.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import gym
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> gym.move_to_action(state, yr.parse_move(state, "AS>6"))
        29
    """
    if error := error_for(position, move):
        raise error
    with board_of(position) as board:
        return _written(board).action_of(board, packed_move(position, move))


def action_mask(position: Position) -> NDArray[np.bool_]:
    """Find the actions that stand for legal moves.

    Args:
        position: A state or a view.

    Returns:
        An array with a boolean for each action, which is true if the action is legal.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import gym
        >>> gym.action_mask(yr.deal(yr.YUKON_KINGS, 1)).nonzero()[0].tolist()
        [5, 29, 32, 134]
    """
    with board_of(position) as board:
        return np.frombuffer(bytearray(_written(board).masks), np.bool_)


def observation_of(position: Position) -> Observation:
    """Encode a position as an environment would show it.

    Args:
        position: A state or a view.

    Returns:
        A dictionary of ``int8`` arrays, which holds only what the player can see. The keys are
        ``cards``, ``piles`` and ``stock``, and the manual describes them under :ref:`observations`.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import gym
        >>> observation = gym.observation_of(yr.deal(yr.YUKON_KINGS, 1))
        >>> observation["cards"][3].tolist()  # The Ace of spades.
        [1, 1, 53, 4, 1]
    """
    with board_of(position) as board:
        return copied(arrays_of(_written(board)))


def action_masks(
    positions: Iterable[Position], moves: Iterable[Iterable[Move]] | None = None
) -> NDArray[np.bool_]:
    """Find the legal actions of many positions in one call.

    Args:
        positions: States or views, all of one variant.
        moves: For each position, the moves that are allowed. An action is masked unless
            :func:`action_to_move` gives one of them for it. Pass what
            :func:`~yukonrules.bots.evaluate_batch` gives with ``mask_repeats``, and the masks are
            those of the environments.

    Returns:
        An array in which each row is the :func:`action_mask` of one position.

    Raises:
        yukonrules.YukonError: If there is no position, if they are not all of one variant, or if
            ``moves`` is for another number of positions.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import gym
        >>> gym.action_masks([yr.deal(yr.YUKON_KINGS, number) for number in (1, 2, 3)]).shape
        (3, 416)
    """
    given = _of_one_variant(positions)
    masks = np.frombuffer(_all_written(given, with_masks=True).masks, np.bool_)
    masks = masks.reshape(len(given), -1)
    if moves is not None:
        lists = cast("tuple[Iterable[Move], ...]", finite_tuple(moves, object, "moves"))
        kept = [finite_tuple(each, Move, "a position's moves") for each in lists]
        if len(kept) != len(given):
            raise YukonError(f"there are {len(given)} positions, but moves for {len(kept)}")
        for game, action in np.argwhere(masks).tolist():
            masks[game, action] = action_to_move(given[game], action) in kept[game]
    return masks


def observations_of(positions: Iterable[Position]) -> Observation:
    """Encode many positions in one call, as an environment would show them.

    Args:
        positions: States or views, all of one variant.

    Returns:
        The arrays of :func:`observation_of`, each with a new first axis for the positions.

    Raises:
        yukonrules.YukonError: If there is no position, or they are not all of one variant.

    Example:
        >>> import yukonrules as yr
        >>> from yukonrules import gym
        >>> states = [yr.deal(yr.YUKON_KINGS, number) for number in (1, 2, 3)]
        >>> gym.observations_of(states)["cards"].shape
        (3, 52, 5)
    """
    given = _of_one_variant(positions)
    return arrays_of(_all_written(given, with_masks=False), len(given))


def _of_one_variant(positions: Iterable[Position]) -> tuple[Position, ...]:
    given = cast("tuple[Position, ...]", finite_tuple(positions, object, "positions"))
    if not given:
        raise YukonError("give at least one position: the arrays' shapes depend on its variant")
    first = given[0]
    for position in given:
        if not isinstance(position, AnyPosition):
            raise wrong_type("each of positions", "a GameState or a View", position)
        if position.variant is not first.variant and position.variant != first.variant:
            names = f"{first.variant.name!r} and {position.variant.name!r}"
            raise YukonError(f"the positions must be of one variant, but {names} differ")
    return given


def _all_written(positions: tuple[Position, ...], *, with_masks: bool) -> Encoder:
    """Return a new encoder, whose arrays the caller may keep."""
    with board_of(positions[0]) as board:
        encoder = Encoder(board.tables, len(positions))
        encoder.write_rows(board, [position._row for position in positions], with_masks)
    return encoder


@functools.lru_cache(maxsize=64)
def _spare_encoder(tables: Tables, _thread: int) -> Encoder:
    """An encoder takes longer to make than to use. It is written to, so each thread has its own."""
    return Encoder(tables, 1)


def _written(board: Board) -> Encoder:
    encoder = _spare_encoder(board.tables, threading.get_ident())
    encoder.write(board, 0, NO_MOVE)
    encoder.write_mask(board, 0, generate(board, False))
    return encoder


def checked_action(encoder: Encoder, action: SupportsIndex) -> int:
    number = integer(action, "action")
    if not 0 <= number < encoder.actions:
        raise YukonError(f"actions run from 0 to {encoder.actions - 1}, not {shown(number)}")
    return number


def arrays_of(encoder: Encoder, *games: int) -> Observation:
    """Return the encoder's own arrays, which change whenever it writes."""
    tables = encoder.tables
    return {
        "cards": np.frombuffer(encoder.cards, _INT8).reshape(*games, tables.cards, -1),
        "piles": np.frombuffer(encoder.piles, _INT8).reshape(*games, tables.piles, -1),
        "stock": np.frombuffer(encoder.stock, _INT8).reshape(*games, -1),
    }


def copied(arrays: Observation) -> Observation:
    return {key: array.copy() for key, array in arrays.items()}


def observation_space(tables: Tables) -> spaces.Space[Observation]:
    highest = {
        "cards": np.tile(HIGHEST["cards"], (tables.cards, 1)),
        "piles": np.tile(HIGHEST["piles"], (tables.piles, 1)),
        "stock": np.array(HIGHEST["stock"]),
    }
    boxes = {key: spaces.Box(0, high.astype(_INT8), None, np.int8) for key, high in highest.items()}
    return cast("spaces.Space[Observation]", spaces.Dict(dict(boxes)))
