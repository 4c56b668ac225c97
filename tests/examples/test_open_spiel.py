"""The OpenSpiel example, under OpenSpiel's own checks and its own search."""

import copy
import importlib
import pickle
import random
import re
from pathlib import Path

import pytest

import yukonrules as yr

pyspiel = pytest.importorskip("pyspiel")
pytestmark = pytest.mark.slow

GAMES = ["yukon-kings", "russian-cell", "tasmanian-patience", "wasp", "double-yukon"]


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples")
    return importlib.import_module("open_spiel_game")


@pytest.mark.parametrize("name", GAMES)
def test_the_game_passes_open_spiels_checks(example, name):
    game = pyspiel.load_game("yukon", {"variant": name, "deal": 2})
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
    assert game.new_initial_state().view == yr.observe(yr.deal(yr.get_variant(name), 2))


@pytest.mark.parametrize("name", GAMES)
def test_chance_can_always_draw_the_cards_of_the_real_deal(example, name):
    real, rng = yr.deal(yr.get_variant(name), 2), random.Random(0)
    state = pyspiel.load_game("yukon", {"variant": name, "deal": 2}).new_initial_state()
    while not state.is_terminal():
        action = rng.choice(state.legal_actions())
        move = state.moves[action]
        state.apply_action(action)
        stock, real = real.stock, yr.apply(real, move)
        cards = reversed(stock if move == yr.DEAL else real.pile(move.source).face_up)
        while state.is_chance_node():
            outcome = example.CARDS.index(next(cards))
            assert dict(state.chance_outcomes())[outcome] > 0
            state.apply_action(outcome)
        assert state.view == yr.observe(real)
    assert len(state.view.unseen) < len(state.get_game().start.unseen)


def test_monte_carlo_tree_search_plays_it(example, capsys):
    example.main("australian-patience", 2, 5)
    assert re.fullmatch(r"MCTSBot won [012] of 2 games of \S+\n", capsys.readouterr().out)


def test_a_pickled_game_keeps_its_starting_position(example):
    game = pyspiel.load_game("yukon", {"variant": "wasp", "deal": 5})
    for copied in pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert copied.new_initial_state().view == yr.observe(yr.deal(yr.WASP, 5))
    state = game.new_initial_state()
    state.apply_action(state.legal_actions()[0])
    copied = pickle.loads(pickle.dumps(state))
    assert (copied.view, copied.legal_actions()) == (state.view, state.legal_actions())
