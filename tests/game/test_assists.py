"""Hints, autoplay and the stuck check, against plain exhaustive search."""

import functools
import random

import plain_rules
import pytest
from mixes import MAKERS, RELATIVES, small_mix
from positions import EVERY_OPTION, JD_MUST_STAY, describe, position, small_position, wander

from yukonrules import (
    DEAL,
    DOUBLE_YUKON,
    FAMILY,
    RUSSIAN_CELL,
    YUKON,
    YUKON_CELLS,
    Area,
    Goal,
    Place,
    Purpose,
    Status,
    apply,
    best_move,
    deal,
    finishing_moves,
    from_code,
    hint,
    hints,
    is_stuck,
    legal_moves,
    observe,
    outcome,
    parse_board,
    parse_move,
    safe_moves,
    status,
)
from yukonrules.solver import COMPILED

BOARD_A = """Foundations: C-T D-8 H-2 S-T
<QH> JC
<KC> <KD> <KH> <QC> <QD> <QS> <JS> <JD> <JH> <TH> <9H> <3H> <9D> <KS> TD
4H\n5H\n6H\n7H\n8H
"""


def after(state, moves):
    return functools.reduce(apply, moves, state)


def hidden(state):
    return len(observe(state).unseen)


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


@pytest.mark.slow
@pytest.mark.parametrize("kind", MAKERS)
def test_safe_moves_never_spoil_a_winnable_game(kind):
    checked = 0
    for seed in range(250):
        state = MAKERS[kind](seed)
        for _ in range(seed % 6 * (state.variant.goal is not Goal.FOUNDATIONS)):  # Toward a run.
            if not safe_moves(state) and (move := hint(state)):
                state = apply(state, move)
        if (moves := safe_moves(state)) and plain_rules.is_winnable(state):
            assert all(move.target.area is Area.FOUNDATION for move in moves)
            assert plain_rules.is_winnable(after(state, moves)) is not False
            checked += 1
    assert checked > 2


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


@pytest.mark.slow
@pytest.mark.parametrize("kind", MAKERS)
def test_is_stuck_is_true_exactly_when_there_can_be_no_progress(kind):
    def face_down(table):
        return sum(not face_up for pile in table[0] for _, face_up in pile)

    answers = []
    for seed in range(250):
        state = wander(MAKERS[kind](seed), seed % 9, random.Random(seed))
        try:
            progress = any(
                plain_rules.is_won(state.variant, table)
                or face_down(table) < hidden(state)  # So it is if the stock has an unseen card.
                or plain_rules.cards_home(table) > state.cards_home
                for table in plain_rules.reachable(state, 300)
            )
        except plain_rules.TooLargeError:
            continue
        assert is_stuck(state) == (not progress), seed
        assert (outcome(state) is Status.LOST) == (not progress), seed
        answers.append(progress)
    assert min(answers.count(True), answers.count(False)) > 10


def test_a_game_is_over_when_it_is_won_or_only_pointless_moves_are_left():
    last_card = position("KS", home="KC KD KH QS")
    assert outcome(last_card) is None
    assert outcome(apply(last_card, hint(last_card))) is Status.WON
    shuttle = from_code("X2DHzjV6uJy5").state  # Deal 39, after four moves.
    assert plain_rules.is_winnable(shuttle, 5000) is False
    assert (status(shuttle), outcome(shuttle)) == (Status.PLAYING, Status.LOST)
    assert outcome(observe(shuttle)) is Status.LOST


def test_finishing_moves_win_whenever_foundation_moves_can():
    @functools.cache
    def can_finish(state):
        return status(state) is Status.WON or any(
            can_finish(apply(state, m)) for m in moves_home(state)
        )

    finished = 0
    for state in [*map(small_position, range(1000)), *map(small_mix, range(500))]:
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


@pytest.mark.slow
@pytest.mark.parametrize("variant", EVERY_OPTION + RELATIVES, ids=describe)
def test_hints_never_repeat_a_position(variant):
    follow_hints(deal(variant, 1), limit=(1000 if variant.decks == 1 else 40) if COMPILED else 8)


@pytest.mark.slow
@pytest.mark.parametrize("kind", MAKERS)
def test_hints_end_under_any_rules(kind):
    endings = [status(follow_hints(MAKERS[kind](seed))) for seed in range(120)]
    assert endings.count(Status.WON) > 10


