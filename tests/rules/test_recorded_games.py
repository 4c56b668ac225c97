import pytest
from positions import PLAIN_GAMES
from recordings import DEALS, GAMES, label, moves_by_name, start_of

from yukonrules import YUKON, YUKON_KINGS, Status, apply, deal, status


def lines(state):
    return [
        " ".join([f"<{card}>" for card in pile.face_down] + [str(card) for card in pile.face_up])
        for pile in state.tableau
    ]


def perft(state, depth):
    moves = moves_by_name(state).values()
    return len(moves) if depth == 1 else sum(perft(apply(state, m), depth - 1) for m in moves)


@pytest.mark.parametrize("record", DEALS, ids=label)
def test_the_deal_is_pysolfcs(record):
    assert lines(start_of(record)) == record["tableau"]


@pytest.mark.parametrize("record", GAMES, ids=label)
def test_every_list_of_moves_and_the_result_agree(record):
    state = start_of(record)
    for step in record["steps"]:
        moves = moves_by_name(state)
        assert sorted(moves) == sorted(step["legal"])
        state = apply(state, moves[step["play"]])
    assert lines(state) == record["final_tableau"]
    tops = [str(pile.top) for pile in state.foundations if pile]
    assert sorted(tops) == sorted(record["final_foundations"])
    assert (status(state) is Status.WON) == record["won"]
    assert sorted(moves_by_name(state)) == ([] if record["won"] else sorted(record["final_legal"]))


@pytest.mark.parametrize("record", GAMES, ids=label)
def test_perft_agrees(record):
    depths = range(1, len(record["perft"]) + 1)
    assert [perft(start_of(record), depth) for depth in depths] == record["perft"]


def test_every_variant_has_a_recorded_win():
    assert {game["variant"] for game in GAMES if game["won"]} == set(PLAIN_GAMES) - {"yukon-kings"}
    assert YUKON_KINGS.replace(name="yukon") == YUKON
    assert deal(YUKON_KINGS, 12).tableau == deal(YUKON, 12).tableau
