"""Players that see only what a person would, and functions that measure how well they play."""

from yukonrules.bots._arena import evaluate
from yukonrules.bots._batch_arena import evaluate_batch
from yukonrules.bots._comparison import Comparison, compare
from yukonrules.bots._players import Bot, GreedyBot, HintBot, RandomBot, playouts
from yukonrules.bots._rating import Rating, rate
from yukonrules.bots._report import Ending, Record, Report
from yukonrules.bots._search_bot import Plan, SearchBot

__all__ = [
    "Bot",
    "Comparison",
    "Ending",
    "GreedyBot",
    "HintBot",
    "Plan",
    "RandomBot",
    "Rating",
    "Record",
    "Report",
    "SearchBot",
    "compare",
    "evaluate",
    "evaluate_batch",
    "playouts",
    "rate",
]
