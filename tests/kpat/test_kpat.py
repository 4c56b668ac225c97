import contextlib
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import DATA

import yukonrules as yr
from yukonrules import YUKON, ParseError, kpat, parse_board

PLAYED = (DATA / "yukon-1-played.kpat").read_text()


def load(folder, text):
    (folder / "game.kpat").write_text(text, encoding="utf-8")
    return kpat.load(folder / "game.kpat")


def test_deals_are_kpats():
    for number, piles in json.loads((DATA / "kpat-verdicts.json").read_text())["deals"].items():
        assert kpat.deal(int(number)) == parse_board("\n".join(piles), YUKON)


def test_the_recorded_line_wins_deal_1931():
    board, line = (DATA / "kpat-1931.txt").read_text().split("100 moves:")
    state = kpat.deal(1931)
    assert state == parse_board(board, YUKON)
    for text in line.split():
        state = yr.apply(state, yr.parse_move(state, text))
    assert yr.status(state) is yr.Status.WON


@pytest.mark.parametrize("number", [0, 2**31])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(yr.YukonError, match="KPat deal number"):
        kpat.deal(number)


def test_a_save_opens_with_its_history(tmp_path):
    assert kpat.load(DATA / "yukon-1.kpat") == yr.Game(kpat.deal(1))
    game = load(tmp_path, PLAYED)
    assert (game.start, len(game.moves), game.state.cards_home) == (kpat.deal(1), 11, 2)

    states = PLAYED.replace(' current="true"', "").split("<state>")
    earlier = "<state>".join(states[:10]) + '<state current="true">' + "<state>".join(states[10:])
    assert load(tmp_path, earlier) == game.undo().undo()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAYED.replace('"yukon"', '"klondike"'), "a game of 'klondike'"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><kpat-game/>', "entity declarations"),
        (" " * 10_000_001, "at most 10,000,000 bytes"),
        ('<!DOCTYPE kpat><dealer id="12" number="1"></dealer>', "old format: open it in"),
        ('<dealer id="12" number="1"></dealer>', "old format: open it in"),
        (PLAYED[:3000], "not whole XML"),
        ("<html/>", "not a KPat save"),
        (PLAYED.replace("UTF-8", "nonsense"), "encoding"),
        (PLAYED.replace('rank="jack"', 'rank="ten"', 1), "missing cards: JD"),
        (PLAYED.replace('"store1" position="6"', '"store0" position="1"'), "state 2"),
    ],
    ids=lambda value: re.sub(r"\W", "_", value[:16]),
)
def test_anything_else_is_refused(text, cause, tmp_path):
    with pytest.raises(ParseError, match=cause):
        load(tmp_path, text)


def test_an_open_file_is_read_and_left_open():
    file = io.BytesIO(PLAYED.encode())
    assert (kpat.load(file), file.closed) == (kpat.load(DATA / "yukon-1-played.kpat"), False)
    with pytest.raises(TypeError, match="binary mode"):
        kpat.load(io.StringIO(PLAYED))


@settings(max_examples=100)
@given(
    st.sampled_from(list(re.finditer('"(.*?)"', PLAYED))),
    st.sampled_from(["", "0", "9", "king", "store2", "target1", "clubs", "face-down", "<"]),
)
def test_only_our_errors_escape(tmp_path_factory, value, other):
    with contextlib.suppress(ParseError):
        text = PLAYED[: value.start(1)] + other + PLAYED[value.end(1) :]
        assert load(tmp_path_factory.getbasetemp(), text).start.variant == YUKON
