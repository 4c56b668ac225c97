import runpy
from pathlib import Path

import jsonschema
import pytest
from fastapi.testclient import TestClient

import yukonrules as yr

SERVICE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "fastapi_service.py"))
OPENAPI = SERVICE["app"].openapi()


@pytest.fixture
def client():
    SERVICE["games"]["a"] = yr.Game.new(yr.YUKON, 1)
    return TestClient(SERVICE["app"])


def test_the_openapi_schema_has_every_key_of_a_game(client):
    game, shapes = client.get("/games/a").json(), OPENAPI["components"]["schemas"]
    assert game == yr.to_dict(yr.Game.new(yr.YUKON, 1))
    pile = game["piles"][0]
    for name, value in ("GameDict", game), ("GamePileDict", pile), ("PlaceDict", pile["place"]):
        assert set(shapes[name]["required"]) == set(shapes[name]["properties"]) == set(value)
    assert shapes["GameDict"]["properties"]["status"]["enum"] == ["playing", "won", "lost"]


def test_each_answer_follows_the_openapi_schema(client):
    for path, methods in OPENAPI["paths"].items():
        for method, route in methods.items():
            name, query = "b" if method == "put" else "a", {"move": "AS 2H"}
            answer = client.request(method, path.format(name=name), params=query)
            assert (answer.status_code, bool(answer.json())) == (200, True)
            schema = route["responses"]["200"]["content"]["application/json"]["schema"]
            jsonschema.validate(answer.json(), schema | {"components": OPENAPI["components"]})


def test_a_refusal_is_a_phrase(client):
    answer = client.post("/games/a/moves", params={"move": "1>2"})
    assert (answer.status_code, answer.json()["detail"]["args"]) == (409, ["3D", 4])
    assert client.put("/games/a", params={"rules": "yukon cells=9"}).status_code == 400
