"""Quick games, for a tree search to rate its leaves by."""

import random

from yukonrules._core.search.playouts import Playouts
from yukonrules._model.arguments import integer, shown
from yukonrules._model.boards import board_of, unseen_of
from yukonrules._model.errors import YukonError
from yukonrules._model.positions import Position, View, expect_position
from yukonrules._rules import expect_rng


def playouts(position: Position, rng: random.Random, games: int) -> float:
    """Play quick games from a position, and return the share that is won.

    The player is simple and fair: it never looks at a face-down card, and breaks ties at random.
    From a :class:`~yukonrules.View`, each game deals the unseen cards anew. From a state, all games
    have its cards.

    >>> import random
    >>> 0 < playouts(observe(deal(YUKON_KINGS, 12)), random.Random(0), 200) < 1
    True

    :raises yukonrules.YukonError: if ``games`` is below 1.
    """
    expect_position(position)
    if (games := integer(games, "games")) < 1:
        raise YukonError(f"games must be at least 1, not {shown(games)}")
    unseen = unseen_of(position) if isinstance(position, View) else b""
    with board_of(position, peek=True) as board:
        player = Playouts(board, unseen, int(expect_rng(rng).random() * 2**32))
        player.play(games)
    return player.wins / games
