"""How untidy a pile looks to a player. Lower is better."""

from typing import NamedTuple

from yukonrules._play.sketch import UNKNOWN, Sketcher


class Costs(NamedTuple):
    """What each thing counts against a position."""

    step: int = 6  # a move spent
    early: int = 10  # (in its favour) a card turned by the very next move
    card: int = 6  # a card that is not home
    needed: int = 6  # (in its favour) a card that a misfit or an unseen card could land on
    hidden: int = 60  # a face-down card
    deep: int = 4  # a face-down card, for each one beneath it
    misfit: int = 10  # a card on one that it does not fit
    knot: int = 10  # a misfit, for each card in its own load that would take it
    homeless: int = 10  # a misfit that no card takes, such as a King
    inverted: int = 2  # a card above a lower one
    blocking: int = 4  # a card above a lower one of its suit
    occupied: int = 10  # a pile that is not empty


COSTS = Costs()


class Appraisal(dict[bytes, int]):
    """The cost of each pile, worked out when it is first looked up."""

    def __init__(self, sketcher: Sketcher) -> None:
        self._takes, self._starters = sketcher.takes, sketcher.starters
        piles, home = sketcher.start
        self._buildable = set(b"".join(self._takes))
        decks = (sum(map(len, piles)) + sum(home[4:])) // UNKNOWN
        wanting = [decks - count for count in home[4:]]
        for pile in piles:
            for beneath, card in zip(pile, pile[1:], strict=False):
                wanting[card] -= card in self._takes[beneath]
        self._card_costs = [
            COSTS.card - COSTS.needed * any(wanting[card] for card in takes)
            for takes in self._takes
        ]

    def __missing__(self, pile: bytes) -> int:
        takes = self._takes
        unknown = pile.count(UNKNOWN)
        hidden = unknown - (0 < unknown == len(pile))  # An uncovered one has turned.
        cost = COSTS.hidden * hidden + COSTS.deep * hidden * (hidden - 1) // 2
        cost += COSTS.occupied * bool(pile)
        fitting = b"" if unknown else self._starters
        lowest, lowest_in_suit = UNKNOWN, [UNKNOWN] * 4
        misfits = []
        for card in pile[unknown:]:
            cost += self._card_costs[card]
            if card not in fitting:
                cost += COSTS.misfit if card in self._buildable else COSTS.misfit + COSTS.homeless
                misfits.append(card)
            fitting = takes[card]
            for other in fitting:
                if other in misfits:
                    cost += COSTS.knot
            if card >> 2 > lowest:
                cost += COSTS.inverted
            else:
                lowest = card >> 2
            if card > lowest_in_suit[card & 3]:
                cost += COSTS.blocking
            else:
                lowest_in_suit[card & 3] = card
        self[pile] = cost
        return cost
