"""Refusals and rules in words."""

import itertools
import pickle

import pytest
from hypothesis import given
from mixes import all_states, small_mix, small_repeats
from mixes import variants as mixed_variants
from positions import ODD_RULES, position, variants
from recordings import DATA

import yukonrules as yr
from yukonrules import FAMILY, YUKON, Card, Move, Place, Rank, explain, rules_of
from yukonrules._model.build_rule import named_rules
from yukonrules._text.english import MOVES, REFUSALS, RULES


def keys_of(table):
    return {signature.split()[0] for signature in table}


def some_moves(state):
    places = [*state.variant.places[:3], *state.variant.places[-7:], Place.cell(10**50)]
    pairs = itertools.product(places, repeat=2)
    return [yr.DEAL, *(Move(*pair, count) for pair in pairs for count in (0, 1, 2, 13))]


def check(phrase):
    assert all(type(argument) in (Card, Place, Rank, int) for argument in phrase.args)
    assert phrase.message[0].isupper()
    assert not {"{", "_"} & set(phrase.message)


@pytest.mark.parametrize(
    ("state", "move", "message"),
    [
        (position("3D", "9C"), "1>2", "The three of diamonds can only go on a black four"),
        (position("7S", "9C"), "1>2", "The seven of spades can only go on a red eight"),
        (position("KS", "9C"), "1>2", "The king of spades cannot go on any card"),
        (position("QS"), "1>2", "The queen of spades cannot go to an empty pile: only a king can"),
        (position("2S"), "1>F1", "The two of spades cannot go to foundation 1, which is for clubs"),
        (
            position("3C", home="AC"),
            "1>F1",
            "The three of clubs cannot go to foundation 1, which needs the two of clubs next",
        ),
        (
            position("AC 5D"),
            "1:2>F1",
            "The ace of clubs cannot go home while other cards lie on it",
        ),
        (
            position("2D", home="AC"),
            "F1>1",
            "In this game the ace of clubs cannot come back from its foundation",
        ),
        (position("4C | 3D", "5D"), "1:2>2", "A face-down card cannot move"),
        (position("3D", "5D"), "1:2>2", "Pile 1 has only one card"),
    ],
)
def test_a_refusal_names_the_cards_and_the_rule(state, move, message):
    assert str(explain(state, Move.parse(move))) == message


@pytest.mark.parametrize(
    ("name", "needs"),
    [
        ("russian", "the eight of diamonds"),
        ("alaska", "the six of diamonds or the eight of diamonds"),
        ("roslin", "a black six or eight"),
        ("moosehide", "an eight of another suit"),
        ("brisbane", "an eight"),
    ],
)
def test_a_card_that_does_not_fit_is_told_what_it_needs(name, needs):
    refusal = explain(position("7D", "2C", variant=FAMILY[name]), Move.parse("1>2"))
    assert refusal.message == f"The seven of diamonds can only go on {needs}"


@given(all_states)
def test_a_legal_move_is_described(state):
    for move in yr.legal_moves(state)[-8:]:
        check(phrase := explain(state, move))
        assert (phrase.message, phrase.key in keys_of(MOVES)) == (yr.describe(state, move), True)


NO_JACKS = yr.HouseRule("jacks", lambda view, move: False, "Jacks stay {put}")


@pytest.mark.parametrize(
    ("state", "place", "count", "message"),
    [
        (position("3D", "4C"), "1", 1, "Three of diamonds from pile 1 onto the four of clubs"),
        (position("3D", "9C"), "1", 1, "The three of diamonds can only go on a black four"),
        (position("4C | 3D"), "1", 2, "A face-down card cannot move"),
        (position("3D"), "2", 1, "There is no card in pile 2"),
        (position("3D"), "S", 1, "This game has no stock"),
        (position("3D"), "C1", 1, "This game has no such place"),
        (position("KS 3D"), "1", 2, "Moving the king of spades would change nothing"),
        (
            position("KS", "2C", "3C", "4C", "5C", "6C"),
            "1",
            1,
            "The king of spades has nowhere to go: no card takes it, and no pile is empty",
        ),
        (
            yr.deal(yr.BRISBANE, 1),
            "1",
            3,
            "The ten of hearts has nowhere to go: no card takes it, and no pile is empty",
        ),
        (
            position("7D 8C"),
            "1",
            2,
            "The seven of diamonds cannot go on the eight of clubs, which lies on it",
        ),
        (
            position("2C 9D", home="AC"),
            "1",
            2,
            "The two of clubs cannot go home while other cards lie on it",
        ),
        (position("2C 9D", home="AS"), "1", 2, "The two of clubs can only go on a red three"),
        (
            position("2D", home="AC"),
            "F1",
            1,
            "In this game the ace of clubs cannot come back from its foundation",
        ),
        (
            position("JD", "2C", "QS", variant=YUKON.replace(house_rules=[NO_JACKS])),
            "1",
            1,
            NO_JACKS.message,
        ),
        (yr.deal(yr.SCORPION, 1), "S", 1, "Deal 3 cards from the stock to the piles"),
        (yr.apply(yr.deal(yr.SCORPION, 1), yr.DEAL), "S", 1, "There is nothing left to deal"),
    ],
)
def test_a_tap_is_described_or_told_why_the_card_cannot_move(state, place, count, message):
    assert explain(state, Place.parse(place), count).message == message


