"""A pruning rule is on only for the variants that its argument has been checked against."""

import attrs
import pytest
from mixes import MAKERS
from work import solve_within

import yukonrules as yr
from yukonrules._core.rules import pruning
from yukonrules._core.rules.pruning import Trait
from yukonrules._model.variant import _make_tables, tables_of
from yukonrules.solver import Verdict

CHECKED = {
    yr.Variant: {
        *("name", "decks", "layout", "build", "empty_pile_ranks", "goal", "face_down"),
        *("foundation_to_tableau", "cells", "stock", "suits", "any_foundation", "one_way_cells"),
        "house_rules",
    },
    yr.Stock: {"draw", "passes"},
    yr.Layout: {"face_down", "face_up", "_order"},
    yr.BuildRule: {"_takes"},
    yr.Goal: {"FOUNDATIONS", "RUNS", "SUITS", "RUNS_HOME"},
    yr.Area: {"TABLEAU", "FOUNDATION", "CELL", "RESERVE", "STOCK", "WASTE"},
}
WHAT_TO_DO = """\
{kind} has gained {new}, which no proof of the solver has been checked against.
1. If it can change which moves are legal, what they do or what wins, add a Trait for it in
   _core/rules/pruning.py and set that in traits_of. Every rule is then off for such variants.
2. Add the trait to a rule only once you have checked that rule's argument against it.
3. Give tests/support/mixes.py positions that use it, so that test_proofs.py tries them.
4. Add it to CHECKED in this file.
docs/architecture.rst walks through all that a new option needs."""
RULES = {
    name: traits
    for name, traits in vars(pruning).items()
    if isinstance(traits, Trait) and not name.startswith("_")
}


def rules_on(tables):
    return {name for name in RULES if getattr(tables, f"uses_{name.lower()}")}


def new_tables():
    """Return classic Yukon's tables, which no variant shares."""
    return _make_tables.__wrapped__(yr.YUKON)


@pytest.mark.parametrize("kind", CHECKED)
def test_the_proofs_have_been_checked_against_every_option(kind):
    options = attrs.fields_dict(kind) if attrs.has(kind) else kind.__members__
    new = sorted(options.keys() - CHECKED[kind])
    assert not new, WHAT_TO_DO.format(kind=kind.__name__, new=", ".join(new))


@pytest.mark.parametrize(
    ("variant", "traits"),
    [
        (yr.YUKON, Trait(0)),
        (yr.DOUBLE_YUKON, Trait.SEVERAL_DECKS),
        (yr.YUKON_ONE_SUIT, Trait.REPEATED_SUITS),
        (yr.YUKON.replace(suits=[*yr.Suit][::-1]), Trait(0)),
        (yr.YUKON_ONE_SUIT.replace(goal=yr.Goal.SUITS), Trait.REPEATED_SUITS | Trait.WHOLE_SUITS),
        (yr.ALASKA, Trait.OVERLAPPING_GROUPS),
        (yr.YUKON.replace(empty_pile_ranks=yr.Rank), Trait.OVERLAPPING_GROUPS),
        (yr.YUKON.replace(foundation_to_tableau=True), Trait.TAKE_BACKS),
        (yr.RUSSIAN.replace(foundation_to_tableau=True), Trait(0)),
        (
            yr.DOUBLE_RUSSIAN.replace(foundation_to_tableau=True),
            Trait.SEVERAL_DECKS | Trait.TAKE_BACKS,
        ),
        (yr.RUSHDIKE.replace(foundation_to_tableau=True), Trait.STOCK_TO_PILES | Trait.TAKE_BACKS),
        (yr.YUKON_CELLS, Trait.CELLS),
        (yr.YUKONIC_PLAGUE, Trait.RESERVE),
        (yr.CANBERRA.replace(foundation_to_tableau=False), Trait.STOCK_TO_WASTE),
        (yr.SCORPION, Trait.STOCK_TO_PILES | Trait.WHOLE_SUITS),
        (yr.YUKON.replace(goal=yr.Goal.SUITS), Trait.WHOLE_SUITS | Trait.SUITS_WITH_OTHER_BUILDING),
        (yr.YUKON.replace(goal=yr.Goal.RUNS), Trait.RUNS),
        (
            yr.YUKON.replace(goal=yr.Goal.RUNS, empty_pile_ranks=[]),
            Trait.RUNS | Trait.RUNS_WITHOUT_STARTS,
        ),
        (yr.YUKON.replace(any_foundation=True), Trait.ANY_FOUNDATION),
        (yr.THREE_BLIND_MICE, Trait.ONE_WAY_CELLS | Trait.WHOLE_SUITS),
        (yr.SCORPION_TAIL, Trait.STOCK_TO_PILES | Trait.RUNS_HOME),
        (yr.DADDY_LONGLEGS, Trait.STOCK_TO_PILES | Trait.RUNS | Trait.UPWARD_RUNS),
    ],
    ids=lambda value: value.name,
)
def test_each_option_shows_as_its_trait(variant, traits):
    assert pruning.traits_of(tables_of(variant)) == traits


