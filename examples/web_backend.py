"""A JSON back end for every game, with the standard library alone and no game logic.

``python web_backend.py`` shows a short session. ``python web_backend.py 8000`` serves on that port
of this machine, and keeps the games in the folder ``games``.

    POST /games              {"variant": "scorpion", "difficulty": "easy", "player": "north"}
    POST /shared/CODE        a game of one's own, from a share link
    GET  /games/ID
    POST /games/ID/move      {"move": "2:5>6"}
    POST /games/ID/tap       {"place": "2", "count": 5}
    POST /games/ID/undo      and /redo
    GET  /games/ID/hints     and /rules, and /options
    POST /games/ID/review    and /share; both use the face-down cards, so the game is marked
"""

import json
import re
import secrets
import sys
import tempfile
from collections.abc import Iterable
from http import HTTPStatus
from pathlib import Path
from typing import Any
from wsgiref.simple_server import make_server
from wsgiref.types import StartResponse, WSGIEnvironment

import yukonrules as yr
from yukonrules import solver

Json = dict[str, Any]
LONGEST_BODY = 10_000


class NotFoundError(Exception):
    pass


def new_game(body: Json) -> yr.Game:
    variant = yr.Variant.parse(body.get("variant", "yukon-kings"))
    (number,) = yr.random_deals(1)
    if "difficulty" in body:
        level = solver.Difficulty(body["difficulty"])
        number = next(solver.winnable_deals(variant, number, difficulty=level), 0)
        if not number:
            raise ValueError(f"{variant.title} has no {level.value} deals")
    return yr.Game.new(variant, number).with_metadata(player=body.get("player"), peeked=False)


def table(game: yr.Game) -> Json:
    ending = outcome.value if (outcome := yr.outcome(game.state)) else None
    return {"game": yr.to_dict(game), "outcome": ending, "about": {**game.metadata}}


def stepped(before: yr.Game, after: yr.Game) -> tuple[yr.Game, Json]:
    return after, table(after) | {"events": yr.to_dict(yr.changes(before, after))}


def played(game: yr.Game, move: yr.Move) -> tuple[yr.Game, Json]:
    after, answer = stepped(game, game.play(move, autoplay=True))
    return after, answer | {"said": yr.describe(game.state, move)}


def tapped(game: yr.Game, place: yr.Place, count: int) -> tuple[yr.Game, Json]:
    if move := yr.best_move(game.state, place, count):
        return played(game, move)
    return game, table(game) | {"events": [], "said": yr.explain(game.state, place, count).message}


def hints(game: yr.Game) -> Json:
    found = yr.hints(game.state)
    return {"hints": [{**yr.to_dict(h), "said": yr.describe(game.state, h.move)} for h in found]}


def review(game: yr.Game) -> Json:
    found = solver.review(game, seconds=3)
    answer: Json = {"verdict": found.verdict.value, "turning_point": found.turning_point}
    if found.turning_point is not None and found.better is not None:
        state = game.states[found.turning_point]
        answer["played"] = yr.describe(state, game.moves[found.turning_point])
        answer["better"] = yr.describe(state, found.better)
        answer["was_luck"] = found.was_luck
    return answer


def act(game: yr.Game, method: str, action: list[str], body: Json) -> tuple[yr.Game, Json]:
    """Return the game to keep, and the answer."""
    match method, action:
        case "GET", []:
            return game, table(game)
        case "GET", ["hints"]:
            return game, hints(game)
        case "GET", ["rules"]:
            return game, {"rules": yr.to_dict(yr.rules_of(game.variant))}
        case "GET", ["options"]:
            return game, {"options": yr.to_dict(yr.options(game.variant))}
        case "POST", ["move"]:
            return played(game, yr.parse_move(game.state, body.get("move", "")))
        case "POST", ["tap"]:
            return tapped(game, yr.Place.parse(body.get("place", "")), body.get("count", 1))
        case "POST", ["undo"]:
            return stepped(game, game.undo())
        case "POST", ["redo"]:
            return stepped(game, game.redo())
        case "POST", ["review"]:
            return game.with_metadata(peeked=True), review(game)
        case "POST", ["share"]:
            return game.with_metadata(peeked=True), {"link": f"/shared/{yr.to_code(game)}"}
    raise NotFoundError


class Backend:
    """A WSGI application that keeps each game as a save. It takes one request at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def answer(self, method: str, path: str, body: Json) -> Json:
        match method, path.strip("/").split("/"):
            case "POST", ["games"]:
                return self.keep_new(new_game(body))
            case "POST", ["shared", code]:
                return self.keep_new(yr.from_code(code).with_metadata(peeked=True))
            case _, ["games", name, *action] if re.fullmatch("[0-9a-f]{32}", name):
                before = yr.load(self.folder / name)
                after, answer = act(before, method, action, body)
                if after is not before:
                    yr.save(after, self.folder / name)
                return answer
        raise NotFoundError

    def keep_new(self, game: yr.Game) -> Json:
        name = secrets.token_hex(16)
        yr.save(game, self.folder / name)
        return {"id": name} | table(game)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            answer = self.answer(environ["REQUEST_METHOD"], environ["PATH_INFO"], body_of(environ))
            status = HTTPStatus.OK
        except (NotFoundError, FileNotFoundError):
            status, answer = HTTPStatus.NOT_FOUND, {"key": "not-found", "error": "No such page."}
        except (ValueError, TypeError, RecursionError) as error:
            status, answer = HTTPStatus.BAD_REQUEST, {"key": key_of(error), "error": str(error)}
        start_response(f"{status.value} {status.phrase}", [("Content-Type", "application/json")])
        return [json.dumps(answer).encode()]


def body_of(environ: WSGIEnvironment) -> Json:
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if not 0 <= length <= LONGEST_BODY:
        raise ValueError(f"the body may be at most {LONGEST_BODY:,} bytes long")
    body = json.loads(environ["wsgi.input"].read(length) or "{}")
    if not isinstance(body, dict):
        raise ValueError("the body must be a JSON object")
    return body


def key_of(error: Exception) -> str:
    """Return what a front end translates the message by."""
    if isinstance(error, yr.IllegalMoveError):
        return error.reason.value
    return error.key if isinstance(error, yr.ParseError) else "bad-request"


def show_a_session(backend: Backend) -> None:
    game = "/games/" + backend.answer("POST", "/games", {"variant": "canberra"})["id"]
    print("Move:", backend.answer("POST", f"{game}/tap", {"place": "S"})["said"])
    for hint in backend.answer("GET", f"{game}/hints", {})["hints"]:
        print(f"Hint: {hint['said']}. {hint['message']}")
    print("Share:", backend.answer("POST", f"{game}/share", {})["link"])
    print(
        "Undo:", *[event["type"] for event in backend.answer("POST", f"{game}/undo", {})["events"]]
    )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        Path("games").mkdir(exist_ok=True)
        with make_server("127.0.0.1", int(sys.argv[1]), Backend(Path("games"))) as server:
            print(f"Serving on http://127.0.0.1:{server.server_port}", flush=True)
            server.serve_forever()
    else:
        with tempfile.TemporaryDirectory() as folder:
            show_a_session(Backend(Path(folder)))
