"""Two games from outside the family, against their published rules, said here on card names."""

import random
import re
import runpy
from pathlib import Path

import pytest

import yukonrules as yr
from yukonrules.solver import Verdict, solve

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "house_rules.py"))
FREECELL, SPIDER = EXAMPLE["FREECELL"], EXAMPLE["SPIDER"]
RANKS = "A23456789TJQK"


def rank(card):
    return RANKS.index(card[0])


def names(cards):
    return [*map(str, cards)]


def microsofts_deal(seed):
    deck, dealt = [r + s for r in RANKS for s in "CDHS"], []
    while deck:
        seed = (seed * 214013 + 2531011) % 2**31
        index = (seed >> 16) % len(deck)
        deck[index], deck[-1] = deck[-1], deck[index]
        dealt.append(deck.pop())
    return [dealt[pile::8] for pile in range(8)]


def wins_freecell(number, moves):
    places = {str(index + 1): pile for index, pile in enumerate(microsofts_deal(number))}
    places |= {f"{area}{index}": [] for area in "CF" for index in "1234"}
    for source, target in (str(move).split(">") for move in moves):
        card, there = places[source].pop(), places[target]  # Several cards would be a KeyError.
        assert source[0] != "F"
        if target[0] == "C":
            assert not there
        elif target[0] == "F":
            assert rank(card) == len(there)
            assert all(other[1] == card[1] for other in there)
        elif there:
            assert rank(card) + 1 == rank(there[-1])
            assert (card[1] in "DH") != (there[-1][1] in "DH")
        there.append(card)
    return all(len(places[f"F{index}"]) == 13 for index in "1234")


def test_freecell_has_microsofts_deals():
    assert [pile[0] for pile in microsofts_deal(1)] == [
        "JD",
        "2D",
        "9H",
        "JC",
        "5D",
        "7H",
        "7C",
        "5H",
    ]
    for number in 1, 617, 11982, 31999:
        piles = yr.deal(FREECELL, number).tableau
        assert [names(pile.face_up) for pile in piles] == microsofts_deal(number)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 21))
def test_freecell_is_won(number):
    solution = solve(yr.deal(FREECELL, number), seconds=None, max_nodes=1_000_000)
    assert wins_freecell(number, solution.moves)


@pytest.mark.slow
def test_the_deal_of_freecell_that_cannot_be_won_is_not():
    assert solve(yr.deal(FREECELL, 11982), max_nodes=200_000).verdict is not Verdict.WINNABLE


def spider_moves(state):
    """Yield the moves, with F for any foundation."""
    piles = [names(pile.face_up) for pile in state.tableau]
    if state.stock and all(piles):
        yield "deal"
    for source, pile in enumerate(piles, start=1):
        for count in range(1, len(pile) + 1):
            card = pile[-count]
            if count > 1 and (card[1], rank(card) - 1) != (pile[-1][1], rank(pile[1 - count])):
                break
            if count == 13:
                yield f"{source}:13>F"
            for target, other in enumerate(piles, start=1):
                if target != source and (not other or rank(other[-1]) == rank(card) + 1):
                    yield f"{source}{f':{count}' * (count > 1)}>{target}"


def test_spider_deals_as_published():
    state = yr.deal(SPIDER, 1)
    assert [(pile.hidden, len(pile)) for pile in state.tableau] == [(5, 6)] * 4 + [(4, 5)] * 6
    for left in range(50, 0, -10):
        assert len(state.stock) == left
        before, state = state, yr.apply(state, yr.DEAL)
        assert [pile.top for pile in state.tableau] == [*before.stock[::-1][:10]]
    assert not yr.is_legal(state, yr.DEAL)


def checked_moves(state):
    moves = yr.legal_moves(state)
    assert {re.sub("F.*", "F", str(move)) for move in moves} == set(spider_moves(state))
    return moves


def test_spider_plays_as_published():
    rng = random.Random(0)
    for state in (yr.deal(SPIDER, number) for number in range(1, 4)):
        for _ in range(100):
            if moves := checked_moves(state):
                state = yr.apply(state, rng.choice(moves))


@pytest.mark.slow
def test_spider_with_one_suit_is_won_by_its_published_rules():
    state, refused_deals = yr.deal(SPIDER.replace(suits=[yr.Suit.SPADES] * 4), 1), 0
    for move in solve(state, seconds=None, max_nodes=200_000).moves:
        refused_deals += bool(state.stock) and yr.DEAL not in checked_moves(state)
        assert move in checked_moves(state)
        state = yr.apply(state, move)
    assert (state.cards_home, refused_deals > 0) == (104, True)
