"""Stored games hold the names of house rules, and the reader supplies the rules."""

import json
import sys

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from recordings import DATA
from ruled import ONE_CARD, home_first, rule, single_cards

import yukonrules as yr

HOME_FIRST = rule(home_first)
STRICT = yr.YUKON_CELLS.replace(house_rules=[ONE_CARD, HOME_FIRST])
KNOWN = [rule(max, "unused"), HOME_FIRST, ONE_CARD, ONE_CARD]
FORMATS = {"save": (yr.to_json, yr.from_json), "code": (yr.to_code, yr.from_code)}
every_format = pytest.mark.parametrize(("write", "read"), FORMATS.values(), ids=FORMATS)
names = st.text("aB ,%2C5=\"'\\_é;", min_size=1, max_size=6) | st.text(min_size=1, max_size=100)


def played(variant=STRICT):
    game = yr.Game.new(variant, 1)
    for _ in range(6):
        game = game.play(yr.legal_moves(game.state)[-1])
    return game


def test_stored_games_open():
    game = yr.load(DATA / "house-rules-v4.json", house_rules=KNOWN)
    assert (game.variant, game.moves) == (STRICT, played().moves)
    assert yr.from_code(game.metadata["code"], house_rules=KNOWN) == played()
    assert (
        game.metadata["text"] == STRICT.to_text() == "yukon-cells house_rules=one-card,home-first"
    )


@given(
    st.lists(
        names.filter(lambda name: name == name.strip() and name.isprintable()),
        unique=True,
        max_size=3,
    )
)
def test_any_name_survives_every_format(chosen):
    rules = [rule(single_cards, name) for name in chosen]
    game = yr.Game.new(yr.YUKON.replace(house_rules=rules, cells=1), 1)
    assert yr.Variant.parse(game.variant.to_text(), house_rules=rules) == game.variant
    assert game.variant.to_text().isprintable()
    for write, read in FORMATS.values():
        assert read(write(game), house_rules=rules[::-1]) == game


@pytest.mark.parametrize("text", ["one-card,home-first", '"one-card, home-first"'])
def test_names_may_be_typed(text):
    assert yr.Variant.parse(f"Yukon Cells House-Rules = {text}", house_rules=KNOWN) == STRICT


@pytest.mark.parametrize(
    ("write", "read"), [*FORMATS.values(), (lambda game: game.variant.to_text(), yr.Variant.parse)]
)
def test_a_rule_that_is_not_given_is_named(write, read):
    with pytest.raises(yr.ParseError, match="house rule 'home-first' is not among") as refusal:
        read(write(played()), house_rules=[ONE_CARD])
    assert refusal.value.key == "unknown-house-rule"
    with pytest.raises(yr.InvalidVariantError, match="two house rules have the name 'one-card'"):
        read(write(played()), house_rules=[*KNOWN, rule(max, "one-card")])


@every_format
def test_a_move_that_the_rule_now_forbids_is_refused_with_its_name(write, read):
    game = played()
    stricter = attrs.evolve(ONE_CARD, allows=lambda view, move: move != game.moves[1])
    with pytest.raises(yr.ParseError, match=f"rule 'one-card' forbids {game.moves[1]}") as refusal:
        read(write(game), house_rules=[stricter, HOME_FIRST])
    assert refusal.value.key == "forbidden-by-house-rule"


@every_format
def test_a_rule_that_has_been_loosened_gives_the_same_moves(write, read):
    looser = attrs.evolve(ONE_CARD, allows=lambda view, move: True)
    assert read(write(played()), house_rules=[looser, HOME_FIRST]).moves == played().moves


@every_format
def test_a_game_without_house_rules_gets_none(write, read):
    assert read(write(played(yr.YUKON)), house_rules=KNOWN) == played(yr.YUKON)


@pytest.mark.parametrize("name", ["planted", "planted:RULE", "planted.RULE"])
def test_loading_imports_nothing_that_a_file_names(name, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("RULE = None")
    monkeypatch.syspath_prepend(tmp_path)
    save = json.loads(yr.to_json(played()))
    save["variant"]["house_rules"] = name
    with pytest.raises(yr.ParseError, match=f"house rule '{name}'"):
        yr.from_json(json.dumps(save), house_rules=KNOWN)
    assert "planted" not in sys.modules


@pytest.mark.parametrize("value", [["one-card"], None, "one-card,one-card", "one-card," * 4000])
def test_a_damaged_list_of_names_is_refused(value):
    save = json.loads(yr.to_json(played()))
    save["variant"]["house_rules"] = value
    with pytest.raises(yr.ParseError, match=r"house[ _]rules") as refusal:
        yr.from_json(json.dumps(save), house_rules=KNOWN)
    assert refusal.value.key == "damaged"