@given(all_states)
def test_any_tap_is_explained_from_the_cards_in_sight(state):
    view = yr.observe(state)
    for place in [*state.variant.places[:3], *state.variant.places[-7:]]:
        for count in 0, 1, 2, 13:
            check(phrase := explain(state, place, count))
            assert phrase == explain(view, place, count)
            if move := yr.best_move(state, place, count):
                assert phrase == explain(state, move)
            else:
                assert phrase.key in keys_of(REFUSALS)
                can_move = bool(yr.targets(state, place, count))
                assert (phrase.key == "move-changes-nothing") == can_move


def test_a_count_does_not_go_with_a_move():
    with pytest.raises(TypeError, match="count goes with a place"):
        explain(position("3D"), Move.parse("1>2"), 2)


def test_an_error_says_what_explain_does_and_holds_no_face_down_card():
    rule = yr.HouseRule("any", lambda view, move: True, "A lambda cannot be pickled.")
    state, move = yr.deal(YUKON.replace(house_rules=[rule]), 1), Move.parse("1>2")
    for position_ in state, yr.observe(state):
        with pytest.raises(yr.IllegalMoveError) as caught:
            yr.apply(position_, move)
        assert "JD" not in repr(vars(caught.value))
        copy = pickle.loads(pickle.dumps(caught.value))
        assert copy.message == caught.value.message == explain(state, move).message
    made = yr.IllegalMoveError(move, yr.Reason.DOES_NOT_FIT)
    assert str(made) == f"1>2 is illegal. {yr.Reason.DOES_NOT_FIT.message}"


@pytest.mark.slow
def test_every_refusal_is_met_and_each_stands_for_one_reason():
    states = [*map(small_mix, range(40)), *map(small_repeats, range(10))]
    states += [position("7D", "2C", variant=each) for each in (yr.BRISBANE, yr.MOOSEHIDE)]
    states += [position("7D", "2C", variant=YUKON.replace(build=ODD_RULES[0], any_foundation=True))]
    states += [position("7D", variant=YUKON.replace(empty_pile_ranks=[]))]
    reasons = {}
    for state in [*states, yr.parse_board("Foundations: C-K D-K H-K S-K" + "\n:" * 7, YUKON)]:
        view = yr.observe(state)
        for move in some_moves(state):
            if reason := yr.why_illegal(state, move):
                check(phrase := explain(view, move))
                assert reasons.setdefault(phrase.key, reason) is reason
    of_taps = {"covered-by-its-place", "move-changes-nothing", "needs-empty-pile"}
    assert reasons.keys() == keys_of(REFUSALS) - of_taps


@given(variants | mixed_variants)
def test_any_variant_has_rules_grouped_by_topic(variant):
    rules = rules_of(variant)
    topics = [topic for topic, _ in itertools.groupby(rule.key.split("-")[0] for rule in rules)]
    assert len(topics) == len(set(topics))
    assert pickle.loads(pickle.dumps(rules)) in {rules}
    for rule in rules:
        check(rule)


def test_every_rule_is_told_of_some_variant_and_every_choice_changes_the_words():
    others = ["yukon suits=SSSS empty_pile_ranks=none", "yukon suits=HHSS"]
    others += ["yukon any_foundation=yes", "daddy-longlegs goal=runs-home"]
    games = [*FAMILY.values(), *map(yr.Variant.parse, others), YUKON.replace(build=ODD_RULES[1])]
    games += [YUKON.replace(build=rule) for rule in named_rules().values()]
    assert {rule.key for game in games for rule in rules_of(game)} == keys_of(RULES)
    for game in yr.YUKON_KINGS, yr.CANBERRA, yr.SCORPION:
        for option in yr.options(game):
            told = {rules_of(game.replace(**{option.key: each})) for each in option.choices}
            assert len(told) == len(option.choices)


def test_a_rule_of_ones_own_is_told_card_by_card():
    rule = ODD_RULES[5]
    told = [
        each.args for each in rules_of(YUKON.replace(build=rule)) if each.key == "build-on-card"
    ]
    deck = [Card(rank, suit) for rank in Rank for suit in yr.Suit]
    assert {(card, onto) for onto, *cards in told for card in cards} == {
        (card, onto) for card in deck for onto in deck if rule.allows(card, onto)
    }


def test_a_key_keeps_its_arguments():
    kept = (DATA / "phrase-keys.txt").read_text().splitlines()
    assert sorted([*MOVES, *REFUSALS, *RULES]) == sorted(kept)
