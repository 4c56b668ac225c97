"""A FastAPI service whose OpenAPI schema is complete, with no model of its own for the cards.

pip install fastapi uvicorn
python -m uvicorn fastapi_service:app

It keeps its games in memory. ``web_backend.py`` shows how to keep them in saves.
"""

from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse

import yukonrules as yr
from yukonrules import data

app = FastAPI(title="Yukon")
games: dict[str, yr.Game] = {}


@app.exception_handler(yr.YukonError)
def refuse(request: Request, error: yr.YukonError) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 400)


def find(name: str) -> yr.Game:
    if name not in games:
        raise HTTPException(404, "There is no such game.")
    return games[name]


@app.put("/games/{name}")
def deal(name: str, rules: str = "yukon-kings") -> data.GameDict:
    games[name] = yr.Game.new(yr.Variant.parse(rules))
    return yr.to_dict(games[name])


@app.get("/games/{name}")
def show(name: str) -> data.GameDict:
    return yr.to_dict(find(name))


@app.post("/games/{name}/moves")
def play(name: str, move: str) -> list[data.EventDict]:
    before = find(name)
    wanted = yr.parse_move(before.state, move)
    if not yr.is_legal(before.state, wanted):
        raise HTTPException(409, yr.to_dict(yr.explain(before.state, wanted)))
    games[name] = after = before.play(wanted, autoplay=True)
    return yr.to_dict(yr.changes(before, after))


@app.get("/games/{name}/hints")
def hints(name: str) -> list[data.HintDict]:
    return yr.to_dict(yr.hints(find(name).state))


@app.get("/games/{name}/rules")
def rules(name: str) -> list[data.PhraseDict]:
    return yr.to_dict(yr.rules_of(find(name).variant))


@app.get("/games/{name}/options")
def options(name: str) -> list[data.OptionDict]:
    return yr.to_dict(yr.options(find(name).variant))
