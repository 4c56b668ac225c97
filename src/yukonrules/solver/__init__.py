"""An exact solver for every variant. It sees the face-down cards."""

from yukonrules.solver._solve import Solution, Verdict, solve, winnable_deals
from yukonrules.solver._strategy import COMPILED
from yukonrules.solver._survey import DealResult, Survey, survey

__all__ = [
    "COMPILED",
    "DealResult",
    "Solution",
    "Survey",
    "Verdict",
    "solve",
    "survey",
    "winnable_deals",
]
