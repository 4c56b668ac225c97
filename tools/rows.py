"""The command line of a tool that learns a file of weights row by row."""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor

import attrs

from yukonrules import deal

FIRST_DEAL = 10**12  # No reported figure uses a deal from here to 1.1 times as much.


def random_deal(variants, rng):
    return deal(rng.choice(variants), FIRST_DEAL + rng.randrange(10**11))


def learn_rows(file, names, learn_row, description):
    """Each row has a random number generator of its own, so it can be learned again by itself."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--row", action="append", choices=names, help="by default, all")
    parser.add_argument("--output", default=file.path)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rows = dict(zip(names, file.rows(), strict=True)) if args.row else {}
    wanted = args.row or names
    rngs = [random.Random(f"{args.seed} {name}") for name in wanted]
    with ProcessPoolExecutor(args.jobs) as pool:
        for name, (row, report) in zip(wanted, pool.map(learn_row, wanted, rngs), strict=True):
            print(f"{name}: {report}", flush=True)
            rows[name] = row
    attrs.evolve(file, path=args.output).write([rows[name] for name in names])
