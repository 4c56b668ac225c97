"""How many deals the solver decides, and the hints and SearchBot win, beside the release.

    python benchmarks/strength.py {solver,hints,bot,table} [VARIANT ...] [--deals N] [--build BUILD]

Every run takes the same deals, which nothing was tuned on. The result of each is kept in
build/strength, so a run goes on where the last one stopped: delete that folder to measure anew.
"table" prints the manual's rows, which have all three players of this build.
"""

import argparse
import collections
import json
import random
import statistics
import time

from baseline import BUILDS, in_release

import yukonrules as yr
from yukonrules.bots import SearchBot, evaluate
from yukonrules.solver import solve

FIRST_DEAL = 10**18
SECONDS = 2  # For the solver.
RESULTS = BUILDS.parent / "strength"
GAMES = [name for name in yr.FAMILY if name != "yukon"]  # That is yukon-kings by another name.


def solver(variant, number):
    return solve(yr.deal(variant, number), seconds=SECONDS).verdict.name


def hints(variant, number):
    state = yr.deal(variant, number)
    while move := yr.hint(state):
        state = yr.apply(state, move)
    return yr.status(state).name


def bot(variant, number):
    report = evaluate(lambda _: SearchBot(random.Random(number)), variant, [number])
    return report.records[0].ending.name


PLAYERS = {"solver": solver, "hints": hints, "bot": bot}
SUCCESSES = {"WON", "WINNABLE", "UNWINNABLE"}


def measure(player, name, index):
    started = time.process_time()
    outcome = PLAYERS[player](yr.get_variant(name), FIRST_DEAL + index)
    return outcome, time.process_time() - started


def results(build, player, name, deals):
    """Return the outcome and the CPU time of each deal."""
    RESULTS.mkdir(parents=True, exist_ok=True)
    with (RESULTS / f"{build} {player} {name}.jsonl").open("a+", buffering=1) as file:
        file.seek(0)
        rows = [*map(json.loads, file)]
        for index in range(len(rows), deals):
            task = player, name, index
            rows.append(in_release(measure, *task)() if build == "release" else measure(*task))
            print(json.dumps(rows[-1]), file=file)
    return rows[:deals]


def summary(rows):
    """Return the share of successes, and the mean time."""
    outcomes, seconds = zip(*rows, strict=True)
    return statistics.fmean(each in SUCCESSES for each in outcomes), statistics.fmean(seconds)


def compare(player, names, deals, builds):
    def show(name, summaries):
        pairs = zip(builds, summaries, strict=True)
        cells = [f"{build} {share:6.1%} in {1000 * s:6.1f} ms" for build, (share, s) in pairs]
        print(f"{name:22}", *cells, sep="   ", flush=True)

    rows = []
    for name in names:
        rows.append([summary(results(build, player, name, deals)) for build in builds])
        show(name, rows[-1])
    columns = zip(*rows, strict=True)
    show("mean", [[*map(statistics.fmean, zip(*each, strict=True))] for each in columns])


def table(names, deals):
    for name in names:
        solved, hinted, played = [results("current", player, name, deals) for player in PLAYERS]
        # A deal that the hints or the bot won is winnable, even if the solver ran out of time.
        verdicts = collections.Counter(verdict for verdict, _ in solved)
        winnable = sum(
            verdict == "WINNABLE" or "WON" in (by_hints, by_bot)
            for (verdict, _), (by_hints, _), (by_bot, _) in zip(solved, hinted, played, strict=True)
        )
        bots_share, seconds = summary(played)
        shares = [verdicts[key] / deals for key in ("WINNABLE", "UNWINNABLE", "UNKNOWN")]
        shares += [summary(hinted)[0], bots_share]
        of_winnable = f"{bots_share * deals / winnable:.0%}" if winnable else "n/a"
        cells = [f"``{name}``", *(f"{share:.1%}" for share in shares), of_winnable]
        print(*cells, round(1000 * seconds), sep=", ")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=[*PLAYERS, "table"])
    parser.add_argument("names", nargs="*", metavar="VARIANT", default=GAMES)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--build", choices=["current", "release"], help="by default, both")
    args = parser.parse_args()
    if args.player == "table":
        table(args.names, args.deals)
    else:
        builds = [args.build] if args.build else ["current", "release"]
        compare(args.player, args.names, args.deals, builds)


if __name__ == "__main__":
    main()
