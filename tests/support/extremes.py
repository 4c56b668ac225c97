"""Variants at the limits of what is allowed, and positions of them whose outcome is known."""

import itertools
import random

from yukonrules import (
    DEAL,
    BuildRule,
    Card,
    GameState,
    Goal,
    Layout,
    Move,
    Pile,
    Place,
    Rank,
    Stock,
    Variant,
    apply,
)
from yukonrules._core.inline.codes import MAX_CELLS, MAX_DECKS, MAX_PASSES, MAX_PILES


def _variant(name, piles, *, reserve=0, stock=None, **options):
    dealt = 3 * piles if stock else 52 * MAX_DECKS - reserve
    heights = [(dealt + index) // piles for index in range(piles)]
    down, up = [h // 3 for h in heights], [h - h // 3 for h in heights]
    layout = Layout.from_counts(down, up, reserve=reserve)
    return Variant(name=name, decks=MAX_DECKS, layout=layout, stock=stock, **options)


_STRICT = {"build": BuildRule.DOWN_SAME_SUIT, "empty_pile_ranks": []}
_MOST_PASSES = Stock.to_waste(1, MAX_PASSES)

# It has every place that there can be.
LARGEST = _variant(
    "largest", MAX_PILES, reserve=5, cells=MAX_CELLS, stock=_MOST_PASSES, foundation_to_tableau=True
)
EXTREMES = [
    LARGEST,
    _variant("most piles", MAX_PILES),
    _variant("most piles and a reserve", MAX_PILES, reserve=5, **_STRICT),
    _variant("two piles", 2),
    _variant("most cells", 2, cells=MAX_CELLS, **_STRICT),
    _variant("most passes", 2, stock=_MOST_PASSES, **_STRICT),
    _variant("endless passes", 2, stock=Stock.to_waste(1, None), **_STRICT),
    _variant("one draw", 2, stock=Stock.to_waste(52 * MAX_DECKS, MAX_PASSES)),
    _variant("dealt to most piles", MAX_PILES, stock=Stock.to_piles(), **_STRICT),
    Variant(
        name="one pile", decks=MAX_DECKS, layout=Layout.from_counts([52 * MAX_DECKS - 1, 0], [1, 0])
    ),
]
OTHER_GOALS = [
    _variant("whole suits", MAX_PILES, stock=Stock.to_piles(), goal=Goal.SUITS),
    _variant("runs", MAX_PILES, empty_pile_ranks=Rank, goal=Goal.RUNS),
]


def _state(variant, stacks, heights, rng, **others):
    hidden = [rng.randrange(len(stack)) if stack else 0 for stack in stacks]
    homes = zip(variant.foundation_suits, heights, strict=True)
    return GameState(
        variant,
        [Pile(stack[:n], stack[n:]) for stack, n in zip(stacks, hidden, strict=True)],
        foundations=[Pile(face_up=[Card(r + 1, suit) for r in range(n)]) for suit, n in homes],
        **others,
    )


def endgame(variant, seed):
    """Return a position with few cards out, which lie in the last places of their kinds."""
    rng, suits = random.Random(seed), variant.foundation_suits
    heights = [13] * len(suits)
    unfinished = rng.sample(range(len(suits))[-8:], 2 + variant.cells // 4)
    for _ in range(rng.randint(6, 11) + variant.cells):
        heights[rng.choice([index for index in unfinished if heights[index]])] -= 1
    out = [Card(r + 1, suit) for suit, n in zip(suits, heights, strict=True) for r in range(n, 13)]
    # With high cards in them the cells stay full, so that some positions are lost.
    out.sort(key=lambda card: card.rank + 2 * rng.random())
    cells = [out.pop() if rng.random() < 0.98 else None for _ in range(variant.cells)]
    stacks = [[] for _ in variant.layout.face_up]
    others = {"reserve": []} if variant.layout.reserve else {}
    if variant.stock:
        others |= {"stock": [], "waste": []} if variant.stock.draw else {"stock": []}
    for card in rng.sample(out, len(out)):
        rng.choice([*stacks[-2:] * 2, *others.values()]).append(card)
    passes = (variant.stock and variant.stock.passes) or 1
    pass_number = max(1, passes - rng.randrange(3))
    return _state(variant, stacks, heights, rng, cells=cells, pass_number=pass_number, **others)


def planted_win(variant, seed):
    """Return a position with every card out, and a line that sends them straight home.

    A stock that is drawn card by card gets most of them, laid so that the line needs every pass.
    """
    rng, suits = random.Random(seed), variant.foundation_suits
    homes = rng.sample([*range(len(suits))] * 13, 13 * len(suits))
    ranks = [itertools.count(1) for _ in suits]
    cards = [Card(next(ranks[home]), suits[home]) for home in homes]

    has_waste = variant.stock is not None and variant.stock.draw == 1
    piles = [Place.tableau(index) for index, n in enumerate(variant.layout.face_up) if n]
    places = piles + [Place.reserve()] * bool(variant.layout.reserve)
    sources = [
        Place.waste() if has_waste and rng.random() < 0.9 else rng.choice(places) for _ in cards
    ]
    for cell, turn in enumerate(rng.sample(range(len(cards)), variant.cells)):
        sources[turn] = Place.cell(cell)

    def turns_at(place):
        return [turn for turn, source in enumerate(sources) if source == place]

    def cards_at(place):
        return [cards[turn] for turn in reversed(turns_at(place))]

    drawn = _in_passes(turns_at(Place.waste()), variant.stock.passes or 50) if has_waste else []
    state = _state(
        variant,
        [cards_at(Place.tableau(index)) for index in range(len(variant.layout.face_up))],
        [0] * len(suits),
        rng,
        cells=[cards_at(Place.cell(cell))[0] for cell in range(variant.cells)],
        reserve=cards_at(Place.reserve()),
        stock=[cards[turn] for turn in reversed(drawn)],
    )
    line, waste = [], []
    for turn, source in enumerate(sources):
        if source == Place.waste():
            while waste[-1:] != [turn]:
                waste, drawn = ([*waste, drawn[0]], drawn[1:]) if drawn else ([], waste)
                line.append(DEAL)
            waste.pop()
        line.append(Move(source, Place.foundation(homes[turn])))
    return state, line


def _in_passes(turns, passes):
    """Return an order of drawing in which each pass yields only the next few turns."""
    cuts = [len(turns) * number // passes for number in range(passes + 1)]
    batches = [turns[start:stop] for start, stop in itertools.pairwise(cuts)]
    firsts = [batch[0] for batch in reversed(batches)]
    return firsts + [turn for batch in reversed(batches) for turn in batch[1:]]


def states_along(state, line):
    return list(itertools.accumulate(line, apply, initial=state))
