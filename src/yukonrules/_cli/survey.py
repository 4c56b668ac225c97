"""Count how many deals can be won."""

import argparse
import contextlib
import json

from yukonrules._cli.batches import add_batch, progress, workers
from yukonrules._cli.options import add_limits, chosen_variant


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    add_limits(parser, seconds=1)
    parser.add_argument(
        "--output", metavar="FILE", help="add each result to this file, and skip those that it has"
    )


def run(args: argparse.Namespace) -> None:
    from yukonrules._cli.survey_log import SurveyLog
    from yukonrules.solver import DealResult, Survey, survey

    variant = chosen_variant(args)
    numbers = range(args.start, args.start + args.games)
    with contextlib.ExitStack() as stack:
        log = None
        if args.output is not None:
            log = SurveyLog(stack.enter_context(open(args.output, "a+b")), args.output, variant)
        known = {n: result for n, result in log.results.items() if n in numbers} if log else {}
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
            executor=stack.enter_context(workers(args.jobs)),
            max_in_flight=8 * args.jobs,
            on_result=on_result,
        )

    whole = Survey([*known.values(), *new.results])
    counts = {"won": whole.won, "lost": whole.lost, "undecided": whole.undecided}
    if args.json:
        print(json.dumps({"variant": variant.name, **counts, "interval": whole.interval}))
    else:
        print(f"{variant.name}: " + ", ".join(f"{count} {word}" for word, count in counts.items()))
        print("winnable: {:.1%} to {:.1%} (95% interval)".format(*whole.interval))
