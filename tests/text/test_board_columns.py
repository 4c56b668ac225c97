"""Boards typed as the screen shows them."""

import random
from itertools import zip_longest

import pytest
from hypothesis import given
from mixes import all_states
from positions import DECK

import yukonrules as yr
from yukonrules import YUKON, GameState, ParseError, Pile, observe, parse_board, parse_view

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


def typed(state, rows, join):
    return "\n".join([yr.format_board(state).splitlines()[0], *map(JOINS[join], rows)])


def in_columns(state, join, header=()):
    rows = zip_longest(*map(words_of, state.tableau), fillvalue="")
    return typed(state, [*[header] * bool(header), *rows], join)


def endgame(seed):
    """Return a position that is often seven rows deep, and often falls from left to right."""
    rng = random.Random(seed)
    heights = [rng.choice([0, 1, 2, 3, 5, 7, rng.randint(1, 8)]) for _ in range(7)]
    if rng.random() < 0.5:
        heights.sort(reverse=True)
    home = len(DECK) - min(sum(heights), len(DECK))
    rest, piles = rng.sample(DECK[home:], len(DECK) - home), []
    for height in heights:
        cards, rest = rest[:height], rest[height:]
        hidden = rng.randrange(len(cards)) if cards and seed % 2 else 0
        piles.append(Pile(cards[:hidden], cards[hidden:]))
    return GameState(YUKON, piles, foundations=[Pile((), DECK[s:home:4]) for s in range(4)])


@pytest.mark.parametrize("join", JOINS)
def test_a_full_deal_in_columns_is_read(join):
    assert parse_board("Game 1\n" + in_columns(DEAL, join), YUKON) == DEAL


@pytest.mark.parametrize("join", JOINS)
def test_columns_under_their_numbers_are_read(join):
    for state in map(endgame, range(25)):
        assert parse_board(in_columns(state, join, "1234567"), YUKON) == state


@pytest.mark.parametrize("join", JOINS)
def test_neither_columns_nor_lines_are_ever_misread(join):
    read = 0
    for state in map(endgame, range(120)):
        lines = [words_of(pile) or [":"] for pile in state.tableau]
        for text in in_columns(state, join), typed(state, lines, join):
            try:
                found = parse_board(text, YUKON)
            except ParseError:
                continue
            assert found == state, text
            read += 1
    assert read > 120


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
        ("F2 D-", "F3 D-", 1, "F2 must come before F3"),
    ],
)
def test_a_fault_in_a_picture_gets_its_line(old, new, line, cause):
    with pytest.raises(ParseError, match=cause) as caught:
        parse_view(yr.render_text(DEAL).replace(old, new), YUKON)
    assert caught.value.line == line


def test_a_picture_with_backs_is_only_a_view():
    with pytest.raises(ParseError, match="## stands for an unknown card"):
        parse_board(yr.render_text(DEAL), YUKON)
