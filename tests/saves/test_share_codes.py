import json
import random
import re
import zlib

import pytest
from games import games
from hypothesis import given
from positions import position
from recordings import DATA

import yukonrules as yr
from yukonrules import Game, Move, ParseError, from_code, to_code
from yukonrules._saves import code_digits, code_variants, share_codes

RECORDS = [json.loads(line) for line in (DATA / "codes-v1.jsonl").read_text().splitlines()]
CODE = RECORDS[0]["code"]


def test_every_kept_code_still_opens():
    for record in RECORDS:
        game = from_code(record["code"])
        variant = game.start.variant
        if record["variant"] in yr.FAMILY:
            assert variant == yr.FAMILY[record["variant"]]
        else:
            assert variant == yr.load(DATA / "save-v2.json").start.variant
        if record["number"]:
            assert game.restart() == Game.new(variant, int(record["number"]))
        else:
            assert game.start == yr.parse_board(record["board"], variant)
        assert " ".join(map(str, game.moves)) == record["moves"]


@given(games)
def test_any_game_survives_the_round_trip(game):
    twin = from_code(to_code(game))
    assert (twin.start, twin.steps) == (game.start, game.steps)
    assert yr.observe(twin.start).stock == yr.observe(game.start).stock


@pytest.mark.parametrize("variant", yr.FAMILY.values(), ids=yr.FAMILY)
def test_a_catalog_game_of_100_moves_takes_at_most_150_characters(variant):
    game = Game.new(variant.replace(face_down=False, foundation_to_tableau=True), 10**40 - 1)
    rng = random.Random(1)
    for _ in range(100):
        if moves := yr.legal_moves(game.state):
            game = game.play(rng.choice(moves))
    assert re.fullmatch("[0-9A-Za-z]{1,150}", to_code(game))
    assert from_code(to_code(game)) == game


def test_every_typo_swap_and_cut_is_caught():
    slips = {CODE + "0"}
    for at in range(len(CODE)):
        start, end = CODE[:at], CODE[at + 1 :]
        slips |= {start, end, start + end, start + end[:1] + CODE[at] + end[1:]}
        slips |= {start + other + end for other in code_digits._ALPHABET}
    for slip in slips - {CODE}:
        with pytest.raises(ParseError, match="cut short or mistyped"):
            from_code(slip)


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/play.html?game={}",
        "example.org/{}/",
        "<https://example.org/#{}>.",
        "Try [this one](https://example.org/?a=1&code={0}&again={0}) and tell me",
        "https://example.org/out?to=https%3A%2F%2Fexample.com%2F%3Fgame%3D{}%26x%3D1",
        "yukonrules play --resume `{}`",
    ],
)
def test_a_code_is_found_in_a_link(link):
    assert from_code(link.format(CODE)) == from_code(CODE)
    assert from_code(f"https://example.org/?game={CODE[:9]}\n{CODE[9:]}") == from_code(CODE)


@pytest.mark.parametrize("version", [2, 3])
def test_every_kept_code_of_a_later_version_still_opens(version):
    for record in map(json.loads, (DATA / f"codes-v{version}.jsonl").read_text().splitlines()):
        game = from_code(record["code"])
        assert (game.variant.to_text(), game.number) == (record["rules"], record["number"])
        assert game.variant == yr.Variant.parse(record["rules"])
        assert [" ".join(map(str, step)) for step in game.steps] == record["steps"]


def test_an_old_code_is_written_again_in_the_newest_version():
    for record in RECORDS:
        code = to_code(game := from_code(record["code"]))
        assert (code[0], from_code(code)) == ("X", game)


def test_a_changed_option_costs_a_few_characters():
    for variant in yr.YUKON_KINGS, yr.QUADRUPLE_YUKON, yr.CANBERRA, yr.YUKON_ONE_SUIT:
        plain = len(to_code(Game.new(variant, 7)))
        for option in yr.options(variant):
            for choice in option.choices:
                game = Game.new(variant.replace(**{option.key: choice}), 7)
                assert len(to_code(game)) <= plain + 6
                assert from_code(to_code(game)) == game


def test_a_field_of_a_later_release_is_named(monkeypatch):
    monkeypatch.setattr(code_variants, "differences", lambda _: ("yukon", {"jokers": "2"}))
    with pytest.raises(ParseError, match="no field 'jokers'") as caught:
        from_code(to_code(Game.new(yr.YUKON, 1)))
    assert caught.value.key == "newer-version"


def test_the_words_that_take_one_digit_never_change():
    words = " ".join([*code_variants._BRIEF_KEYS, *code_variants._BRIEF_TEXTS])
    assert zlib.crc32(words.encode()) == 347938041


def test_any_digits_give_a_game_or_a_parse_error():
    rng, games_read = random.Random(0), 0
    for _ in range(300):
        body = rng.choice("YZX") + "".join(rng.choices(code_digits._ALPHABET, k=rng.randint(0, 60)))
        try:
            game = from_code(body + code_digits._check_of(body))
        except ParseError:
            continue
        assert from_code(to_code(game)) == game
        games_read += 1
    assert games_read > 3


def test_white_space_does_not_matter():
    assert from_code(f" {CODE[:9]}\r\n{CODE[9:]}\n") == from_code(CODE)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("A1" + code_digits._check_of("A1"), "newer-version"),
        ("Yz" + code_digits._check_of("Yz"), "newer-version"),
        ("Y" + code_digits._check_of("Y"), "damaged"),
        (f"https://example.org/?game={CODE[:-1]}", "wrong-format"),
        (f"/play?game={CODE}&or={RECORDS[1]['code']}", "ambiguous-code"),
        pytest.param("Y" * 30_001, "too-large", id="huge"),
    ],
)
def test_other_text_is_refused(text, key):
    with pytest.raises(ParseError) as caught:
        from_code(text)
    assert caught.value.key == key


@pytest.mark.parametrize("limit", ["_MOST_MOVES", "_MOST_CHOICES"])
def test_a_game_too_long_to_read_is_not_written(limit, monkeypatch):
    game = Game(position("8H 7S", "8D")).play(*[Move.parse("1>2"), Move.parse("2>1")] * 10)
    code = to_code(game)
    monkeypatch.setattr(share_codes, limit, 19)
    with pytest.raises(yr.YukonError, match="use a save"):
        to_code(game)
    with pytest.raises(ParseError, match="more moves than a code may"):
        from_code(code)
