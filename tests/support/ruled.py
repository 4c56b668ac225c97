"""House rules to test with, and the game that they make, worked out by hand."""

import random
import zlib

import attrs

import yukonrules as yr
from yukonrules import Area


def rule(allows, name=None):
    name = name or allows.__name__.replace("_", "-")
    return yr.HouseRule(name=name, allows=allows, message=f"That breaks {name}")


def with_rules(state, *rules):
    return attrs.evolve(state, variant=state.variant.replace(house_rules=rules))


@attrs.frozen
class AtRandom:
    """It forbids a share of the moves, by everything that a view shows."""

    seed: int
    share: float

    def __call__(self, view, move):
        assert type(view) is yr.View
        assert not view.variant.house_rules
        text = f"{self.seed} {move} {view.stock_seen} {view.unseen}".encode()
        return zlib.crc32(text + view._row) * 2654435761 % 2**32 >= self.share * 2**32


def random_rules(seed):
    rng = random.Random(seed)
    shares = [rng.choice([0.1, 0.3])] + [0.15] * (seed % 2)
    return [rule(AtRandom(seed + n, share), f"random {n}") for n, share in enumerate(shares)]


def goes_home(move):
    return move.target.area is Area.FOUNDATION


def single_cards(view, move):
    return move.count == 1


# Each of the rest defeats a shortcut.
def not_the_first_place(view, move):
    return goes_home(move) or move.target.index > 0 or move == yr.DEAL


def home_from_odd_places(view, move):
    return not goes_home(move) or move.source.index % 2 == 1 or move.count > 1


def the_last_foundation(view, move):
    others = [m for m in yr.legal_moves(view) if m.source == move.source and goes_home(m)]
    return not goes_home(move) or move == others[-1]


def builds_with_an_odd_number_home(view, move):
    return goes_home(move) or view.cards_home % 2 == 1


def home_first(view, move):
    return goes_home(move) or not any(map(goes_home, yr.legal_moves(view)))


def not_the_last_move(view, move):
    moves = yr.legal_moves(view)
    return len(moves) == 1 or move != moves[-1]


def lowest_suit_last(view, move):
    """Once the first foundation is full nothing moves, so a card that looks safe must wait."""
    return not view.foundations or len(view.foundations[0]) < 13


def home_with_full_cells(view, move):
    return not goes_home(move) or move.source.area is Area.CELL or None not in view.cells


def home_once_the_stock_is_seen(view, move):
    return not goes_home(move) or view.stock_seen or not (view.stock or view.waste)


SHARP_RULES = [
    *map(rule, [not_the_first_place, home_from_odd_places, the_last_foundation]),
    *map(rule, [builds_with_an_odd_number_home, home_first, not_the_last_move]),
    *map(rule, [lowest_suit_last, home_with_full_cells, home_once_the_stock_is_seen]),
    rule(AtRandom(0, 0.25), "random"),
]
ONE_CARD = rule(single_cards, "one-card")


def allowed(state, rules):
    """Filter the moves of a state whose variant has no house rules."""
    view = yr.observe(state)
    return [move for move in yr.legal_moves(state) if all(r.allows(view, move) for r in rules)]


def reachable(state, rules, limit, follows=lambda move: True):
    """Return every state that can be reached, with no shortcut, or None if there are too many."""
    seen, stack = {(state, state.stock_seen)}, [state]
    while stack:
        state = stack.pop()
        for move in filter(follows, allowed(state, rules)):
            after = yr.apply(state, move)
            if (after, after.stock_seen) not in seen:
                seen.add((after, after.stock_seen))
                stack.append(after)
        if len(seen) > limit:
            return None
    return [state for state, _ in seen]


def replayed(state, moves):
    """Play moves in the game without house rules, and check each against them by hand."""
    rules, state = state.variant.house_rules, with_rules(state)
    for move in moves:
        assert move in allowed(state, rules), (state, move)
        state = yr.apply(state, move)
    return state


def is_won(state):
    return yr.status(state) is yr.Status.WON
