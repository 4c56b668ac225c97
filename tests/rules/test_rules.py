"""One test for each rule of the two founding games."""

import pytest
from positions import cards, pile, position

from yukonrules import (
    DOUBLE_YUKON,
    QUADRUPLE_YUKON,
    TRIPLE_YUKON,
    YUKON,
    YUKON_KINGS,
    YUKON_NO_FOUNDATIONS,
    IllegalMoveError,
    Move,
    Place,
    Reason,
    Status,
    Suit,
    apply,
    deal,
    distinct_moves,
    explain,
    is_stuck,
    legal_moves,
    parse_move,
    status,
    targets,
    why_illegal,
)

TAKE_BACKS = YUKON.replace(foundation_to_tableau=True)


def play(state, *texts):
    for text in texts:
        state = apply(state, parse_move(state, text))
    return state


def refusal(state, text):
    move = parse_move(state, text)
    with pytest.raises(IllegalMoveError) as caught:
        apply(state, move)
    assert (caught.value.move, caught.value.reason) == (move, why_illegal(state, move))
    assert str(caught.value) == f"{move} is illegal. {explain(state, move)}."
    return caught.value.reason


def test_yukon_kings_deals_one_deck_to_seven_piles_partly_face_down():
    state = deal(YUKON_KINGS, 5)
    assert [len(pile) for pile in state.tableau] == [1, 6, 7, 8, 9, 10, 11]
    assert [pile.hidden for pile in state.tableau] == list(range(7))
    assert [len(pile) for pile in state.foundations] == [0] * 4
    assert not YUKON_KINGS.foundation_to_tableau


def test_quadruple_yukon_deals_four_decks_to_sixteen_piles_face_up():
    state = deal(QUADRUPLE_YUKON, 5)
    assert [len(pile) for pile in state.tableau] == [1, *range(7, 19), 18, 19, 20]
    assert not any(pile.hidden for pile in state.tableau)
    assert len(state.foundations) == 16
    assert QUADRUPLE_YUKON.foundation_to_tableau


def test_face_down_changes_only_which_way_the_cards_lie():
    up, down = deal(QUADRUPLE_YUKON, 5), deal(QUADRUPLE_YUKON.replace(face_down=True), 5)
    assert [pile.hidden for pile in down.tableau] == list(range(16))
    assert [pile.cards for pile in down.tableau] == [pile.cards for pile in up.tableau]


def test_piles_build_down_in_alternating_colors():
    state = position("7S", "8H", "8D", "8C", "6H", "9H")
    assert targets(state, Place.tableau(0)) == (Place.tableau(1), Place.tableau(2))
    assert refusal(state, "1>4") is Reason.DOES_NOT_FIT


def test_ranks_never_wrap():
    state = position("KS", "AH")
    assert refusal(state, "1>2") is refusal(state, "2>1") is Reason.DOES_NOT_FIT


def test_a_card_moves_with_all_on_it_in_any_order_and_only_it_has_to_fit():
    state = position("2C 7S KD 3C", "8H", "4D 4H")
    assert play(state, "1:3>2").tableau[:2] == (pile("2C"), pile("8H 7S KD 3C"))
    assert refusal(state, "1:3>3") is Reason.DOES_NOT_FIT


def test_a_face_down_card_does_not_move_whether_it_fits_or_not():
    assert refusal(position("4C | 3D", "5D"), "1:2>2") is Reason.FACE_DOWN
    assert refusal(position("9C | 3D", "5D"), "1:2>2") is Reason.FACE_DOWN


def test_an_empty_pile_takes_only_a_king_alone_or_with_its_load():
    state = position("2C KD 5S", "", "3C KH")
    assert play(state, "1:2>2").tableau[1] == pile("KD 5S")
    assert play(state, "3>2").tableau[1] == pile("KH")
    assert refusal(state, "1>2") is Reason.CANNOT_START_PILE


def test_an_uncovered_card_turns_up_as_part_of_the_move():
    assert play(position("2C 9D | 7S", "8H"), "1>2").tableau[0] == pile("2C | 9D")
    assert play(position("2C 9D | AS"), "1>F4").tableau[0] == pile("2C | 9D")


def test_foundations_build_up_by_suit_from_the_ace():
    state = position("AH", "2H", "3H")
    assert refusal(state, "2>F3") is Reason.NOT_NEXT_RANK
    assert refusal(play(state, "1>F3"), "3>F3") is Reason.NOT_NEXT_RANK
    assert play(state, "1>F3", "2>F3").foundations[2].cards == tuple(cards("AH 2H"))


