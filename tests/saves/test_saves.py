import functools
import json
import os
import re
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest
from extremes import EXTREMES
from games import games
from hypothesis import example, given, settings
from hypothesis import strategies as st
from positions import cards
from recordings import DATA

import yukonrules as yr
from yukonrules import Game, ParseError, from_json, load, save, to_json
from yukonrules._saves import saves

FIXTURE = DATA / "save-v1.json"
TEXT = FIXTURE.read_text()
TEXT_2 = (DATA / "save-v2.json").read_text()
TEXT_3 = (DATA / "save-v3.json").read_text()
TEXT_4 = (DATA / "save-v4.json").read_text()


def edited(path, value, text=TEXT):
    fields = inner = json.loads(text)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(fields)


def paths_in(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, inner in list(items)[:10]:
        yield (*path, key)
        if isinstance(inner, dict | list):
            yield from paths_in(inner, (*path, key))


def test_a_version_1_save_opens_whole():
    game, fields = load(FIXTURE), json.loads(TEXT)
    variant = yr.Variant(
        name="fixture ♠",
        decks=2,
        layout=yr.Layout.from_counts([2] * 8, [11] * 8),
        build=yr.BuildRule.from_predicate(lambda a, b: a.color is b.color and a.rank + 1 == b.rank),
        empty_pile_ranks=[12, 13],
        foundation_to_tableau=True,
    )
    assert game.restart() == Game.new(variant, 12345678901234567890123)
    assert [str(move) for move in game.moves] == fields["moves"]
    end = game.redo().redo().redo()
    assert ([str(move) for move in end.moves[-3:]], end.can_redo) == (fields["redo"], False)


def test_a_version_2_save_opens_whole():
    game, fields = from_json(TEXT_2), json.loads(TEXT_2)
    variant = yr.Variant(
        name="fixture ♥",
        layout=yr.Layout.from_counts([1] * 6, [4] * 6, reserve=3, cells=1, waste=2),
        build=yr.BuildRule.DOWN_ANY_SUIT,
        cells=2,
        stock=yr.Stock.to_waste(draw=2, passes=3),
        foundation_to_tableau=True,
    )
    new = Game.new(variant, 12345678901234567890123)
    assert game.restart() == new.with_metadata(name="Zoë", score=[10, 2.5], daily=None)
    for key in "steps", "redo_steps":
        assert [" ".join(map(str, step)) for step in getattr(game, key)] == fields[key]


def test_a_version_3_save_opens_whole():
    game, fields = from_json(TEXT_3), json.loads(TEXT_3)
    variant = yr.CANBERRA.replace(suits=map(yr.Suit, "SHHS"), cells=1)
    assert game.restart() == Game.new(variant, 7).with_metadata(score=3)
    for key in "steps", "redo_steps":
        assert [" ".join(map(str, step)) for step in getattr(game, key)] == fields[key] != []


def test_a_version_4_save_opens_whole_and_is_written_again_byte_for_byte():
    game, fields = from_json(TEXT_4), json.loads(TEXT_4)
    assert game.variant == yr.FARMERS_WIFE.replace(name="fixture ♣", face_down=False)
    assert game.start.foundations[0].cards == tuple(cards(fields["start"]["foundations"][0])) != ()
    assert (yr.status(game.redo().state), to_json(game)) == (yr.Status.WON, TEXT_4)


def test_an_old_saves_foundations_are_found_from_their_heights():
    old = json.loads(TEXT) | {"number": None, "moves": [], "redo": []}
    start = load(FIXTURE).seek(2).state
    old["start"] = {
        "tableau": json.loads(to_json(Game(start)))["start"]["tableau"],
        "foundations": [*map(len, start.foundations)],
    }
    assert (from_json(json.dumps(old)).start, start.cards_home) == (start, 1)


def test_an_old_game_that_went_on_past_its_upward_runs_opens_at_that_win():
    saved = load(DATA / "upward-runs-v2.json")
    for game in saved, yr.from_code(saved.metadata["code"]):
        assert [*map(str, game.moves)] == ["2:13>6", "5>1"]
        assert (yr.status(game.state), game.can_redo) == (yr.Status.WON, False)


@pytest.mark.parametrize(
    ("path", "value", "key", "cause"),
    [
        (["variant", "jokers"], 2, "newer-version", "no field 'jokers'"),
        (["variant", "cell"], "2", "newer-version", "no field 'cell'"),
        (["variant", "cells"], 2, "damaged", "cells must be a string"),
        (["variant", "goal"], "cells", "damaged", "goal cannot be 'cells'"),
        (["variant", "cells"], "1", "damaged", "deals to C2, but cells=1"),
        (["variant", "build"], "down-same-suit", "damaged", "foundation 1 must hold a whole run"),
        (["variant"], {}, "damaged", "lacks 'name'"),
        (["start", "foundations", 0], 13, "damaged", r"foundations\[0\] must be a string"),
    ],
)
def test_a_variant_that_cannot_be_read_is_refused_with_its_cause(path, value, key, cause):
    with pytest.raises(ParseError, match=cause) as caught:
        from_json(edited(path, value, TEXT_4))
    assert caught.value.key == key


@pytest.mark.parametrize("suits", ["SSSS", ["S"], ["S"] * 5, ["S", "S", "S", "X"], [1, 2, 3, 4]])
def test_a_save_with_impossible_suits_is_refused(suits):
    with pytest.raises(ParseError, match="suits"):
        from_json(edited(["variant", "suits"], suits, TEXT_3))


@pytest.mark.parametrize(
    "form",
    [
        "```json\n{}```\n",
        "~~~\r\n{}~~~",
        "Here it is:\n\n  ````\n{}  ````\nThanks",
        "```\n{}",
        "`{}`",
        "[Bug] Here: ``` json title=a\n{}```",
    ],
)
@pytest.mark.parametrize("margin", ["", "> ", ">> "])
def test_a_save_is_read_out_of_markdown(form, margin):
    game = from_json(TEXT_2).with_metadata(note="\n```\n> ")
    assert from_json(textwrap.indent(form.format(to_json(game)), margin).encode()) == game


def test_a_fault_in_markdown_is_named():
    with pytest.raises(ParseError, match="several code fences"):
        from_json(f"```\n{TEXT}```\n" * 2)
    with pytest.raises(ParseError, match=r"line 5: .* not JSON"):
        from_json("Look:\n```\n" + TEXT.replace('"version"', "version") + "```")


@pytest.mark.parametrize("text", [TEXT, TEXT_2, TEXT_3], ids="123")
def test_an_old_save_is_written_again_in_the_newest_version(text):
    game = from_json(text)
    assert (json.loads(to_json(game))["version"], from_json(to_json(game))) == (4, game)


def test_a_save_holds_the_fields_that_differ_from_the_defaults_and_names_no_game():
    def fields(variant):
        return json.loads(to_json(Game.new(variant, 1)))["variant"]

    assert fields(yr.YUKON_KINGS) == {"name": "yukon-kings"}
    assert fields(yr.RUSSIAN_CELL) == {
        "name": "russian-cell",
        "build": "down-same-suit",
        "cells": "2",
    }
    assert fields(yr.SCORPION)["layout"].startswith("7:<1>,<2>,<3>,<4>,5,6,7,")


@given(games)
def test_any_game_survives_the_round_trip(game):
    twin = from_json(to_json(game))
    assert (twin, yr.observe(twin.start).stock) == (game, yr.observe(game.start).stock)


@pytest.mark.parametrize(
    "value",
    ["[" * 65_000, '":' * 21_000, [[]] * 21_000, [0] * 32_000, "\ud800♠" * 10_000, 1 - 10**50],
    ids=range(6),
)
def test_the_largest_metadata_survives_the_round_trip(value):
    game = Game.new(yr.YUKON, 1).with_metadata(value=value)
    assert from_json(to_json(game).encode()) == game


@pytest.mark.parametrize("variant", yr.FAMILY.values(), ids=yr.FAMILY)
def test_a_numbered_game_survives_notepad(variant, tmp_path):
    game, path = Game.new(variant, 32000), tmp_path / "game.json"
    save(game, path)
    path.write_text(path.read_text(), encoding="utf-16", newline="\r\n")
    assert load(str(path)) == game


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[:500], "cut short"),
        ("", "cut short"),
        ("[]", "must be an object"),
        ("{}", "not a saved game"),
        ("[" * 200_000, "nested too deeply"),
        ('{"a": 1, "a": 2}', "'a' twice"),
        ('{"a": ' + "9" * 9000 + "}", "9,000 digits"),
        (" " * 20_000_001, "at most 20,000,000"),
        (edited(["version"], 5), "format version 5"),
        (edited(["version"], True), "version must be a whole number"),
        (edited(["score"], 1), "unknown key 'score'"),
        (edited(["number"], 1), "number must be a string"),
        (edited(["number"], "7"), "not those of deal 7"),
        (edited(["moves", 1], "1>1"), "moves[1]: 1>1 is illegal"),
        (edited(["redo", 0], "AS F"), "redo[0]: 'AS F' is not a move"),
        (edited(["moves"], ["1>2"] * 500_001), "at most 500,000"),
        (edited(["start", "tableau", 0], "AS"), "missing cards"),
        (edited(["variant", "decks"], 3), "decks=3"),
        (edited(["variant", "goal"], "cells"), "variant.goal"),
        (edited(["variant", "layout", "order", 0], 99), "a pile that it does not have"),
        (edited(["moves", 0], "1>2 2>1"), "moves[0]: '1>2 2>1' is not a move"),
        (edited(["steps", 2], "", TEXT_2), "steps[2]: '' is not a move"),
        (edited(["steps", 0], "1>2 " * 500_000, TEXT_2), "at most 500,000 moves"),
        (edited(["metadata"], [], TEXT_2), "metadata must be an object"),
        (edited(["metadata", "score"], float("nan"), TEXT_2), "cannot hold nan"),
        (edited(["metadata", "name"], "x" * 70_000, TEXT_2), "at most 65,536 bytes"),
        (edited(["start", "cells", 0], "AS 2S", TEXT_2), "one card each"),
        (edited(["start", "stock"], "", TEXT_2), "missing cards"),
        (edited(["start", "pass"], 4, TEXT_2), "from 1 to 3, not 4"),
        (edited(["variant", "stock", "draw"], 0, TEXT_2), "a draw is of 1"),
        (edited(["variant", "layout", "order", 0], "X", TEXT_2), "'X' is not a place"),
    ],
    ids=lambda value: re.sub(r"\W", "_", value[:24]),
)
def test_a_damaged_save_names_the_cause(text, cause):
    with pytest.raises(ParseError, match=re.escape(cause)):
        from_json(text)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)


