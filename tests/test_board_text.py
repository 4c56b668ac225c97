import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import JD_MUST_STAY, states

import yukonrules as yr
from yukonrules import YUKON, ParseError, format_board, observe, parse_board, parse_view

# Exactly as pysol-cards 0.24 prints game 1.
BOARD = """3D
<JD> AS QH TD 7D 8C
<2D> <7C> AH 4H 4S 6D TC
<9H> <5H> <5S> 3C AC TH 8S 6S
<JC> <KD> <AD> <3H> 4C 4D 8H 8D 9C
<5D> <KC> <QC> <2S> <9D> 5C 7S 2C QS 2H
<7H> <9S> <KH> <KS> <QD> <JS> TS 3S JH 6C 6H
"""


def with_symbols(text, suffix=""):
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub("[CDHS]", lambda match: symbols[match[0]] + suffix, text)


HABITS = {
    "clean": str,
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": lambda text: text.replace("T", "10"),
    "symbols": with_symbols,
    "emoji": lambda text: with_symbols(text, "\ufe0f"),
    "square brackets": lambda text: text.replace("<", "[").replace(">", "]"),
    "roomy brackets": lambda text: text.replace("<", "< ").replace(">", " >"),
    "tight brackets": lambda text: text.replace("> ", ">"),
    "commas": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "comments": lambda text: "# AS dealt\n" + text.replace("\n", " # 7S?\n"),
    "title": lambda text: "Yukon: game 1, from Tuesday\n" + text,
    "title like a heading": lambda text: "Found in a magazine - hard\n" + text,
    "double hash comment": lambda text: "## Start with AS\n" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "UTF-8": lambda text: with_symbols(text).encode("utf-8-sig"),
    "UTF-16": lambda text: with_symbols(text).encode("utf-16"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "Windows": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_boards_as_people_type_them_read_the_same(habit):
    assert parse_board(HABITS[habit](BOARD), YUKON) == yr.deal(YUKON, 1)
    assert format_board(parse_board(HABITS[habit](JD_MUST_STAY), YUKON)) == JD_MUST_STAY


@given(states)
def test_any_position_survives_the_round_trip(state):
    assert parse_board(format_board(state), state.variant) == state
    for text in format_board(state), format_board(observe(state)):
        assert parse_view(text, state.variant) == observe(state)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (BOARD.replace("QH", "QX"), 2, "'QX' is not a card"),
        (BOARD.replace("<JD>", "<JD"), 2, "brackets of its own"),
        (BOARD.replace("<JD>", "##"), 2, "unknown card as ??, not ##"),
        (BOARD.replace("<JD>", "<JD]"), 2, "is not a card"),
        (BOARD.replace("4H", "<4H>"), 3, "face down on a face-up card"),
        (BOARD.replace("3D", "<3D>"), 1, "must be face up"),
        (BOARD.replace("6S", "AS"), 4, "extra cards: AS"),
        (BOARD.replace(" 6S", ""), None, "missing cards: 6S"),
        (BOARD.replace("3D", "3X"), 7, "line 1 was taken for a title; missing cards: 3D"),
        (BOARD + ":\n", 8, "only 7 piles"),
        (BOARD.replace("<JD>", "??"), 2, "missing cards: JD"),
        ("Foundations: H-A\n" + BOARD, 4, "extra cards: AH"),
        ("Foundations: H-1\n" + BOARD, 1, "not a foundation"),
        ("Foundations: H-0 H-0\n" + BOARD, 1, "no foundation left"),
        ("Foundations: H-0\nFoundations: S-0\n" + BOARD, 2, "second line"),
        ("", None, "after 0 piles"),
        pytest.param("AS " * 400_000, None, "at most 1,000,000", id="huge"),
    ],
)
def test_a_faulty_board_gets_its_line_and_cause(text, line, cause):
    with pytest.raises(ParseError, match=re.escape(cause)) as caught:
        parse_board(text, YUKON)
    assert caught.value.line == line


def test_missing_cards_are_never_guessed():
    visible = re.sub("<..> ", "", BOARD)
    for parse in parse_board, parse_view:
        with pytest.raises(yr.InvalidPositionError, match="missing cards: AD 2D"):
            parse(visible, YUKON)
    assert parse_view(re.sub("<..>", "??", BOARD), YUKON) == observe(yr.deal(YUKON, 1))


def test_a_suits_second_mention_fills_its_second_foundation():
    text = "Foundations: C-K C-K D-K D-K S-K S-K H-Q H-J\nKH QH\nKH\n" + ":\n" * 8
    foundations = parse_board(text, yr.DOUBLE_YUKON).foundations
    assert (len(foundations[2]), len(foundations[6])) == (12, 11)


@settings(max_examples=400)
@given(
    st.integers(0, 300),
    st.integers(0, 9),
    st.text(max_size=9) | st.text("<>[]?:#-AS10\n "),
    st.binary(),
)
def test_only_our_errors_escape(at, cut, insert, junk):
    for text in BOARD, JD_MUST_STAY:
        for data in text[:at] + insert + text[at + cut :], junk:
            for parse in parse_board, parse_view:
                with contextlib.suppress(ParseError):
                    assert parse(data, YUKON).variant == YUKON
