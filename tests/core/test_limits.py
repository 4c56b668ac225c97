"""Every bit field and array of a fixed size, against the largest variant allowed."""

import itertools
import pickle
import random

import attrs
import plain_rules
import pytest
from extremes import EXTREMES, LARGEST, OTHER_GOALS, endgame
from games import lively_move
from positions import DECK, WIDE, describe

import yukonrules as yr
from yukonrules import DEAL, Move, Pile, Place, apply
from yukonrules._core.inline import codes, packed, relaxed
from yukonrules._core.solver.groups import Groups
from yukonrules._model.boards import board_of
from yukonrules._model.variant import tables_of
from yukonrules.bots import SearchBot, playouts
from yukonrules.solver import COMPILED

ALL_CARDS = tuple(DECK * codes.MAX_DECKS)
EMPTY = [Pile()] * codes.MAX_PILES


def test_no_variant_is_larger_than_the_largest():
    assert len(LARGEST.places) == codes.NOWHERE
    for enlarge in (
        lambda: LARGEST.replace(decks=LARGEST.decks + 1),
        lambda: LARGEST.replace(cells=LARGEST.cells + 1),
        lambda: yr.Layout.from_counts([0, *LARGEST.layout.face_down], [0, *LARGEST.layout.face_up]),
        lambda: yr.Stock.to_waste(1, LARGEST.stock.passes + 1),
    ):
        with pytest.raises(yr.InvalidVariantError):
            enlarge()


def test_a_packed_move_has_room_for_any_places_and_all_the_cards():
    tables = tables_of(LARGEST)
    places = range(tables.places)
    fields = list(itertools.product(places, [1, 255, 256, codes.MAX_CARDS], places))
    moves = [tables.move(*each) for each in fields]
    assert [(packed.source(m), packed.count(m), packed.target(m)) for m in moves] == fields
    assert packed.NO_MOVE < moves[0] < moves[-1] < 2**packed.MOVE_BITS
    assert moves == sorted(moves)


def test_sets_of_places_and_of_cards_fit_in_63_bits():
    tables = tables_of(LARGEST)
    assert max(tables.first_foundation, tables.foundations, codes.FLOOR + 1) <= 63


def test_the_relaxation_has_an_action_for_every_slot():
    variant = yr.Variant(
        name="full",
        decks=codes.MAX_DECKS,
        layout=yr.Layout.from_counts([0] * codes.MAX_PILES, [12] * codes.MAX_PILES, reserve=32),
    )
    assert tables_of(variant).uses_relaxation
    assert Groups(board_of(yr.deal(variant, 1), peek=True)).slots <= relaxed.GO_HOME


def test_the_longest_row_can_be_rotated_from_end_to_end():
    variant = LARGEST.replace(empty_pile_ranks=yr.Rank)
    assert len(tables_of(variant).blank_row) <= 512
    state = yr.GameState(variant, [Pile(face_up=ALL_CARDS), *EMPTY[1:]])
    last = Place.tableau(codes.MAX_PILES - 1)
    moved = apply(state, Move(Place.tableau(0), last, len(ALL_CARDS)))
    assert moved.pile(last).cards == ALL_CARDS
    assert apply(moved, Move(last, Place.tableau(0), len(ALL_CARDS))) == state

    turned = apply(yr.GameState(variant, EMPTY, waste=ALL_CARDS), DEAL)
    assert (turned.stock, turned.waste) == (ALL_CARDS[::-1], ())

    # From the last place of all to the first, past every other card.
    dealing = variant.replace(stock=yr.Stock.to_piles())
    state = yr.GameState(dealing, [*EMPTY[1:], Pile(face_up=ALL_CARDS[1:])], stock=ALL_CARDS[:1])
    assert apply(state, DEAL).tableau == (Pile(face_up=ALL_CARDS[:1]), *state.tableau[1:])


