"""What must never move: the order of moves, reasons, saves, pickles and Yukon-v0's episodes."""

import json
import pickle

import pytest
import released_behavior as released
from positions import EVERY_OPTION, describe

DIGESTS = json.loads((released.DATA / "behavior-0.1.0.json").read_text())


@pytest.mark.parametrize("variant", EVERY_OPTION, ids=describe)
@pytest.mark.parametrize(
    "facts",
    [released.rules, released.saves, pytest.param(released.episodes, marks=pytest.mark.slow)],
)
def test_each_variant_behaves_as_released(facts, variant):
    if facts is released.episodes:
        pytest.importorskip("gymnasium")
    assert released.digest(facts(variant)) == DIGESTS[f"{facts.__name__} {describe(variant)}"]


def test_endgames_under_odd_rules_behave_as_released():
    assert released.digest(released.endgames()) == DIGESTS["endgames"]


def test_the_first_releases_pickles_load():
    data = (released.DATA / "values-0.1.0.pickle").read_bytes()
    assert pickle.loads(data) == released.pickled_values()
