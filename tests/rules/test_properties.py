"""What holds in every variant, with every option."""

import copy
import pickle
import random
from collections import Counter

import plain_rules
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mixes import RELATIVES, any_mix, small_mix
from mixes import all_states as states
from positions import EVERY_OPTION, deck_of, describe, reshuffled, seeds
from positions import states as classic_states

from yukonrules import (
    Area,
    GameState,
    IllegalMoveError,
    Move,
    Pile,
    Place,
    Status,
    apply,
    deal,
    distinct_moves,
    format_board,
    hint,
    is_legal,
    is_stuck,
    legal_moves,
    observe,
    render_svg,
    render_text,
    sample_state,
    status,
    targets,
    why_illegal,
)

places = st.builds(Place, st.sampled_from(Area), st.integers(-2, 8) | st.integers(-40, 40))
moves = st.builds(Move, places, places, st.integers(-1, 12))


def agrees_with_plain_rules(state):
    plain = plain_rules.successors(state.variant, plain_rules.table_of(state))
    ours = legal_moves(state)
    assert sorted(map(plain_rules.move_of, ours)) == sorted(plain)
    for move in ours[:: len(ours) // 6 + 1] + ours[-1:]:
        assert plain_rules.table_of(apply(state, move)) == plain[plain_rules.move_of(move)]
    won = plain_rules.is_won(state.variant, plain_rules.table_of(state))
    assert status(state) is (Status.WON if won else Status.PLAYING if plain else Status.LOST)


@pytest.mark.parametrize(
    "variant", EVERY_OPTION + RELATIVES + [*map(any_mix, range(40))], ids=describe
)
def test_every_option_agrees_with_the_plain_rules(variant):
    rng = random.Random(1)
    state = deal(variant, 12)
    for _ in range(40):
        agrees_with_plain_rules(state)
        if options := legal_moves(state):
            state = apply(state, options[0] if rng.random() < 0.5 else rng.choice(options))


@given(states)
def test_any_variant_agrees_with_the_plain_rules(state):
    agrees_with_plain_rules(state)


def test_endgames_of_any_mix_agree_with_the_plain_rules():
    for seed in range(300):
        state, rng = small_mix(seed), random.Random(seed)
        for _ in range(8):
            agrees_with_plain_rules(state)
            if options := legal_moves(state):
                state = apply(state, options[0] if rng.random() < 0.5 else rng.choice(options))


@given(states, seeds)
def test_a_move_conserves_the_cards_and_leaves_its_input_alone(state, seed):
    before = pickle.dumps(state), format_board(state)
    after = (
        apply(state, random.Random(seed).choice(legal_moves(state)))
        if legal_moves(state)
        else state
    )
    held = Counter(card for place in after.variant.places for card in after.pile(place).cards)
    assert held == Counter(deck_of(state.variant))
    assert (pickle.dumps(state), format_board(state)) == before


@given(states, st.lists(moves, max_size=30))
def test_apply_accepts_exactly_the_legal_moves(state, tries):
    legal = legal_moves(state)
    stale = legal_moves(apply(state, legal[0])) if legal else ()
    for move in [*tries, *stale[:30], *legal[:30]]:
        assert is_legal(state, move) == (move in legal)
        assert (move.target in targets(state, move.source, move.count)) == (move in legal)
        if move in legal:
            assert apply(state, move) != state
        else:
            with pytest.raises(IllegalMoveError):
                apply(state, move)


@given(states)
def test_legal_moves_come_in_the_documented_order(state):
    def key(move):
        source, target = (order.index(place.area) for place in (move.source, move.target))
        away = move.target.area is not Area.FOUNDATION
        return away, source, move.source.index, -move.count, target, move.target.index

    order = [Area.TABLEAU, Area.CELL, Area.RESERVE, Area.WASTE, Area.FOUNDATION, Area.STOCK]
    assert list(legal_moves(state)) == sorted(set(legal_moves(state)), key=key)


@given(states.filter(lambda state: len(legal_moves(state)) < 200))
def test_distinct_moves_reach_every_position_up_to_the_order_of_places(state):
    def outcomes(moves):
        return {
            plain_rules.key_of(state.variant, plain_rules.table_of(apply(state, m))) for m in moves
        }

    now = plain_rules.key_of(state.variant, plain_rules.table_of(state))
    assert outcomes(distinct_moves(state)) - {now} == outcomes(legal_moves(state)) - {now}


@given(states)
def test_equal_positions_hash_alike(state):
    rebuilt = GameState(
        state.variant.replace(),
        [Pile(list(pile.face_down), list(pile.face_up)) for pile in state.tableau],
        foundations=list(state.foundations),
        **{name: list(getattr(state, name)) for name in ("cells", "reserve", "stock", "waste")},
        pass_number=state.pass_number,
    )
    assert (rebuilt, hash(rebuilt), legal_moves(rebuilt)) == (
        state,
        hash(state),
        legal_moves(state),
    )
    if None in observe(state).stock or not state.stock:
        assert hash(observe(rebuilt)) == hash(observe(state))


@given(classic_states, seeds, st.lists(moves, max_size=20))
def test_nothing_a_player_gets_depends_on_the_face_down_cards(state, seed, tries):
    other, view = reshuffled(state, seed), observe(state)
    assert observe(other) == view
    assert pickle.dumps(observe(other)) == pickle.dumps(view)
    for call in legal_moves, distinct_moves, status, hint, is_stuck, render_text, render_svg:
        assert call(state) == call(other) == call(view)
    for move in tries:
        assert why_illegal(state, move) == why_illegal(other, move) == why_illegal(view, move)


@given(states)
def test_values_survive_pickling_and_copying(state):
    variant = state.variant
    values = [state, observe(state), variant, variant.build, variant.layout, *state.tableau[:2]]
    for value in [*values, *legal_moves(state)[:2], *state.tableau[0].cards[:1]]:
        for twin in pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
            assert (twin, hash(twin), type(twin)) == (value, hash(value), type(value))
    assert legal_moves(pickle.loads(pickle.dumps(state))) == legal_moves(state)


def test_sample_state_is_uniform():
    view, rng = observe(deal(EVERY_OPTION[0], 1)), random.Random(1)
    drawn = Counter(sample_state(view, rng).tableau[6].face_down[0] for _ in range(4200))
    assert sorted(drawn) == list(view.unseen)
    assert sum((count - 200) ** 2 / 200 for count in drawn.values()) < 45  # Chi-squared, p = 0.001.