def test_the_byte_that_counts_passes_is_never_taken_for_a_card_or_a_floor():
    variant = yr.CANBERRA.replace(stock=yr.Stock.to_waste(52, codes.MAX_PASSES))
    state, seen = apply(yr.deal(variant, 1), DEAL), set()
    moves, first = yr.legal_moves(state), state
    for number in range(2, codes.MAX_PASSES + 1):
        assert yr.legal_moves(state) == moves
        turned = apply(state, DEAL)
        view, state = yr.observe(turned), apply(turned, DEAL)
        assert (view.pass_number, view.stock, view.unseen) == (number, first.waste[::-1], ())
        assert yr.sample_state(view, random.Random(0)) == turned
        assert state == attrs.evolve(first, pass_number=number)
        assert state == pickle.loads(pickle.dumps(state))
        assert state == yr.from_json(yr.to_json(yr.Game(state))).state
        assert (state.tableau, state.waste, state.cards_home) == (first.tableau, first.waste, 0)
        seen.add(state)
    assert len(seen) == codes.MAX_PASSES - 1
    assert yr.why_illegal(state, DEAL) is yr.Reason.STOCK_SPENT


def test_endless_passes_never_overflow_that_byte():
    start = state = apply(yr.deal(yr.CANBERRA.replace(stock=yr.Stock.to_waste(52, None)), 1), DEAL)
    for _ in range(300):
        state = apply(apply(state, DEAL), DEAL)
        assert (state, state.stock_seen) == (start, True)


def test_there_is_room_for_the_most_moves_that_a_position_can_have():
    state = yr.deal(WIDE.replace(cells=codes.MAX_CELLS, goal=yr.Goal.FOUNDATIONS), 1)
    aces = sum(pile.top.rank is yr.Rank.ACE for pile in state.tableau)
    to_piles, to_cells = codes.MAX_CARDS * (codes.MAX_PILES - 1), codes.MAX_PILES * codes.MAX_CELLS
    assert len(set(yr.legal_moves(state))) == to_piles + to_cells + aces * codes.MAX_DECKS


@pytest.mark.parametrize("variant", EXTREMES + OTHER_GOALS, ids=describe)
def test_the_moves_of_an_extreme_variant_are_those_of_the_plain_rules(variant):
    rng, starts = random.Random(0), [yr.deal(variant, 1)]
    starts += [endgame(variant, seed) for seed in range(3) if variant in EXTREMES]
    for state in starts:
        for _ in range(8):
            expected = plain_rules.successors(variant, plain_rules.table_of(state))
            assert {*map(plain_rules.move_of, yr.legal_moves(state))} == expected.keys()
            if move := lively_move(state, rng):
                state = apply(state, move)
                assert plain_rules.table_of(state) == expected[plain_rules.move_of(move)]


@pytest.mark.parametrize("variant", EXTREMES + OTHER_GOALS, ids=describe)
def test_every_search_copes_with_an_extreme_variant(variant):
    state = yr.deal(variant, 3)
    view, rng = yr.observe(state), random.Random(0)
    advice = [yr.hint(view)]
    if COMPILED:
        advice.append(SearchBot(rng, effort=0.05).choose(view))
        assert 0 <= playouts(view, rng, 1) <= 1
    assert all(move is None or yr.is_legal(state, move) for move in advice)
    assert not (yr.is_stuck(view) and yr.legal_moves(state) and advice[0])


@pytest.mark.parametrize("variant", EXTREMES + OTHER_GOALS, ids=describe)
def test_an_extreme_variant_stays_inside_the_environments_spaces(variant):
    gym = pytest.importorskip("yukonrules.gym", exc_type=ImportError)
    space, state, rng = (
        gym.YukonEnv(variant).observation_space,
        yr.deal(variant, 3),
        random.Random(0),
    )
    for _ in range(4):
        assert gym.observation_of(state) in space
        if move := lively_move(state, rng):
            action = gym.move_to_action(state, move)
            assert gym.action_mask(state)[action]
            played = gym.action_to_move(state, action)
            assert (played.source, played.count) == (move.source, move.count)
            state = apply(state, played)
