"""From a state to what a player sees, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from yukonrules._model.arguments import expect, wrong_type
from yukonrules._model.piles import make_pile, make_pile_view
from yukonrules._model.positions import GameState, View, make_state, make_view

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
    piles = expect(state, GameState, "state").tableau
    tableau = tuple([make_pile_view(len(pile._down), pile._up) for pile in piles])
    unseen = b"".join([pile._down for pile in piles])
    return make_view(state.variant, tableau, state.foundations, unseen)


def sample_state(view: View, rng: random.Random) -> GameState:
    """Return one of the states that have this view, each as likely as any other.

    >>> import random
    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> observe(sample_state(view, random.Random(7))) == view
    True
    """
    unseen = list(expect(view, View, "view")._unseen)
    expect_rng(rng).shuffle(unseen)
    tableau = [
        make_pile(bytes([unseen.pop() for _ in range(pile.hidden)]), pile._up)
        for pile in view.tableau
    ]
    return make_state(view.variant, tuple(tableau), view.foundations)
