"""From a state to what a player sees, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from yukonrules._engine.hiding import masked, shuffle_by_bits, unmasked, unseen_cards
from yukonrules._model.arguments import expect, wrong_type
from yukonrules._model.positions import GameState, View, make_state, make_view, unseen_of

if TYPE_CHECKING:
    import random


def expect_rng(rng: random.Random) -> random.Random:
    if not hasattr(rng, "shuffle"):
        raise wrong_type("rng", "a random.Random", rng)
    return rng


def observe(state: GameState) -> View:
    """Return what a player may know of a state.

    >>> observe(deal(YUKON_KINGS, 1)).tableau[1]
    PileView(?? AS QH TD 7D 8C)
    """
    if not isinstance(state, GameState):
        raise wrong_type("state", "a GameState", state)
    tables, piles = state.variant._tables, state._piles
    return make_view(state.variant, tuple(masked(tables, piles)), unseen_cards(tables, piles))


def sample_state(view: View, rng: random.Random) -> GameState:
    """Return one of the states that have this view, each as likely as any other.

    >>> import random
    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> observe(sample_state(view, random.Random(7))) == view
    True
    """
    unseen = bytearray(unseen_of(expect(view, View, "view")))
    if type(rng).__module__ == "random" and type(rng).__name__ == "Random":
        shuffle_by_bits(unseen, rng.getrandbits)
    else:
        cards = list(unseen)
        expect_rng(rng).shuffle(cards)
        unseen[:] = cards
    return make_state(view.variant, tuple(unmasked(view._piles, unseen)))
