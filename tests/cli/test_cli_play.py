"""The terminal game."""

import signal
import subprocess

import commands
import pytest
from positions import JD_MUST_STAY
from recordings import won_game

import yukonrules as yr
from yukonrules._saves import share_codes

run = commands.run
NEW, MOVES = yr.Game.new(yr.YUKON_KINGS, 1), ["6:3>1", "6:2>7"]
PLAYED = NEW.play(yr.Move.parse(MOVES[0])).play(yr.Move.parse(MOVES[1]))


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
    dialogue = [
        ("1>2", "The three of diamonds can only go on a black four."),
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
        ("save no/such.json", "No such"),
        ('SAVE "My Game.json"', "Saved"),
        ("save g.json", "Saved"),
    ]
    answers = run("play 1", [line for line, _ in dialogue] + ["quit"])
    for (_, expected), answer in zip(dialogue, answers.split("\n> ")[1:-1], strict=True):
        assert expected in answer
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


@pytest.mark.parametrize("ending", [["quit"], [], ["restart", "quit"], ["save notes"]])
def test_leaving_prints_the_command_that_resumes_the_game(run, tmp_path, ending):
    (tmp_path / "notes").write_text("The input ends at the question whether to replace this.")
    command = run("play 1", MOVES + ending).splitlines()[-1]
    run(command.removeprefix("yukonrules "), ["save g"])
    assert yr.load(tmp_path / "g") == PLAYED


@commands.posix_only
def test_so_does_ctrl_c():
    options = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    words = [*commands.COMMAND, "play", "1", "--autoplay"]
    options["preexec_fn"] = commands.heed_ctrl_c
    with subprocess.Popen(words, env=commands.ENVIRONMENT, text=True, **options) as process:
        print(MOVES[0], "undo 2", sep="\n", file=process.stdin, flush=True)
        next(line for line in process.stdout if "by itself" in line)
        process.send_signal(signal.SIGINT)
        *_, flag, _, code = process.communicate(timeout=60)[0].split()
    assert (process.returncode, flag) == (130, "--autoplay")
    assert yr.from_code(code) == NEW.play(PLAYED.moves[0], autoplay=True)


def test_a_game_too_long_for_a_code_is_left_in_a_file(run, tmp_path, monkeypatch):
    monkeypatch.setattr(share_codes, "_MOST_MOVES", 1)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert yr.load(run("play 1", MOVES).split('"')[-2]) == PLAYED


def test_nothing_is_printed_when_no_move_would_be_lost(run):
    for typed in [], [*MOVES, "save g"], [MOVES[0], "undo"]:
        assert "--resume" not in run("play 1", typed)
    assert "--resume" not in run("play --resume g")
    assert "--resume" in run("play --resume g", ["undo"])


def test_undo_takes_a_restart_back_even_after_other_moves(run, tmp_path):
    run("play 1", [*MOVES, "restart", "restart", "undo", "save a"])
    run("play 1", [*MOVES, "restart", "2:5>6", "undo", "undo", "save b"])
    run("play 1", [*MOVES, "restart", "save c"])
    assert [yr.load(tmp_path / name) for name in "abc"] == [PLAYED, PLAYED, PLAYED.seek(0)]


OTHER_FILES = {
    "notes": "mine",
    "another deal": yr.to_json(yr.Game.new(yr.YUKON_KINGS, 2)),
    "other moves": yr.to_json(NEW.play(yr.Move.parse("2:5>6"))),
    "an app's data": yr.to_json(NEW.with_metadata(score=3)),
    "Markdown": f"# Diary\n```json\n{yr.to_json(NEW)}```\n",
}


@pytest.mark.parametrize("text", OTHER_FILES.values(), ids=OTHER_FILES)
def test_save_asks_before_it_replaces_anything_else(run, tmp_path, text):
    (path := tmp_path / "file").write_text(text)
    for answer in "", "no", "save file":
        assert "Replace it? [y/N] Not saved" in run("play 1", [*MOVES, "save file", answer])
        assert path.read_text() == text
    run("play 1", [*MOVES, "save file", "Y"])
    assert yr.load(path) == PLAYED


def test_a_document_that_the_game_came_from_is_not_its_own_save(run, tmp_path):
    (path := tmp_path / "diary.md").write_text(OTHER_FILES["Markdown"])
    assert "Replace it?" in run("play --resume diary.md", [*MOVES, "save", "n"])
    assert path.read_text() == OTHER_FILES["Markdown"]


def test_save_replaces_this_games_own_save_without_asking(run, tmp_path):
    out = run("play 1", [MOVES[0], "save g"])
    out += run(f"play --resume {yr.to_code(PLAYED)}", ["save g"])
    out += run("play --resume g", ["restart", "2:5>6", "save", "undo", "save"])
    assert (out.count("Saved to g."), "Replace" in out) == (4, False)
    assert yr.load(tmp_path / "g") == NEW.play(yr.Move.parse("2:5>6")).undo()
