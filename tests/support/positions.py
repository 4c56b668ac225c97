"""Variants and positions to test on."""

import functools
import itertools
import random

from hypothesis import strategies as st

from yukonrules import (
    FAMILY,
    YUKON,
    BuildRule,
    Card,
    GameState,
    Goal,
    Layout,
    Pile,
    Rank,
    Suit,
    Variant,
    apply,
    deal,
    legal_moves,
    observe,
    sample_state,
)

DECK = [Card(rank, suit) for rank in Rank for suit in Suit]
# The games with only piles and foundations, the usual four suits, and no whole suits that go home.
PLAIN_GAMES = {
    name: game
    for name, game in FAMILY.items()
    if not (game.cells or game.stock or game.layout.reserve)
    and (game.goal is not Goal.SUITS and game.suits == YUKON.suits)
}
NAMED_RULES = list(dict.fromkeys(variant.build for variant in PLAIN_GAMES.values()))
ODD_RULES = [
    BuildRule.from_predicate(predicate)
    for predicate in (
        lambda card, onto: card.color is onto.color and card.rank + 1 == onto.rank,
        lambda card, onto: card.rank == onto.rank,
        lambda card, onto: card.suit is onto.suit and card.rank == onto.rank % 13 + 1,
        lambda card, onto: card.color is not onto.color and card.rank % 13 + 1 == onto.rank,
        lambda card, onto: card.suit is onto.suit and card.rank + 2 == onto.rank,
        lambda card, onto: random.Random(f"{card}{onto}").random() < 0.12,
        lambda card, onto: False,
    )
]
EVERY_OPTION = [
    variant.replace(face_down=face_down, foundation_to_tableau=take_backs)
    for variant in PLAIN_GAMES.values()
    for face_down, take_backs in itertools.product([True, False], repeat=2)
]

# The variants with the most moves, and with the tallest piles.
WIDE = Variant(
    name="wide",
    decks=8,
    layout=Layout.from_counts([0] * 32, [13] * 32),
    build=BuildRule.from_predicate(lambda card, onto: True),
    empty_pile_ranks=Rank,
    goal=Goal.RUNS,
)
TALL = Variant(name="tall", decks=8, layout=Layout.from_counts([100, 100], [108, 108]))

# Winnable, but lost once JD goes home.
JD_MUST_STAY = """Foundations: C-9 D-T H-J S-9
: <QH> <KC> <QC> JD
: <KD> <KH> QS TC KS JC TS QD JS
:\n:\n:\n:\n:
"""


def describe(variant):
    return variant.name + "-down" * variant.face_down + "-back" * variant.foundation_to_tableau


def cards(text):
    return [Card.parse(word) for word in text.split()]


def deck_of(variant):
    return sorted(Card(rank, suit) for rank in Rank for suit in variant.suits * variant.decks)


def pile(text):
    down, _, up = text.rpartition("|")
    return Pile(cards(down), cards(up))


def position(*piles, variant=YUKON, home=""):
    """Make a state from piles such as ``"4C | 3D"``.

    The cards that are neither named nor at ``home`` go into the last pile, face down under the
    highest of them, where they are out of the way.
    """
    tableau = [pile(text) for text in piles]
    foundations = [Pile()] * len(variant.foundation_suits)
    for top in cards(home):
        suits = enumerate(variant.foundation_suits)
        index = next(i for i, suit in suits if suit is top.suit and not foundations[i])
        foundations[index] = Pile(face_up=[Card(r, top.suit) for r in range(1, top.rank + 1)])
    rest = deck_of(variant)
    for placed in tableau + foundations:
        for card in placed.cards:
            rest.remove(card)
    tableau += [Pile()] * (len(variant.layout.face_up) - len(tableau))
    if rest:
        tableau[-1] = Pile(rest[:-1], rest[-1:])
    return GameState(variant, tableau, foundations=foundations)


def wander(state, moves, rng):
    for _ in range(moves):
        if options := legal_moves(state):
            state = apply(state, rng.choice(options))
    return state


def reshuffled(state, seed=0):
    return sample_state(observe(state), random.Random(seed))


@functools.cache
def even_layout(decks, piles):
    heights = [(52 * decks + index) // piles for index in range(piles)]
    return Layout.from_counts([h // 3 for h in heights], [h - h // 3 for h in heights])


def small_position(seed):
    """Return an endgame that a plain search can usually exhaust."""
    rng = random.Random(seed)
    decks, goal = rng.choice([1, 1, 1, 2, 2, 3]), rng.choice([Goal.FOUNDATIONS] * 5 + [Goal.RUNS])
    decks = 1 if goal is Goal.RUNS else decks
    piles = rng.randint(2, 4) + 3 * (goal is Goal.RUNS)
    variant = Variant(
        name="small",
        decks=decks,
        layout=even_layout(decks, piles),
        build=rng.choice([YUKON.build] * 4 + NAMED_RULES * 2 + ODD_RULES),
        empty_pile_ranks=rng.choice([[13], [13], [13], list(Rank), [12, 13], []]),
        goal=goal,
        foundation_to_tableau=rng.random() < 0.35,
    )
    if goal is Goal.RUNS:
        suits = [list(Suit)] * 13
        if variant.build.allows(Card.parse("QH"), Card.parse("KS")):
            order = [Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS]
            suits = [order[r % 2 :] + order[: r % 2] for r in range(13)]
        runs = [[Card(13 - r, suits[r][i]) for r in range(13)] for i in range(4)]
        stacks, foundations = runs + [[] for _ in range(piles - 4)], []
        for _ in range(rng.randint(1, 5)):
            source, target = rng.sample(stacks, 2)
            cut = rng.randint(0, len(source))
            target += source[cut:]
            del source[cut:]
    else:
        heights = [13] * (4 * decks)
        for _ in range(rng.randint(5, 16)):
            index = rng.choice([i for i, height in enumerate(heights) if height])
            heights[index] -= 1
        homes = list(zip(variant.foundation_suits, heights, strict=True))
        foundations = [Pile(face_up=[Card(r + 1, suit) for r in range(n)]) for suit, n in homes]
        out = [Card(r + 1, suit) for suit, n in homes for r in range(n, 13)]
        stacks = [[] for _ in range(piles)]
        for card in rng.sample(out, len(out)):
            rng.choice(stacks).append(card)
    hidden = [rng.randrange(min(len(stack), 4)) if stack else 0 for stack in stacks]
    tableau = [Pile(stack[:n], stack[n:]) for stack, n in zip(stacks, hidden, strict=True)]
    return GameState(variant, tableau, foundations=foundations)


@st.composite
def custom_variants(draw):
    decks = draw(st.sampled_from([1, 1, 2, 3, 8]))
    return Variant(
        name=draw(st.text(min_size=1, max_size=8)),
        decks=decks,
        layout=even_layout(decks, draw(st.integers(2, 32))),
        build=draw(st.sampled_from(NAMED_RULES + ODD_RULES)),
        empty_pile_ranks=draw(st.sets(st.sampled_from(Rank))),
        goal=draw(st.sampled_from([Goal.FOUNDATIONS, Goal.RUNS])),
        face_down=draw(st.booleans()),
        foundation_to_tableau=draw(st.booleans()),
    )


variants = st.sampled_from(EVERY_OPTION) | custom_variants()
seeds = st.integers(0, 2**32)
states = st.builds(
    lambda variant, number, moves: wander(deal(variant, number), moves, random.Random(number)),
    variants,
    st.integers(1, 10**40 - 1),
    st.integers(0, 80),
) | st.builds(small_position, seeds)
