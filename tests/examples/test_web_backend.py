import io
import json
import runpy
import secrets
from pathlib import Path
from wsgiref.util import setup_testing_defaults

import pytest
from positions import JD_MUST_STAY

import yukonrules as yr
from yukonrules import solver

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "web_backend.py"))


@pytest.fixture
def ask(tmp_path):
    """Call the application as a server would, but with no socket."""

    def ask(request, body=None, status=200):
        method, path = request.split()
        data = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        environ = {"REQUEST_METHOD": method, "PATH_INFO": path, "CONTENT_LENGTH": str(len(data))}
        environ["wsgi.input"] = io.BytesIO(data)
        setup_testing_defaults(environ)
        lines = []
        (answer,) = EXAMPLE["Backend"](tmp_path)(environ, lambda line, _: lines.append(line))
        assert lines[0].startswith(str(status)), answer
        return json.loads(answer)

    return ask


def opened(ask, game):
    return "/games/" + ask(f"POST /shared/{yr.to_code(game)}")["id"]


@pytest.mark.slow
def test_a_new_game_has_a_large_number_and_the_difficulty_asked_for(ask, tmp_path, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda limit: 0)
    answer = ask("POST /games", {"variant": "yukon", "difficulty": "easy", "player": "north"})
    game = yr.load(tmp_path / answer["id"])
    assert game.number >= 10**19
    assert solver.difficulty(game.start) is solver.Difficulty.EASY
    assert answer["about"] == game.metadata == {"player": "north", "peeked": False}
    for secret in *yr.observe(game.state).unseen, game.number:
        assert f'"{secret}"' not in json.dumps(answer)


def test_a_tap_a_hint_an_undo_and_a_link(ask):
    start = yr.Game.new(yr.YUKON_KINGS, 1)
    game = opened(ask, start)
    refused = ask(f"POST {game}/tap", {"place": "1"})
    assert (refused["events"], refused["outcome"]) == ([], None)
    assert refused["said"] == "The three of diamonds can only go on a black four"
    best = ask(f"GET {game}/hints")["hints"][0]
    assert best["said"] == yr.describe(start.state, yr.hint(start.state))
    tap = ask(f"POST {game}/tap", {"place": "2", "count": 5})
    assert tap["said"] == "Ace of spades and 4 more cards from pile 2 onto the two of hearts"
    assert [event["ids"] for event in tap["events"]] == [[2, 3, 4, 5, 6], [1]]
    assert ask("POST " + ask(f"POST {game}/share")["link"])["game"] == tap["game"]
    assert [event["type"] for event in ask(f"POST {game}/undo")["events"]] == ["covered", "moved"]
    assert ask(f"POST {game}/redo")["game"] == ask(f"GET {game}")["game"] == tap["game"]


def test_a_move_and_its_autoplay_are_one_undo(ask):
    board = "Foundations: C-J D-J H-J S-J\nKC QC\nKD QD\nKH QH\nQS KS\n:\n:\n:"
    game = opened(ask, yr.Game(yr.parse_board(board, yr.YUKON)))
    assert ask(f"POST {game}/move", {"move": "KS 5"})["game"]["status"] == "won"
    table = ask(f"POST {game}/undo")["game"]
    assert (table["cards_home"], table["can_undo"]) == (44, False)


def test_a_choice_of_the_settings_starts_a_game_with_its_rules(ask):
    game = opened(ask, yr.Game.new(yr.YUKON, 1))
    rules = ask(f"GET {game}/options")["options"][0]["choices"][0]["rules"]
    game = "/games/" + ask("POST /games", {"variant": rules})["id"]
    assert "setup-face-up" in [rule["key"] for rule in ask(f"GET {game}/rules")["rules"]]


def test_a_lost_game_is_reviewed(ask):
    game = opened(ask, yr.Game(yr.parse_board(JD_MUST_STAY, yr.YUKON)))
    ask(f"POST {game}/move", {"move": "JD F"})
    answer = ask(f"POST {game}/review")
    assert (answer["verdict"], answer["turning_point"]) == ("unwinnable", 0)
    assert answer["played"] == "Jack of diamonds from pile 1 to foundation 2" != answer["better"]


@pytest.mark.parametrize(
    ("request_", "body", "status", "key"),
    [
        ("POST {}/move", {"move": "1>2"}, 400, "does-not-fit"),
        ("POST {}/move", {"move": "up"}, 400, "not-a-move"),
        ("POST {}/tap", {"place": 2}, 400, "bad-request"),
        ("POST {}/undo", None, 400, "bad-request"),
        ("POST {}/move", b"[1", 400, "bad-request"),
        ("POST /games", {"variant": "chess"}, 400, "bad-request"),
        ("POST /games", {"variant": "russian-spider", "difficulty": "easy"}, 400, "bad-request"),
        ("POST /shared/Y12345678", None, 400, "damaged"),
        ("GET {}/undo", None, 404, "not-found"),
        ("GET /games/..", None, 404, "not-found"),
        ("GET /games/" + "0" * 32, None, 404, "not-found"),
    ],
)
def test_a_bad_request_gets_a_key_and_changes_nothing(ask, request_, body, status, key):
    game = opened(ask, yr.Game.new(yr.YUKON_KINGS, 1))
    before = ask(f"GET {game}")
    assert ask(request_.format(game), body, status)["key"] == key
    assert ask(f"GET {game}") == before
