"""A light copy of what a player sees, for looking many moves ahead.

A sketch knows no face-down card. When one is uncovered it stays UNKNOWN: it takes nothing and
goes nowhere, but play goes on in the other piles.
"""

from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import Position
from yukonrules._rules.foundations import foundation_taking

UNKNOWN = DECK_SIZE
HOME = -1

# The piles, and for each card how many foundations reach it. Four more counts in front stand for
# the bare foundations, so that a card can go home when ``home[card] > home[card + 4]``.
Sketch = tuple[tuple[bytes, ...], bytes]
# Source, count and target. A card that is taken back has the source HOME, and itself as the count.
Step = tuple[int, int, int]


def is_run(cards, takes):  # TEMPORARY
    return [c // 4 for c in cards] == list(range(12, -1, -1)) and all(
        card in takes[onto] for onto, card in zip(cards, cards[1:], strict=False)
    )


class Sketcher:
    """The rules of one variant, on sketches."""

    def __init__(self, position: Position) -> None:
        variant = position.variant
        self.takes = (*variant.build._takes, b"")
        self.starters = variant._starters
        self.has_foundations = bool(position.foundations)
        home = bytearray([variant.decks * self.has_foundations] * 4 + [0] * (DECK_SIZE + 4))
        for foundation in position.foundations:
            for card in foundation._up:
                home[card + 4] += 1
        piles = [bytes([UNKNOWN]) * pile.hidden + pile._up for pile in position.tableau]
        self.start: Sketch = (tuple(piles), bytes(home))

    def steps(self, sketch: Sketch, take_backs: bool = False) -> list[Step]:
        """Return the steps that differ in effect."""
        piles, home = sketch
        steps = []
        piles_for: dict[int, tuple[int, ...]] = {}
        starters = self.starters
        for index, pile in enumerate(piles):
            if pile:
                top = pile[-1]
                fitting = self.takes[top]
                if top != UNKNOWN and home[top] > home[top + 4]:
                    steps.append((index, 1, HOME))
            else:
                fitting, starters = starters, b""
            for card in fitting:
                piles_for[card] = (*piles_for[card], index) if card in piles_for else (index,)

        for source, pile in enumerate(piles):
            count = len(pile)
            for card in pile:
                if card in piles_for:
                    for target in piles_for[card]:
                        if target != source and (piles[target] or count < len(pile)):
                            steps.append((source, count, target))
                count -= 1

        if take_backs:
            for card, targets in piles_for.items():
                if home[card + 4] > home[card + 8]:
                    steps += [(HOME, card, target) for target in targets]
        return steps

    def is_won(self, sketch: Sketch) -> bool:
        if self.has_foundations:
            return not any(sketch[0])
        return all(UNKNOWN not in pile and is_run(pile, self.takes) for pile in sketch[0] if pile)

    def tidies(self, sketch: Sketch, step: Step) -> bool:
        """Say whether a step turns a card, sends one home or moves one that does not fit."""
        source, count, target = step
        pile = sketch[0][source]
        takes = self.starters if count == len(pile) else self.takes[pile[-count - 1]]
        return target == HOME or pile[-count] not in takes


def play(sketch: Sketch, step: Step) -> Sketch:
    source, count, target = step
    piles, home = [*sketch[0]], sketch[1]
    if source == HOME:
        piles[target] += bytes([count])
        return tuple(piles), _adjusted(home, count, -1)
    pile = piles[source]
    piles[source] = pile[:-count]
    if target == HOME:
        return tuple(piles), _adjusted(home, pile[-1], 1)
    piles[target] += pile[-count:]
    return tuple(piles), home


def turns_a_card(sketch: Sketch, step: Step) -> bool:
    source, count, _ = step
    if source == HOME:
        return False
    pile = sketch[0][source]
    return count < len(pile) and pile[-count - 1] == UNKNOWN


def as_move(position: Position, step: Step) -> Move:
    """Return the move that a step stands for. It must not be a take-back."""
    source, count, target = step
    if target != HOME:
        return Move(Place.tableau(source), Place.tableau(target), count)
    card = position.tableau[source]._up[-1]
    return Move(Place.tableau(source), foundation_taking(position, card))


def _adjusted(home: bytes, card: int, change: int) -> bytes:
    counts = bytearray(home)
    counts[card + 4] += change
    return bytes(counts)
