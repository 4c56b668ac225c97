"""What each pruning rule needs of a variant. docs/reference/solver.rst has their arguments.

A rule lists the traits that its argument has been checked against, and is off for a variant with
any other. So a new trait starts with every rule off, which is slow but never wrong.
"""

import enum

from yukonrules._core.inline import bits, codes
from yukonrules._core.rules.tables import Tables


class Trait(enum.Flag):
    """A way in which rules can differ from those of classic Yukon, that a proof might care about.

    Every argument holds for any number of piles, any layout and any choice of face-down cards.
    """

    SEVERAL_DECKS = enum.auto()
    REPEATED_SUITS = enum.auto()  # A deck does not have each suit once.
    OVERLAPPING_GROUPS = enum.auto()  # Two piles can take some of the same cards, but not all.
    TAKE_BACKS = enum.auto()  # A card can come back from a foundation, and be of use.
    ANY_FOUNDATION = enum.auto()
    CELLS = enum.auto()  # They take cards.
    ONE_WAY_CELLS = enum.auto()
    RESERVE = enum.auto()
    STOCK_TO_WASTE = enum.auto()
    STOCK_TO_PILES = enum.auto()
    WHOLE_SUITS = enum.auto()
    SUITS_WITH_OTHER_BUILDING = enum.auto()  # Not just down in suit, with Kings in empty piles.
    RUNS_HOME = enum.auto()
    RUNS = enum.auto()
    RUNS_WITHOUT_STARTS = enum.auto()  # Runs win, but an empty pile does not take their first card.
    UPWARD_RUNS = enum.auto()
    HOUSE_RULES = enum.auto()


# Either way a card has copies. A suit that the deck lacks is in none of the tables.
_OTHER_DECKS = Trait.SEVERAL_DECKS | Trait.REPEATED_SUITS
_OTHER_PLACES = Trait.CELLS | Trait.RESERVE | Trait.STOCK_TO_WASTE | Trait.STOCK_TO_PILES
_OTHER_PLACES |= Trait.ONE_WAY_CELLS | Trait.ANY_FOUNDATION
_OTHER_GOALS = Trait.WHOLE_SUITS | Trait.SUITS_WITH_OTHER_BUILDING | Trait.RUNS_HOME
_OTHER_GOALS |= Trait.RUNS | Trait.RUNS_WITHOUT_STARTS | Trait.UPWARD_RUNS
_OTHER_BUILDING = Trait.OVERLAPPING_GROUPS | Trait.TAKE_BACKS

# Needs all piles to follow one rule, and so too the cells, and the foundations for a card.
SYMMETRY = _OTHER_DECKS | _OTHER_PLACES | _OTHER_GOALS | _OTHER_BUILDING

# Needs a card to be of use only as a landing, and each copy to have a foundation of its own.
SAFE_MOVES = _OTHER_DECKS | _OTHER_PLACES | _OTHER_GOALS | _OTHER_BUILDING

# Needs a cell to take any card at any time, and parking to change nothing but what it uncovers.
LATE_PARKING = _OTHER_DECKS | _OTHER_PLACES | _OTHER_GOALS | _OTHER_BUILDING

# Needs a deal to the waste to change nothing but the waste and the stock, and to be legal whatever
# lies elsewhere.
LATE_DEALING = _OTHER_DECKS | _OTHER_PLACES | _OTHER_GOALS | _OTHER_BUILDING

# Needs the cards that take a card to be alike, until one of them goes home. ``shuttles_late`` in
# ``solver/best_first.py`` says what it needs of the position.
LATE_SHUTTLING = _OTHER_DECKS | Trait.RESERVE | Trait.STOCK_TO_WASTE | Trait.ONE_WAY_CELLS
LATE_SHUTTLING |= Trait.ANY_FOUNDATION | Trait.TAKE_BACKS

# Needs a card to leave its place only by a move of the kinds that ``search/reach.py`` plays, and
# the foundations to build up in suit or take whole runs.
REACHABILITY = _OTHER_DECKS | _OTHER_PLACES | _OTHER_GOALS | _OTHER_BUILDING

