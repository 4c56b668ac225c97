"""An exact solver for every variant. It sees the face-down cards."""

from yukonrules.solver._solve import Solution, Verdict, solve, winnable_deals
from yukonrules.solver._strategy import COMPILED

__all__ = ["COMPILED", "Solution", "Verdict", "solve", "winnable_deals"]