def test_a_take_back_is_offered_when_it_is_the_only_way_on():
    state = parse_board(BOARD_A, YUKON.replace(foundation_to_tableau=True))
    state = apply(state, parse_move(state, "JC F"))
    assert str(hint(state)) == "F1>1"
    assert status(follow_hints(state)) is Status.WON


def test_cards_are_parked_when_that_is_the_only_way_on():
    board = "Foundations: C-K D-K H-K S-9\n<TS> <KS> QS JS" + "\n:" * 6
    state = parse_board(board, RUSSIAN_CELL)
    assert str(hint(state)) == "1>C1"
    assert str(hint(apply(state, hint(state)))) == "1>C2"
    assert status(follow_hints(state)) is Status.WON


@pytest.mark.slow
@pytest.mark.parametrize("variant", [YUKON_CELLS, RUSSIAN_CELL], ids=describe)
def test_hints_do_not_stop_while_parking_would_turn_a_card(variant):
    def parking_turns_a_card(state):
        return any(
            hidden(parked := apply(state, move)) < hidden(state) or parking_turns_a_card(parked)
            for move in legal_moves(state)
            if (move.source.area, move.target.area) == (Area.TABLEAU, Area.CELL)
        )

    ends = [follow_hints(deal(variant, number)) for number in range(50, 90)]
    assert not any(map(parking_turns_a_card, ends))


@pytest.mark.slow
@pytest.mark.parametrize("kind", MAKERS)
def test_each_hints_line_can_be_played_and_achieves_its_purpose(kind):
    for state in map(MAKERS[kind], range(60)):
        offered = hints(state, limit=5)
        assert len({each.move for each in offered}) == len(offered) <= 5
        assert hint(state) == (offered[0].move if offered else None)
        for each in offered:
            before, last = after(state, each.line[:-1]), each.line[-1]
            end = apply(before, last)
            assert (each.line[0], hidden(before)) == (each.move, hidden(state))
            assert {
                Purpose.WINS: lambda: status(end) is Status.WON,
                Purpose.TURNS_A_CARD: lambda: hidden(end) < hidden(before) and last != DEAL,
                Purpose.SENDS_HOME: lambda: end.cards_home > before.cards_home,
                Purpose.FREES_AN_ACE: lambda: end.pile(last.source).top.rank == 1,
                Purpose.EMPTIES_A_PILE: lambda: not end.pile(last.source),
                Purpose.BRINGS_A_CARD_IN: lambda: last.source.area is not Area.TABLEAU,
                Purpose.BUILDS: lambda: last.target.area is Area.TABLEAU,
                Purpose.DEALS: lambda: last == DEAL,
            }[each.purpose]()


def changes_the_table(state, move):
    if move == DEAL or state.pile(move.source).hidden:
        return True
    before, after = (plain_rules.table_of(each) for each in (state, apply(state, move)))
    return plain_rules.key_of(state.variant, before) != plain_rules.key_of(state.variant, after)


def test_a_tap_never_makes_a_move_that_changes_nothing():
    board = "Foundations: C-K D-K H-9 S-K\nCells: QH -\n<KH> <TH> JH" + "\n:" * 6
    assert best_move(parse_board(board, FAMILY["yukon-cells"]), Place.cell(0)) is None
    board = "Foundations: C-K D-K H-T S-K\nKH JH QH" + "\n:" * 6
    assert best_move(parse_board(board, FAMILY["yukon"]), Place.tableau(0), 3) is None


def test_a_tap_moves_any_cards_that_can_move():
    for state in map(small_mix, range(150)):
        legal = legal_moves(state)
        for place in state.variant.places:
            for count in 1, 2, 13:
                move = best_move(state, place, count)
                options = [m for m in legal if (m.source, m.count) == (place, count)]
                options = [m for m in options if changes_the_table(state, m)]
                assert move in (options or [None])
                if move and move.target.area is Area.CELL:
                    assert {option.target.area for option in options} == {Area.CELL}
                assert move in ([m for m in options if m in moves_home(state)] or [move])


def test_the_safe_moves_of_a_view_are_legal_on_the_real_table():
    cut_short = 0
    for state in map(small_position, range(300)):
        seen, all_moves = safe_moves(observe(state)), safe_moves(state)
        assert seen == all_moves[: len(seen)]
        assert hidden(after(state, seen[:-1])) == hidden(state)
        assert seen == all_moves or hidden(after(state, seen)) < hidden(state)
        cut_short += seen != all_moves
    assert cut_short > 5
