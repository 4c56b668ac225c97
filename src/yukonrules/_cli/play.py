"""Play in the terminal."""

import argparse
import contextlib
import os
import sys

from yukonrules import Game, YukonError
from yukonrules._cli.options import deal_number
from yukonrules._cli.rules import add_variant, chosen_variant
from yukonrules._cli.session import Session
from yukonrules._cli.sources import open_saved
from yukonrules._cli.terminal import one_line
from yukonrules._cli.titles import title


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=deal_number, help="the deal (default: at random)")
    add_variant(parser)
    parser.add_argument(
        "--winnable", action="store_true", help="skip to the next deal that can be won"
    )
    parser.add_argument(
        "--autoplay", action="store_true", help="send safe cards home after every move"
    )
    parser.add_argument(
        "--resume", metavar="SOURCE", help="go on from a saved game, a board or a share code"
    )


def run(args: argparse.Namespace) -> None:
    game = _new_game(args) if args.resume is None else _resumed_game(args)
    path = args.resume if args.resume and os.path.isfile(args.resume) else None
    if "-" in (args.resume, args.variant) or "/dev/stdin" in (args.resume, args.variant):
        path = None
        _listen_to_the_keyboard()
    session = Session(game, path, autoplay=args.autoplay)
    print(f"{title(game)}. Type a move such as 7S 8H, or help.")
    session.show()
    while True:
        try:
            line = input("> ").strip()
        except EOFError:
            print()
            return
        if line.lower() in ("quit", "exit", "q"):
            return
        try:
            session.obey(line)
        except BrokenPipeError:
            raise
        except (YukonError, OSError) as error:
            print(one_line(error))


def _resumed_game(args: argparse.Namespace) -> Game:
    if args.number is not None or args.winnable:
        raise YukonError("--resume cannot go with a deal number or --winnable")
    source = open_saved(args.resume, args)
    game = source.whole_game()
    source.print_caveat()
    return game


def _new_game(args: argparse.Namespace) -> Game:
    variant = chosen_variant(args)
    game = Game.new(variant, args.number)
    if not args.winnable:
        return game
    from yukonrules.solver import winnable_deals

    number = next(winnable_deals(variant, game.number or 1), None)
    if number is None:
        raise YukonError("no winnable deal follows that number")
    return Game.new(variant, number)


def _listen_to_the_keyboard() -> None:
    """The game has used up standard input."""
    if sys.stdout.isatty():
        with contextlib.suppress(OSError):
            sys.stdin = open("CON" if os.name == "nt" else "/dev/tty", errors="replace")  # noqa: SIM115
