"""Boards, moves and cards as people type and paste them."""

import textwrap
import unicodedata

import pytest
from positions import DECK
from recordings import DATA

import yukonrules as yr
from yukonrules import SCORPION, YUKON, Card, Move, ParseError, parse_board, parse_move, parse_view

DEAL = yr.deal(YUKON, 1)
VIEW = yr.observe(DEAL)
COLUMNS = (DATA / "scorpion-5-as-columns.txt").read_text()
ROWS = COLUMNS.partition("\n")[2]


def glyph(card):
    return unicodedata.lookup(f"PLAYING CARD {card.name}")


@pytest.mark.parametrize(
    "heading",
    [
        "C1 C2 C3 C4 C5 C6 C7",
        "c0 c1 c2 c3 c4 c5 c6",
        "My game\n#1 #2 #3 #4 #5 #6 #7",
        "A B C D E F G",
        "I II III IV V VI VII",
        "1st 2nd 3rd 4th 5th 6th 7th",
        "Spalte 1 Spalte 2 Spalte 3 Spalte 4 Spalte 5 Spalte 6 Spalte 7",
        "(1) (2) (3) (4) (5) (6) (7)  # the piles",
        "**01** **02** **03** **04** **05** **06** **07**",
    ],
)
def test_any_heading_that_counts_the_piles_makes_columns(heading):
    assert parse_board(f"{heading}\n{ROWS}", SCORPION) == yr.deal(SCORPION, 5)


@pytest.mark.parametrize(
    "heading",
    [
        "C1 C2 ... C7",
        "1 2 3 4 5 6",
        *("Piles 1-7", "Columns:", "Piles A-G", "1234567", "ABCDEFG", "C1 ... C7"),
        *("Piles: A B C D E F G", "I II III IV V VI VII (piles)", "Pile one Pile two Pile three"),
        "one two three four five six seven",
        "# 1 2 3 4 5 6 7",
        "7 6 5 4 3 2 1",
        "far left|left|near left|middle|near right|right|far right",
        *("", "Game 1 of 7", "# saved 2026-01-07", "Puzzle XX", "TODO [ ] it", "Mine 🂡"),
    ],
)
def test_a_square_with_neither_a_heading_nor_labels_is_refused(heading):
    with pytest.raises(ParseError, match=r"line 2: each line could be a pile, or a row") as caught:
        parse_board(f"{heading}\n{ROWS}", SCORPION)
    assert caught.value.key == "ambiguous-board"
    assert parse_board(f"{heading}\n{yr.format_board(DEAL)}", YUKON) == DEAL


@pytest.mark.parametrize(
    ("above", "label", "first_pile"),
    [
        ("one two three four five six seven", "Pile {}", "<AH> <8S> <2D> <QS> 4C 9H 2S"),
        ("1 2 3 4 5 6 7", "{}", "<AH> <3D> <3C> 5H 8H 9D TH"),
        ("#  1 2 3 4 5 6 7", "Row {}:", "<AH> <3D> <3C> 5H 8H 9D TH"),
        ("1 2 3 4 5 6 7", "{}:", None),
        ("1 2 3 4 5 6 7", "Pile {}:", None),
        ("one two three four five six seven", "{}.", None),
        ("Game 1 of 7", "{}", None),
        ("Game 1 of 7", "{}:", None),
    ],
)
def test_a_square_with_numbered_lines_needs_one_clear_sign(above, label, first_pile):
    *rows, talon = ROWS.splitlines()
    text = "\n".join([above, *(f"{label.format(n)} {row}" for n, row in enumerate(rows, 1)), talon])
    if first_pile:
        assert repr(parse_board(text, SCORPION).tableau[0]) == f"Pile({first_pile})"
    else:
        with pytest.raises(ParseError, match="could be a pile, or a row"):
            parse_board(text, SCORPION)


def test_c_names_a_column_above_any_number_of_piles_and_before_a_line():
    state = yr.deal(yr.PANOPTICON, 1)
    heading = " " + "   ".join("12345678")
    picture = yr.render_text(state).replace(
        heading, heading.replace(" ", "C").replace("CCC", "  C")
    )
    assert "C7  C8" in picture
    assert parse_view(picture, state.variant) == yr.observe(state)
    lines = yr.format_board(DEAL).splitlines()[1:]
    assert parse_board("\n".join(f"C{n}{line}" for n, line in enumerate(lines, 1)), YUKON) == DEAL


