"""What a move does."""

from yukonrules._model.arguments import wrong_type
from yukonrules._model.errors import IllegalMoveError
from yukonrules._model.moves import TABLEAU, Move
from yukonrules._model.piles import make_pile
from yukonrules._model.positions import GameState, make_state
from yukonrules._rules.legality import broken_rule


def apply(state: GameState, move: Move) -> GameState:
    """Return the state after a move. An uncovered card turns up; nothing else is played.

    >>> state = deal(YUKON_KINGS, 1)
    >>> apply(state, Move(Place.tableau(1), Place.tableau(5), 5)).tableau[1]
    Pile(JD)

    :raises IllegalMoveError: unless the move is in :func:`legal_moves`.
    """
    if not isinstance(state, GameState):
        raise wrong_type("state", "a GameState", state)
    reason = broken_rule(state, move)
    if reason is not None:
        raise IllegalMoveError(move, reason)

    source, target = move.source, move.target
    tableau = list(state.tableau)
    foundations = None if source.area is target.area else list(state.foundations)
    sources = tableau if foundations is None or source.area is TABLEAU else foundations
    landings = tableau if foundations is None or target.area is TABLEAU else foundations

    pile, landing = sources[source.index], landings[target.index]
    down, staying, moving = pile._down, pile._up[: -move.count], pile._up[-move.count :]
    if not staying:
        down, staying = down[:-1], down[-1:]
    sources[source.index] = make_pile(down, staying)
    landings[target.index] = make_pile(landing._down, landing._up + moving)

    # States along a game share whatever a move leaves alone.
    home = state.foundations if foundations is None else tuple(foundations)
    return make_state(state.variant, tuple(tableau), home)
