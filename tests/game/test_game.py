import copy
import pickle

import pytest
from positions import cards, position

from yukonrules import (
    YUKON,
    Card,
    Flipped,
    Game,
    IllegalMoveError,
    Moved,
    Place,
    YukonError,
    deal,
    events,
    from_json,
    legal_moves,
    observe,
    parse_move,
    to_json,
)


def play(game, *texts):
    for text in texts:
        game = game.play(parse_move(game.state, text))
    return game


def test_undo_hides_a_turned_card_again_and_redo_turns_the_same_one():
    game = Game.new(YUKON, 1)
    turned = play(game, "2:5>6")
    back = turned.undo().state
    for call in hash, observe, legal_moves, lambda state: state:
        assert call(back) == call(game.state)
    assert turned.undo().redo() == turned
    assert turned.state.tableau[1].top == Card.parse("JD")


def test_play_and_restart_drop_what_could_be_redone():
    undone = play(Game.new(YUKON, 32000), str(legal_moves(deal(YUKON, 32000))[0])).undo()
    assert undone.can_redo
    assert undone != undone.restart() == Game.new(YUKON, 32000)
    assert not undone.play(legal_moves(undone.state)[-1]).can_redo


def test_playing_no_moves_changes_nothing_unless_autoplay_has_some():
    game = play(Game.new(YUKON, 1), "AS 2H").undo()
    assert game.play() is game.play(autoplay=True) is game
    assert game.play(*[]).can_redo
    ace_goes_home = Game.new(YUKON, 15).play(autoplay=True)
    assert [[*map(str, step)] for step in ace_goes_home.steps] == [["4>F3"]]
    with pytest.raises(TypeError):
        game.play(None)  # As when there is no hint.


def test_what_cannot_be_done_raises():
    game = Game.new(YUKON, 1)
    assert (game.can_undo, game.can_redo) == (False, False)
    for impossible in game.undo, game.redo:
        with pytest.raises(YukonError, match="no move to"):
            impossible()
    with pytest.raises(IllegalMoveError):
        play(game, "1>2")


def test_only_a_numbered_deal_has_a_number():
    drawn = Game.new(YUKON)
    assert drawn.start == deal(YUKON, drawn.number)
    assert Game(drawn.start).number is None


@pytest.mark.slow
def test_a_game_of_100_000_moves_is_an_ordinary_value():
    game = Game(position("8H 7S", "8D"))
    there, back = parse_move(game.state, "1>2"), parse_move(game.state, "2>1")
    for _ in range(50_001):
        game = game.play(there).play(back)
    game = game.undo()
    for twin in pickle.loads(pickle.dumps(game)), copy.deepcopy(game), from_json(to_json(game)):
        assert (twin, hash(twin), twin.can_redo) == (game, hash(game), True)
    assert "100001" in repr(game)


def test_events_tell_what_moved_and_what_turned():
    state = position("9D | 7S 2C", "8H", "5C 5S", "6H")
    first, second = Place.tableau(0), Place.tableau(1)
    assert events(state, parse_move(state, "7S 8H")) == (
        Moved(cards("7S 2C"), first, second),
        Flipped(Card.parse("9D"), first),
    )
    assert len(events(state, parse_move(state, "5S 6H"))) == 1
    with pytest.raises(IllegalMoveError):
        events(state, parse_move(state, "1>2"))
    with pytest.raises(TypeError, match="GameState"):
        events(observe(state), parse_move(state, "5S 6H"))
