"""The win rate of each bot in each variant, as the rows of the manual's table.

python benchmarks/bots.py [VARIANT ...]
"""

import sys
import time

from yukonrules import VARIANTS, YUKON_KINGS, get_variant
from yukonrules.bots import GreedyBot, RandomBot, SearchBot, evaluate

FIRST_DEAL = 10**18  # Far from the deals that any weight was tuned on.

if __name__ == "__main__":
    for variant in map(get_variant, sys.argv[1:] or VARIANTS):
        games = 1000 if variant == YUKON_KINGS else 100
        cells = [variant.name, f"{games}"]
        for bot in RandomBot, GreedyBot, SearchBot:
            started = time.process_time()
            report = evaluate(bot, variant, range(FIRST_DEAL, FIRST_DEAL + games))
            cells.append(f"{report.win_rate:.{games // 1000}%}")
        print(*cells, f"{(time.process_time() - started) / games:.2f}", sep=",", flush=True)
