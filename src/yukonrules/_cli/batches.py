"""The commands that run many deals: survey and evaluate."""

import argparse
import contextlib
import functools
import json
import sys
import threading
from collections.abc import Callable, Iterable, Iterator

from tqdm import tqdm

from yukonrules import YUKON, YukonError, deal, random_deals
from yukonrules._batch import check_pickles
from yukonrules._cli.arguments import RANDOM
from yukonrules._cli.sources import chosen_variant
from yukonrules._cli.survey_log import open_log
from yukonrules._cli.terminal import one_line
from yukonrules._cli.user_code import check_bot, load_in, make_bot
from yukonrules._cli.wording import rules_title
from yukonrules._cli.workers import Workers
from yukonrules._game.random_deals import RANDOM_NUMBERS
from yukonrules.bots import Comparison, Ending, Report, compare, evaluate
from yukonrules.solver import DealResult, Survey, survey

_MOST_JOBS = 1024
# A random run starts a block of numbers, so any of its results tells where it started.
_BLOCK = 10**10


def run_survey(args: argparse.Namespace) -> None:
    _check_batch(args)
    variant = chosen_variant(args)
    if args.jobs > 1:
        check_pickles(variant)
    with contextlib.ExitStack() as stack:
        solve = functools.partial(
            survey,
            variant,
            seconds=args.seconds,
            max_nodes=args.max_nodes,
            executor=stack.enter_context(Workers(args.jobs)) if args.jobs > 1 else None,
            max_in_flight=8 * args.jobs,
        )

        def solve_again(lost: list[int]) -> Iterable[DealResult]:
            with _progress(len(lost)) as advance:
                return solve(lost, on_result=lambda result: advance()).results

        log = None
        if args.output is not None:
            log = stack.enter_context(open_log(args.output, variant, solve_again))
        logged = log.results if log else {}
        numbers = _chosen_numbers(args, logged)
        known = {number: result for number, result in logged.items() if number in numbers}
        advance = stack.enter_context(_progress(args.games, len(known)))

        def on_result(result: DealResult) -> None:
            if log:
                log.add(result)
            advance()

        new = solve((number for number in numbers if number not in known), on_result=on_result)

    whole = Survey([*known.values(), *new.results])
    counts = {"won": whole.won, "lost": whole.lost, "undecided": whole.undecided}
    if args.json:
        what = {"variant": variant.name, "start": str(numbers.start)}
        print(json.dumps({**what, **counts, "interval": whole.interval}))
    else:
        tally = ", ".join(f"{count} {word}" for word, count in counts.items())
        print(f"{rules_title(variant)}: {tally}")
        low, high = whole.interval
        places = 1 if high - low > 0.01 else 2  # Or both ends might look the same.
        print(f"winnable: {low:.{places}%} to {high:.{places}%} (95% interval)")


def run_evaluate(args: argparse.Namespace) -> None:
    _check_batch(args)
    variant = chosen_variant(args)
    check_pickles(variant)
    names = [args.bot] if args.rival is None else [args.bot, args.rival]
    with contextlib.ExitStack() as stack:
        # Even for one job, since a bot may kill its process. Each bot has its own, since the
        # modules of the two may have one name.
        pools = [stack.enter_context(Workers(args.jobs)) for _ in names]
        for name, workers in zip(names, pools, strict=True):
            load_in(workers, check_bot, name)
        numbers = _chosen_numbers(args)
        advance = stack.enter_context(_progress(len(names) * args.games))
        reports = [
            evaluate(
                functools.partial(make_bot, name),
                variant,
                numbers,
                seed=args.seed,
                max_moves=args.max_moves,
                mask_repeats=args.mask_repeats,
                executor=workers,
                max_in_flight=8 * args.jobs,
                on_result=lambda record: advance(),
            )
            for name, workers in zip(names, pools, strict=True)
        ]
    if args.json:
        what = {"variant": variant.name, "start": str(numbers.start)}
        first, *rest = [
            {"bot": n} | what | _as_json(r) for n, r in zip(names, reports, strict=True)
        ]
        if rest:
            first |= {"rival": rest[0], "comparison": _comparison_as_json(compare(*reports))}
        print(json.dumps(first))
    elif args.rival is None:
        print(_summary(reports[0]))
    else:
        for name, report in zip(names, reports, strict=True):
            print(one_line(name), _summary(report), "", sep="\n")
        print(compare(*reports))
    for name, report in zip(names, reports, strict=True):
        if _always_failed(report):
            raise YukonError(f"{name} raised an exception or made an illegal move in every game")


def _summary(report: Report) -> str:
    lines = [str(report), f"time: {report.mean_seconds:.3g} seconds a game"]
    if raised := [record for record in report.records if record.ending is Ending.EXCEPTION]:
        lines += ["", f"In deal {raised[0].number}:"]
        lines += map(one_line, (raised[0].error or "").splitlines())
    return "\n".join(lines)


def _always_failed(report: Report) -> bool:
    """A deal that is over before the first move says nothing about the bot."""
    asked = [r for r in report.records if r.game.moves or r.error or r.ending is Ending.RESIGNED]
    return bool(asked) and all(record.error for record in asked)


def _as_json(report: Report) -> dict[str, object]:
    return {
        "games": report.games,
        "wins": report.wins,
        "win_rate": report.win_rate,
        "interval": report.interval,
        "mean_cards_home": report.mean_cards_home,
        "mean_moves": report.mean_moves,
        "mean_seconds": report.mean_seconds,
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


def _comparison_as_json(comparison: Comparison) -> dict[str, object]:
    names = "both", "only_first", "only_second", "neither", "difference", "interval", "p_value"
    return {name: getattr(comparison, name) for name in names}


def _check_batch(args: argparse.Namespace) -> None:
    if args.jobs > _MOST_JOBS:
        raise YukonError(f"--jobs may be at most {_MOST_JOBS}")
    highest_start = RANDOM_NUMBERS.stop * _BLOCK if args.start == RANDOM else args.start
    deal(YUKON, highest_start + args.games - 1)  # Refused now, not when its turn comes.


def _chosen_numbers(args: argparse.Namespace, done: Iterable[int] = ()) -> range:
    """A random start is announced. It is drawn only if none of the deals done came from one."""
    start = args.start
    if start == RANDOM:
        blocks = [number // _BLOCK for number in done if number // _BLOCK in RANDOM_NUMBERS]
        start = (blocks or random_deals(1))[-1] * _BLOCK + 1
        news = f"first deal: {start} - repeat these deals with --start {start}"
        print(news, file=sys.stderr if args.json else sys.stdout, flush=True)
    return range(start, start + args.games)


@contextlib.contextmanager
def _progress(total: int, done: int = 0) -> Iterator[Callable[[], object]]:
    """Give a function to call after each deal. The bar shows only on a terminal."""
    tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a killed command would leak.
    with tqdm(
        total=total, initial=done, unit="deal", leave=False, disable=not sys.stderr.isatty()
    ) as bar:
        yield bar.update
