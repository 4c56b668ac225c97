"""Quick games, for a tree search to rate its leaves by."""

import random

from yukonrules._model.arguments import integer, shown
from yukonrules._model.boards import board_of
from yukonrules._model.errors import YukonError
from yukonrules._model.positions import Position, View, unseen_of
from yukonrules._rules import expect_rng
from yukonrules._search.playouts import Playouts

_GAMES_AT_A_TIME = 16  # Between them Python can see Ctrl-C or switch threads.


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
    board, games = board_of(position, peek=True), integer(games, "games")
    if games < 1:
        raise YukonError(f"games must be at least 1, not {shown(games)}")
    unseen = unseen_of(position) if isinstance(position, View) else b""
    player = Playouts(board, unseen, int(expect_rng(rng).random() * 2**32))
    for played in range(0, games, _GAMES_AT_A_TIME):
        player.play(min(_GAMES_AT_A_TIME, games - played))
    return player.wins / games
