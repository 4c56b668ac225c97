import json
import random
import typing
from pathlib import Path

import jsonschema
import pytest
from games import games, lively_move
from hypothesis import given, settings
from mixes import all_states
from positions import seeds

import yukonrules as yr
from yukonrules import Game, observe, to_dict
from yukonrules._saves import plain_data

PATH = Path(__file__).parents[2] / "docs/reference/plain-data.schema.json"
SCHEMA = json.loads(PATH.read_text())
SHAPES = SCHEMA["$defs"]


def keys_of(name):
    inherited = SHAPES[name].get("$ref", "").rpartition("/")[2]
    return set(SHAPES[name]["required"]) | (keys_of(inherited) if inherited else set())


def check(name, value):
    data = to_dict(value)
    assert (json.loads(json.dumps(data)), set(data)) == (data, keys_of(name))
    jsonschema.Draft202012Validator({"$defs": SHAPES, "$ref": f"#/$defs/{name}"}).validate(data)


def test_the_schema_and_the_types_have_the_same_keys():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    for name in SHAPES.keys() - {"card", "ids"}:
        assert set(typing.get_type_hints(getattr(plain_data, f"{name.title()}Dict"))) == keys_of(
            name
        )
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"area": "table", "index": 0, "text": "1"}, SCHEMA)


@settings(max_examples=25)
@given(games)
def test_everything_follows_the_schema(game):
    check("game", game)
    check("position", game.state)
    check("place", game.state.variant.places[-1])
    for hint in yr.hints(game.state, 1):
        check("hint", hint)
        check("move", hint.move)
    for event in yr.changes(game, game.undo() if game.can_undo else game)[:4]:
        check("moved" if isinstance(event, yr.Moved) else "turned", event)


def test_a_game_is_what_the_player_sees():
    game = Game.new(yr.SCORPION, 987654321).with_metadata(secret="north")
    data, state = to_dict(game), game.state
    assert [pile["place"]["text"] for pile in data["piles"]] == [*map(str, state.variant.places)]
    assert data["piles"][-1] == {
        "place": {"area": "stock", "index": 0, "text": "S"},
        "suit": None,
        "hidden": 3,
        "face_up": [],
        "ids": [49, 50, 51],
    }
    assert (data["status"], data["legal_moves"][-1], data["can_undo"]) == ("playing", "deal", False)
    for secret in *observe(state).unseen, game.number, "north":
        assert str(secret) not in json.dumps(data)
    with pytest.raises(TypeError, match="not Variant"):
        to_dict(yr.SCORPION)


def with_other_unseen_cards(game, rng):
    """Return the same steps from a start that differs only in cards that have never shown."""
    start, unseen = game.start, set()
    for place in start.variant.places:
        if place.area is not yr.Area.STOCK or None in observe(game.state).stock:
            unseen |= set(game.card_ids(place)[: game.state.pile(place).hidden])
    cards = [card for place in start.variant.places for card in start.pile(place).cards]
    others = rng.sample([cards[number] for number in sorted(unseen)], len(unseen))
    for number, card in zip(sorted(unseen), others, strict=True):
        cards[number] = card

    def at(place):
        return [cards[number] for number in Game(start).card_ids(place)]

    tableau = [
        yr.Pile(at(place)[: pile.hidden], pile.face_up)
        for place, pile in zip(start.variant.places, start.tableau, strict=False)
    ]
    fields = start.__getstate__() | {"tableau": tableau}
    twin = Game(yr.GameState(**fields | {"stock": at(yr.Place.stock()) if start.stock else ()}))
    for step in game.steps:
        twin = twin.play(*step)
    return twin


def what_an_app_shows(game):
    state, moves = game.state, yr.legal_moves(game.state)
    some = moves[:: len(moves) // 6 + 1] + moves[-1:]
    return (
        to_dict(game),
        to_dict(state),
        [game.card_ids(place) for place in state.variant.places],
        [to_dict(event) for event in yr.changes(game.undo() if game.can_undo else game, game)],
        yr.hints(state),
        [yr.best_move(state, move.source, move.count) for move in some],
        [yr.describe(state, move) for move in some],
        yr.render_text(state),
        [yr.render_svg(state, move) for move in (None, *moves[-1:])],
    )


@given(all_states, seeds)
def test_games_that_differ_only_in_unseen_cards_look_the_same(state, seed):
    game, rng = Game(state), random.Random(seed)
    for _ in range(rng.randint(0, 8)):
        if move := lively_move(game.state, rng):
            game = game.play(move)
    twin = with_other_unseen_cards(game, rng)
    assert twin.state != game.state or len(set(observe(game.state).unseen)) < 8
    assert what_an_app_shows(twin) == what_an_app_shows(game)
    assert to_dict(observe(twin.state)) == to_dict(game.state)
