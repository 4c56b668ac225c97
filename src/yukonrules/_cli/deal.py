"""Print a deal."""

import argparse

from yukonrules import Game, format_board, render_svg, to_json
from yukonrules._cli.options import deal_number
from yukonrules._cli.rules import add_variant, chosen_variant
from yukonrules._cli.terminal import show_table
from yukonrules._cli.titles import title


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=deal_number, help="the deal (default: at random)")
    add_variant(parser)
    parser.add_argument(
        "--format",
        choices=["text", "board", "json", "svg"],
        default="text",
        help="board and json show the face-down cards (default: text)",
    )


def run(args: argparse.Namespace) -> None:
    game = Game.new(chosen_variant(args), args.number)
    if args.format == "text":
        print(title(game), end="\n\n")
        show_table(game.state)
    elif args.format == "board":
        print(f"# {title(game)}\n{format_board(game.state)}", end="")
    elif args.format == "json":
        print(to_json(game), end="")
    else:
        print(render_svg(game.state))
