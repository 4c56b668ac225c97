"""The share of fresh deals that the solver decides on one core, and a race with KPat.

    python benchmarks/solver.py [ROW ...]

Run it in an environment built with YUKONRULES_PURE=1 for the interpreted figures.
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

from yukonrules import QUADRUPLE_YUKON, RUSSIAN, YUKON_KINGS, deal, kpat
from yukonrules.solver import COMPILED, solve

PYSOLFC_QUADRUPLE = QUADRUPLE_YUKON.replace(face_down=True, foundation_to_tableau=False)
ROWS = {  # The variant, how many deals, and the seconds for each.
    "yukon-kings": (YUKON_KINGS, 5000 if COMPILED else 1000, 1),
    "russian": (RUSSIAN, 5000, 1),
    "quadruple": (QUADRUPLE_YUKON, 500, 5),
    "quadruple-pysolfc": (PYSOLFC_QUADRUPLE, 500, 10),
}


def measure(label, states, seconds):
    verdicts, longest, started = collections.Counter(), 0, time.process_time()
    for state in states:
        before = time.monotonic()
        verdicts[solve(state, seconds=seconds).verdict.value] += 1
        longest = max(longest, time.monotonic() - before)
    cpu = time.process_time() - started
    print(
        f"{label}: {1 - verdicts['unknown'] / len(states):.2%} decided {dict(verdicts)}; "
        f"{1000 * cpu / len(states):.1f} ms a deal; longest {longest:.2f} s of {seconds}",
        flush=True,
    )
    return cpu


def race_kpat():
    ours = measure("KPat's deals 1-200", [kpat.deal(number) for number in range(1, 201)], 1)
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
    theirs = usage.ru_utime + usage.ru_stime
    verdicts = collections.Counter(re.findall(r"\d+ (won|lost|unknown)", output))
    print(f"KPat: {dict(verdicts)}; {5 * theirs:.0f} ms a deal, {theirs / ours:.0f} times ours")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}, kpat (default: all)")
    print("compiled" if COMPILED else "interpreted")
    for row in parser.parse_args().rows or [*ROWS, "kpat"]:
        if row == "kpat":
            race_kpat()
        else:
            variant, count, seconds = ROWS[row]
            numbers = [random.randrange(10**15, 10**16) for _ in range(count)]
            measure(row, [deal(variant, number) for number in numbers], seconds)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
