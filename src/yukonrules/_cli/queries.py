"""The commands that answer one question: variants, deal, hint and solve."""

import argparse
import json

import attrs

import yukonrules as yr
from yukonrules._cli.sources import chosen_variant, open_source
from yukonrules._cli.terminal import show_table
from yukonrules._cli.wording import advice, in_words, title
from yukonrules._model.arguments import counted
from yukonrules.solver import Verdict, solve

_HEADINGS = "name", "decks", "piles", "cards", "face-down", "builds", "empty pile", "extras"
_GOALS = {
    yr.Goal.SUITS: "whole suits",
    yr.Goal.RUNS: "no foundations",
    yr.Goal.RUNS_HOME: "whole runs",
}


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
    position = open_source(args.source, args).position
    found = yr.hints(position, args.limit)
    if args.json:
        print(json.dumps({"variant": position.variant.name, "hints": [*map(yr.to_dict, found)]}))
    else:
        is_won = yr.status(position) is yr.Status.WON
        print("The game is won." if is_won else advice(position, found))


def run_solve(args: argparse.Namespace) -> None:
    game = open_source(args.source, args).whole_game()
    state = game.state
    solution = solve(state, seconds=args.seconds, max_nodes=args.max_nodes)

    if args.json:
        moves = [str(move) for move in solution.moves]
        result = {"verdict": solution.verdict.value, "moves": moves, "nodes": solution.nodes}
        print(json.dumps({"variant": state.variant.name, **result}))
    elif solution.verdict is Verdict.UNWINNABLE:
        print(f"unwinnable: no series of moves wins ({title(game)})")
    elif solution.verdict is Verdict.UNKNOWN:
        nodes = counted(solution.nodes, "node")
        print(f"unknown after {nodes}: allow more --seconds or --max-nodes")
    else:
        print(f"winnable in {counted(len(solution.moves), 'move')} ({title(game)})")
        for number, move in enumerate(solution.moves, start=1):
            print(f"{number:4}. {move!s:9} {in_words(state, move)}")
            state = yr.apply(state, move)


def run_variants(args: argparse.Namespace) -> None:
    rows = [_HEADINGS, *map(_row, yr.FAMILY.values())]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _row(variant: yr.Variant) -> tuple[str, ...]:
    layout, ranks = variant.layout, variant.empty_pile_ranks
    heights = [down + up for down, up in zip(layout.face_down, layout.face_up, strict=True)]
    return (
        variant.name,
        str(variant.decks),
        str(len(heights)),
        "-".join(map(str, sorted({min(heights), max(heights)}))),
        str(sum(layout.face_down) * variant.face_down),
        str(variant.build),
        ranks[0].name.title() if len(ranks) == 1 else "any card",
        ", ".join(filter(None, _extras(variant))),
    )


def _extras(variant: yr.Variant) -> list[str]:
    layout, suits = variant.layout, "".join([suit.value for suit in variant.suits])
    switches = [field.name for field in attrs.fields(yr.Variant) if field.default is False]
    return [
        f"suits {suits}" * (variant.suits != tuple(yr.Suit)),
        f"{variant.cells} {'full ' * bool(layout.cells)}cells" * bool(variant.cells),
        f"reserve of {layout.reserve}" * bool(layout.reserve),
        _stock(variant),
        _GOALS.get(variant.goal, ""),
        *(name.replace("_", "-") for name in switches if getattr(variant, name)),
    ]


def _stock(variant: yr.Variant) -> str:
    layout, stock = variant.layout, variant.stock
    if stock is None:
        return ""
    dealt = sum(layout.face_down + layout.face_up) + layout.cells + layout.reserve
    cards = f"stock of {52 * variant.decks - dealt}"
    if stock.draw is None:
        return f"{cards} to the piles"
    passes = "1 pass" if stock.passes == 1 else f"{stock.passes or 'endless'} passes"
    return f"{cards}, draw {stock.draw}, {passes}"
