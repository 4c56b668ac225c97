"""Recognising a game in which moves are left, but no hope."""

import heapq
from collections import Counter

from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.positions import Position, expect_position
from yukonrules._play.sketch import HOME, UNKNOWN, Sketcher, play, turns_a_card
from yukonrules._rules.moving import is_won

_MOST_POSITIONS = 10_000


def is_stuck(position: Position) -> bool:
    """Say whether the game is certainly beyond winning, whatever the face-down cards are.

    It is true when no series of moves wins, turns a card or brings more cards home than are there
    now, provided that at most 10,000 positions can be reached. So it is true of a lost game, and
    false of a won one. False does not mean that the game can be won.

    >>> is_stuck(deal(YUKON_KINGS, 1))
    False
    """
    expect_position(position)
    if is_won(position):
        return False
    sketcher = Sketcher(position)
    take_backs = position.variant.foundation_to_tableau
    start = sketcher.start
    if any(step[2] == HOME or turns_a_card(start, step) for step in sketcher.steps(start)):
        return False  # The usual case, which deserves to be quick.
    return not _could_advance(sketcher, take_backs) or _is_shut_in(sketcher, take_backs)


def _could_advance(sketcher: Sketcher, take_backs: bool) -> bool:
    """Say whether there could be progress even if a place, once uncovered, stayed free for ever.

    This settles most stuck positions at once, however many ways their cards can shuttle.
    """
    piles, home = sketcher.start
    takes = sketcher.takes
    uncovered = [(pile, len(pile)) for pile in piles]
    waiting: dict[int, list[tuple[bytes, int]]] = {}
    for pile in piles:
        for height, card in enumerate(pile):
            waiting.setdefault(card, []).append((pile, height))
    movable: set[int] = set()
    returned: set[int] = set()
    while uncovered:
        pile, height = uncovered.pop()
        top = pile[height - 1] if height else None
        if top == UNKNOWN or (top is not None and home[top] > home[top + 4]):
            return True
        for card in sketcher.starters if top is None else takes[top]:
            movable.add(card)
            uncovered += waiting.pop(card, ())
        if take_backs and not uncovered:
            for card in range(DECK_SIZE - 1, -1, -1):
                on_top = home[card + 4] > home[card + 8] or card + 4 in returned
                if on_top and home[card + 4] and card in movable and card not in returned:
                    returned.add(card)
                    uncovered.append((bytes([card]), 1))
    if sketcher.has_foundations or any(UNKNOWN in pile for pile in piles):
        return False
    # Only a win is left to hope for, and for that each card that does not fit has to move.
    pairs = (pair for pile in piles for pair in zip(pile, pile[1:], strict=False))
    return all(card in takes[onto] or card in movable for onto, card in pairs)


def _is_shut_in(sketcher: Sketcher, take_backs: bool) -> bool:
    """Try every position within reach. Too many of them counts as a way out."""
    cards_home = sum(sketcher.start[1])
    seen = {tuple(sorted(sketcher.start[0]))}
    # The likeliest way out is past a card that has seldom been uncovered. Without foundations it
    # may be a whole win away, so there the tidiest positions come first.
    times_uncovered: Counter[bytes] = Counter()
    queue = [(0, 0, 0, sketcher.start)]
    while queue:
        untidiness, _, _, sketch = heapq.heappop(queue)
        steps = sketcher.steps(sketch, take_backs)
        for step in steps:
            if turns_a_card(sketch, step) or (step[2] == HOME and sum(sketch[1]) == cards_home):
                return False
        for step in steps:
            after = play(sketch, step)
            piles = tuple(sorted(after[0]))
            if piles not in seen:
                if len(seen) == _MOST_POSITIONS or sketcher.is_won(after):
                    return False
                seen.add(piles)
                uncovered = bytes([step[1]]) if step[0] == HOME else after[0][step[0]][-1:]
                times_uncovered[uncovered] += 1
                tidied = not sketcher.has_foundations and sketcher.tidies(sketch, step)
                priority = untidiness - tidied, times_uncovered[uncovered], len(seen)
                heapq.heappush(queue, (*priority, after))
    return True
