"""Suggest moves, from the cards that a player sees."""

import argparse
import json

from yukonrules import Status, hints, status, to_dict
from yukonrules._cli.options import positive
from yukonrules._cli.rules import add_variant
from yukonrules._cli.sources import add_source, open_source
from yukonrules._cli.wording import advice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add_variant(parser)
    parser.add_argument(
        "--limit", type=positive, default=3, metavar="N", help="how many at most (default: 3)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    source = open_source(args.source, args)
    position = source.position
    found = hints(position, args.limit)
    if args.json:
        print(json.dumps({"variant": position.variant.name, "hints": [*map(to_dict, found)]}))
    else:
        print("The game is won." if status(position) is Status.WON else advice(position, found))
    source.print_caveat(beside_json=args.json)
