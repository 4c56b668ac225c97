"""In every ready-made game, a number keeps its deal, and a stored share code keeps its moves."""

import hashlib
import json

import pytest
from recordings import DATA

import yukonrules as yr

RECORDS = [*map(json.loads, (DATA / "catalog-games.jsonl").read_text().splitlines())]
NUMBERS = 1, 31999, 32000, 10**20 + 7, 10**40 - 1
each_game = pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["variant"])


def digest(states):
    return hashlib.sha256("".join(map(yr.format_board, states)).encode()).hexdigest()[:16]


@each_game
def test_a_number_keeps_its_deal(record):
    assert digest(yr.deal(yr.FAMILY[record["variant"]], n) for n in NUMBERS) == record["deals"]


@each_game
def test_a_stored_code_goes_through_the_same_positions(record):
    assert {code: digest(yr.from_code(code).states) for code in record["codes"]} == record["codes"]
