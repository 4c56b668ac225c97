"""Decks that repeat suits. The shared properties and proofs try them too, through ``mixes.py``."""

import itertools
import random

import pytest

import yukonrules as yr
from yukonrules import YUKON_ONE_SUIT, Card, ParseError, Suit, bots, deal

TWO_SUITS = yr.DOUBLE_YUKON.replace(suits=map(Suit, "SHHS"))


def all_cards(state):
    return [card for place in state.variant.places for card in state.pile(place).cards]


@pytest.mark.parametrize("number", [1, 32000, 10**30])
@pytest.mark.parametrize("usual", [yr.YUKON, yr.BIM_BOM], ids=["yukon", "bim-bom"])
@pytest.mark.parametrize("letters", ["SSSS", "HHSS", "SHDC"])
def test_a_deal_is_the_usual_one_with_each_suit_replaced(letters, usual, number):
    variant, new = usual.replace(suits=map(Suit, letters)), dict(zip("CDHS", letters, strict=True))
    cards = [Card(card.rank, Suit(new[card.suit.value])) for card in all_cards(deal(usual, number))]
    assert all_cards(deal(variant, number)) == cards
    assert [suit.value for suit in variant.foundation_suits] == [*letters] * variant.decks


@pytest.mark.parametrize(
    ("suits", "error"),
    [
        ([Suit.SPADES], yr.InvalidVariantError),
        (itertools.repeat(Suit.SPADES), yr.InvalidVariantError),
        ("SSSS", TypeError),
        (["S"] * 4, TypeError),
    ],
)
def test_a_deck_has_four_suits(suits, error):
    with pytest.raises(error, match="suits"):
        yr.YUKON.replace(suits=suits)


def test_only_the_decks_own_cards_make_a_position():
    with pytest.raises(
        yr.InvalidPositionError, match=r"missing cards: AS AS AS .* extra cards: AC"
    ):
        yr.deal_from(YUKON_ONE_SUIT, all_cards(deal(yr.YUKON, 1)))
    board = yr.format_board(deal(YUKON_ONE_SUIT, 1))
    for old, new, cause in [
        (": 3S", ": 3D", "3D may not appear in yukon-one-suit"),
        (": 3S", ": 3S 3S", "3S may appear only 4 times"),
        ("S-0", "S-0 S-0", "no foundation left for S-0"),
        ("S-0", "H-A", "no foundation left for H-A"),
    ]:
        with pytest.raises(ParseError, match=cause):
            yr.parse_board(board.replace(old, new, 1), YUKON_ONE_SUIT)


@pytest.mark.slow
@pytest.mark.parametrize("variant", [YUKON_ONE_SUIT, TWO_SUITS], ids=["one", "two"])
def test_the_bot_wins_and_each_position_survives_text_and_pictures(variant):
    game, bot = yr.Game.new(variant, 3), bots.SearchBot(random.Random(0), effort=0.05)
    while move := bot.choose(view := yr.observe(game.state)):
        assert yr.parse_view(yr.render_text(view), variant) == view
        assert yr.parse_board(yr.format_board(game.state), variant) == game.state
        game = game.play(move)
    assert [pile.top.suit for pile in game.state.foundations] == [*variant.foundation_suits]
    assert yr.status(game.state) is yr.Status.WON
    assert "clubs" not in yr.render_svg(game.start)


def test_the_environment_plays_them():
    pytest.importorskip("gymnasium")
    from yukonrules import gym

    env = gym.YukonEnv(YUKON_ONE_SUIT)
    env.reset(seed=1)
    while move := yr.hint(state := env.game.state):
        observation = env.step(gym.move_to_action(state, move))[0]
        assert env.observation_space.contains(observation)
    assert yr.status(state) is yr.Status.WON