# Values at, or just past, each limit of what a game can hold.
awkward_text = st.text('"\\:,[{}`>~\n\r\0 é\ufeff\ud83d\ude00\U0001f600', max_size=4)
long_text = st.builds(str.__mul__, awkward_text, st.sampled_from([1, 250, 8000, 16_380, 65_520]))
limits = st.sampled_from([10**49, 10**50 - 1, 10**50, 1.7e308, 5e-324, 0.0]).flatmap(
    lambda number: st.sampled_from([number, -number])
)
nested = st.builds(
    lambda depth, wrap: functools.reduce(lambda inner, _: wrap(inner), range(depth), 0),
    st.integers(30, 33),
    st.sampled_from([lambda inner: [inner], lambda inner: {"": inner}]),
)
crowds = st.builds(
    lambda item, count: [item] * count,
    st.sampled_from([0, "", [], {}, {"": 0}]),
    st.sampled_from([9_300, 21_800, 32_700]),
)
metadata = st.dictionaries(
    awkward_text, long_text | limits | nested | crowds | json_values, max_size=2
)


@pytest.mark.slow
@settings(max_examples=300)
@given(
    st.sampled_from(EXTREMES),
    long_text.map(lambda text: text.replace("\ude00", "")[:1000]) | st.just("mine"),
    st.sampled_from([1, 10**40 - 1]),
    metadata,
)
@example(yr.YUKON, "mine", 1, {"x": -(10**49)})
@example(yr.YUKON, "mine", 1, {"\ud83d\ude00": 1, "\U0001f600": 2})
def test_whatever_saves_loads(variant, name, number, values):
    try:
        game = Game.new(variant.replace(name=name), number).with_metadata(**values)
    except yr.YukonError:
        return
    assert from_json(to_json(game).encode()) == game
    assert yr.from_code(yr.to_code(game)).start == game.start
    assert yr.Variant.parse(game.variant.to_text()) == game.variant


