from hypothesis import HealthCheck, settings

from yukonrules.bots import _planning
from yukonrules.bots._kernel import race
from yukonrules.solver import COMPILED

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

if not COMPILED:  # At their full number, SearchBot's rehearsals would take half a minute a game.
    _planning._GUESSES, race._HEAT = 1, 3
