"""What the commands that run many deals share: their options, workers and progress bar."""

import argparse
import atexit
import contextlib
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

from yukonrules import YukonError
from yukonrules._cli.options import add_variant, positive

_MOST_JOBS = 1024


def add_batch(parser: argparse.ArgumentParser) -> None:
    add_variant(parser)
    for flag, default, meaning in (
        ("--games", 100, "how many deals"),
        ("--start", 1, "the first deal number"),
        ("--jobs", 1, "how many processes"),
    ):
        parser.add_argument(
            flag,
            type=positive,
            default=default,
            metavar="N",
            help=f"{meaning} (default: {default})",
        )
    parser.add_argument("--json", action="store_true", help="print JSON")


@contextlib.contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    if jobs > _MOST_JOBS:
        raise YukonError(f"--jobs may be at most {_MOST_JOBS}")
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # Workers ignore Ctrl-C, or each would print a traceback. They are stopped from here instead.
    pool = ProcessPoolExecutor(
        jobs,
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    try:
        yield pool
    except BaseException:
        # Python 3.11 prints a traceback if a worker dies before the pool's thread has dropped the
        # cancelled tasks. It drops them only while the pool lives and was last shut down this way.
        pool.shutdown(wait=False, cancel_futures=True)
        atexit.register(pool.shutdown)
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    pool.shutdown()


@contextlib.contextmanager
def progress(total: int, done: int = 0) -> Iterator[Callable[[], object]]:
    """Give a function to call after each deal. The bar shows only on a terminal."""
    from tqdm import tqdm

    with tqdm(
        total=total, initial=done, unit="deal", leave=False, disable=not sys.stderr.isatty()
    ) as bar:
        yield bar.update
