"""Measure how often a bot wins."""

from __future__ import annotations

import argparse
import contextlib
import functools
import inspect
import json
import os
import pkgutil
import random
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from yukonrules import Move, View, YukonError
from yukonrules._cli.batches import add_batch, progress, workers
from yukonrules._cli.options import chosen_variant, positive

if TYPE_CHECKING:
    from yukonrules.bots import Bot, Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", metavar="MODULE:BOT", help="such as yukonrules.bots:SearchBot")
    add_batch(parser)
    parser.add_argument("--seed", type=int, default=0, help="for the bot's choices (default: 0)")
    parser.add_argument(
        "--max-moves", type=positive, metavar="N", help="moves in a game (default: 500 a deck)"
    )


def run(args: argparse.Namespace) -> None:
    from yukonrules.bots import Ending, evaluate

    variant = chosen_variant(args)
    _check(args.bot)
    with progress(args.games) as advance, workers(args.jobs) as executor:
        report = evaluate(
            functools.partial(_NamedBot, args.bot),
            variant,
            range(args.start, args.start + args.games),
            seed=args.seed,
            max_moves=args.max_moves,
            executor=executor,
            max_in_flight=8 * args.jobs,
            on_result=lambda record: advance(),
        )
    if args.json:
        print(json.dumps({"bot": args.bot, "variant": variant.name, **_as_json(report)}))
        return
    print(report)
    if raised := [record for record in report.records if record.ending is Ending.EXCEPTION]:
        print(f"\nIn deal {raised[0].number}:\n{raised[0].error}", end="")


class _NamedBot:
    """Finds a bot by name in each process, so it need not pickle, and keeps it off stdout."""

    def __init__(self, name: str, rng: random.Random) -> None:
        with contextlib.redirect_stdout(sys.stderr):
            self._bot = _find(name)(rng)

    def choose(self, view: View) -> Move | None:
        with contextlib.redirect_stdout(sys.stderr):
            return self._bot.choose(view)


def _check(name: str) -> None:
    """Fail once, here, and not in every game."""
    make_bot = _find(name)
    try:
        with contextlib.suppress(ValueError):  # A compiled class may have no signature.
            inspect.signature(make_bot).bind(None)
    except TypeError:
        raise YukonError(
            f"{name} must be a class or function that takes one argument, a random generator"
        ) from None


def _find(name: str) -> Callable[[random.Random], Bot]:
    if ":" not in name:
        raise YukonError(f"name a bot as MODULE:BOT, such as yukonrules.bots:SearchBot, not {name}")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        with contextlib.redirect_stdout(sys.stderr):
            make_bot: Callable[[random.Random], Bot] = pkgutil.resolve_name(name)
    except Exception as error:
        raise YukonError(f"cannot load {name}: {type(error).__name__}: {error}") from error
    return make_bot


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
