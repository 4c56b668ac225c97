"""Games recorded from PySolFC; see data/README.md."""

import gzip
import json
import os
from pathlib import Path

from yukonrules import Area, Game, deal, get_variant, legal_moves

DATA = Path(__file__).parents[1] / "data"


def _lines():
    if folder := os.environ.get("YUKONRULES_RECORDINGS"):
        paths = sorted(Path(folder).glob("*.jsonl"))
        return [line for path in paths for line in path.read_text().splitlines()]
    return gzip.decompress((DATA / "pysolfc.jsonl.gz").read_bytes()).splitlines()


DEALS = [json.loads(line) for line in _lines()]
GAMES = [record for record in DEALS if "steps" in record]


def label(record):
    return f"{record['variant']}-{record['number']}"


def start_of(record):
    variant = get_variant(record["variant"]).replace(face_down=True, foundation_to_tableau=False)
    return deal(variant, int(record["number"]))


def moves_by_name(state):
    """Name the legal moves as the recordings do."""
    named = {}
    for move in legal_moves(state):
        target = "F" if move.target.area is Area.FOUNDATION else move.target
        named.setdefault(f"{move.source}:{move.count}>{target}", move)
    return named


def won_game(name):
    record = next(game for game in GAMES if game["variant"] == name and game["won"])
    game = Game.new(start_of(record).variant, int(record["number"]))
    for step in record["steps"]:
        game = game.play(moves_by_name(game.state)[step["play"]])
    return game
