"""What the commands that run many deals share: their options, deal numbers and progress bar."""

import argparse
import contextlib
import sys
import threading
from collections.abc import Callable, Iterable, Iterator

from yukonrules import YUKON, YukonError, deal
from yukonrules._cli.options import deal_number, positive
from yukonrules._cli.rules import add_variant

_MOST_JOBS = 1024
_RANDOM = "random"
# A random run starts a block of numbers, so any of its results tells where it started.
_BLOCK = 10**10
_RANDOM_BLOCKS = range(10**19, 10**20)  # Far too many for a bot to search for its deal.


def add_batch(parser: argparse.ArgumentParser) -> None:
    add_variant(parser)
    for flag, kind, default, meaning in (
        ("--games", positive, 100, "how many deals"),
        ("--start", _start, 1, "the first deal number, or 'random' for a large one"),
        ("--jobs", positive, 1, "how many processes"),
    ):
        parser.add_argument(
            flag, type=kind, default=default, metavar="N", help=f"{meaning} (default: {default})"
        )
    parser.add_argument("--json", action="store_true", help="print JSON")


def _start(text: str) -> int | str:
    return _RANDOM if text.lower() == _RANDOM else deal_number(text)


def check_batch(args: argparse.Namespace) -> None:
    if args.jobs > _MOST_JOBS:
        raise YukonError(f"--jobs may be at most {_MOST_JOBS}")
    highest_start = _RANDOM_BLOCKS.stop * _BLOCK if args.start == _RANDOM else args.start
    deal(YUKON, highest_start + args.games - 1)  # Refused now, not when its turn comes.


def chosen_numbers(args: argparse.Namespace, done: Iterable[int] = ()) -> range:
    """A random start is announced. It is drawn only if none of the deals done came from one."""
    start = args.start
    if start == _RANDOM:
        import secrets

        blocks = [number // _BLOCK for number in done if number // _BLOCK in _RANDOM_BLOCKS]
        drawn = _RANDOM_BLOCKS.start + secrets.randbelow(_RANDOM_BLOCKS.stop - _RANDOM_BLOCKS.start)
        start = (blocks[-1] if blocks else drawn) * _BLOCK + 1
        print(f"first deal: {start}", file=sys.stderr if args.json else sys.stdout, flush=True)
    return range(start, start + args.games)


@contextlib.contextmanager
def progress(total: int, done: int = 0) -> Iterator[Callable[[], object]]:
    """Give a function to call after each deal. The bar shows only on a terminal."""
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a killed command would leak.
    with tqdm(
        total=total, initial=done, unit="deal", leave=False, disable=not sys.stderr.isatty()
    ) as bar:
        yield bar.update
