"""Measure how often a bot wins."""

from __future__ import annotations

import argparse
import functools
import json
from typing import TYPE_CHECKING

from yukonrules._cli.batches import add_batch, check_batch, chosen_numbers, progress
from yukonrules._cli.options import positive
from yukonrules._cli.rules import chosen_variant
from yukonrules._cli.terminal import one_line

if TYPE_CHECKING:
    from yukonrules.bots import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", metavar="MODULE:BOT", help="such as yukonrules.bots:SearchBot")
    add_batch(parser)
    parser.add_argument("--seed", type=int, default=0, help="for the bot's choices (default: 0)")
    parser.add_argument(
        "--max-moves",
        type=positive,
        metavar="N",
        help="moves in a game (default: 500 a deck, and more with a stock)",
    )


def run(args: argparse.Namespace) -> None:
    from yukonrules._cli.user_code import check_bot, load_in, make_bot
    from yukonrules._cli.workers import Workers
    from yukonrules.bots import Ending, evaluate

    check_batch(args)
    variant = chosen_variant(args)
    with Workers(args.jobs) as workers:  # Even for one job: the bot may kill its process.
        load_in(workers, check_bot, args.bot)
        numbers = chosen_numbers(args)
        with progress(args.games) as advance:
            report = evaluate(
                functools.partial(make_bot, args.bot),
                variant,
                numbers,
                seed=args.seed,
                max_moves=args.max_moves,
                executor=workers,
                max_in_flight=8 * args.jobs,
                on_result=lambda record: advance(),
            )
    if args.json:
        what = {"bot": args.bot, "variant": variant.name, "start": str(numbers.start)}
        print(json.dumps(what | _as_json(report)))
        return
    print(report)
    if raised := [record for record in report.records if record.ending is Ending.EXCEPTION]:
        print(f"\nIn deal {raised[0].number}:")
        print(*map(one_line, (raised[0].error or "").splitlines()), sep="\n")


def _as_json(report: Report) -> dict[str, object]:
    return {
        "games": report.games,
        "wins": report.wins,
        "win_rate": report.win_rate,
        "interval": report.interval,
        "mean_cards_home": report.mean_cards_home,
        "mean_moves": report.mean_moves,
        "endings": {ending.value: count for ending, count in report.endings.items()},
        "records": [
            {
                "number": str(record.number),
                "ending": record.ending.value,
                "cards_home": record.game.state.cards_home,
                "moves": [str(move) for move in record.game.moves],
                "error": record.error,
            }
            for record in report.records
        ],
    }
