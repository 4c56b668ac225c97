import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mixes import all_states
from positions import JD_MUST_STAY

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
    "title with a word like a card": lambda text: "Yukon as dealt\n" + text,
    "deal number": lambda text: "12\n" + text,
    "title like a heading": lambda text: "Found in a magazine - hard\n" + text,
    "double hash comment": lambda text: "## Start with AS\n" + text,
    "empty places": lambda text: "Freecells:\nTalon:\n" + text + "Waste: -\nReserve: (empty)\n",
    "empty cells": lambda text: "Freecells: - - - -\nStock:\nPass: 1\n" + text,
    "title like a place": lambda text: "Cells: 0\n" + text,
    "code fence": lambda text: f"```text\n{text}```\n",
    "rules": lambda text: f"Game 1\n======\nTableau:\n{text}-------\n",
    "indented": lambda text: text.replace("\n", "\n    "),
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


@given(all_states)
def test_any_position_survives_the_round_trip(state):
    assert observe(parse_board(format_board(state), state.variant)).stock == observe(state).stock
    assert parse_board(format_board(state), state.variant) == state
    for text in format_board(state), format_board(observe(state)):
        assert parse_view(text, state.variant) == observe(state)
        assert parse_view(text, state.variant).unseen == observe(state).unseen


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (BOARD.replace("QH", "QX"), 2, "'QX' is not a card"),
        (BOARD.replace("<JD>", "<JD"), 2, "brackets of its own"),
        (BOARD.replace("<JD>", "##"), 2, "## stands for an unknown card"),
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
        pytest.param("AS\n" * 10_001, None, "at most 10,000 lines", id="long"),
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


LABELS = ["{}:", "Pile {}:", "pile {}", "{}.", "{})", "Column {} :", "T{}:", "{}\t", "- Pile {}:"]


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("first", [0, 1])
def test_piles_may_be_labelled(label, first):
    state = parse_board(JD_MUST_STAY, YUKON)
    state = yr.GameState(YUKON, state.tableau[::-1], foundations=state.foundations)
    homes, *piles = format_board(state).splitlines()
    lines = [label.format(number) + pile[1:] for number, pile in enumerate(piles, start=first)]
    assert parse_board("\n".join([homes, *lines]), YUKON) == state
    assert parse_board("\n".join([*lines, homes]), YUKON) == state


def test_a_label_is_never_ignored():
    lines = [f"{n}: {pile}" for n, pile in zip("1324567", BOARD.splitlines(), strict=True)]
    with pytest.raises(ParseError, match="line 2: this is pile 2, but its label says 3"):
        parse_board("\n".join(lines), YUKON)


def test_the_other_places_have_lines_of_their_own():
    state = yr.deal(yr.TASMANIAN_PATIENCE, 1)
    # The deck of game 1 goes on 4H AC 4D 7S 3S after four rows.
    lines = format_board(state).splitlines()
    assert (lines[1], lines[2][:12], lines[3]) == ("Waste: 4H AC 4D", "Talon: 7S 3S", "Pass: 1")
    assert "Talon:" + " ??" * 21 + "\n" in format_board(observe(state))
    cells = yr.apply(yr.deal(yr.YUKON_CELLS, 1), yr.Move.parse("1>C2"))
    assert format_board(cells).splitlines()[1:3] == ["Freecells: - 3D", ":"]


CANBERRA = format_board(yr.deal(yr.CANBERRA, 1))


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        (CANBERRA.replace("Waste", "Reserve"), "no-such-place", "canberra has no reserve"),
        (CANBERRA.replace("Waste", "Freecells"), "no-such-place", "canberra has no cell 1"),
        (CANBERRA.replace("Talon", "Stock"), "ambiguous-board", "next card first"),
        (CANBERRA.replace("4H", "<4H>"), "misplaced-face-down-card", "waste lies face up"),
        (CANBERRA.replace("Pass: 1", "Pass: 3"), "impossible-position", "from 1 to 2, not 3"),
        (CANBERRA.replace("Pass: 1", "Pass: two"), "not-a-number", "not a pass number"),
        (CANBERRA + "Waste:", "repeated-line", "second line of waste"),
        (re.sub("Talon.*", "", CANBERRA), "missing-cards", "missing cards: AC"),
    ],
)
def test_a_fault_in_another_place_is_named(text, key, cause):
    for parse in parse_board, parse_view:
        with pytest.raises(ParseError, match=cause) as caught:
            parse(text, yr.CANBERRA)
        assert caught.value.key == key


@settings(max_examples=100)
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
