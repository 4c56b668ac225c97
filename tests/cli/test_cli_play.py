"""The terminal game."""

import commands
import pytest
from positions import JD_MUST_STAY
from recordings import won_game

import yukonrules as yr

run = commands.run


def answers_to(run, words, typed):
    return run(words, [*typed, "quit"]).split("\n> ")[1:-1]


def test_a_whole_game_can_be_typed_and_finished(run):
    game = won_game("yukon")
    while yr.finishing_moves(game.undo().state):
        game = game.undo()
    out = run(f"play {game.number}", [*game.moves, "finish"])
    assert "type finish" in out
    assert "You won" in out


def test_play_explains_undoes_saves_and_resumes(run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    dialogue = [
        ("1>2", "does not fit"),
        ("2 6", "Did you mean 2:5>6"),
        ("xyzzy", "not a move"),
        ("hint", "Try "),
        ("moves", "AS onto 2H"),
        ("finish", "do not win"),
        ("auto", "No card is safe"),
        ("help", "--resume"),
        ("undo 2", "by itself"),
        ("undo", "no move to undo"),
        *[(line, "F1") for line in ("as 2h", "undo", "redo", "undo")],
        ("save notes.txt", "Not saved"),
        ("save no/such.json", "No such"),
        ('SAVE "My Game.json"', "Saved"),
        ("save g.json", "Saved"),
    ]
    answers = run("play 1", [line for line, _ in dialogue] + ["quit"])
    for (_, expected), answer in zip(dialogue, answers.split("\n> ")[1:-1], strict=True):
        assert expected in answer
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert yr.load(tmp_path / "My Game.json").can_redo
    run("play --resume g.json", ["redo", "save"])
    assert [str(move) for move in yr.load(tmp_path / "g.json").moves] == ["2:5>6"]


def test_play_can_skip_to_a_winnable_deal(run):
    assert "russian, deal 16." in run("play 14 --variant russian --winnable")


def before_two_safe_moves():
    game = won_game("yukon")
    while len(yr.safe_moves(game.state)) < 2 or yr.finishing_moves(game.state):
        game = game.undo()
    return game


def test_one_undo_takes_back_all_that_auto_played(run):
    game = before_two_safe_moves()
    played, undone = answers_to(run, f"play --resume {yr.to_code(game)}", ["auto", "undo"])
    assert played.count(" home") == len(yr.safe_moves(game.state))
    assert str(game.state) in undone


@pytest.mark.parametrize(("flag", "typed"), [("--autoplay", []), ("", ["autoplay"])])
def test_autoplay_is_part_of_the_moves_step(run, tmp_path, flag, typed):
    game = before_two_safe_moves()
    move, before = game.moves[-1], game.undo()
    out = run(f"play {flag} --resume {yr.to_code(before)}", [*typed, move, "save g"])
    assert f"{yr.describe(before.state, move)}.\nAutoplay: " in out
    assert yr.load(tmp_path / "g").steps[-1] == (move, *yr.safe_moves(game.state))


def test_a_hint_has_its_purpose(run):
    (answer,) = answers_to(run, "play 1", ["hint"])
    state = yr.deal(yr.YUKON_KINGS, 1)
    for hint in yr.hints(state):
        assert f"{hint.move}: {yr.describe(state, hint.move)}" in answer
        assert hint.purpose.message in answer


def test_the_share_command_resumes_the_game(run):
    *_, shared = answers_to(run, "play 4 --variant canberra", ["deal", "deal", "share"])
    out = run(shared.removeprefix("yukonrules "), ["save"])
    assert str(yr.Game.new(yr.CANBERRA, 4).play(yr.DEAL, yr.DEAL).state) in out
    assert "Say where" in out


def test_help_shows_the_moves_that_the_game_has(run):
    for name, example in {"yukon-cells": "7S C", "hawaiian": "R>4", "canberra": "W>4"}.items():
        assert example in run(f"play 1 --variant {name}", ["help"])
        assert example not in run("play 1", ["help"])


def test_review_finds_the_losing_move_and_rewind_goes_back_to_it(run, tmp_path):
    (tmp_path / "board").write_text(JD_MUST_STAY)
    typed = ["review", "rewind", "JD F", "review", "rewind"]
    hopeful, too_soon, _, verdict, rewound = answers_to(run, "play --resume board", typed)
    assert "can still be won" in hopeful
    assert "review first" in too_soon
    assert "Move 1 lost the game. 1>F2" in verdict
    assert "This kept the win" in verdict
    assert str(yr.parse_board(JD_MUST_STAY, yr.YUKON_KINGS)) in rewound
