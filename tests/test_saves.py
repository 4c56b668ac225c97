import contextlib
import json
import os
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import seeds, states
from recordings import DATA

import yukonrules as yr
from yukonrules import Game, ParseError, from_json, load, save, to_json
from yukonrules._formats import saves

FIXTURE = DATA / "save-v1.json"
TEXT = FIXTURE.read_text()


def edited(path, value):
    fields = inner = json.loads(TEXT)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(fields)


def paths_in(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, inner in list(items)[:8]:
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


@given(states, seeds)
def test_any_game_survives_the_round_trip(state, seed):
    game, rng = Game(state), random.Random(seed)
    for _ in range(15):
        if game.can_undo and rng.random() < 0.3:
            game = game.undo()
        elif moves := yr.legal_moves(game.state):
            game = game.play(rng.choice(moves))
    assert from_json(to_json(game)) == game


@pytest.mark.parametrize("variant", yr.VARIANTS.values(), ids=yr.VARIANTS)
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
        (edited(["version"], 3), "format version 3"),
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


@settings(max_examples=600)
@given(st.sampled_from(list(paths_in(json.loads(TEXT)))), json_values, st.binary())
def test_only_our_errors_escape(path, value, junk):
    for data in edited(path, value), junk:
        with contextlib.suppress(ParseError):
            game = from_json(data)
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


def test_a_folder_is_not_taken_for_a_file_name(tmp_path):
    with pytest.raises(OSError, match="not a regular file"):
        save(from_json(TEXT), f"{tmp_path}/new/")
    assert not list(tmp_path.iterdir())
