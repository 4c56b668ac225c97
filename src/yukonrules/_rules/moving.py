"""What a move does."""

from yukonrules._model.arguments import wrong_type
from yukonrules._model.errors import IllegalMoveError
from yukonrules._model.moves import FOUNDATION, Move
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
    tableau = [*state.tableau]
    sources = landings = tableau
    if source.area is FOUNDATION:
        sources = [*state.foundations]
    elif target.area is FOUNDATION:
        landings = [*state.foundations]

    pile, landing = sources[source.index], landings[target.index]
    split = len(pile._up) - move.count
    landings[target.index] = make_pile(landing._down, landing._up + pile._up[split:])
    if split:
        sources[source.index] = make_pile(pile._down, pile._up[:split])
    else:  # The uncovered card, if there is one, turns up.
        sources[source.index] = make_pile(pile._down[:-1], pile._down[-1:])

    if sources is landings:
        return make_state(state.variant, tuple(tableau), state.foundations, state._awaited)
    foundations = landings if sources is tableau else sources
    return make_state(state.variant, tuple(tableau), tuple(foundations))
