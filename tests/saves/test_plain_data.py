import functools
import json
import random
from pathlib import Path

import jsonschema
import msgspec
import pydantic
import pytest
from games import games, lively_move
from hypothesis import given, settings
from mixes import all_states
from positions import seeds

import yukonrules as yr
from yukonrules import Game, data, observe, to_dict

SCHEMA = data.schema()
SHAPES = SCHEMA["$defs"]


@functools.cache
def checkers(name):
    kind = getattr(data, f"{name.title()}Dict")
    schema = {"$defs": SHAPES, "$ref": f"#/$defs/{name}"}
    return kind, pydantic.TypeAdapter(kind), jsonschema.Draft202012Validator(schema)


def check(name, value):
    """Both libraries drop a key that the type lacks, so the result would differ."""
    plain, (kind, adapter, validator) = to_dict(value), checkers(name)
    assert json.loads(json.dumps(plain)) == plain
    assert adapter.validate_python(plain, strict=True) == plain
    if name != "event":  # msgspec cannot tell two TypedDicts of a union apart.
        assert msgspec.json.decode(json.dumps(plain), type=kind) == plain
    validator.validate(plain)


def test_the_manual_offers_todays_schema():
    path = Path(__file__).parents[2] / "docs/reference/plain-data.schema.json"
    assert json.loads(path.read_text()) == SCHEMA
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"area": "table", "index": 0, "text": "1"}, SCHEMA)


@pytest.mark.parametrize(
    ("shape", "key", "kind"),
    [("game", "status", yr.Status), ("place", "area", yr.Area), ("hint", "purpose", yr.Purpose)],
)
def test_a_literal_has_every_member_of_its_enum(shape, key, kind):
    assert SHAPES[shape]["properties"][key]["enum"] == [member.value for member in kind]


@settings(max_examples=20)
@given(games)
def test_everything_follows_the_schema_and_the_types(game):
    check("game", game)
    check("position", game.state)
    check("place", game.variant.places[-1])
    check("option", yr.options(game.variant)[-1])
    for phrase in *yr.rules_of(game.variant)[2:8], yr.explain(game.state, yr.Move.parse("1>F1")):
        check("phrase", phrase)
    for hint in yr.hints(game.state, 1):
        check("hint", hint)
        check("move", hint.move)
    for event in yr.changes(game, game.undo() if game.can_undo else game)[:4]:
        check("moved" if isinstance(event, yr.Moved) else "turned", event)
        check("event", event)


def test_a_tuple_gives_a_list():
    game = Game.new(yr.YUKON, 1)
    for values in yr.hints(game.state), yr.changes(game, game.play(yr.hint(game.state))), ():
        assert to_dict(values) == [to_dict(value) for value in values]
        jsonschema.validate(to_dict(values), SCHEMA)
    with pytest.raises(TypeError, match="not int"):
        to_dict((1,))


def test_the_rules_tell_a_changed_game_from_the_catalogs():
    plain = to_dict(Game.new(yr.YUKON.replace(cells=8, face_down=False), 1))
    assert (plain["variant"], plain["rules"]) == ("yukon", "yukon face_down=no cells=8")


def test_a_choice_gives_the_rules_that_it_leads_to():
    assert to_dict(yr.options(yr.YUKON_CELLS)[0])["choices"] == [
        {"value": "no", "label": "No", "rules": "yukon-cells face_down=no", "chosen": False},
        {"value": "yes", "label": "Yes", "rules": "yukon-cells", "chosen": True},
    ]


def test_a_game_is_what_the_player_sees():
    game = Game.new(yr.SCORPION, 987654321).with_metadata(secret="north")
    plain, state = to_dict(game), game.state
    assert [pile["place"]["text"] for pile in plain["piles"]] == [*map(str, state.variant.places)]
    assert plain["piles"][-1] == {
        "place": {"area": "stock", "index": 0, "text": "S"},
        "suit": None,
        "hidden": 3,
        "face_up": [],
        "ids": [49, 50, 51],
    }
    assert (plain["status"], plain["legal_moves"][-1], plain["can_undo"]) == (
        "playing",
        "deal",
        False,
    )
    for secret in *observe(state).unseen, game.number, "north":
        assert str(secret) not in json.dumps(plain)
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
    pairs = zip(state.variant.places, state.variant.places[::-1], strict=True)
    return (
        to_dict(game),
        to_dict(state),
        [game.card_ids(place) for place in state.variant.places],
        [to_dict(event) for event in yr.changes(game.undo() if game.can_undo else game, game)],
        yr.hints(state),
        [yr.best_move(state, move.source, move.count) for move in some],
        [yr.describe(state, move) for move in some],
        [yr.explain(state, yr.Move(a, b, n)) for a, b in pairs for n in (1, 3, 9)],
        yr.render_text(state),
        [yr.render_svg(state, move) for move in (None, *moves[-1:])],
    )


@given(all_states, seeds)
@pytest.mark.slow
def test_games_that_differ_only_in_unseen_cards_look_the_same(state, seed):
    game, rng = Game(state), random.Random(seed)
    for _ in range(rng.randint(0, 8)):
        if move := lively_move(game.state, rng):
            game = game.play(move)
    twin = with_other_unseen_cards(game, rng)
    assert twin.state != game.state or len(set(observe(game.state).unseen)) < 8
    assert what_an_app_shows(twin) == what_an_app_shows(game)
    assert to_dict(observe(twin.state)) == to_dict(game.state)
