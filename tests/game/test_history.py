import math
import pickle
import random

import attrs
import pytest
from games import games, next_game, played
from hypothesis import given
from mixes import all_states, small_mix
from positions import cards, position, seeds

import yukonrules as yr
from yukonrules import DEAL, Covered, Flipped, Game, Move, Moved, Place, YukonError, changes
from yukonrules._game import history

FIRST, SECOND = Move.parse("6:3>1"), Move.parse("6:2>7")
NEW = Game.new(yr.YUKON_KINGS, 1)
BACK = yr.YUKON.replace(foundation_to_tableau=True)
ANY_ON_ANY = yr.YUKON.replace(build=yr.BuildRule.from_predicate(lambda card, onto: True))


def endgame(foundations, *piles, variant=BACK):
    empty = len(variant.layout.face_up) - len(piles)
    text = f"Foundations: {foundations}\n" + "".join(f": {p}\n" for p in [*piles, *[""] * empty])
    return Game(yr.parse_board(text, variant))


def test_several_moves_are_one_step():
    game = NEW.play(FIRST, SECOND)
    assert (game.moves, game.steps) == ((FIRST, SECOND), ((FIRST, SECOND),))
    assert (game.undo().state, game.undo().redo_steps) == (NEW.state, game.steps)
    assert game.undo().redo() == game != NEW.play(FIRST).play(SECOND)
    with pytest.raises(yr.IllegalMoveError):
        NEW.play(FIRST, FIRST)
    with pytest.raises(TypeError, match="move must be a Move"):
        NEW.play(FIRST, True)


@given(games)
def test_the_states_are_those_that_the_moves_lead_to(game):
    states = [game.start]
    for move in game.moves:
        states.append(yr.apply(states[-1], move))
    assert game.states == tuple(states)
    assert sum(game.steps, ()) == game.moves
    assert pickle.loads(pickle.dumps(game)) == game


def test_autoplay_adds_the_safe_moves_and_the_finish_to_the_step():
    game = endgame("C-J D-J H-J S-J", "KC QC", "KD QD", "KH QH", "QS KS")
    won = game.play(Move.parse("4>5"), autoplay=True)
    assert (yr.status(won.state), len(won.moves), len(won.steps)) == (yr.Status.WON, 9, 1)
    assert won.undo().state == game.state


def test_autoplay_leaves_a_card_that_was_just_taken_back():
    game = endgame("C-Q D-Q H-Q S-Q", "KS", "KC", "KD", "KH")
    game = game.play(yr.parse_move(game.state, "QH KS"), autoplay=True)
    assert game.state.tableau[0].cards == tuple(cards("KS QH"))
    assert game.state.tableau[3].cards == tuple(cards("KH"))
    assert yr.status(game.play(Move.parse("4>7"), autoplay=True).state) is yr.Status.WON


def test_autoplay_follows_a_card_that_was_taken_back_through_the_step():
    game = endgame("C-Q D-Q H-Q S-Q", "KS", "KC", "KD", "KH")
    carried = game.play(*map(Move.parse, ["F3>1", "1:2>7"]), autoplay=True)
    assert carried.state.tableau[6].cards == tuple(cards("KS QH"))
    returned = game.play(*map(Move.parse, ["F3>1", "1>F3"]), autoplay=True)
    assert yr.status(returned.state) is yr.Status.WON


def test_metadata_is_kept_and_cannot_be_changed():
    scores = [1, 2.5]
    game = NEW.with_metadata(name="♠", scores=scores, self=None).with_metadata(name="♥")
    scores.append(3)
    game.metadata["scores"].append(3)
    with pytest.raises(TypeError):
        game.metadata["name"] = "x"
    later = game.play(FIRST).undo().redo()
    for kept in later, later.restart(), pickle.loads(pickle.dumps(later)):
        assert kept.metadata == {"name": "♥", "scores": [1, 2.5], "self": None}
    assert (NEW.metadata, game == NEW) == ({}, False)


def test_metadata_may_fill_64_kb():
    game = NEW.with_metadata(a="x" * (65_536 - len('{"a":""}')))
    with pytest.raises(YukonError, match="at most 65,536 bytes"):
        game.with_metadata(b=1)


@pytest.mark.parametrize(
    ("value", "error"),
    [
        ({1: 2}, TypeError),
        ({2}, TypeError),
        (b"", TypeError),
        (math.nan, YukonError),
        ([10**50], YukonError),
        ([[[0] * 1000] * 1000] * 1000, YukonError),
        ((loop := [], loop.append(loop)), YukonError),
    ],
)
def test_metadata_that_a_save_would_not_keep_is_refused(value, error):
    with pytest.raises(error, match="metadata"):
        NEW.with_metadata(value=value)


def table_of(game):
    """For each place, each card's id, face and whether it lies face up."""
    return {
        place: [
            (number, card, height >= pile.hidden)
            for height, (number, card) in enumerate(
                zip(game.card_ids(place), pile.cards, strict=True)
            )
        ]
        for place in game.state.variant.places
        for pile in [game.state.pile(place)]
    }


def animate(table, event):
    """Do as a front end would, checking that the event suits the table."""
    if isinstance(event, Moved):
        load = [(number, card, True) for number, card in zip(event.ids, event.cards, strict=True)]
        assert table[event.source][-len(load) :] == load
        del table[event.source][-len(load) :]
        table[event.target] += load
    else:
        assert table[event.place][-1] == (*event.ids, event.card, isinstance(event, Covered))
        table[event.place][-1] = (*event.ids, event.card, isinstance(event, Flipped))


