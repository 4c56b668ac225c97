"""Count how many deals can be won."""

import argparse
import contextlib
import json

from yukonrules._cli.batches import add_batch, check_batch, chosen_numbers, progress
from yukonrules._cli.options import add_limits
from yukonrules._cli.rules import chosen_variant
from yukonrules._cli.titles import rules_title


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    add_limits(parser, seconds=1)
    parser.add_argument(
        "--output", metavar="FILE", help="add each result to this file, and skip those that it has"
    )


def run(args: argparse.Namespace) -> None:
    from yukonrules._cli.survey_log import SurveyLog
    from yukonrules._cli.workers import Workers
    from yukonrules.solver import DealResult, Survey, survey

    check_batch(args)
    variant = chosen_variant(args)
    with contextlib.ExitStack() as stack:
        log = None
        if args.output is not None:
            log = SurveyLog(stack.enter_context(open(args.output, "a+b")), args.output, variant)
        logged = log.results if log else {}
        numbers = chosen_numbers(args, logged)
        known = {number: result for number, result in logged.items() if number in numbers}
        advance = stack.enter_context(progress(args.games, len(known)))

        def on_result(result: DealResult) -> None:
            if log:
                log.add(result)
            advance()

        new = survey(
            variant,
            (number for number in numbers if number not in known),
            seconds=args.seconds,
            max_nodes=args.max_nodes,
            executor=stack.enter_context(Workers(args.jobs)) if args.jobs > 1 else None,
            max_in_flight=8 * args.jobs,
            on_result=on_result,
        )

    whole = Survey([*known.values(), *new.results])
    counts = {"won": whole.won, "lost": whole.lost, "undecided": whole.undecided}
    if args.json:
        what = {"variant": variant.name, "start": str(numbers.start)}
        print(json.dumps({**what, **counts, "interval": whole.interval}))
    else:
        tally = ", ".join(f"{count} {word}" for word, count in counts.items())
        print(f"{rules_title(variant)}: {tally}")
        print("winnable: {:.1%} to {:.1%} (95% interval)".format(*whole.interval))
