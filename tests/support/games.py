"""Games with a history, to test on."""

import random

from hypothesis import strategies as st
from mixes import all_states
from positions import seeds

from yukonrules import DEAL, Area, Game, legal_moves


def lively_move(state, rng):
    """Choose at random, but favor deals and moves home, which are rare among the legal moves."""
    moves = legal_moves(state)
    rare = [move for move in moves if move == DEAL or move.target.area is Area.FOUNDATION]
    return rng.choice(rare if rare and rng.random() < 0.5 else moves) if moves else None


def next_game(game, rng):
    """Return a game that is one play, undo or redo on; or the same one, if none is possible."""
    if game.can_redo and rng.random() < 0.5:
        return game.redo()
    moves, state = [], game.state
    while len(moves) < rng.choice([1, 1, 3]) and (move := lively_move(state, rng)):
        moves.append(move)
        state = Game(state).play(move).state
    if game.can_undo and (not moves or rng.random() < 0.2):
        return game.undo()
    return game.play(*moves) if moves else game


def played(game, steps, seed):
    rng = random.Random(seed)
    for _ in range(steps):
        game = next_game(game, rng)
    return game


games = st.builds(played, st.builds(Game, all_states), st.integers(0, 25), seeds)
