"""The commands and their arguments."""

import argparse
import re
from typing import NoReturn

from yukonrules import YukonError, __version__, pysolfc
from yukonrules._cli.terminal import complain
from yukonrules._model.limits import STEP_LIMIT

RANDOM = "random"
_FORMATS = "text", "board", "json", "svg"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        self.exit(2)


def make_parser() -> Parser:
    # No flag may be shortened: one that works today would break when a similar flag is added.
    parser = Parser(
        "yukonrules", description="Deal, play and solve Yukon solitaire.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"yukonrules {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add_command(name: str, run: str, meaning: str) -> Parser:
        """``run`` names a function of this package, which is imported only if it is to run."""
        command = commands.add_parser(name, help=meaning, description=meaning, allow_abbrev=False)
        command.set_defaults(run=f"{__package__}.{run}")
        return command

    add_command("variants", "queries:run_variants", "List the variants.")

    deal = add_command("deal", "queries:run_deal", "Print a deal.")
    _add_deal(deal)
    meaning = "board and json show the face-down cards (default: text)"
    deal.add_argument("--format", choices=_FORMATS, default="text", help=meaning)

    play = add_command("play", "play:run", "Play in the terminal.")
    _add_deal(play)
    _add_flag(play, "--winnable", "skip to the next deal that can be won")
    _add_flag(play, "--autoplay", "send safe cards home after every move")
    meaning = "go on from a saved game, a board, a deck or a share code"
    play.add_argument("--resume", metavar="SOURCE", help=meaning)

    hint = add_command(
        "hint", "queries:run_hint", "Suggest moves, from the cards that a player sees."
    )
    _add_source(hint)
    _add_count(hint, "--limit", "how many at most", 3)

    solve = add_command(
        "solve", "queries:run_solve", "Find out whether a deal or a position can be won."
    )
    _add_source(solve)
    _add_limits(solve, seconds=10)

    survey = add_command("survey", "batches:run_survey", "Count how many deals can be won.")
    _add_batch(survey, start=1)
    _add_limits(survey, seconds=1)
    meaning = "add each result to this file, and skip those that it has"
    survey.add_argument("--output", metavar="FILE", help=meaning)

    summary = "Measure how often a bot wins, or compare two bots."
    evaluate = add_command("evaluate", "batches:run_evaluate", summary)
    evaluate.add_argument("bot", metavar="MODULE:BOT", help="such as yukonrules.bots:SearchBot")
    evaluate.add_argument("rival", nargs="?", metavar="MODULE:RIVAL", help="a bot to compare with")
    _add_batch(evaluate, start=RANDOM)
    evaluate.add_argument("--seed", type=int, default=0, help="for the bot's choices (default: 0)")
    _add_count(evaluate, "--max-moves", "moves in a game", STEP_LIMIT)
    _add_flag(evaluate, "--mask-repeats", "forbid the moves that return to an earlier position")

    for command in hint, solve, survey, evaluate:
        _add_flag(command, "--json", "print JSON")
    return parser


def _add_flag(parser: Parser, flag: str, meaning: str) -> None:
    parser.add_argument(flag, action="store_true", help=meaning)


def _add_count(parser: Parser, flag: str, meaning: str, default: int | None = None) -> None:
    text = meaning if default is None else f"{meaning} (default: {default})"
    parser.add_argument(flag, type=positive, default=default, metavar="N", help=text)


def _add_variant(parser: Parser) -> None:
    meaning = (
        "the game: a name, a text such as 'yukon cells=1', MODULE:NAME or a saved game's file "
        "(default: yukon-kings)"
    )
    parser.add_argument("--variant", metavar="NAME", help=meaning)
    for flag, meaning in (
        ("--face-down", "deal some cards face down"),
        ("--foundation-to-tableau", "let cards come back from the foundations"),
    ):
        parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=meaning)


def _add_deal(parser: Parser) -> None:
    parser.add_argument("number", nargs="?", type=deal_number, help="the deal (default: at random)")
    _add_variant(parser)


def _add_source(parser: Parser) -> None:
    meaning = "a deal number, a share code, or a file with a board, a deck or a saved game"
    parser.add_argument("source", help=f"{meaning} (- for standard input)")
    _add_variant(parser)


def _add_batch(parser: Parser, start: int | str) -> None:
    _add_variant(parser)
    _add_count(parser, "--games", "how many deals", 100)
    meaning = f"the first deal number, or 'random' for one that nobody can guess (default: {start})"
    parser.add_argument("--start", type=_start, default=start, metavar="N", help=meaning)
    _add_count(parser, "--jobs", "how many processes", 1)


def _add_limits(parser: Parser, seconds: float) -> None:
    parser.add_argument(
        "--seconds", type=float, default=seconds, help=f"time for a deal (default: {seconds:g})"
    )
    _add_count(parser, "--max-nodes", "nodes for a deal")


def is_number(text: str) -> bool:
    return re.fullmatch("-?[0-9]{1,100}", text) is not None


def positive(text: str) -> int:
    if not is_number(text) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text[:50]!r} is not a whole number from 1 up")
    return int(text)


def names_an_import(text: str) -> bool:
    """Tell MODULE:NAME from a path that starts with a Windows drive."""
    _, colon, name = text.rpartition(":")
    is_a_save = re.fullmatch(r"(?i)[a-z]:\w+\.(json|pso|kpat|kpatience)", text)
    return bool(colon) and not is_a_save and all(map(str.isidentifier, name.split(".")))


def is_pysolfc_number(text: str) -> bool:
    return re.fullmatch(r"(?i)\s*(#|#?\s*ms)[-0-9_.,\s]+", text) is not None


def deal_number(text: str) -> int:
    try:
        return pysolfc.parse_number(text) if is_pysolfc_number(text) else positive(text)
    except YukonError as error:
        raise argparse.ArgumentTypeError(error) from None


def _start(text: str) -> int | str:
    return RANDOM if text.lower() == RANDOM else deal_number(text)
