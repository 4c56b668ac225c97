"""Boards typed as the screen shows them."""

from itertools import zip_longest

import pytest
from hypothesis import given
from mixes import all_states

import yukonrules as yr
from yukonrules import YUKON, ParseError, observe, parse_board, parse_view

DEAL = yr.deal(YUKON, 1)


def words_of(pile):
    return [f"<{card}>" for card in pile.face_down] + [*map(str, pile.face_up)]


JOINS = {
    "tabs": "\t".join,
    "trimmed tabs": lambda row: "\t".join(row).rstrip(),
    "commas": ",".join,
    "semicolons": ";".join,
    "table": lambda row: "| " + " | ".join(cell.ljust(4) for cell in row) + " |",
    "left": lambda row: "".join(cell.ljust(6) for cell in row),
    "right": lambda row: "".join(cell.rjust(6) for cell in row),
    "dashes": lambda row: "  ".join(cell or "--" for cell in row),
}


@pytest.mark.parametrize("join", JOINS)
def test_a_full_deal_in_columns_needs_no_heading(join):
    rows = zip_longest(*map(words_of, DEAL.tableau), fillvalue="")
    assert parse_board("\n".join(["Game 1", *map(JOINS[join], rows)]), YUKON) == DEAL


def test_seven_rows_that_could_be_seven_piles_name_the_ambiguity():
    rows = ["KC\tKD\tKH", "QC\tQD", "KS", "QH", "QS", "JS", "JH"]
    text = "Foundations: C-J D-J H-T S-T\n" + "\n".join(rows)
    with pytest.raises(ParseError, match=r"line 2: .* numbers 1 to 7 above them") as caught:
        parse_board(text, YUKON)
    assert caught.value.key == "ambiguous-board"
    columns = text.replace("\n", "\n1\t2\t3\t4\t5\t6\t7\n", 1)
    assert [*map(len, parse_board(columns, YUKON).tableau)] == [7, 2, 1, 0, 0, 0, 0]
    for lines in text.replace("\n", "\n: "), text.replace("\t", " "):
        assert [*map(len, parse_board(lines, YUKON).tableau)] == [3, 2, 1, 1, 1, 1, 1]
    with pytest.raises(ParseError, match="could be a pile, or a row"):
        parse_board("a b c d e f last\n" + text.replace("\t", " "), YUKON)


@given(all_states)
def test_the_text_picture_is_read(state):
    view, picture = observe(state), yr.render_text(state)
    if state.stock and state.pass_number > 1:
        with pytest.raises(ParseError, match="every card of the stock has been seen"):
            parse_view(picture, state.variant)
    else:
        assert yr.render_text(parse_view(picture, state.variant)) == picture
        assert parse_view(picture.strip(), state.variant).tableau == view.tableau
    if not state.stock and not view.unseen:
        assert parse_board(picture, state.variant) == state


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("QH", "QX", 6, "'QX' is not a card"),
        ("    7D  4S", "  7D    4S", 8, "do not line up"),
        ("7D  4S", "    4S", 9, "do not line up"),
        ("F2 D-", "F3 D-", 1, "this is foundation 2, but its label says 3"),
    ],
)
def test_a_fault_in_a_picture_gets_its_line(old, new, line, cause):
    with pytest.raises(ParseError, match=cause) as caught:
        parse_view(yr.render_text(DEAL).replace(old, new), YUKON)
    assert caught.value.line == line


def test_a_picture_with_backs_is_only_a_view():
    with pytest.raises(ParseError, match="## stands for an unknown card"):
        parse_board(yr.render_text(DEAL), YUKON)


def test_columns_may_be_spaced_unevenly_if_the_heading_is_too():
    def spaced(words):
        return "".join(word.ljust(14 if pile == 2 else 6) for pile, word in enumerate(words))

    rows = zip_longest(*map(words_of, DEAL.tableau), fillvalue="")
    heading = [f" {pile}" for pile in range(1, 8)]
    assert parse_board("\n".join(map(spaced, [heading, *rows])), YUKON) == DEAL
