import io
import json
import pickle
import random
import sys
import zipfile

import pytest
from positions import cards, wander
from recordings import DATA

import yukonrules as yr
from yukonrules import Game, ParseError, Place, pysolfc

FACTS = json.loads((DATA / "pysolfc-saves.json").read_text())
YUKON = (DATA / "yukon.pso").read_bytes()
HISTORIES = zipfile.ZipFile(io.BytesIO((DATA / "pysolfc-histories.zip").read_bytes()))
PLAYED = json.loads(HISTORIES.read("tables.json"))


@pytest.mark.parametrize("name", FACTS["tables"])
def test_a_save_opens_at_its_table_with_its_number_and_history(name):
    table = FACTS["tables"][name]
    with (DATA / name).open("rb") as file:
        game = pysolfc.load(file)
    state, variant = game.state, game.state.variant
    assert game == pysolfc.load(DATA / name)
    assert (variant.name, game.number) == (table["variant"], int(table["number"]))
    assert variant.face_down
    assert variant.foundation_to_tableau == (name == "canberra.pso")
    piles = [line[2:] for line in yr.format_board(state).splitlines() if line[0] == ":"]
    assert (piles, [*map(len, state.foundations)]) == (table["tableau"], table["foundations"])
    assert ([*state.stock], [*state.waste]) == (cards(table["stock"]), cards(table["waste"]))
    assert (state.pass_number, game.can_undo) == (table["pass"], True)


@pytest.mark.parametrize("name", PLAYED)
def test_a_history_is_kept_as_far_as_legal_moves_give_the_same_tables(name):
    game, facts = pysolfc.load(HISTORIES.open(name)), PLAYED[name]
    shown = {area: [] for area in "TFC"}
    for area, stack in zip(facts["areas"], facts["stacks"], strict=True):
        shown.get(area, []).append(stack.split())
    assert [repr(pile)[5:-1].split() for pile in game.state.tableau] == [
        [*stack[:-1], *(top.strip("<>") for top in stack[-1:])] for stack in shown["T"]
    ]
    assert sorted(map(len, game.state.foundations)) == sorted(map(len, shown["F"]))
    if game.variant.cells:
        assert [[str(card)] if card else [] for card in game.state.cells] == shown["C"]
    assert game.number == (facts["number"] if facts["kept"] == "whole" else None)
    assert game.can_undo == (facts["kept"] != "none")
    assert len(game.redo_steps) <= facts["undone"]
    assert yr.from_json(yr.to_json(game)) == game


def values_of(state, number=2**1000 + 2**999):
    """Lay a table out as PySolFC saves it, with no history."""
    facts = FACTS["games"][state.variant.name]
    homes = iter(state.foundations[::-1])
    values = ["PySolFC", "3.6.1", (3, 6, 1), 0, 1, facts["id"], number, (1, 2)]
    values.append(len(facts["stacks"].split()))
    for name in facts["stacks"].split():
        if name == "stock":
            pile = state.pile(Place.stock()) if state.variant.stock else yr.Pile()
        else:
            pile = next(homes) if name == "F" else state.pile(Place.parse(name))
        values.append(len(pile))
        for height, card in enumerate(pile.cards):
            values += [13 * "CSHD".index(card.suit.value) + card.rank - 1, height >= pile.hidden]
    return [*values, state.pass_number, False, "EOF"]


def pickled(values, protocol=5):
    file = io.BytesIO()
    pickler = pickle.Pickler(file, protocol)
    for value in values:
        pickler.dump(value)
    return io.BytesIO(file.getvalue())


@pytest.mark.parametrize("name", FACTS["games"])
def test_every_games_stacks_are_found(name):
    variant = yr.get_variant(name)
    if name == "quadruple-yukon":
        variant = variant.replace(face_down=True, foundation_to_tableau=False)
    state = wander(yr.deal(variant, 5), 12, random.Random(1))
    loaded = pysolfc.load(pickled(values_of(state), protocol=len(name) % 6)).state
    assert (loaded.variant, loaded.tableau, loaded.cells) == (variant, state.tableau, state.cells)
    assert (loaded.reserve, loaded.stock, loaded.waste) == (state.reserve, state.stock, state.waste)
    assert sorted(map(len, loaded.foundations)) == sorted(map(len, state.foundations))


def test_a_history_that_leads_elsewhere_is_dropped():
    other_number = YUKON.replace(b"\x8a\x7e\x07", b"\x8a\x7e\x08")
    assert pysolfc.load(io.BytesIO(other_number)) == Game(pysolfc.load(io.BytesIO(YUKON)).state)


class Touches:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_nothing_that_a_file_names_is_imported_or_called(tmp_path):
    state = yr.deal(yr.YUKON, 1)
    values = values_of(state)
    values[7] = Touches(tmp_path / "touched")
    data = pickled(values, 2).getvalue()
    assert pysolfc.load(io.BytesIO(data)).state == state
    assert b"io\nopen" in data
    assert pysolfc.load(io.BytesIO(data.replace(b"io\nopen", b"this\nopen"))).state == state
    assert ([*tmp_path.iterdir()], "this" in sys.modules) == ([], False)


def edited(index, value):
    values = values_of(yr.deal(yr.YUKON, 1))
    values[index] = value
    return pickled(values).getvalue()


@pytest.mark.parametrize(
    ("data", "key", "cause"),
    [
        (b"", "wrong-format", "not a PySolFC save"),
        (edited(0, "other"), "wrong-format", "not a PySolFC save"),
        (YUKON[:-1], "damaged", "cut short"),
        (YUKON[:500], "damaged", "cut short"),
        (YUKON[:60] + b"\xff" + YUKON[-20:], "damaged", "damaged near byte"),
        (edited(5, 2), "other-game", "its game 2"),
        (edited(5, 10**5000), "other-game", "does not play"),
        (edited(8, 13), "damaged", "the 12 stacks of yukon"),
        (edited(9, 10**9), "damaged", "impossible count of cards"),
        (edited(15, 52), "damaged", "impossible card"),
        (edited(15, 0), "damaged", "missing cards: 3D"),
        (edited(-6, False), "damaged", "face-down card lies on a face-up one"),
        (edited(-3, 2), "damaged", "pass of yukon"),
        (b" " * 10_000_001, "too-large", "at most 10,000,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused(data, key, cause):
    with pytest.raises(ParseError, match=cause) as caught:
        pysolfc.load(io.BytesIO(data))
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("7", 7),
        ("ms7", 7),
        (" #MS31999\n", 31999),
        ("#00123456789012345678", 123456789012345678),
        ("32,000", 32000),
        ("1234-5678L", 12345678),
    ],
)
def test_a_game_number_is_read(text, number):
    assert pysolfc.parse_number(text) == number


@pytest.mark.parametrize("text", ["", "#", "ms", "0", "-5", "1.5", "ms32000", "9" * 41, "9" * 5000])
def test_other_text_is_no_game_number(text):
    with pytest.raises(ParseError):
        pysolfc.parse_number(text)
