"""A state and its view get the same answers, except from the functions that the manual lists."""

import inspect
import pickle
import random
import re
from pathlib import Path

import pytest
from positions import small_position, wander
from public_api import public_values

import yukonrules as yr

gym = pytest.importorskip("yukonrules.gym")

MANUAL = Path(__file__).parents[1] / "docs/reference/values.rst"
GAMES = yr.YUKON_KINGS, yr.SCORPION, yr.TASMANIAN_PATIENCE, yr.YUKON_CELLS, yr.SANIBEL


def takes_any_position(function):
    parameters = [*inspect.signature(function).parameters.values()]
    first = str(parameters[0].annotation) if parameters else ""
    return re.search(r"Position|StateOrView|GameState \| \S*View", first)


FUNCTIONS = {
    name.removeprefix("yukonrules."): value
    for name, value in public_values()
    if inspect.isroutine(value) and takes_any_position(value)
} | {"to_dict": yr.to_dict}


def answer(function, position, move):
    arguments = {
        "position": position,
        "positions": [position],
        "state": position,
        "value": position,
        "move": move,
        "source": move.source,
        "count": move.count,
        "text": f"{position.pile(move.source).top} {move.target}",
        "action": 29,
        "rng": random.Random(0),
        "games": 5,
    }
    names = inspect.signature(function).parameters
    if "move" in names:  # It has its own count.
        del arguments["count"]
    try:
        result = function(**{name: arguments[name] for name in names if name in arguments})
    except yr.YukonError as error:
        return str(error)
    return pickle.dumps(result) if function.__module__.startswith(gym.__name__) else result


def states():
    for variant in GAMES:
        for number in range(1, 21):
            yield wander(yr.deal(variant, number), number % 5 * 8, random.Random(number))
    yield from map(small_position, range(50))  # Endgames, which have more safe moves.


@pytest.mark.slow
def test_the_manual_lists_every_function_that_tells_a_state_from_its_view():
    assert len(FUNCTIONS) > 25
    differ = set()
    for state in states():
        moves = yr.legal_moves(state)
        for move in *moves[:1], *moves[-1:], yr.Move.parse("2:7>1"):
            for name, function in FUNCTIONS.items():
                if answer(function, state, move) != answer(function, yr.observe(state), move):
                    differ.add(name)
    assert differ == set(re.findall(r"^   - :func:`(.*?)`", MANUAL.read_text("utf-8"), re.M))
