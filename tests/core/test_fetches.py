"""Late dealing and late shuttling. test_proofs.py holds their verdicts against plain search."""

import functools
import itertools

import pytest
from mixes import MAKERS

import yukonrules as yr
from yukonrules._core.search.dead_ends import DeadEnds
from yukonrules._core.search.planner import Planner
from yukonrules._core.solver.best_first import shuttles_late
from yukonrules._model.boards import board_of, moves_of
from yukonrules._weights.planner import planner_weights
from yukonrules.solver import Verdict, solve, survey

WASTE = yr.Place.waste()


def klondike(draw):
    return yr.Variant(
        name="klondike",
        layout=yr.Layout.from_counts(range(7), [1] * 7),
        stock=yr.Stock.to_waste(draw, None),
        foundation_to_tableau=True,
    )


def stock_alone(cards, draw, passes=None):
    """Return a game in which only the last spades are out, and no pile can take one."""
    variant = klondike(draw).replace(stock=yr.Stock.to_waste(draw, passes), empty_pile_ranks=[])
    stock = [yr.Card.parse(f"{rank}S") for rank in cards]
    heights = dict.fromkeys(yr.Suit, 13) | {yr.Suit.SPADES: 13 - len(stock)}
    foundations = [
        yr.Pile(face_up=[yr.Card(rank + 1, suit) for rank in range(heights[suit])])
        for suit in variant.foundation_suits
    ]
    return yr.GameState(variant, [yr.Pile()] * 7, foundations=foundations, stock=stock[::-1])


def goes_out_by_dealing(state):
    """With one suit left and nowhere else to go, a card should go home whenever it can."""
    seen = set()
    while state not in seen and (moves := yr.legal_moves(state)):
        seen.add(state)
        state = yr.apply(state, moves[0])
    return yr.status(state) is yr.Status.WON


@pytest.mark.parametrize("passes", [1, 2, None])
@pytest.mark.parametrize("draw", [1, 2, 3, 4])
def test_every_order_of_a_short_stock_has_the_verdict_of_dealing_it_out(draw, passes):
    for cards in itertools.permutations("9TJQK"):
        state = stock_alone(cards, draw, passes)
        can_be_won = goes_out_by_dealing(state)
        solution = solve(state, seconds=None)
        assert solution.verdict is (Verdict.WINNABLE if can_be_won else Verdict.UNWINNABLE), cards
        assert not (can_be_won and DeadEnds(board_of(state, peek=True)).is_dead_end()), cards


def test_a_card_at_which_no_draw_can_end_is_a_dead_end():
    assert DeadEnds(board_of(stock_alone("9TJQK", 3), peek=True)).is_dead_end()


def test_a_solution_lists_each_deal():
    state = stock_alone("QKT9J", 1)
    moves = solve(state, seconds=None).moves
    # Four deals to the Nine, which uncovers the Ten. One to the Jack, and two more to the Queen.
    assert [move == yr.DEAL for move in moves[:7]] == [True] * 4 + [False, False, True]
    assert yr.status(functools.reduce(yr.apply, moves, state)) is yr.Status.WON


def test_the_planners_lines_are_legal_deal_by_deal():
    fetches = 0
    for state in map(MAKERS["long stock"], range(60)):
        board = board_of(state, peek=True)
        for plan in Planner(board, b"", planner_weights(board.tables, 0)).plans(30, 60, 5):
            moves = moves_of(board, plan.outlook)
            functools.reduce(yr.apply, moves, state)
            fetches += (yr.DEAL, WASTE) in zip(moves, [m.source for m in moves[1:]], strict=False)
    assert fetches > 50


def test_only_piles_that_are_in_sequence_shuttle_late():
    def is_late(variant):
        return shuttles_late(board_of(yr.deal(variant, 1), peek=True))

    assert is_late(klondike(3))
    assert not is_late(yr.YUKON)
    assert not is_late(klondike(3).replace(cells=1))
    assert not is_late(klondike(3).replace(stock=yr.Stock.to_piles()))
    wrapping = yr.BuildRule.from_pattern("down", "alternating-colors", wrap=True)
    assert not is_late(klondike(3).replace(build=wrapping, empty_pile_ranks=[]))


@pytest.mark.slow
@pytest.mark.parametrize(("draw", "published"), [(3, 0.81945), (1, 0.90480)])
def test_klondike_can_be_won_as_often_as_solvitaires_authors_found(draw, published):
    result = survey(klondike(draw), range(1, 151), seconds=None, max_nodes=20_000)
    assert result.interval[0] < published < result.interval[1]
    assert result.undecided < 25
