import contextlib
import io
import itertools
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import DATA

import yukonrules as yr
from yukonrules import YUKON, ParseError, kpat, parse_board

PLAYED = (DATA / "yukon-1-played.kpat").read_text()
OLD = (DATA / "yukon-1-played.kpatience").read_text()
RESUMED = (DATA / "yukon-2-resumed.kpat").read_text()


def load(folder, text):
    (folder / "game.kpat").write_text(text, encoding="utf-8")
    return kpat.load(folder / "game.kpat")


def test_deals_are_kpats():
    for number, piles in json.loads((DATA / "kpat-verdicts.json").read_text())["deals"].items():
        assert kpat.deal(int(number)) == parse_board("\n".join(piles), YUKON)


def recorded_game():
    board, line = (DATA / "kpat-1931.txt").read_text().split("100 moves:")
    game = yr.Game(parse_board(board, YUKON))
    for text in line.split():
        game = game.play(yr.parse_move(game.state, text))
    return game


def test_the_recorded_line_wins_deal_1931():
    game = recorded_game()
    assert game.start == kpat.deal(1931)
    assert yr.status(game.state) is yr.Status.WON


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


def test_an_old_save_starts_where_it_was_saved(tmp_path):
    game = yr.Game(load(tmp_path, PLAYED).state)
    assert kpat.load(DATA / "yukon-1-played.kpatience") == game
    # KPat turns up a top card that such a save has face down.
    assert load(tmp_path, OLD.replace('"11" faceup="1"', '"11" faceup="0"', 1)) == game


def test_an_old_save_that_kpat_saved_again_opens_whole():
    game = kpat.load(DATA / "yukon-2-resumed.kpat")
    on_kpats_screen = """
        Foundations: AS 2C 2H AD
        1: KH QS JD TS 9D 8S 7D 5S 4D 3S 2D
        2: QC JH TC 9H 8C 7H 6S 5H
        3: KC QD JC TD 9C 8H 7C 6H 5C 4H 3C
        4: KS QH JS TH 9S 8D 7S 6D 6C 5D 4S 3H 2S
        5: 4C 3D
        6:
        7: KD
    """
    assert game.state == parse_board(on_kpats_screen, YUKON)
    assert [str(move) for move in game.moves] == ["7:10>4", "7>F4", "3>F3", "7:10>1"]
    assert game.redo_steps == ((yr.Move.parse("7>6"),),)
    assert (game.number, game.start.cards_home) == (None, 4)
    assert game.start.tableau[6].face_down == (yr.Card.parse("KD"),)

    assert yr.from_json(yr.to_json(game)) == game
    assert yr.from_code(yr.to_code(game.redo())) == game.redo()


def in_both_formats(state, foundations):
    names = [*(f"target{n}" for n in range(4)), *(f"store{n}" for n in range(7))]
    old = '<!DOCTYPE kpat><dealer id="10">'
    new = '<kpat-game game-type="yukon"><state current="true">'
    for index, (name, pile) in enumerate(zip(names, (*foundations, *state.tableau), strict=True)):
        old += f'<pile index="{index + 1}">'
        for position, card in enumerate(pile.cards):
            suit, is_up = card.suit.name.lower(), card in pile.face_up
            old += f'<card suit="{"cdhs".index(suit[0])}" value="{card.rank.value}" '
            old += f'faceup="{is_up:d}"/>'
            new += f'<move pile="{name}" position="{position}"><card suit="{suit}" '
            new += (
                f'rank="{card.rank.name.lower()}" turn="face-{"up" if is_up else "down"}"/></move>'
            )
        old += "</pile>"
    return old + "</dealer>", new + "</state></kpat-game>"


def test_a_save_may_start_anywhere_from_the_deal_to_the_win(tmp_path):
    orders = itertools.cycle(itertools.permutations(range(4)))
    for state in recorded_game().states:
        for text in in_both_formats(state, [state.foundations[n] for n in next(orders)]):
            game = load(tmp_path, text)
            assert game == yr.Game(state)
        assert yr.from_json(yr.to_json(game)) == yr.from_code(yr.to_code(game)) == game


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAYED.replace('"yukon"', '"klondike"'), "a game of 'klondike'"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><kpat-game/>', "entity declarations"),
        (" " * 10_000_001, "at most 10,000,000 bytes"),
        (OLD.replace("kpat>", 'kpat [<!ENTITY b "c">]>'), "entity declarations"),
        (OLD.replace("kpat>", 'kpat SYSTEM "kpat.dtd">'), "entity declarations"),
        (OLD.replace('id="10"', 'id="12"'), "not of Yukon: its id is '12'"),
        (OLD.replace('index="11"', 'index="12"'), "the pile '12', which Yukon lacks"),
        (OLD.replace('index="11"', 'index="10"'), "store5 out of order"),
        (OLD.replace('suit="3"', 'suit="4"'), "line 16: .* no such card as '1' of suit '4'"),
        (OLD.replace('faceup="1"', 'faceup="true"'), "must be 0 or 1, not 'true'"),
        (OLD.replace('faceup="1"', 'faceup="0"', 1), "face-down card on the foundation target0"),
        (OLD.replace('"12" faceup="1"', '"12" faceup="0"'), "on a face-up one in store1"),
        ('<dealer id="10"/>', "missing cards"),
        (
            RESUMED.replace('"diamonds" rank="ace"', '"clubs" rank="ace"'),
            "two foundations of clubs",
        ),
        (RESUMED.replace('"target3" position="0"', '"target2" position="1"'), "impossible"),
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


@settings(max_examples=300)
@given(
    st.sampled_from([m for text in (PLAYED, OLD, RESUMED) for m in re.finditer('"(.*?)"', text)]),
    st.sampled_from(["", "0", "9", "king", "store2", "target1", "clubs", "face-down", "<"]),
)
def test_only_our_errors_escape(tmp_path_factory, value, other):
    with contextlib.suppress(ParseError):
        text = value.string[: value.start(1)] + other + value.string[value.end(1) :]
        assert load(tmp_path_factory.getbasetemp(), text).start.variant == YUKON
