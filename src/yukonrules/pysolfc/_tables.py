"""PySolFC's stacks as one of our states."""

from collections.abc import Mapping

import yukonrules as yr
from yukonrules._core.inline.codes import SUIT_COUNT, TURNED_UP
from yukonrules._model.moves import FOUNDATION, TABLEAU
from yukonrules._model.placing import state_with


def state_of(variant: yr.Variant, stacks: Mapping[yr.Place, bytes], passes: int) -> yr.GameState:
    piles, homes = {}, []
    for place, cards in stacks.items():
        if place.area is FOUNDATION and variant.goal is yr.Goal.RUNS_HOME:
            piles[place] = bytes(sorted(cards))  # A run has no suit to be placed by.
        elif place.area is FOUNDATION:
            homes.append(bytes(sorted(cards)) if variant.goal is yr.Goal.SUITS else cards)
        elif place.area is TABLEAU:  # PySolFC can leave it to the player to turn the top card.
            piles[place] = with_top_turned_up(cards)
        else:
            piles[place] = cards.translate(TURNED_UP)
    return state_with(variant, piles | _by_suit(homes, variant), passes)


def with_top_turned_up(cards: bytes) -> bytes:
    return cards[:-1] + cards[-1:].translate(TURNED_UP)


def _by_suit(homes: list[bytes], variant: yr.Variant) -> dict[yr.Place, bytes]:
    """Give each suit's runs to its foundations, longest first, whichever stacks they were on."""
    placed = {}
    for suit in range(SUIT_COUNT):
        runs = [cards for cards in homes if cards and cards[0] % SUIT_COUNT == suit]
        for deck, cards in zip(range(variant.decks), sorted(runs, key=len)[::-1], strict=False):
            placed[yr.Place.foundation(SUIT_COUNT * deck + suit)] = cards
    return placed