@given(all_states, seeds)
def test_the_changes_keep_a_front_ends_table_right(state, seed):
    game, rng = Game(state), random.Random(seed)
    table = table_of(game)
    assert [card[0] for pile in table.values() for card in pile] == [
        *range(52 * state.variant.decks)
    ]
    for _ in range(20):
        before, game = game, next_game(game, rng)
        for event in changes(before, game):
            animate(table, event)
    assert table == table_of(game)


@given(all_states)
def test_the_changes_of_one_move_are_its_events(state):
    for move in yr.legal_moves(state)[:3] + yr.legal_moves(state)[-1:]:
        assert changes(Game(state), Game(state).play(move)) == yr.events(state, move)


def test_the_events_of_a_deal_and_of_turning_the_waste_over():
    state, stock, waste = yr.deal(yr.TASMANIAN_PATIENCE, 1), Place.stock(), Place.waste()
    assert yr.events(state, DEAL) == tuple(
        event
        for card in state.stock[:-4:-1]
        for event in (Flipped(card, stock), Moved([card], stock, waste))
    )
    while state.stock:
        state = yr.apply(state, DEAL)
    assert yr.events(state, DEAL) == tuple(
        event
        for card in state.waste[::-1]
        for event in (Moved([card], waste, stock), Covered(card, stock))
    )


def test_a_whole_suit_goes_home_ace_first():
    run = " ".join(rank + "S" for rank in "KQJT98765432A")
    state, move = position(f"9D | {run}", variant=yr.RUSSIAN_SPIDER), Move.parse("1:13>F4")
    assert yr.events(state, move) == (
        *[Moved([card], move.source, move.target) for card in cards(run)[::-1]],
        Flipped(*cards("9D"), move.source),
    )


def test_changes_compares_games_that_were_loaded_apart():
    game = NEW.play(FIRST).play(SECOND)
    twin = yr.from_json(yr.to_json(game))
    assert changes(game.undo(), twin) == changes(game.undo(), game) != ()
    assert changes(twin, game.undo()) == changes(game, game.undo())
    assert changes(game, twin) == changes(game, game.with_metadata(a=1)) == ()
    for other in Game.new(yr.YUKON_KINGS, 2), Game.new(yr.RUSSIAN, 1):
        with pytest.raises(YukonError, match="different starts"):
            changes(game, other)


@given(games, seeds)
def test_the_changes_lead_from_any_point_of_a_game_to_any_other(game, seed):
    rng = random.Random(seed)
    earlier = game.seek(rng.randint(0, len(game.steps)))
    branch = played(earlier.play(*earlier.redo_steps[0][:1]) if earlier.can_redo else game, 4, seed)
    points = [game, earlier, branch, game.restart(), pickle.loads(pickle.dumps(branch))]
    before, table = game, table_of(game)
    for after in rng.sample(points, len(points)):
        for event in changes(before, after):
            animate(table, event)
        assert table == table_of(after)
        before = after


def test_the_changes_leave_out_the_moves_that_two_games_share():
    one, other = NEW.play(FIRST, SECOND), NEW.restart().play(FIRST)
    assert changes(other, one) == yr.events(other.state, SECOND)


@given(games)
def test_seeking_is_undoing_or_redoing(game):
    steps, expected = game.steps + game.redo_steps, game
    while expected.can_undo:
        expected = expected.undo()
    for count in range(len(steps) + 1):
        assert game.seek(count) == expected
        expected = expected.redo() if expected.can_redo else None
    for count, cause in (-1, "0 or more"), (len(steps) + 1, f"at most {len(steps)}"):
        with pytest.raises(YukonError, match=cause):
            game.seek(count)


def test_autoplay_alone_finishes_a_game_in_one_step():
    game = endgame("C-T D-K H-T S-K", "KC QC", "KH QH", "JC", "JH")
    game = Game(attrs.evolve(game.state, variant=ANY_ON_ANY))
    assert not yr.safe_moves(game.state)
    won = game.autoplay()
    assert (yr.status(won.state), len(won.steps), won.variant) == (yr.Status.WON, 1, ANY_ON_ANY)
    assert NEW.autoplay() is NEW


@given(all_states)
def test_autoplay_after_a_move_is_the_same_as_with_it(state):
    moves = yr.legal_moves(state)
    for move in moves[:4] + moves[-4:]:  # Moves home come first, and take-backs last.
        game = Game(state)
        assert game.play(move).autoplay().moves == game.play(move, autoplay=True).moves


def test_ids_do_not_replay_a_long_game_again(monkeypatch):
    there, back = Move.parse("1>2"), Move.parse("2>1")
    game = Game(position("8H 7S", "8D"))
    for _ in range(1000):
        game = game.play(there).play(back)
    assert game.card_ids(there.source) == (0, 1)
    followed, follow = [], history.follow
    monkeypatch.setattr(history, "follow", lambda *step: followed.append(follow(*step)))
    assert game.undo().card_ids(there.target) == (2, 1)
    assert changes(game, game.play(there))[0].ids == (1,)
    assert 0 < len(followed) < 40


def test_a_place_that_the_game_lacks_has_no_ids():
    with pytest.raises(YukonError, match="this game has no"):
        played(Game(small_mix(1, ["cells"])), 3, 1).card_ids(Place.stock())
