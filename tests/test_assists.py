"""Hints, autoplay and the stuck check, against plain exhaustive search."""

import functools
import random

import plain_rules
import pytest
from positions import EVERY_OPTION, JD_MUST_STAY, describe, position, small_position, wander

from yukonrules import (
    DOUBLE_YUKON,
    YUKON,
    Area,
    Status,
    apply,
    deal,
    finishing_moves,
    hint,
    is_stuck,
    legal_moves,
    parse_board,
    parse_move,
    safe_moves,
    status,
)

BATCHES = [range(start, start + 250) for start in range(0, 1500, 250)]


def after(state, moves):
    return functools.reduce(apply, moves, state)


def hidden(state):
    return sum(pile.hidden for pile in state.tableau)


def moves_home(state):
    return [move for move in legal_moves(state) if move.target.area is Area.FOUNDATION]


def follow_hints(state, limit=1000):
    seen = {state}
    while len(seen) < limit and (move := hint(state)):
        state = apply(state, move)
        assert state not in seen
        seen.add(state)
    if len(seen) < limit:
        assert not moves_home(state)
        assert all(hidden(apply(state, move)) == hidden(state) for move in legal_moves(state))
    return state


@pytest.mark.parametrize("seeds", BATCHES)
def test_safe_moves_never_spoil_a_winnable_game(seeds):
    checked = 0
    for state in map(small_position, seeds):
        if (moves := safe_moves(state)) and plain_rules.is_winnable(state):
            assert all(move.target.area is Area.FOUNDATION for move in moves)
            assert plain_rules.is_winnable(after(state, moves)) is not False
            checked += 1
    assert checked > 10


def test_with_one_deck_every_card_that_nothing_can_lie_on_goes_home():
    for state in map(small_position, range(600)):
        if state.variant.decks == 1 and not state.variant.foundation_to_tableau:
            state = after(state, safe_moves(state))
            out = [card for pile in state.tableau for card in pile.cards]
            for move in moves_home(state):
                top = state.pile(move.source).top
                assert any(state.variant.build.allows(card, top) for card in out if card != top)


def test_a_card_that_klondike_would_send_home_stays():
    state = parse_board(JD_MUST_STAY, YUKON)
    assert safe_moves(state) == ()
    assert plain_rules.is_winnable(state, 5000) is True
    assert plain_rules.is_winnable(apply(state, parse_move(state, "JD F")), 5000) is False


@pytest.mark.parametrize("seeds", BATCHES)
def test_is_stuck_is_true_exactly_when_there_can_be_no_progress(seeds):
    def face_down(table):
        return sum(not face_up for pile in table[0] for _, face_up in pile)

    answers = []
    for seed in seeds:
        state = wander(small_position(seed), seed % 9, random.Random(seed))
        try:
            progress = any(
                plain_rules.is_won(state.variant, table)
                or face_down(table) < hidden(state)
                or sum(table[1]) > state.cards_home
                for table in plain_rules.reachable(state, 300)
            )
        except plain_rules.TooLargeError:
            continue
        assert is_stuck(state) == (not progress), seed
        answers.append(progress)
    assert min(answers.count(True), answers.count(False)) > 30


def test_finishing_moves_win_whenever_foundation_moves_can():
    @functools.cache
    def can_finish(state):
        return status(state) is Status.WON or any(
            can_finish(apply(state, m)) for m in moves_home(state)
        )

    finished = 0
    for state in map(small_position, range(1500)):
        moves = finishing_moves(state)
        assert (moves is not None) == can_finish(state)
        if moves is not None:
            assert status(after(state, moves)) is Status.WON
            assert finishing_moves(after(state, moves)) == ()
            finished += 1
    assert finished > 30


@pytest.mark.parametrize("piles", [("KS JS QS", "KS QS"), ("KS QS", "KS JS QS")])
def test_finishing_picks_the_right_copy(piles):
    state = position(*piles, home="KC KD KH JS KC KD KH TS", variant=DOUBLE_YUKON)
    assert status(after(state, finishing_moves(state))) is Status.WON


@pytest.mark.parametrize("variant", EVERY_OPTION, ids=describe)
def test_hints_never_repeat_a_position(variant):
    follow_hints(deal(variant, 1), limit=1000 if variant.decks == 1 else 40)


def test_hints_end_under_any_rules():
    endings = [status(follow_hints(small_position(seed))) for seed in range(400)]
    assert endings.count(Status.WON) > 50


def test_hints_win_a_fair_share_of_games():
    assert sum(status(follow_hints(deal(YUKON, n))) is Status.WON for n in range(1, 31)) >= 8
