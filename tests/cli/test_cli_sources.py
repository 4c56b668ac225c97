"""What solve and hint read, and what they say of it."""

import json
import re
import textwrap

import commands
import pytest
from commands import posix_only, run_apart
from positions import JD_MUST_STAY
from recordings import DATA, won_game

import yukonrules as yr
from yukonrules import kpat, pysolfc
from yukonrules.solver import solve

run = commands.run
KPAT = DATA / "yukon-1-played.kpat"


def wins(state, answer):
    for text in json.loads(answer)["moves"]:
        state = yr.apply(state, yr.parse_move(state, text))
    return yr.status(state) is yr.Status.WON


def test_solve_takes_every_kind_of_source(run, tmp_path):
    game = won_game("alaska").undo().undo()
    for data, state in (
        (JD_MUST_STAY.encode("utf-16"), yr.parse_board(JD_MUST_STAY, yr.YUKON)),
        (yr.to_json(game).encode(), game.state),
        (f"{yr.to_code(game)}\r\n".encode(), game.state),
        (KPAT.read_bytes(), kpat.load(KPAT).state),
    ):
        (tmp_path / "file").write_bytes(data)
        assert wins(state, run("solve file --json"))
        assert wins(state, run("solve - --json", data))
    assert wins(game.state, run(f"solve {yr.to_code(game)} --json"))
    assert wins(yr.deal(yr.YUKON, 12), run("solve 12 --json"))


@pytest.mark.parametrize("name", ["yukon.pso", "scorpion.pso"])
def test_a_pysolfc_save_is_taken_at_its_table(run, tmp_path, name):
    data, state = (DATA / name).read_bytes(), pysolfc.load(DATA / name).state
    (tmp_path / name).write_bytes(data)
    assert str(state) in run(f"play --resume {name}")
    answer, solution = (
        json.loads(run("solve - --json --max-nodes 99", data)),
        solve(state, max_nodes=99),
    )
    assert (answer["verdict"], answer["nodes"]) == (solution.verdict.value, solution.nodes)
    assert run("solve -", data[:200], code=1).startswith("yukonrules: standard input: ")


@posix_only
def test_a_pipe_is_read_once(tmp_path):
    done = run_apart("solve /dev/stdin --json", tmp_path, input=KPAT.read_bytes())
    assert wins(kpat.load(KPAT).state, done.stdout)


def test_a_file_that_is_named_like_a_number_or_a_code_is_still_a_file(run, tmp_path):
    for name in "ms7", "Y1wTRFnAT8":
        (tmp_path / name).write_text(f"PySolFC game\n{JD_MUST_STAY}")
        assert wins(yr.parse_board(JD_MUST_STAY, yr.YUKON), run(f"solve {name} --json"))


def test_solve_says_each_verdict(run):
    assert "KH home" in run("solve 12")
    assert run("solve 1 --variant russian").startswith("unwinnable")
    assert run("solve 12 --max-nodes 1").startswith("unknown")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("1 --variant yukon-cells", r">C\d +.. to a cell"),
        ("1 --variant yukonic-plague", r"R>\d +.. onto"),
        ("1 --variant raw-prawn", "deal +deal 1 card from the stock to the waste"),
        ("1 --variant wasp", r":13>F\d +K. to A. home"),
    ],
)
def test_a_solution_words_every_kind_of_move(run, source, words):
    assert re.search(words, run(f"solve {source}"))


def test_a_dealt_board_is_solved_by_its_own_rules(run):
    flags = "russian --no-face-down --foundation-to-tableau"
    board = run(f"deal 1 --format board --variant {flags}").encode()
    assert f"({flags})" in run("solve -", board)
    assert "(alaska --no-face-down)" in run("solve - --variant alaska --no-face-down", board)


def test_a_board_of_custom_rules_is_never_taken_for_the_catalogs(run, tmp_path):
    yr.save(yr.Game.new(yr.RUSSIAN.replace(name="mine", cells=1), 1), tmp_path / "own")
    board = run("deal 2 --format board --variant own").encode()
    assert "--variant" in run("solve -", board, code=1)
    assert "mine [custom rules]" in run("play --resume - --variant own", board)