# Needs the cards to fall into separate groups, and a card that has moved to be settled or home for
# good. Cells that take cards, a stock that is dealt to the piles and take-backs all break that.
RELAXATION = _OTHER_DECKS | Trait.RESERVE | Trait.ONE_WAY_CELLS | Trait.ANY_FOUNDATION
RELAXATION |= Trait.STOCK_TO_WASTE | Trait.RUNS | Trait.UPWARD_RUNS | Trait.WHOLE_SUITS

# House rules only take moves away, so what is lost without them is lost with them. But they may
# tell any two moves apart, so no rule holds that takes one move to be as good as another.
REACHABILITY |= Trait.HOUSE_RULES
RELAXATION |= Trait.HOUSE_RULES


def prune(tables: Tables, traits: Trait) -> None:
    """Turn on each pruning rule that has been checked against all of these traits."""
    tables.uses_symmetry = traits in SYMMETRY
    tables.uses_safe_moves = traits in SAFE_MOVES
    tables.uses_late_parking = traits in LATE_PARKING
    tables.uses_late_dealing = traits in LATE_DEALING
    tables.uses_late_shuttling = traits in LATE_SHUTTLING
    tables.uses_reachability = traits in REACHABILITY
    tables.uses_relaxation = traits in RELAXATION


def prune_hopefully(tables: Tables) -> None:
    """Hope that the house rules tell no equal moves apart, which is so for most of them.

    Every move is still legal, so a search with these tables finds true wins. It proves no loss.
    """
    prune(tables, traits_of(tables) & ~Trait.HOUSE_RULES)
    tables.uses_late_parking = False  # A rule can make a pile's cards wait for several cells.
    tables.uses_late_shuttling = False  # Or forbid a shuttle at the last moment.
    tables.uses_late_dealing = False  # It would not ask the rules about each deal.


def traits_of(tables: Tables) -> Trait:
    starts_runs = not tables.settles[codes.FLOOR] & ~tables.takes[codes.FLOOR]
    groups = {tables.takes[onto] for onto in range(codes.FLOOR + 1)}
    always_settles = list(tables.takes) == list(tables.settles)
    has = {
        Trait.SEVERAL_DECKS: tables.decks > 1,
        Trait.REPEATED_SUITS: len(set(tables.deck)) < codes.DECK_SIZE,
        Trait.OVERLAPPING_GROUPS: any([a & b for a in groups for b in groups if a != b]),
        Trait.TAKE_BACKS: tables.take_backs and _could_carry_after_a_take_back(tables),
        Trait.ANY_FOUNDATION: tables.goes_home_by_suit and not tables.has_fixed_suits,
        Trait.CELLS: tables.open_cells > 0,
        Trait.ONE_WAY_CELLS: tables.cells > tables.open_cells,
        Trait.RESERVE: tables.reserve != codes.ABSENT,
        Trait.STOCK_TO_WASTE: tables.draw > 0,
        Trait.STOCK_TO_PILES: tables.stock != codes.ABSENT and not tables.draw,
        Trait.WHOLE_SUITS: tables.whole_suits,
        Trait.SUITS_WITH_OTHER_BUILDING: tables.whole_suits and not always_settles,
        Trait.RUNS_HOME: tables.goal == codes.RUNS_HOME and not tables.whole_suits,
        Trait.UPWARD_RUNS: tables.runs_go_up,
        Trait.RUNS: tables.goal == codes.RUNS,
        Trait.RUNS_WITHOUT_STARTS: tables.goal == codes.RUNS and not starts_runs,
        Trait.HOUSE_RULES: tables.has_house_rules,
    }
    return Trait(sum([trait.value for trait in Trait if has[trait]]))


def _could_carry_after_a_take_back(tables: Tables) -> bool:
    """Say whether a card that comes back could get a card on it that has never been home."""
    if tables.has_copies or (tables.stock != codes.ABSENT and not tables.draw):
        return True
    return any([tables.takes[c] & ~(bits.same_suit(c) & bits.lower_ranks(c)) for c in tables.deck])
