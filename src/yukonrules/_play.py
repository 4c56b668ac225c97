"""The names under which the pickles of releases 0.1.0 and 0.2.0 look for what is in ``_game``."""

import sys

from yukonrules._game import events, game, hints

sys.modules.update(
    {f"{__name__}.events": events, f"{__name__}.game": game, f"{__name__}.hints": hints}
)