@pytest.mark.parametrize("margin", ["> ", ">", ">> ", "  > > "])
@pytest.mark.parametrize("form", ["{}", "```\n{}\n```"])
def test_a_quoted_board_is_read(margin, form):
    for text in yr.format_board(VIEW), yr.render_text(VIEW):
        quoted = textwrap.indent(form.format(text), margin, lambda line: True)
        assert parse_view(quoted, YUKON) == parse_view(quoted.replace("\n", "\r\n"), YUKON) == VIEW


def test_lines_of_inline_code_are_read():
    assert (
        parse_board("\n".join(f"`{x}`" for x in yr.format_board(DEAL).splitlines()), YUKON) == DEAL
    )


@pytest.mark.parametrize("back", ["[]", "[ ]", "<>", "[?]", "[X]", "XX", "xx", "🂠", "▒▒"])
def test_a_back_is_a_face_down_card(back):
    board = yr.format_board(VIEW).replace("??", back)
    assert parse_view(board, YUKON) == VIEW
    if len(back) == 2:
        assert parse_view(yr.render_text(VIEW).replace("##", back), YUKON) == VIEW
    with pytest.raises(ParseError, match="every card is needed"):
        parse_board(board, YUKON)


def test_a_back_alone_is_not_taken_for_an_empty_pile():
    with pytest.raises(ParseError, match="write an empty pile as ':'"):
        parse_view(yr.format_board(VIEW).replace(": 3D", ": []"), YUKON)


def test_unicodes_playing_cards_are_read_everywhere():
    assert [Card.parse(glyph(card)) for card in DECK] == DECK
    lines = ["🂠" * pile.hidden + "".join(map(glyph, pile.face_up)) for pile in VIEW.tableau]
    assert parse_view("\n".join(lines), YUKON) == VIEW
    labelled = [f"Pile {number}: {line}" for number, line in enumerate(lines, start=1)]
    assert parse_view("\n".join(labelled), YUKON) == VIEW
    assert parse_move(DEAL, "🂡🂲") == parse_move(DEAL, "🂡\ufe0f → 🂲") == Move.parse("2:5>6")
    for other in "🂬", "🂠", "🃏", "🂡🂢":  # A Knight, a back, a joker and two cards.
        with pytest.raises(ParseError, match="is not a card"):
            Card.parse(other)


@pytest.mark.parametrize(
    "text",
    [
        *("C2:AS->C6", "2:AS>6", "c2:5 => c6", "AS C6", "C2:AS C6:2H", "P2:AS T6"),
        *(
            "1. AS 2H",
            "12) 2:5>6",
            "1.AS 2H",
            "* AS 2H.",
            "Move 1: AS 2H",
            "(1) AS 2H",
            "1.2:5>6",
            "`2:5>6`",
        ),
        *("AS from pile 2 to pile 6", "column 2: AS to col 6"),
    ],
)
def test_a_move_is_read_with_its_number_its_columns_and_its_card(text):
    assert parse_move(DEAL, text) == Move.parse("2:5>6")


def test_c_stays_a_cell_where_there_are_cells():
    state = yr.deal(yr.YUKON_CELLS, 1)
    assert parse_move(state, "1>C2") == parse_move(state, "3D to cell 2") == Move.parse("1>C2")
    assert parse_move(DEAL, "1 to cell 2") == Move.parse("1>C2")
    with pytest.raises(ParseError, match="AS is not face up in cell 2"):
        parse_move(state, "C2:AS->6")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3:AS>6", "AS is not face up in pile 3"),
        ("1: AS 2H", "AS is not face up in pile 1"),
        ("AS 5:2H", "2H is not the top card of pile 5"),
        ("2. 6", "is not a move"),
        ("2.5>6", "is not a card"),
    ],
)
def test_a_move_that_contradicts_itself_is_refused(text, cause):
    with pytest.raises(ParseError, match=cause):
        parse_move(DEAL, text)


@pytest.mark.parametrize(
    "text",
    [
        " ".join(map(str, DECK)),
        "My deck\n" + ",".join(map(str, DECK)),
        str([*map(str, DECK)]),
        "\n".join(map(str, DECK)),
        textwrap.fill(" ".join(map(str, DECK)), 39),
    ],
    ids=["line", "title", "list", "column", "rows"],
)
def test_a_bare_deck_is_sent_to_deal_from(text):
    with pytest.raises(ParseError, match="deal_from"):
        parse_board(text, YUKON)
