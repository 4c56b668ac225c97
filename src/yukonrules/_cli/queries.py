"""The commands that answer one question: deal, hint and solve."""

import argparse
import json

import yukonrules as yr
from yukonrules._cli.sources import chosen_variant, open_source
from yukonrules._cli.terminal import show_table
from yukonrules._cli.wording import advice, counted, in_words, title
from yukonrules.solver import Verdict, solve


def run_deal(args: argparse.Namespace) -> None:
    game = yr.Game.new(chosen_variant(args), args.number)
    if args.format == "text":
        print(title(game), end="\n\n")
        show_table(game.state)
    elif args.format == "board":
        print(f"# {title(game)}\n{yr.format_board(game.state)}", end="")
    elif args.format == "json":
        print(yr.to_json(game), end="")
    else:
        print(yr.render_svg(game.state))


def run_hint(args: argparse.Namespace) -> None:
    source = open_source(args.source, args)
    position = source.position
    found = yr.hints(position, args.limit)
    if args.json:
        print(json.dumps({"variant": position.variant.name, "hints": [*map(yr.to_dict, found)]}))
    else:
        print(
            "The game is won." if yr.status(position) is yr.Status.WON else advice(position, found)
        )
    source.print_caveat(beside_json=args.json)


def run_solve(args: argparse.Namespace) -> None:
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
            state = yr.apply(state, move)
    source.print_caveat(beside_json=args.json)
