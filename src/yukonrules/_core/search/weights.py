"""The planner's weights. ``tools/tune_search_bot.py`` finds the bot's, for each kind of game.

The first five are the prices of moves in ``planner.py``. The rest belong to ``features.py``.
"""

from yukonrules._core.inline.codes import ABSENT, SUITS_HOME
from yukonrules._core.rules.tables import Tables

# fmt: off
KINDS = (
    "tableau", "waste", "dealt", "dealt suits",
)
_TABLE = {
    "move":                ( -74,  -65,  -23,   13),
    "blind_shuttle":       ( 297,    5,   70,  262),
    "blind_tidy":          ( 134,  -54,   82,   42),
    "blind_home":          (  14,   18,   86,   26),
    "deal":                ( 600,   -8,    8,   55),
    "card":                ( 121,  119,   89,   61),
    "parked":              ( 900, 1061,  428,  590),
    "outside":             ( 700,  860,  852,  806),
    "undealt":             ( 700,  860,  852,  806),
    "hidden":              ( 668, 1924, 1003, 4077),
    "deep":                (2502,   28,  490,   18),
    "unfinished":          (-179,   13,  -44,  -36),
    "occupied":            ( 295,  249,  263,   94),
    "load":                (  55,  -64,  102,   44),
    "low_load":            (  21,   -3,   -1,    4),
    "misfit":              ( -14,   91,  221,  142),
    "loaded_misfit":       (-329,  -38,   -4,   75),
    "homeless":            (  93,   23,  137,  241),
    "homeless_key":        ( 113,   -4,  134,  173),
    "inverted":            (  -4,  -67,  -19,  -79),
    "blocking":            (  49,    3,  109,  309),
    "knot":                (   7,  484,  236,    4),
    "knot_key":            ( 101,  609,  430,  165),
    "knot_depth":          (  39,   51, -139,  -20),
    "stranded":            ( 121,  301,   73,  603),
    "stranded_key":        (  43,  212,  195,  317),
    "stranded_blocker":    ( 178,  459,  193,  599),
    "stranded_gap":        ( 152,   77,    9,  -93),
    "scarce":              ( 771,  -11,  -62,   65),
    "scarce_key":          (  51,  125,  -30,  -86),
    "scarce_gap":          (  81,   24,   97,  -13),
    "waiting":             ( -36, -161,   58,   10),
    "waiting_key":         ( 500,   15,  -22,    4),
    "ready":               (  91,  -90,    0,    3),
    "ready_key":           (-211, -239,  -76,   58),
    "stranded_unseen":     ( 166,  151,  154,  331),
    "stranded_unseen_gap": (  52,   68,  -43,  -86),
    "scarce_unseen":       (1638,    1,   26,   79),
    "waiting_unseen":      ( -99,  -38,  118,  -73),
    "welcome":             (   3,   -2,  -98,  -41),
    "welcome_starter":     (-111,  -33,   85,   -4),
}
# The hints search too few nodes to profit from the finer features, and are quicker without them.
HINT_WEIGHTS = {
    "move": 6, "blind_shuttle": 20, "blind_tidy": 10, "blind_home": 10, "deal": 0,
    "card": 4, "parked": 30, "outside": 30, "undealt": 30, "hidden": 70, "deep": 10,
    "occupied": 4, "misfit": 10, "inverted": 2, "blocking": 4,
}
# fmt: on
_BY_KIND = {
    kind: {name: row[column] for name, row in _TABLE.items()} for column, kind in enumerate(KINDS)
}


def kind_of(tables: Tables) -> str:
    if tables.stock != ABSENT and not tables.draw:
        return "dealt suits" if tables.goal == SUITS_HOME else "dealt"
    return "waste" if tables.draw else "tableau"


def weights_for(tables: Tables) -> dict[str, int]:
    return _BY_KIND[kind_of(tables)]