def test_a_game_of_a_subclass_of_move_is_saved_and_shared_as_any_other():
    class Spot(yr.Place):
        def __str__(self):
            return "there"

    class Annotated(yr.Move):
        def __str__(self):
            return "brilliant!"

    new = Game.new(yr.CANBERRA, 1)
    move, deal = yr.legal_moves(new.state)[0], Annotated(yr.DEAL.source, yr.DEAL.target)
    target = Spot(move.target.area, move.target.index)
    game = new.play(yr.Move(move.source, target, move.count), deal).play(deal)
    assert from_json(to_json(game)) == yr.from_code(yr.to_code(game)) == game
    assert game == new.play(move, yr.DEAL).play(yr.DEAL)
    assert yr.describe(new.state, deal) == yr.describe(new.state, yr.DEAL)


PATHS = [(text, path) for text in (TEXT, TEXT_2, TEXT_4) for path in paths_in(json.loads(text))]


@settings(max_examples=300)
@given(st.sampled_from(PATHS), json_values, st.binary())
def test_only_our_errors_escape(text_and_path, value, junk):
    text, path = text_and_path
    for data in edited(path, value, text), junk:
        try:
            game = from_json(data)
        except ParseError:
            continue
        assert from_json(to_json(game)) == game


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_whole(step, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("disk full")

    path = tmp_path / "game.json"
    path.write_text(TEXT)
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(OSError, match="disk full"):
        save(Game.new(yr.YUKON, 1), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == (TEXT, [path])


def test_a_game_too_long_to_load_is_not_saved(monkeypatch):
    game = load(FIXTURE)
    monkeypatch.setattr(saves, "_MOST_MOVES", len(game.moves))
    with pytest.raises(yr.YukonError, match="at most"):
        to_json(game)


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    path.touch(0o600)
    link.symlink_to(path)
    save(Game.new(yr.YUKON, 1), link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, load(path).number) == (True, 0o600, 1)


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(TEXT)
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"read-only.*game.json"):
        save(Game.new(yr.YUKON, 1), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == (TEXT, [path])


def test_threads_can_save_to_one_file_at_once_and_none_lists_the_folder(tmp_path, monkeypatch):
    games = [Game.new(yr.YUKON, number) for number in range(1, 50)]
    with monkeypatch.context() as patch, ThreadPoolExecutor(8) as pool:
        patch.delattr(os, "listdir")
        patch.delattr(os, "scandir")
        list(pool.map(lambda game: save(game, tmp_path / "game.json"), games))
    assert load(tmp_path / "game.json") in games
    assert os.listdir(tmp_path) == ["game.json"]


def test_a_folder_is_not_taken_for_a_file_name(tmp_path):
    with pytest.raises(OSError, match="not a regular file"):
        save(from_json(TEXT), f"{tmp_path}/new/")
    assert not list(tmp_path.iterdir())
