"""The rules said a second time, as plainly as possible, on lists of card names.

A table is ``(piles, foundations)``. A pile is a tuple of ``(name, is_face_up)``; a foundation is
its height. A move is ``(source, count, target)``, with places such as ``("pile", 0)``.
"""

import functools

from yukonrules import Area, Card, Goal

RANKS = "A23456789TJQK"


def rank(name):
    return RANKS.index(name[0]) + 1


def table_of(state):
    piles = tuple(
        tuple((str(card), height >= pile.hidden) for height, card in enumerate(pile.cards))
        for pile in state.tableau
    )
    return piles, tuple(len(pile) for pile in state.foundations)


def move_of(move):
    def place(place):
        return "pile" if place.area is Area.TABLEAU else "home", place.index

    return place(move.source), move.count, place(move.target)


@functools.lru_cache(maxsize=16)
def pairs(build):
    names = [r + s for r in RANKS for s in "CDHS"]
    return {(a, b) for a in names for b in names if build.allows(Card.parse(a), Card.parse(b))}


def is_won(variant, table):
    if variant.goal is Goal.FOUNDATIONS:
        return all(height == 13 for height in table[1])
    return all(
        [rank(name) for name, _ in pile] == list(range(13, 0, -1))
        and all(face_up for _, face_up in pile)
        and all((pile[i + 1][0], pile[i][0]) in pairs(variant.build) for i in range(12))
        for pile in table[0]
        if pile
    )


def successors(variant, table):
    """Return the table after each legal move."""
    if is_won(variant, table):
        return {}
    piles, homes = table
    fitting = pairs(variant.build)
    result = {}

    def takes(pile, name):
        return (name, pile[-1][0]) in fitting if pile else rank(name) in variant.empty_pile_ranks

    def changed(items, index, value):
        return (*items[:index], value, *items[index + 1 :])

    for i, pile in enumerate(piles):
        for height, (name, face_up) in enumerate(pile):
            if not face_up:
                continue
            load, rest = pile[height:], pile[:height]
            lifted = changed(piles, i, (*rest[:-1], (rest[-1][0], True)) if rest else ())
            for j, other in enumerate(piles):
                if j != i and takes(other, name):
                    result[("pile", i), len(load), ("pile", j)] = (
                        changed(lifted, j, other + load),
                        homes,
                    )
            if len(load) == 1:
                for f, cards in enumerate(homes):
                    if "CDHS"[f % 4] == name[1] and cards + 1 == rank(name):
                        result[("pile", i), 1, ("home", f)] = lifted, changed(homes, f, cards + 1)
    for f, cards in enumerate(homes):
        if variant.foundation_to_tableau and cards:
            name = RANKS[cards - 1] + "CDHS"[f % 4]
            for j, other in enumerate(piles):
                if takes(other, name):
                    after = changed(piles, j, (*other, (name, True)))
                    result[("home", f), 1, ("pile", j)] = after, changed(homes, f, cards - 1)
    return result


class TooLargeError(Exception):
    pass


def reachable(state, limit):
    """Yield every table that can be reached, with no shortcut but the order of the piles."""
    stack, seen = [table_of(state)], set()
    while stack:
        table = stack.pop()
        key = tuple(sorted(table[0]))
        if key not in seen:
            if len(seen) == limit:
                raise TooLargeError
            seen.add(key)
            yield table
            after = successors(state.variant, table).values()
            stack += sorted(after, key=lambda table: sum(table[1]))


def is_winnable(state, limit=400):
    """Return True or False, or None if there are too many positions to tell."""
    try:
        return any(is_won(state.variant, table) for table in reachable(state, limit))
    except TooLargeError:
        return None