@pytest.mark.parametrize("command", ["solve --max-nodes 1", "hint", "play --resume"])
@pytest.mark.parametrize("name", ["yukon-kings", "scorpion", "panopticon"])
def test_a_fresh_deal_without_its_brackets_is_refused(run, command, name):
    marked = yr.format_board(yr.deal(yr.FAMILY[name], 10)).encode()
    bare, words = marked.translate(None, b"<>"), f"{command} - --variant {name}"
    assert re.search("fresh deal.* <>.* --no-face-down", run(words, bare, code=1))
    assert run(words, marked)
    assert run(f"{words} --no-face-down", bare)


def test_a_later_position_with_nothing_face_down_is_taken_as_it_is(run):
    state = yr.deal(yr.YUKON_KINGS.replace(face_down=False), 10)
    board = yr.format_board(yr.apply(state, yr.hint(state))).encode()
    assert run("hint -", board) == run("hint - --no-face-down", board)


DECK = (DATA / "boards" / "deck.txt").read_text()


@pytest.mark.parametrize("name", ["yukon-kings", "canberra"])
@pytest.mark.parametrize(
    "text",
    [
        DECK,
        "My deck\r\n\r\n" + DECK.lower().replace("t", "10").replace("\n", ",\r\n"),
        "".join(f"{n}. {card}\n" for n, card in enumerate(DECK.split(), start=1)),
        DECK.replace("\n", " "),
    ],
    ids=["plain", "untidy", "numbered", "one line"],
)
def test_a_deck_is_dealt(run, name, text):
    state = yr.deal_from(yr.FAMILY[name], map(yr.Card.parse, DECK.split()))
    for command in "solve --json --max-nodes 50", "hint", "play --resume":
        words = f"{command} - --variant {name}"
        assert run(words, text.encode()) == run(words, yr.format_board(state).encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("KS\n", "", "missing cards: KS\n"),
        ("KS\n", "KS\nKS\n", "yukon-kings: extra cards: KS\n"),
        ("KS", "3H", "missing cards: KS; extra cards: 3H\n"),
        ("KS", "KX", "line 6: 'KX' is not a card"),
        ("KS", "??", "line 6: a deck names every card"),
    ],
)
def test_a_faulty_deck_is_refused_with_the_card(run, old, new, cause):
    assert cause in run("solve -", DECK.replace(old, new).encode(), code=1)


@pytest.mark.parametrize("variant", [yr.YUKON_KINGS, yr.CANBERRA], ids=lambda v: v.name)
def test_hint_advises_on_a_board_with_unknown_cards_and_solve_points_to_it(run, variant):
    state = yr.deal(variant, 1)
    board, flag = yr.format_board(yr.observe(state)).encode(), f"--variant {variant.name}"
    assert run(f"hint - {flag}", board) == run(f"hint 1 {flag}")
    assert run(f"hint - {flag}", board).startswith(f"Try {yr.hint(state)}: ")
    assert "yukonrules hint" in run(f"solve - {flag}", board, code=1)
    assert "missing" in run(f"hint - {flag}", board.replace(b"?? ", b"", 1), code=1)


def test_hint_says_when_the_game_is_won(run):
    assert run(f"hint {yr.to_code(won_game('alaska'))}") == "The game is won.\n"


def test_a_variants_text_goes_from_the_flag_to_the_board_and_back(run):
    text = "scorpion suits=HHSS cells=1"
    board = run(["deal", "2", "--format", "board", "--variant", text])
    assert board.startswith(f"# {text}, deal 2\n")
    assert (
        json.loads(run("deal 2 --format json --variant yukon,cells=1"))["variant"]["cells"] == "1"
    )
    for wrapped in board, f"```text\n{board}```", textwrap.indent(board, "> "):
        assert f"{text}. Type" in run("play --resume -", wrapped.encode())
    assert "cells cannot be 'a.b'" in run(["deal", "--variant", "yukon cells=a.b"], code=1)


def test_a_link_and_a_fenced_save_are_sources(run):
    game = yr.Game.new(yr.ALASKA, 3)
    advice, link = run("hint 3 --variant alaska"), f"https://example.org/?game={yr.to_code(game)}"
    assert run(f"hint {link}") == run("hint -", [link]) == advice
    assert run("hint -", f"My game:\n```json\n{yr.to_json(game)}```\n".encode()) == advice
