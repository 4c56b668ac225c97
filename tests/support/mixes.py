"""Variants with cells, a reserve, a stock or another goal, in any mix, and their endgames."""

import functools
import itertools
import random

from hypothesis import strategies as st
from plain_rules import builds_only_upward
from positions import NAMED_RULES, ODD_RULES, PLAIN_GAMES, seeds, small_position, wander
from positions import states as classic_states

from yukonrules import (
    FAMILY,
    BuildRule,
    Card,
    GameState,
    Goal,
    Layout,
    Pile,
    Rank,
    Stock,
    Suit,
    Variant,
    deal,
)

RELATIVES = [variant for name, variant in FAMILY.items() if name not in PLAIN_GAMES]
OPTIONS = "cells", "reserve", "waste", "piles", "suits", "any", "one-way", "runs home", "up"
_MATCHES = "alternating-colors", "same-suit", "same-color", "other-suit", "any-suit"
_DECKS = "SSSS", "SSSS", "HHSS", "SHSH", "CCSS", "DCDD", "CDHH", "SHDC"
_USUAL_RULES = [
    BuildRule.DOWN_ALTERNATING_COLORS,
    BuildRule.DOWN_SAME_SUIT,
    BuildRule.DOWN_SAME_SUIT_WRAPPING,
]


