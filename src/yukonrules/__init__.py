"""The rules of Yukon solitaire and its family, as immutable values and pure functions.

Start with ``deal``, ``legal_moves`` and ``apply``, or with ``Game`` if you need undo and redo.
``FAMILY`` has every ready-made ``Variant``. The solver, the bots and the Gymnasium environment are
in the modules ``yukonrules.solver``, ``yukonrules.bots`` and ``yukonrules.gym``.

Example:
    >>> import yukonrules as yr
    >>> state = yr.deal(yr.YUKON_KINGS, 1)
    >>> state = yr.apply(state, yr.legal_moves(state)[0])
    >>> yr.status(state)
    <Status.PLAYING: 'playing'>
"""

import typing as _typing

from yukonrules._model.build_rule import BuildRule
from yukonrules._model.cards import Card, Color, Rank, Suit
from yukonrules._model.errors import (
    InvalidPositionError,
    InvalidVariantError,
    ParseError,
    YukonError,
)
from yukonrules._model.goal import Goal
from yukonrules._model.house_rule import HouseRule
from yukonrules._model.layout import Layout
from yukonrules._model.moves import DEAL, Area, Move, Place
from yukonrules._model.piles import Pile, PileView
from yukonrules._model.positions import GameState, Position, View
from yukonrules._model.reasons import IllegalMoveError, Reason
from yukonrules._model.status import Status
from yukonrules._model.stock import Stock
from yukonrules._model.variant import Variant
from yukonrules._rules import (
    apply,
    deal,
    deal_from,
    distinct_moves,
    is_legal,
    legal_moves,
    observe,
    position_key,
    reveals,
    sample_state,
    status,
    targets,
    why_illegal,
)

if _typing.TYPE_CHECKING:
    from yukonrules._catalog import *
    from yukonrules._game.assists import finishing_moves, is_stuck, outcome, safe_moves
    from yukonrules._game.events import Covered, Event, Flipped, Moved, changes, events
    from yukonrules._game.game import Game
    from yukonrules._game.hints import Hint, Purpose, best_move, hint, hints
    from yukonrules._game.random_deals import random_deals
    from yukonrules._render.svg_cards import card_svg
    from yukonrules._render.svg_picture import render_svg
    from yukonrules._render.text_picture import render_text
    from yukonrules._render.themes import Theme
    from yukonrules._saves.plain_data import to_dict
    from yukonrules._saves.saves import from_json, load, save, to_json
    from yukonrules._saves.share_codes import from_code, to_code
    from yukonrules._text.board_text import format_board, parse_board, parse_view
    from yukonrules._text.descriptions import describe, explain
    from yukonrules._text.game_rules import rules_of
    from yukonrules._text.move_text import parse_move
    from yukonrules._text.options import Option, options
    from yukonrules._text.phrases import Phrase

