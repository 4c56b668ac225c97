"""A variant's rules as flat tables."""

import functools

from yukonrules._model.variant import Goal, Variant
from yukonrules._play.autoplay import dependants
from yukonrules.solver._kernel.codes import KIND_BITS, KINDS


class Rules:
    """Tables by card. The code KIND_BITS, which an END gives, stands for an empty pile."""

    def __init__(self, variant: Variant) -> None:
        self.decks = variant.decks
        self.has_foundations = variant.goal is Goal.FOUNDATIONS
        self.take_backs = self.has_foundations and variant.foundation_to_tableau

        takes = [*variant.build._takes, *[b""] * (KIND_BITS - KINDS), variant._starters]
        self.takes = takes
        # For each card, the cards that take it.
        self.takers = [
            bytes([onto for onto in range(KINDS) if card in takes[onto]]) for card in range(KINDS)
        ]
        self.dependants = list(dependants(variant.build, self.take_backs))

        # Both are indexed by 64 * onto + card. A card is settled where it need never move to
        # another pile: on any card that it fits, or with no foundations, in a run from a King.
        fits, settled = [0] * 4096, [0] * 4096
        for onto, cards in enumerate(takes):
            for card in cards:
                fits[64 * onto + card] = 1
                settled[64 * onto + card] = self.has_foundations or (
                    onto < KINDS and card // 4 + 1 == onto // 4
                )
        if not self.has_foundations:
            for king in range(KINDS - 4, KINDS):
                settled[64 * KIND_BITS + king] = 1
        self.fits = fits
        self.settled = settled


@functools.lru_cache(maxsize=32)
def rules_of(variant: Variant) -> Rules:
    return Rules(variant)
