"""Four games with house rules. Play one with: yukonrules play --variant house_rules:FREECELL"""

import functools
from itertools import pairwise

import yukonrules as yr
from yukonrules.solver import solve


# A limit on the cards that are moved.
def at_most_three(view: yr.View, move: yr.Move) -> bool:
    return move.count <= 3


THREE_CARDS = yr.HouseRule(
    name="three-cards", allows=at_most_three, message="At most three cards move at a time."
)
LIGHT_LOADS = yr.YUKON_CELLS.replace(name="light-loads", house_rules=[THREE_CARDS])


# A forced move: forbid all the others. The view has no house rules, so this does not call itself.
def goes_home(move: yr.Move) -> bool:
    return move.target.area is yr.Area.FOUNDATION


@functools.lru_cache  # A rule is asked about each move of a view.
def can_go_home(view: yr.View) -> bool:
    return any(map(goes_home, yr.legal_moves(view)))


def home_first(view: yr.View, move: yr.Move) -> bool:
    return goes_home(move) or not can_go_home(view)


HOME_FIRST = yr.HouseRule(
    name="home-first", allows=home_first, message="A card that can go home must do so at once."
)
HASTY = yr.YUKON_KINGS.replace(name="hasty", house_rules=[HOME_FIRST])


# FreeCell. Deals 1 to 31999 are those of Microsoft's program.
def single_cards(view: yr.View, move: yr.Move) -> bool:
    return move.count == 1


ONE_CARD = yr.HouseRule(
    name="one-card", allows=single_cards, message="Only one card moves at a time."
)
FREECELL = yr.Variant(
    name="FreeCell",
    layout=yr.Layout.from_counts(face_down=[0] * 8, face_up=[7] * 4 + [6] * 4),
    empty_pile_ranks=yr.Rank,
    cells=4,
    house_rules=[ONE_CARD],
)


# Spider.
def moves_a_run_in_suit(view: yr.View, move: yr.Move) -> bool:
    cards = view.pile(move.source).face_up[-move.count :]
    return all(a.suit is b.suit and a.rank == b.rank + 1 for a, b in pairwise(cards))


def deals_to_no_empty_pile(view: yr.View, move: yr.Move) -> bool:
    return move != yr.DEAL or all(len(pile) > 0 for pile in view.tableau)


RUNS_IN_SUIT = yr.HouseRule(
    name="runs-in-suit",
    allows=moves_a_run_in_suit,
    message="Several cards move together only if they go down in one suit.",
)
FULL_PILES = yr.HouseRule(
    name="full-piles",
    allows=deals_to_no_empty_pile,
    message="You cannot deal while a pile is empty.",
)
SPIDER = yr.Variant(
    name="spider",
    decks=2,
    layout=yr.Layout.from_counts(face_down=[5] * 4 + [4] * 6, face_up=[1] * 10),
    build=yr.BuildRule.DOWN_ANY_SUIT,
    empty_pile_ranks=yr.Rank,
    goal=yr.Goal.SUITS,
    stock=yr.Stock.to_piles(),
    house_rules=[RUNS_IN_SUIT, FULL_PILES],
)

if __name__ == "__main__":
    for variant in LIGHT_LOADS, HASTY, FREECELL, SPIDER:
        state = yr.deal(variant, 1)
        verdict = solve(state, seconds=None, max_nodes=20_000).verdict
        print(f"{variant.title}, deal 1: {verdict.value}. Hint: {yr.hint(state)}")