__version__ = "0.4.0"
__all__ = [
    "ALASKA",
    "APPLEGATE",
    "AUSTRALIAN_PATIENCE",
    "BIM_BOM",
    "BRISBANE",
    "BRUNSWICK",
    "CANBERRA",
    "CHINESE_DISCIPLINE",
    "CHINESE_SOLITAIRE",
    "DADDY_LONGLEGS",
    "DEAL",
    "DNIEPER",
    "DOUBLE_RUSSIAN",
    "DOUBLE_RUSSIAN_SPIDER",
    "DOUBLE_SCORPION",
    "DOUBLE_YUKON",
    "FAMILY",
    "FARMERS_WIFE",
    "GEOFFREY",
    "GRIFFON",
    "HAWAIIAN",
    "HOW_THEY_RUN",
    "KIEV",
    "LEXINGTON_HARP",
    "MISSISSIPPI",
    "MOOSEHIDE",
    "ODESSA",
    "OUTBACK_PATIENCE",
    "PANOPTICON",
    "QUADRUPLE_YUKON",
    "QUEENIE",
    "QUEENSLAND",
    "RAW_PRAWN",
    "ROSLIN",
    "RUSHDIKE",
    "RUSSIAN",
    "RUSSIAN_CELL",
    "RUSSIAN_POINT",
    "RUSSIAN_SPIDER",
    "SANIBEL",
    "SCORPION",
    "SCORPION_HEAD",
    "SCORPION_II",
    "SCORPION_TAIL",
    "SEVASTOPOL",
    "TASMANIAN_PATIENCE",
    "TEN_ACROSS",
    "THREE_BLIND_MICE",
    "TRIPLE_RUSSIAN",
    "TRIPLE_SCORPION",
    "TRIPLE_YUKON",
    "WASP",
    "WASP_II",
    "YUKON",
    "YUKONIC_PLAGUE",
    "YUKON_CELLS",
    "YUKON_KINGS",
    "YUKON_NO_FOUNDATIONS",
    "YUKON_ONE_SUIT",
    "Area",
    "BuildRule",
    "Card",
    "Color",
    "Covered",
    "Event",
    "Flipped",
    "Game",
    "GameState",
    "Goal",
    "Hint",
    "HouseRule",
    "IllegalMoveError",
    "InvalidPositionError",
    "InvalidVariantError",
    "Layout",
    "Move",
    "Moved",
    "Option",
    "ParseError",
    "Phrase",
    "Pile",
    "PileView",
    "Place",
    "Position",
    "Purpose",
    "Rank",
    "Reason",
    "Status",
    "Stock",
    "Suit",
    "Theme",
    "Variant",
    "View",
    "YukonError",
    "apply",
    "best_move",
    "card_svg",
    "changes",
    "deal",
    "deal_from",
    "describe",
    "distinct_moves",
    "events",
    "explain",
    "finishing_moves",
    "format_board",
    "from_code",
    "from_json",
    "get_variant",
    "hint",
    "hints",
    "is_legal",
    "is_stuck",
    "legal_moves",
    "load",
    "observe",
    "options",
    "outcome",
    "parse_board",
    "parse_move",
    "parse_view",
    "position_key",
    "random_deals",
    "render_svg",
    "render_text",
    "reveals",
    "rules_of",
    "safe_moves",
    "sample_state",
    "save",
    "status",
    "targets",
    "to_code",
    "to_dict",
    "to_json",
    "why_illegal",
]

# The rules are imported at once, and each other name when it is first used. The catalog has the
# names that are not listed here.
_IMPORTED_ON_DEMAND = {
    "_game.assists": ("finishing_moves", "is_stuck", "outcome", "safe_moves"),
    "_game.events": ("Covered", "Event", "Flipped", "Moved", "changes", "events"),
    "_game.game": ("Game",),
    "_game.hints": ("Hint", "Purpose", "best_move", "hint", "hints"),
    "_game.random_deals": ("random_deals",),
    "_render.svg_cards": ("card_svg",),
    "_render.svg_picture": ("render_svg",),
    "_render.text_picture": ("render_text",),
    "_render.themes": ("Theme",),
    "_saves.plain_data": ("to_dict",),
    "_saves.saves": ("from_json", "load", "save", "to_json"),
    "_saves.share_codes": ("from_code", "to_code"),
    "_text.board_text": ("format_board", "parse_board", "parse_view"),
    "_text.descriptions": ("describe", "explain"),
    "_text.game_rules": ("rules_of",),
    "_text.move_text": ("parse_move",),
    "_text.options": ("Option", "options"),
    "_text.phrases": ("Phrase",),
}

if not _typing.TYPE_CHECKING:  # Or type checkers would accept any name at all.

    def __getattr__(name):
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module 'yukonrules' has no attribute {name!r}")
        homes = (module for module, names in _IMPORTED_ON_DEMAND.items() if name in names)
        value = getattr(import_module(f"yukonrules.{next(homes, '_catalog')}"), name)
        globals()[name] = value
        return value

    def __dir__():
        return sorted({*globals(), *__all__})
