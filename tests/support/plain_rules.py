"""The rules said a second time, as plainly as possible, on card names.

A pile is a tuple of ``(name, is_face_up)``; a foundation is a tuple of names, Ace first. A move
is ``(source, count, target)``, with places such as ``("tableau", 0)``.
"""

import functools
from typing import NamedTuple

from yukonrules import Card, Goal

RANKS = "A23456789TJQK"
CARDS = {r + s: Card.parse(r + s) for r in RANKS for s in "CDHS"}
DEAL = ("stock", 0), 1, ("stock", 0)


class Table(NamedTuple):
    piles: tuple
    homes: tuple
    cells: tuple
    reserve: tuple
    stock: tuple
    waste: tuple
    pass_number: int


@functools.cache
def rank(name):
    return RANKS.index(name[0]) + 1


def table_of(state):
    piles = tuple(
        tuple((str(card), height >= pile.hidden) for height, card in enumerate(pile.cards))
        for pile in state.tableau
    )
    return Table(
        piles,
        tuple(tuple(map(str, pile.cards)) for pile in state.foundations),
        tuple(card and str(card) for card in state.cells),
        *(tuple(map(str, cards)) for cards in (state.reserve, state.stock, state.waste)),
        state.pass_number,
    )


def move_of(move):
    source, target = move.source, move.target
    return (source.area.value, source.index), move.count, (target.area.value, target.index)


@functools.lru_cache(maxsize=16)
def pairs(build):
    return {(a, b) for a in CARDS for b in CARDS if build.allows(CARDS[a], CARDS[b])}


@functools.lru_cache(maxsize=16)
def builds_only_upward(build, suits):
    letters = {suit.value for suit in suits}
    steps = {(rank(a), rank(b)) for a, b in pairs(build) if {a[1], b[1]} <= letters}
    return bool(steps) and all(a > b or (a, b) == (1, 13) for a, b in steps)


def is_run(variant, names):
    if len(names) != 13:
        return False
    ranks = range(1, 14) if builds_only_upward(variant.build, variant.suits) else range(13, 0, -1)
    fit = all((names[i + 1], names[i]) in pairs(variant.build) for i in range(12))
    return fit and [*map(rank, names)] == [*ranks]


def cards_home(table):
    return sum(map(len, table.homes))


def is_won(variant, table):
    if variant.goal is not Goal.RUNS:
        return cards_home(table) == 52 * variant.decks
    return not any([*table.cells, table.reserve, table.stock, table.waste]) and all(
        is_run(variant, [name for name, _ in pile]) and all(face_up for _, face_up in pile)
        for pile in table.piles
        if pile
    )


def changed(items, index, value):
    return (*items[:index], value, *items[index + 1 :])


@functools.lru_cache(maxsize=4096)
def splits(pile):
    """Return each load that can be picked up from a pile, with the pile that it leaves."""
    return [
        (
            tuple(name for name, _ in pile[height:]),
            (*pile[: height - 1], (pile[height - 1][0], True)) if height else (),
        )
        for height, (_, face_up) in enumerate(pile)
        if face_up
    ]


@functools.lru_cache(maxsize=4096)
def laid(load):
    return tuple((card, True) for card in load)


def liftings(variant, table):
    """Yield each place with the cards that can be picked up there, and the table without them."""
    for i, pile in enumerate(table.piles):
        for load, rest in splits(pile):
            yield ("tableau", i), load, Table(changed(table.piles, i, rest), *table[1:])
    for i, name in enumerate(table.cells):
        if name:
            yield ("cell", i), (name,), table._replace(cells=changed(table.cells, i, None))
    if table.reserve:
        yield ("reserve", 0), table.reserve[-1:], table._replace(reserve=table.reserve[:-1])
    if table.waste:
        yield ("waste", 0), table.waste[-1:], table._replace(waste=table.waste[:-1])
    for i, home in enumerate(table.homes):
        if home and variant.foundation_to_tableau and variant.goal is Goal.FOUNDATIONS:
            lifted = table._replace(homes=changed(table.homes, i, home[:-1]))
            yield ("foundation", i), home[-1:], lifted


def landings(variant, table, source, load):
    """Yield each place that takes the cards, and the table with them there."""
    name, fitting = load[0], pairs(variant.build)
    for i, pile in enumerate(table.piles):
        if (name, pile[-1][0]) in fitting if pile else rank(name) in variant.empty_pile_ranks:
            yield ("tableau", i), Table(changed(table.piles, i, pile + laid(load)), *table[1:])
    if source[0] == "foundation":
        return
    for i, held in enumerate(table.cells):
        if held is None and len(load) == 1 and not variant.one_way_cells:
            yield ("cell", i), table._replace(cells=changed(table.cells, i, name))
    for i, home in enumerate(table.homes if len(load) in (1, 13) else ()):
        if goes_home(variant, i, home, load):
            homes = changed(table.homes, i, (*home, *sorted(load, key=rank)))
            yield ("foundation", i), table._replace(homes=homes)


def goes_home(variant, index, home, load):
    if variant.goal is Goal.RUNS_HOME:
        return not home and is_run(variant, load)
    suit = (home or load)[0][1] if variant.any_foundation else variant.suits[index % 4].value
    if variant.goal is Goal.SUITS:
        return not home and load == tuple(r + suit for r in RANKS[::-1])
    return len(home) < 13 and load == (RANKS[len(home)] + suit,)


def dealt(stock, table):
    """Return the table after a deal, or None if there can be none."""
    if not table.stock:
        if not table.waste or table.pass_number == stock.passes:
            return None
        number = table.pass_number + (stock.passes is not None)
        return table._replace(stock=table.waste[::-1], waste=(), pass_number=number)
    cards, piles, waste = list(table.stock), list(table.piles), table.waste
    for i in range(stock.draw or len(piles)):
        if cards and stock.draw:
            waste += (cards.pop(),)
        elif cards:
            piles[i] += ((cards.pop(), True),)
    return table._replace(stock=tuple(cards), piles=tuple(piles), waste=waste)


def successors(variant, table):
    """Return the table after each legal move."""
    if is_won(variant, table):
        return {}
    result = {
        (source, len(load), target): after
        for source, load, lifted in liftings(variant, table)
        for target, after in landings(variant, lifted, source, load)
        if target != source
    }
    if variant.stock and (after := dealt(variant.stock, table)):
        result[DEAL] = after
    return result


class TooLargeError(Exception):
    pass


def key_of(variant, table):
    """Return what stays the same when equal places are exchanged."""
    piles = table.piles if table.stock and not variant.stock.draw else tuple(sorted(table.piles))
    return piles, tuple(sorted(filter(None, table.cells))), table[3:]


def reachable(state, limit):
    """Yield every table that can be reached, with no shortcut but the order of equal places."""
    stack, seen = [table_of(state)], set()
    while stack:
        table = stack.pop()
        key = key_of(state.variant, table)
        if key not in seen:
            if len(seen) == limit:
                raise TooLargeError
            seen.add(key)
            yield table
            after = successors(state.variant, table).values()
            stack += sorted(after, key=cards_home)


def is_winnable(state, limit=400):
    """Return True or False, or None if there are too many positions to tell."""
    try:
        return any(is_won(state.variant, table) for table in reachable(state, limit))
    except TooLargeError:
        return None
