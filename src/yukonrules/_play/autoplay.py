"""Which cards can go home without risk."""

import functools

from yukonrules._model.arguments import expect
from yukonrules._model.build_rule import BuildRule
from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.moves import FOUNDATION, Move
from yukonrules._model.positions import GameState
from yukonrules._rules.moving import apply, legal_moves


def safe_moves(state: GameState) -> tuple[Move, ...]:
    """Return foundation moves, to be played in order, that cannot spoil a winnable game.

    A card is safe once no card is left that could need it. That is stricter than Klondike's
    autoplay, whose rules lose games of Yukon.

    >>> state = deal(YUKON_KINGS, 2)
    >>> for move in safe_moves(state):
    ...     state = apply(state, move)
    >>> safe_moves(state)
    ()
    """
    variant = expect(state, GameState, "state").variant
    needing = dependants(variant.build, variant.foundation_to_tableau)
    left = [0] * DECK_SIZE
    for pile in state.tableau:
        for card in pile._down + pile._up:
            left[card] += 1

    line: list[Move] = []
    while True:
        for move in _moves_home(state):
            card = state.tableau[move.source.index]._up[-1]
            if not any(left[other] - (other == card) for other in needing[card]):
                break
        else:
            return tuple(line)
        line.append(move)
        left[card] -= 1
        state = apply(state, move)


def _moves_home(state: GameState) -> list[Move]:
    return [move for move in legal_moves(state) if move.target.area is FOUNDATION]


@functools.lru_cache(maxsize=32)
def dependants(build: BuildRule, take_backs: bool) -> tuple[bytes, ...]:
    """For each card, return the cards that must all be home before it can safely follow.

    They are the cards that may lie on it, and the card below it in its suit: while a copy of that
    is out, it matters which copy of this card goes first. A card that can be taken back may need
    its own dependants in turn.
    """
    direct = [set(takes) for takes in build._takes]
    for card in range(4, DECK_SIZE):
        direct[card].add(card - 4)
    if take_backs:
        for via in range(DECK_SIZE):
            for cards in direct:
                if via in cards:
                    cards |= direct[via]
    return tuple(bytes(sorted(cards)) for cards in direct)
