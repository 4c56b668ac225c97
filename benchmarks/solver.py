"""The share of fresh deals that the solver decides on one core, beside the release's solver.

    python benchmarks/solver.py [ROW ...] [--deals N]

A row is one of those below, or "kpat", which times KPat's own solver too, if that is installed.
"""

import argparse
import collections
import os
import random
import re
import resource
import shutil
import subprocess
import time

from baseline import in_release

import yukonrules as yr
from yukonrules import kpat
from yukonrules.solver import solve

ROWS = {  # The variant, its options, how many deals, and the seconds for each.
    "yukon-kings": ("yukon-kings", {}, 10_000, 1),
    "quadruple": ("quadruple-yukon", {}, 500, 5),
    "pysolfc": ("quadruple-yukon", {"face_down": True, "foundation_to_tableau": False}, 500, 10),
}


def measure(states, seconds):
    verdicts, started = collections.Counter(), time.process_time()
    for state in states:
        verdicts[solve(state, seconds=seconds).verdict.value] += 1
    mean = (time.process_time() - started) / verdicts.total()
    return f"{verdicts['unknown']} of {verdicts.total()} undecided; {1000 * mean:.1f} ms a deal"


def measure_deals(name, options, numbers, seconds):
    variant = yr.get_variant(name).replace(**options)
    return measure((yr.deal(variant, number) for number in numbers), seconds)


def beside_kpat():
    print("KPat's deals 1-200:", measure(map(kpat.deal, range(1, 201)), 1))
    program = shutil.which("kpat", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program is None:
        print("KPat is not installed: skipping its column")
        return
    output = subprocess.check_output(
        [program, "--solve", "10", "--start", "1", "--end", "200"],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        stderr=subprocess.STDOUT,
        text=True,
    )
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    verdicts = collections.Counter(re.findall(r"\d+ (won|lost|unknown)", output))
    print(f"KPat: {dict(verdicts)}; {5 * (usage.ru_utime + usage.ru_stime):.0f} ms a deal")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=[*ROWS, "kpat"])
    parser.add_argument("--deals", type=int)
    args = parser.parse_args()
    for row in args.rows:
        if row == "kpat":
            beside_kpat()
            continue
        name, options, count, seconds = ROWS[row]
        numbers = [random.randrange(10**15, 10**16) for _ in range(args.deals or count)]
        print(f"{row}: {measure_deals(name, options, numbers, seconds)}", flush=True)
        released = in_release(measure_deals, name, options, numbers, seconds)()
        print(f"  the release: {released}", flush=True)


if __name__ == "__main__":
    main()
