"""The rollouts' model of classic Yukon, move by move beside the engine."""

import functools
import random
from collections import Counter

import pytest

import yukonrules as yr
from yukonrules._core.bots.halving import find_candidates
from yukonrules._core.bots.model import Model
from yukonrules._core.bots.policy import Policy
from yukonrules._core.inline import codes
from yukonrules._core.search.rng import Rng
from yukonrules._model.boards import board_of, moves_of
from yukonrules._model.cards import DECK
from yukonrules._model.positions import unseen_of
from yukonrules.bots._planning import policy_weights
from yukonrules.solver import COMPILED

SETS = "seen", "anchored", "covered", "on_hidden", "home", "awaited", "has_landing"
GAMES = 80 if COMPILED else 25


def cards_in(members):
    return {card for code, card in enumerate(DECK) if members >> code & 1}


def sampled(number):
    """Return a deal's model, and the real position that has the model's sample in it."""
    view = yr.observe(yr.deal(yr.YUKON, number))
    model = Model(board_of(view), unseen_of(view))
    model.sample(Rng(number))
    model.restart()
    piles = []
    for pile in view.tableau:
        hidden, code = [], DECK.index(pile.face_up[0])
        for _ in range(pile.hidden):
            code = model.beneath[code]
            hidden.insert(0, DECK[code])
        piles.append(yr.Pile(hidden, pile.face_up))
    return model, yr.GameState(yr.YUKON, piles)


def plain_sets(state):
    """Return what the model's sets should hold, from the public values alone."""
    sets = {name: set() for name in SETS}
    for suit, pile in zip(yr.Suit, state.foundations, strict=True):
        sets["home"] |= {*pile.cards}
        sets["awaited"] |= {yr.Card(len(pile) + 1, suit)} if len(pile) < 13 else set()
    sets["seen"] |= sets["home"]
    for pile in state.tableau:
        sets["seen"] |= {*pile.face_up}
        sets["has_landing"] |= {card for card in DECK if fits(card, pile.top)}
        for beneath, card in zip((None, *pile.face_up), pile.face_up, strict=False):
            if beneath is None and pile.hidden:
                sets["on_hidden"].add(card)
                sets["anchored"].add(card)
            elif not fits(card, beneath):
                sets["anchored"].add(card)
                sets["covered"] |= {beneath} - {None}
    return sets


def fits(card, onto):
    return card.rank is yr.Rank.KING if onto is None else yr.YUKON.build.allows(card, onto)


def allowed_actions(model):
    actions = [DECK.index(card) for card in cards_in(model.can_be_built())]
    actions += [codes.DOWN + DECK.index(card) for card in cards_in(model.can_go_home())]
    return {action for action in actions if not model.would_cycle(action)}


def play_beside_the_engine(number, choose):
    """Yield the model, the real position and its candidates, before each action and at the end."""
    model, state = sampled(number)
    while True:
        with board_of(state) as board:
            candidates = find_candidates(board, model)
        yield model, state, candidates
        if model.is_won() or not candidates:
            return
        chosen = choose(model, candidates)
        state = functools.reduce(yr.apply, moves_of(board, chosen.line), state)
        model.play(chosen.action)
        if chosen.landing != codes.FLOOR:
            model.lay_on(chosen.action, chosen.landing)


def at_random():
    rng = random.Random(0)
    return lambda model, candidates: rng.choice(candidates)


def by_the_policy():
    policy = Policy(policy_weights())

    def choose(model, candidates):
        favorite = policy.choose(model)
        return max(candidates, key=lambda candidate: candidate.action == favorite)

    return choose


@pytest.mark.parametrize("player", [at_random, by_the_policy])
def test_the_model_follows_the_real_game(player):
    choose, counts = player(), Counter()
    for number in range(1, GAMES + 1):
        for model, state, candidates in play_beside_the_engine(number, choose):
            assert {name: cards_in(getattr(model, name)) for name in SETS} == plain_sets(state)
            real, allowed = {each.action for each in candidates}, allowed_actions(model)
            counts.update(real=len(real), refused=len(real - allowed), unreal=len(allowed - real))
        if model.is_won():
            end = functools.reduce(yr.apply, yr.finishing_moves(state), state)
            assert yr.status(end) is yr.Status.WON
            counts["wins"] += 1
    assert counts["wins"] > 0
    # It is a little too kind, and never too strict.
    assert counts["refused"] == 0
    assert counts["unreal"] < counts["real"] / 100
