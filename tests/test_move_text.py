import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import position, states

from yukonrules import QUADRUPLE_YUKON, ParseError, is_legal, legal_moves, observe, parse_move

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
        ("F3>6", "F3>6"),
        ("9:9>9", "9:9>9"),
    ],
)
def test_each_form_is_read(text, move):
    assert str(parse_move(STATE, text)) == str(parse_move(observe(STATE), text)) == move


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7S 3S", "does not fit"),
        ("7S 2C", "their own pile"),
        ("2C F", "in order"),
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


@given(states)
def test_every_move_survives_the_round_trip(state):
    assert all(parse_move(state, str(move)) == move for move in legal_moves(state))


@settings(max_examples=400)
@given(st.text(max_size=12) | st.text("0178AKFSH:>- ²", max_size=7))
def test_only_our_errors_escape(text):
    with contextlib.suppress(ParseError):
        move = parse_move(STATE, text)
        assert is_legal(STATE, move) or not re.search("[2-9AK][CDHS]", text.upper())
