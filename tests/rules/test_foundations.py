"""Foundations without a fixed suit: ``any_foundation``, and runs that go home."""

import random

import attrs
import pytest
from games import lively_move
from mixes import MAKERS
from positions import cards
from work import solve_within

import yukonrules as yr
from yukonrules import Area, Game, Move, Pile, Place, Reason, apply
from yukonrules.bots import SearchBot

ANY = yr.YUKON.replace(any_foundation=True)
ACE_IN_F1 = apply(yr.deal(ANY, 15), Move.parse("4>F1"))
RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"


def with_fixed_suits(state):
    variant = state.variant.replace(any_foundation=False)
    placed = [Pile()] * len(state.foundations)
    for pile in filter(None, state.foundations):
        suits = enumerate(variant.foundation_suits)
        placed[next(i for i, suit in suits if suit is pile.top.suit and not placed[i])] = pile
    return attrs.evolve(state, variant=variant, foundations=placed)


def wanderings(count):
    for seed in range(count):
        state, rng = MAKERS["any"](seed), random.Random(seed)
        for _ in range(seed % 7):
            state = apply(state, move) if (move := lively_move(state, rng)) else state
        yield state


def with_a_run(variant, run):
    rest = sorted({yr.Card(rank, suit) for rank in yr.Rank for suit in yr.Suit} - set(run))
    tableau = [Pile(rest[:1], run), Pile(rest[1:-1], rest[-1:])]
    return yr.GameState(variant, tableau + [Pile()] * (len(variant.layout.face_up) - 2))


def test_an_ace_goes_to_any_empty_foundation_and_stays_there():
    start = yr.deal(ANY, 15)
    homes = [move for move in yr.legal_moves(start) if move.target.area is Area.FOUNDATION]
    assert [*map(str, homes)] == ["4>F1", "4>F2", "4>F3", "4>F4"]
    assert set(homes) & set(yr.distinct_moves(start)) == {homes[0]}
    ends = [apply(start, move) for move in homes]
    assert (len(set(ends)), len({*map(yr.position_key, ends)})) == (4, 1)
    assert [end.suit_of(Place.foundation(1)) for end in ends] == [None, yr.Suit.HEARTS, None, None]
    assert yr.why_illegal(ACE_IN_F1, Move.parse("F1>F2")) is Reason.BETWEEN_FOUNDATIONS


@pytest.mark.parametrize(("target", "end"), [(1, "is for hearts"), (2, "needs an ace first")])
def test_a_refusal_says_what_the_foundation_wants_now(target, end):
    assert str(yr.explain(ACE_IN_F1, Move.parse(f"1>F{target}"))).endswith(f"{target}, which {end}")


def test_text_and_pictures_show_where_the_ace_went():
    assert yr.format_board(ACE_IN_F1).startswith("Foundations: H-A -- -- --\n")
    assert yr.render_text(ACE_IN_F1).startswith("F1 AH  F2 --  F3 --  F4 --\n")
    homes = [pile for pile in yr.to_dict(ACE_IN_F1)["piles"] if pile["place"]["text"][0] == "F"]
    assert [pile["suit"] for pile in homes] == ["H", None, None, None]


@pytest.mark.parametrize("line", ["-- -- AH", "C-0 D-0 H-A S-0", "[] [] A♥ []"])
def test_a_typed_foundation_stays_where_it_is_written(line):
    board = yr.format_board(ACE_IN_F1).replace("H-A -- -- --", line)
    assert [*map(len, yr.parse_board(board, ANY).foundations)] == [0, 0, 1, 0]


def test_the_order_of_the_foundations_changes_no_verdict_and_no_key():
    for state in wanderings(60):
        fixed = with_fixed_suits(state)
        assert yr.position_key(state) == yr.position_key(fixed)
        assert len(yr.distinct_moves(state)) == len(yr.distinct_moves(fixed))
        assert solve_within(state, 20_000).verdict is solve_within(fixed, 20_000).verdict


@pytest.mark.slow
@pytest.mark.parametrize("variant", [yr.YUKON, yr.RUSSIAN_CELL, yr.WASP], ids=lambda v: v.name)
def test_the_solver_and_the_bot_do_the_same_work_as_with_fixed_suits(variant):
    for number in range(1, 9):
        outcomes = []
        for each in variant, variant.replace(any_foundation=True):
            solution = solve_within(state := yr.deal(each, number), 3000)
            for move in solution.moves[:25]:
                state = apply(state, move)
            plans = SearchBot(random.Random(0), effort=0.05).plans(yr.observe(state))
            outcomes.append((solution.verdict, solution.nodes, [plan.rating for plan in plans]))
        assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize(
    ("variant", "run"),
    [
        (yr.SCORPION_TAIL, cards(RUN)),
        (yr.Variant.parse("scorpion-tail build=up-alternating-colors"), cards(RUN)[::-1]),
    ],
    ids=["down", "up"],
)
def test_a_run_of_mixed_suits_goes_home_and_is_remembered(variant, run):
    game = Game(with_a_run(variant, run))
    assert yr.parse_move(game.state, "1 F") == Move.parse("1:13>F1")
    assert yr.why_illegal(game.state, Move.parse("1:12>F1")) is Reason.NOT_A_WHOLE_RUN
    ends = f"from {run[0].rank.name} to {run[-1].rank.name}".lower()
    assert str(yr.explain(game.state, Move.parse("1>F1"))).endswith(ends)
    with pytest.raises(yr.ParseError, match="can only go home in a whole run"):
        yr.parse_move(yr.deal(variant, 1), "1 F")
    after = game.play(move := Move.parse("1:13>F3"))
    state, view = after.state, yr.observe(after.state)
    assert [*state.foundations[2].cards] == cards(RUN)[::-1]
    assert yr.describe(game.state, move).startswith(f"The whole run of the {run[0].name} from")
    moved = [event for event in yr.changes(game, after) if isinstance(event, yr.Moved)]
    assert [card for event in moved for card in event.cards] == [*state.foundations[2].cards]
    assert yr.parse_board(yr.format_board(state), variant) == state
    assert yr.parse_view(yr.render_text(state), variant) == view
    assert yr.from_json(yr.to_json(Game(state))).state == state
    assert yr.from_code(yr.to_code(Game(state))).state == state


def test_a_run_must_lie_face_up_and_fit():
    state = with_a_run(yr.SCORPION_TAIL, cards(RUN))
    hidden_king = Pile(state.tableau[0].cards[:2], state.tableau[0].cards[2:])
    assert not yr.is_legal(
        attrs.evolve(state, tableau=[hidden_king, *state.tableau[1:]]), Move.parse("1:13>F1")
    )
    misfit = with_a_run(yr.SCORPION_TAIL, cards(RUN.replace("8H", "8C")))
    assert yr.why_illegal(misfit, Move.parse("1:13>F1")) is Reason.NOT_A_WHOLE_RUN


def test_a_typed_run_needs_all_its_cards_from_either_end():
    state = apply(with_a_run(yr.SCORPION_TAIL, cards(RUN)), Move.parse("1:13>F1"))
    board, listed = yr.format_board(state), " ".join(RUN.split()[::-1])
    assert yr.parse_board(board.replace(listed, RUN), yr.SCORPION_TAIL) == state
    with pytest.raises(yr.ParseError, match=r"line 1: .* all 13 cards"):
        yr.parse_board(board.replace(listed, "KS"), yr.SCORPION_TAIL)
    with pytest.raises(yr.InvalidPositionError, match="foundation 1 must hold a whole run"):
        yr.parse_board(board.replace("2H 3S", "3S 2H"), yr.SCORPION_TAIL)
