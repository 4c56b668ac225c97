"""An exact solver for every variant. It sees the face-down cards."""

from yukonrules._core.rules.board import COMPILED
from yukonrules.solver._difficulty import Difficulty, daily_deal, difficulty, winnable_deals
from yukonrules.solver._review import Review, review
from yukonrules.solver._solve import Solution, Verdict, solve
from yukonrules.solver._survey import DealResult, Survey, survey

__all__ = [
    "COMPILED",
    "DealResult",
    "Difficulty",
    "Review",
    "Solution",
    "Survey",
    "Verdict",
    "daily_deal",
    "difficulty",
    "review",
    "solve",
    "survey",
    "winnable_deals",
]