def test_house_rules_leave_only_the_proofs_of_loss_on():
    rule = yr.HouseRule(name="any", allows=lambda view, move: True, message="Anything goes.")
    assert rules_on(tables_of(yr.YUKON.replace(house_rules=[rule]))) == {
        "REACHABILITY",
        "RELAXATION",
    }


@pytest.mark.parametrize("trait", ~Trait.HOUSE_RULES)
def test_only_the_relaxation_and_late_shuttling_are_off_for_any_other_trait(trait):
    tables = new_tables()
    pruning.prune(tables, trait)
    always = {"SYMMETRY", "SAFE_MOVES", "LATE_PARKING", "LATE_DEALING", "REACHABILITY"}
    both = {"SEVERAL_DECKS", "REPEATED_SUITS", "RESERVE", "ONE_WAY_CELLS", "ANY_FOUNDATION"}
    both |= {"STOCK_TO_WASTE"}
    sometimes = {
        "RELAXATION": both | {"RUNS", "UPWARD_RUNS", "WHOLE_SUITS"},
        "LATE_SHUTTLING": both | {"TAKE_BACKS"},
    }
    assert rules_on(tables) == always | {
        name for name in sometimes if trait.name in sometimes[name]
    }


@pytest.mark.parametrize("name", RULES)
def test_a_trait_turns_off_exactly_the_rules_that_do_not_list_it(name, monkeypatch):
    tables = new_tables()
    monkeypatch.setattr(pruning, name, RULES[name] & ~Trait.RESERVE)
    pruning.prune(tables, Trait.RESERVE | Trait.SEVERAL_DECKS)
    assert rules_on(tables) == RULES.keys() - {name}


@pytest.mark.slow
@pytest.mark.parametrize("kind", MAKERS)
def test_with_every_rule_off_the_verdicts_are_the_same(kind, monkeypatch):
    verdicts, nodes, unpruned_nodes = [], 0, 0
    for state in map(MAKERS[kind], range(400)):
        if len(verdicts) > 25 and len(set(verdicts)) > 1:
            break
        # Equal variants share their tables, so the name keeps other tests from these.
        unpruned = attrs.evolve(state, variant=state.variant.replace(name="unpruned"))
        with monkeypatch.context() as patch:
            for name in RULES:
                patch.setattr(pruning, name, Trait(0))
            pruning.prune(tables_of(unpruned.variant), ~Trait(0))
        assert rules_on(tables_of(unpruned.variant)) == set()
        slow = solve_within(unpruned, 300)
        if slow.verdict is not Verdict.UNKNOWN:
            quick = solve_within(state, 100_000)
            assert quick.verdict is slow.verdict, state
            verdicts.append(slow.verdict)
            nodes, unpruned_nodes = nodes + quick.nodes, unpruned_nodes + slow.nodes
    assert len(verdicts) > 20
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}
    assert nodes != unpruned_nodes  # The rules made a difference.
