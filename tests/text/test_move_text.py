import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mixes import all_states
from positions import position

import yukonrules as yr
from yukonrules import (
    DEAL,
    QUADRUPLE_YUKON,
    Move,
    ParseError,
    Place,
    describe,
    is_legal,
    legal_moves,
    observe,
    parse_move,
)

STATE = position("9D | 7S 2C", "8H", "AS", "", "3C KD", "3S", home="2H")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("1:2>2", "1:2>2"),
        ("7S 8H", "1:2>2"),
        (" 7♠\ufe0f -> 8♥ ", "1:2>2"),
        ("7s>2", "1:2>2"),
        ("7S on 8H", "1:2>2"),
        ("AS F", "3>F4"),
        ("AS home", "3>F4"),
        ("3:1>f", "3>F4"),
        ("kd 4", "5>4"),
        ("2-6", "2>6"),
        ("1:2 - 2", "1:2>2"),
        ("7S-8H", "1:2>2"),
        ("7S\u20138H", "1:2>2"),
        ("7S --> 8H", "1:2>2"),
        ("as-f", "3>F4"),
        ("-1>2", "-1>2"),
        ("F3>6", "F3>6"),
        ("9:9>9", "9:9>9"),
    ],
)
def test_each_form_is_read(text, move):
    assert str(parse_move(STATE, text)) == str(parse_move(observe(STATE), text)) == move


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7S 3S", "seven of spades can only go on a red eight"),
        ("7S 2C", "their own pile"),
        ("2C F", "needs the ace of clubs next"),
        ("2H 3S", "cannot come back"),
        ("9D 4", "9D is not face up"),
        ("AS 7S", "7S is not the top card"),
        ("7X 8H", "'7X' is not a card"),
        ("7S", "not a move"),
        pytest.param("1" * 5000 + ">2", "at most 100", id="huge"),
    ],
)
def test_a_refusal_gives_the_cause(text, cause):
    with pytest.raises(ParseError, match=cause):
        parse_move(STATE, text)


def test_copies_are_ambiguous_but_equal_foundations_are_not():
    state = position("7S", "7S", "8H", "AS", "3S", home="2H 2H", variant=QUADRUPLE_YUKON)
    with pytest.raises(ParseError, match="1>3 or 2>3"):
        parse_move(state, "7S 8H")
    assert [str(parse_move(state, text)) for text in ("AS F", "2H 3S")] == ["4>F4", "F3>5"]


@given(all_states)
def test_every_move_survives_the_round_trip(state):
    assert all(parse_move(state, str(move)) == move for move in legal_moves(state))
    assert all(Move.parse(str(move)) == move for move in legal_moves(state))
    assert all(Place.parse(str(place).lower()) == place for place in state.variant.places)


places = st.builds(Place, st.sampled_from(yr.Area), st.integers(-(10**30), 10**30))


@given(st.builds(Move, places, places, st.integers(-(10**30), 10**30)))
def test_parse_is_the_inverse_of_str_even_for_a_move_that_no_game_has(move):
    assert (Move.parse(str(move)), Place.parse(str(move.source))) == (move, move.source)


@pytest.mark.parametrize("text", ["", "F", "X1", "1.5", "1>", "1>2>3", "AS>2", "\u0663"])
def test_other_text_is_neither_a_place_nor_a_move(text):
    for parse, key in (Place.parse, "not-a-place"), (Move.parse, "not-a-move"):
        with pytest.raises(ParseError) as caught:
            parse(text)
        assert caught.value.key == key


CELLS = yr.apply(yr.deal(yr.YUKON_CELLS, 1), Move.parse("1>C1"))
WASTE = yr.apply(yr.deal(yr.CANBERRA, 1), DEAL)
SUIT = position(" ".join(rank + "S" for rank in "KQJT98765432A"), variant=yr.RUSSIAN_SPIDER)


@pytest.mark.parametrize(
    ("state", "text", "move"),
    [
        (yr.deal(yr.YUKON_CELLS, 1), "3D cell", "1>C1"),
        (CELLS, "2>c", "2>C2"),
        (CELLS, "3D C", "C1>C2"),
        (CELLS, "c1-4", "C1>4"),
        (WASTE, "AC F", "W>F1"),
        (WASTE, "waste to home", "W>F1"),
        (WASTE, " Deal ", "deal"),
        (WASTE, "S>W", "deal"),
        (yr.deal(yr.HAWAIIAN, 1), "R>4", "R>4"),
        (SUIT, "1>F", "1:13>F4"),
        (SUIT, "KS home", "1:13>F4"),
    ],
)
def test_the_other_places_are_read(state, text, move):
    assert str(parse_move(state, text)) == move


def test_an_illegal_move_keeps_its_reason():
    with pytest.raises(ParseError) as caught:
        parse_move(STATE, "7S 3S")
    assert (caught.value.key, caught.value.__cause__.reason.name) == (
        "illegal-move",
        "DOES_NOT_FIT",
    )


def spent(state):
    while state.stock:
        state = yr.apply(state, DEAL)
    return state


TWINS = position("7S", "8H", "8H", variant=QUADRUPLE_YUKON)


@pytest.mark.parametrize(
    ("state", "move", "words"),
    [
        (STATE, "1:2>2", "Seven of spades and 1 more card from pile 1 onto the eight of hearts"),
        (STATE, "5>4", "King of diamonds from pile 5 to empty pile 4"),
        (TWINS, "1>3", "Seven of spades from pile 1 onto the eight of hearts in pile 3"),
        (CELLS, "C1>C2", "Three of diamonds from cell 1 to cell 2"),
        (WASTE, "W>F1", "Ace of clubs from the waste to foundation 1"),
        (WASTE, "deal", "Deal 1 card from the stock to the waste"),
        (spent(WASTE), "deal", "Turn the waste over"),
        (yr.deal(yr.QUEENIE, 1), "deal", "Deal 7 cards from the stock to the piles"),
        (SUIT, "1:13>F4", "The whole suit of spades from pile 1 to foundation 4"),
    ],
)
def test_a_move_is_described(state, move, words):
    assert describe(state, Move.parse(move)) == describe(observe(state), Move.parse(move)) == words


def test_an_illegal_move_is_not_described():
    with pytest.raises(yr.IllegalMoveError, match="face-down"):
        describe(STATE, Move.parse("1:3>4"))


@settings(max_examples=150)
@given(st.text(max_size=12) | st.text("0178AKFSH:>- ²", max_size=7))
def test_only_our_errors_escape(text):
    with contextlib.suppress(ParseError):
        move = parse_move(STATE, text)
        assert is_legal(STATE, move) or not re.search("[2-9AK][CDHS]", text.upper())