def mixed_variant(rng, options, decks, piles):
    stock = Stock.to_piles() if "piles" in options else None
    if "waste" in options:
        stock = Stock.to_waste(rng.choice([1, 1, 2, 3]), rng.choice([1, 2, 3, None, None]))
    cells = rng.choice([1, 1, 2]) * ("cells" in options or "one-way" in options)
    others = {
        "cells": rng.randint(0, cells),
        "reserve": rng.randint(1, 6) * ("reserve" in options),
        "waste": rng.randint(0, 2) * ("waste" in options),
    }
    dealt = 52 * decks - sum(others.values()) - rng.randint(1, 20) * bool(stock)
    heights = [(dealt + index) // piles for index in range(piles)]
    goal = Goal.SUITS if "suits" in options else rng.choice([Goal.FOUNDATIONS] * 7 + [Goal.RUNS])
    rules = _USUAL_RULES[goal is Goal.SUITS :] * 8 + NAMED_RULES + ODD_RULES
    if "up" in options:
        rules = _patterns(["up"])
        goal = (
            goal
            if "suits" in options
            else rng.choice([Goal.FOUNDATIONS, Goal.RUNS, Goal.RUNS_HOME])
        )
    if "runs home" in options:
        goal, rules = (
            Goal.RUNS_HOME,
            rules if "up" in options else _patterns(["down", "down", "up-or-down"]),
        )
    starter = [1] if "up" in options else [13]
    return Variant(
        name="mix",
        decks=decks,
        layout=Layout.from_counts(
            [h // 3 for h in heights], [h - h // 3 for h in heights], **others
        ),
        build=rng.choice(rules),
        empty_pile_ranks=rng.choice([*[starter] * 3, list(Rank), list(Rank), [12, 13], []]),
        goal=goal,
        face_down=rng.random() < 0.7,
        foundation_to_tableau=rng.random() < 0.3,
        cells=cells,
        stock=stock,
        suits=map(Suit, rng.choice(_DECKS) if "repeats" in options else "CDHS"),
        any_foundation="any" in options,
        one_way_cells="one-way" in options,
    )


def _patterns(directions):
    patterns = itertools.product(directions, _MATCHES, [False, False, True])
    return [BuildRule.from_pattern(*words, wrap=wrap) for *words, wrap in patterns]


def finished_piles(variant, rng):
    """Return the piles of a won game, each from the Ace up, or None if the rules allow no run."""
    suits = [[Card(rank, suit) for rank in Rank] for suit in variant.suits * variant.decks]
    if variant.goal in (Goal.FOUNDATIONS, Goal.SUITS):
        return suits
    runs = [[cards[0]] for cards in suits]
    for first, rank in itertools.product(range(0, len(runs), 4), range(2, 14)):
        four = runs[first : first + 4]
        orders = [
            cards
            for cards in itertools.permutations([Card(rank, suit) for suit in variant.suits])
            if all(_is_link(variant, run[-1], card) for run, card in zip(four, cards, strict=True))
        ]
        if not orders:
            return None
        for run, card in zip(four, rng.choice(orders), strict=True):
            run.append(card)
    return runs


def _goes_up(variant):
    has_runs = variant.goal in (Goal.RUNS, Goal.RUNS_HOME)
    return has_runs and builds_only_upward(variant.build, variant.suits)


def _is_link(variant, low, high):
    return variant.build.allows(high, low) if _goes_up(variant) else variant.build.allows(low, high)


def _some_options(rng):
    return rng.sample(OPTIONS, rng.choice([1, 2, 3, 3, 4, 5]))


def any_mix(seed):
    rng = random.Random(seed)
    options = _some_options(rng) + ["repeats"] * (seed % 3 == 2)
    return mixed_variant(rng, options, rng.choice([1, 1, 2, 8]), rng.randint(2, 12))


def small_mix(seed, options=None):
    """Return an endgame with these options, or some, that a plain search can usually exhaust."""
    rng = random.Random(seed)
    options = options or _some_options(rng)
    variant = mixed_variant(rng, options, rng.choice([1, 1, 1, 2]), rng.randint(2, 4))
    if variant.goal is Goal.RUNS:
        variant = variant.replace(goal=Goal.FOUNDATIONS) if variant.decks > 1 else variant
    if variant.goal is Goal.RUNS:
        variant = mixed_variant(rng, options, 1, rng.randint(4, 5)).replace(goal=Goal.RUNS)
    extra = random.Random(seed)  # Some tests rest on the draws of ``rng`` for a seed.
    if not (wholes := finished_piles(variant, extra)):
        any_suit = BuildRule.from_pattern("up" if "up" in options else "down", "any-suit")
        wholes = finished_piles(variant := variant.replace(build=any_suit), extra)
    if variant.any_foundation:
        extra.shuffle(wholes)
    stacks = [[] for _ in variant.layout.face_up]
    heights = [13] * len(variant.foundation_suits)
    if variant.goal is Goal.FOUNDATIONS:
        for _ in range(rng.randint(5, 14)):
            heights[rng.choice([i for i, height in enumerate(heights) if height])] -= 1
        loose = [card for cards, n in zip(wholes, heights, strict=True) for card in cards[n:]]
    else:
        out = rng.sample(range(len(heights)), rng.choice([1, 1, 2])) if heights else range(4)
        loose = []
        for stack, index in zip(stacks, out, strict=False):
            heights[index : index + 1] = [0] * bool(heights)
            stack += wholes[index][:: 1 if _goes_up(variant) else -1]
        for _ in range(rng.randint(2, 6)):
            stack = rng.choice([stack for stack in stacks if stack])
            loose.append(stack.pop(rng.choice([-1, -1, rng.randrange(len(stack))])))
        for _ in range(rng.randint(0, 3)):
            source, target = rng.sample(stacks, 2)
            cut = rng.randint(0, len(source))
            target += source[cut:]
            del source[cut:]

    rng.shuffle(loose)
    cells = [loose.pop() if loose and rng.random() < 0.6 else None for _ in range(variant.cells)]
    has = {"reserve": variant.layout.reserve, "stock": variant.stock}
    has["waste"] = variant.stock and variant.stock.draw
    others = {name: [] for name, is_there in has.items() if is_there}
    for card in loose:
        rng.choice(rng.choice([stacks, stacks, [*others.values()] or stacks])).append(card)
    hidden = [rng.choice([0, rng.randrange(min(len(s), 4))]) if s else 0 for s in stacks]
    return GameState(
        variant,
        [Pile(stack[:n], stack[n:]) for stack, n in zip(stacks, hidden, strict=True)],
        foundations=[Pile(face_up=cards[:n]) for cards, n in zip(wholes, heights, strict=False)],
        cells=cells,
        pass_number=rng.randint(1, variant.stock.passes or 2) if variant.stock else 1,
        **others,
    )


def small_repeats(seed):
    """Return an endgame whose deck repeats suits, with any of the other options or none."""
    rng = random.Random(seed)
    return small_mix(seed, ["repeats", *rng.sample(OPTIONS, rng.choice([0, 0, 0, 1, 1, 2]))])


def scrambled_suits(seed):
    """Return an endgame of whole suits, built down in suit, with few piles for its Kings."""
    rng = random.Random(seed)
    options = ["suits", *[["reserve"], [], ["one-way", "any"]][seed % 3]]
    variant = mixed_variant(rng, options, 2, rng.randint(2, 4))
    variant = variant.replace(
        build=BuildRule.DOWN_SAME_SUIT, empty_pile_ranks=[Rank.KING], foundation_to_tableau=False
    )
    out = rng.choice([[0, 1], [0, 4], [0, 1, 4], [0, 1, 2]])  # Indexes of foundations.
    suits = [[Card(rank, suit) for rank in Rank] for suit in variant.foundation_suits]
    stacks, reserve = [[] for _ in variant.layout.face_up], []
    pieces = []
    for index in out:
        cuts = sorted({0, 13, *rng.sample(range(1, 13), rng.randint(1, 6))})
        pieces += [suits[index][low:high][::-1] for low, high in itertools.pairwise(cuts)]
    for piece in rng.sample(pieces, len(pieces)):
        is_reserved = variant.layout.reserve and len(piece) < 3 and not reserve
        (reserve if is_reserved else rng.choice(stacks)).extend(piece)
    cells = [stack.pop() if stack else None for stack in stacks[: variant.cells]]
    hidden = [rng.choice([0, 0, rng.randrange(len(stack))]) if stack else 0 for stack in stacks]
    return GameState(
        variant,
        [Pile(stack[:n], stack[n:]) for stack, n in zip(stacks, hidden, strict=True)],
        foundations=[Pile(face_up=[] if i in out else cards) for i, cards in enumerate(suits)],
        cells=cells,
        reserve=reserve,
    )


def small_stock(seed, in_sequence):
    """Return an endgame that has many of its cards in a stock that is drawn to a waste.

    If ``in_sequence``, the face-up cards of each pile fit on each other, as in Klondike.
    """
    rng = random.Random(seed)
    variant = mixed_variant(
        rng, ["waste", *rng.sample(OPTIONS[:2] + OPTIONS[5:7], seed % 3 // 2)], 1, rng.randint(2, 4)
    )
    variant = variant.replace(
        goal=Goal.FOUNDATIONS,
        stock=Stock.to_waste(rng.choice([1, 2, 3, 3, 4, 5]), rng.choice([1, 2, None, None, None])),
        build=rng.choice([*_USUAL_RULES[:2] * 4, *_patterns(["down"])[:: 3 if in_sequence else 1]]),
        empty_pile_ranks=rng.choice([[13], [13], [13], [], [12], list(Rank)]),
        suits=map(Suit, rng.choice(["CDHS"] * 8 + [*_DECKS])),
    )
    heights = [rng.randint(8, 11) for _ in variant.suits]
    suits = finished_piles(variant, rng)
    loose = [card for cards, height in zip(suits, heights, strict=True) for card in cards[height:]]
    rng.shuffle(loose)
    piles = []
    for _ in variant.layout.face_up:
        down, up = [loose.pop() for _ in range(rng.randint(0, 2)) if len(loose) > 4], []
        for card in loose[4:]:
            fits = not (up and in_sequence) or variant.build.allows(card, up[-1])
            if fits and (not up or rng.random() < (0.6 if in_sequence else 0.15)):
                up.append(card)
                loose.remove(card)
        piles.append(Pile(down, up) if up else Pile(face_up=down[:1]))
        loose += [] if up else down[1:]
    drawn = rng.randint(0, len(loose))
    return GameState(
        variant,
        piles,
        foundations=[Pile(face_up=cards[:n]) for cards, n in zip(suits, heights, strict=True)],
        waste=loose[:drawn],
        stock=loose[drawn:],
    )


# Ways to make a small position from a seed: with no new option, with each alone, and with any mix.
MAKERS = {
    **{f"classic {n}": lambda seed, n=n: small_position(1000 * n + seed) for n in range(3)},
    **{option: functools.partial(small_mix, options=[option]) for option in OPTIONS},
    **{f"mix {n}": lambda seed, n=n: small_mix(1000 * n + seed) for n in range(3)},
    **{f"repeats {n}": lambda seed, n=n: small_repeats(1000 * n + seed) for n in range(2)},
    "long stock": functools.partial(small_stock, in_sequence=False),
    "klondike": functools.partial(small_stock, in_sequence=True),
}
variants = st.builds(
    Variant.replace,
    st.sampled_from(RELATIVES),
    face_down=st.booleans(),
    foundation_to_tableau=st.booleans(),
    any_foundation=st.booleans(),
) | st.builds(any_mix, seeds)
states = st.builds(
    lambda variant, number, moves: wander(deal(variant, number), moves, random.Random(number)),
    variants,
    st.integers(1, 10**40 - 1),
    st.integers(0, 120),
) | st.builds(lambda make, seed: make(seed), st.sampled_from([small_mix, small_repeats]), seeds)
all_states = states | classic_states
