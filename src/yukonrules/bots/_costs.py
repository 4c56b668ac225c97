"""The judge's costs, for each kind of game. ``benchmarks/tune_search_bot.py`` finds them."""

from yukonrules._engine.codes import SUITS_HOME
from yukonrules._engine.tables import ABSENT, Tables

# fmt: off
KINDS = ("tableau", "waste", "dealt", "dealt suits")
_TABLE = {
    "step": (-74, 20, 20, 20),
    "blind_step": (297, 30, 30, 30),
    "blind_tidy": (134, 0, 0, 0),
    "blind_home": (14, 0, 0, 0),
    "deal": (600, 50, 50, 50),
    "card": (121, 100, 100, 100),
    "parked": (900, 700, 700, 700),
    "outside": (700, 600, 600, 600),
    "hidden": (668, 1200, 1200, 1200),
    "deep": (2502, 100, 100, 100),
    "unfinished": (-179, 0, 0, 0),
    "occupied": (295, 150, 150, 150),
    "load": (55, 0, 0, 0),
    "low_load": (85, 0, 0, 0),
    "misfit": (-14, 250, 250, 250),
    "loaded_misfit": (-329, 0, 0, 0),
    "homeless": (93, 150, 150, 150),
    "homeless_key": (20, 0, 0, 0),
    "inverted": (-4, 20, 20, 20),
    "blocking": (49, 120, 120, 120),
    "knot": (7, 250, 250, 250),
    "key_knot": (101, 300, 300, 300),
    "knot_depth": (39, 0, 0, 0),
    "stranded": (121, 200, 200, 200),
    "stranded_key": (43, 200, 200, 200),
    "stranded_blocker": (178, 300, 300, 300),
    "stranded_gap": (152, 30, 30, 30),
    "scarce": (771, 0, 0, 0),
    "scarce_key": (51, 0, 0, 0),
    "scarce_gap": (81, 0, 0, 0),
    "waiting": (-36, 0, 0, 0),
    "waiting_key": (500, 0, 0, 0),
    "ready": (91, -60, -60, -60),
    "ready_key": (-211, -60, -60, -60),
    "stranded_unseen": (166, 150, 150, 150),
    "stranded_unseen_gap": (52, 30, 30, 30),
    "scarce_unseen": (1638, 0, 0, 0),
    "waiting_unseen": (-99, 0, 0, 0),
    "welcome": (3, -20, -20, -20),
    "welcome_starter": (-111, -20, -20, -20),
}
# fmt: on


def kind_of(tables: Tables) -> str:
    if tables.stock != ABSENT and not tables.draw:
        return "dealt suits" if tables.goal == SUITS_HOME else "dealt"
    return "waste" if tables.draw else "tableau"


def costs_for(tables: Tables) -> dict[str, int]:
    column = KINDS.index(kind_of(tables))
    return {name: row[column] for name, row in _TABLE.items()}