def test_each_foundation_has_a_fixed_suit():
    assert refusal(position("AH"), "1>F1") is Reason.WRONG_SUIT
    assert (
        QUADRUPLE_YUKON.foundation_suits
        == (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES) * 4
    )


def test_only_one_uncovered_card_goes_home_at_a_time():
    assert refusal(position("AH 2H"), "1:2>F3") is Reason.ONE_CARD_AT_A_TIME


def test_no_move_is_forced_and_none_is_played_for_you():
    state = play(position("AS", "AH | 7S", "8H"), "2>3")
    assert state.cards_home == 0
    assert state.tableau[1] == pile("AH")


def test_a_card_comes_back_only_with_the_option_and_then_stays_down():
    assert refusal(position("3S", home="2H"), "F3>1") is Reason.NO_TAKE_BACKS
    state = position("3S", home="2H", variant=TAKE_BACKS)
    assert play(state, "F3>1").tableau[0] == pile("3S 2H")
    assert refusal(state, "F3:2>1") is Reason.ONE_CARD_AT_A_TIME
    assert refusal(state, "F3>2") is Reason.CANNOT_START_PILE


def test_no_card_moves_between_foundations():
    state = position(home="AH", variant=QUADRUPLE_YUKON)
    assert refusal(state, "F3>F7") is Reason.BETWEEN_FOUNDATIONS


@pytest.mark.parametrize("variant", [TAKE_BACKS, DOUBLE_YUKON, TRIPLE_YUKON, QUADRUPLE_YUKON])
def test_the_last_card_home_wins_and_ends_the_game(variant):
    state = position(
        "KS", home="KC KD KH QS " + "KC KD KH KS " * (variant.decks - 1), variant=variant
    )
    assert status(state) is Status.PLAYING
    state = play(state, "KS F")
    assert (status(state), legal_moves(state), is_stuck(state)) == (Status.WON, (), False)
    assert refusal(state, "F1>1") is Reason.GAME_WON


def test_a_game_with_no_legal_move_is_lost():
    state = position("KS JS | QS", home="KC KD KH TS")
    assert (status(state), is_stuck(state)) == (Status.LOST, True)


def test_shuttling_is_not_lost():
    state = position("8H 7S", "8D", "9D", "9H", "5D", "5H")
    assert play(state, "1>2", "2>1") == state
    assert status(state) is Status.PLAYING


def test_without_foundations_four_face_up_runs_win():
    runs = [
        " ".join(r + suits[i % 2] for i, r in enumerate("KQJT98765432A"))
        for suits in ("CD", "DC", "HS", "SH")
    ]
    assert status(position(*runs, variant=YUKON_NO_FOUNDATIONS)) is Status.WON
    hidden = [runs[0].replace("KC", "KC |"), *runs[1:]]
    assert status(position(*hidden, variant=YUKON_NO_FOUNDATIONS)) is Status.PLAYING
    suited = [" ".join(r + suit for r in "KQJT98765432A") for suit in "CDHS"]
    assert status(position(*suited, variant=YUKON_NO_FOUNDATIONS)) is Status.PLAYING


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0>2", Reason.NO_SUCH_PLACE),
        ("1>-5", Reason.NO_SUCH_PLACE),
        ("1>8", Reason.NO_SUCH_PLACE),
        ("1>F5", Reason.NO_SUCH_PLACE),
        ("1>1", Reason.SAME_PLACE),
        ("1:0>2", Reason.COUNT_BELOW_ONE),
        ("1:-1>2", Reason.COUNT_BELOW_ONE),
        ("1:2>2", Reason.TOO_FEW_CARDS),
        ("3>2", Reason.EMPTY_SOURCE),
    ],
)
def test_numbers_out_of_range_are_illegal_and_never_wrap(text, reason):
    assert refusal(position("7S", "8H"), text) is reason


def test_distinct_moves_drop_what_only_renames_a_place():
    state = position("KH", "2C KD", "AS", "3S", home="2H 2H", variant=QUADRUPLE_YUKON)
    assert " ".join(map(str, distinct_moves(state))) == "3>F4 2>5 16>5 F3>4"
    assert Move(Place.tableau(0), Place.tableau(5)) in legal_moves(state)
