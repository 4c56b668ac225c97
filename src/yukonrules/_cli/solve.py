"""Find out whether a deal or a position can be won."""

import argparse
import json

from yukonrules import apply
from yukonrules._cli.options import add_limits
from yukonrules._cli.rules import add_variant
from yukonrules._cli.sources import add_source, open_source
from yukonrules._cli.titles import title
from yukonrules._cli.wording import counted, in_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add_variant(parser)
    add_limits(parser, seconds=10)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    from yukonrules.solver import Verdict, solve

    source = open_source(args.source, args)
    game = source.whole_game()
    state = game.state
    solution = solve(state, seconds=args.seconds, max_nodes=args.max_nodes)

    if args.json:
        moves = [str(move) for move in solution.moves]
        result = {"verdict": solution.verdict.value, "moves": moves, "nodes": solution.nodes}
        print(json.dumps({"variant": state.variant.name, **result}))
    elif solution.verdict is Verdict.UNWINNABLE:
        print(f"unwinnable: no series of moves wins ({title(game)})")
    elif solution.verdict is Verdict.UNKNOWN:
        print(
            f"unknown after {counted(solution.nodes, 'node')}: allow more --seconds or --max-nodes"
        )
    else:
        print(f"winnable in {counted(len(solution.moves), 'move')} ({title(game)})")
        for number, move in enumerate(solution.moves, start=1):
            print(f"{number:4}. {move!s:9} {in_words(state, move)}")
            state = apply(state, move)
    source.print_caveat(beside_json=args.json)
