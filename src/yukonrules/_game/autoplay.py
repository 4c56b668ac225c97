"""Sending cards home for the player."""

from yukonrules._core.rules.movegen import safe_move
from yukonrules._core.search.finishing import finishing_line
from yukonrules._model.arguments import expect
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.moves import Move
from yukonrules._model.positions import GameState, Position, View


def safe_moves(state: Position) -> tuple[Move, ...]:
    """Return foundation moves, to be played in order, that cannot spoil a winnable game.

    A card is safe once no card is left that could need it. That is stricter than Klondike's
    autoplay, whose rules lose games of Yukon. No card is safe while a stock is still to be dealt to
    the piles. For a :class:`View` the moves stop after the first that turns a card.

    >>> state = deal(YUKON_KINGS, 2)
    >>> for move in safe_moves(state):
    ...     state = apply(state, move)
    >>> safe_moves(state)
    ()
    """
    with board_of(state, peek=True) as board:
        line = []
        while move := safe_move(board):
            line.append(move)
            if isinstance(state, View) and board.turns_a_card(move):
                break
            board.play(move)
        return moves_of(board, line)


def finishing_moves(state: GameState) -> tuple[Move, ...] | None:
    """Return foundation moves that win from here, or ``None``. A won game gives ``()``.

    With one deck, or when no card lies on a lower rank, ``None`` means that there are no such
    moves. Otherwise it can matter which copy of a card goes first, and the search is limited.

    >>> finishing_moves(deal(YUKON_KINGS, 1)) is None
    True
    """
    with board_of(expect(state, GameState, "state"), peek=True) as board:
        line = finishing_line(board)
        return None if line is None else moves_of(board, line)
