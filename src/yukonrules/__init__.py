"""The rules of Yukon solitaire and its family.

>>> state = deal(YUKON_KINGS, 1)
>>> state = apply(state, legal_moves(state)[0])
>>> status(state)
<Status.PLAYING: 'playing'>
"""

from yukonrules._formats.board_text import format_board, parse_board, parse_view
from yukonrules._formats.move_text import parse_move
from yukonrules._formats.saves import from_json, load, save, to_json
from yukonrules._formats.svg_picture import render_svg
from yukonrules._formats.text_picture import render_text
from yukonrules._model.build_rule import BuildRule
from yukonrules._model.cards import Card, Color, Rank, Suit
from yukonrules._model.errors import (
    IllegalMoveError,
    InvalidPositionError,
    InvalidVariantError,
    ParseError,
    YukonError,
)
from yukonrules._model.layout import Layout
from yukonrules._model.moves import Area, Move, Place
from yukonrules._model.piles import Pile, PileView
from yukonrules._model.positions import GameState, Position, View
from yukonrules._model.reasons import Reason
from yukonrules._model.variant import Goal, Variant
from yukonrules._play.autoplay import safe_moves
from yukonrules._play.events import Event, Flipped, Moved, events
from yukonrules._play.finishing import finishing_moves
from yukonrules._play.game import Game
from yukonrules._play.hints import hint
from yukonrules._play.stuck import is_stuck
from yukonrules._rules.catalog import (
    ALASKA,
    BRISBANE,
    DOUBLE_RUSSIAN,
    DOUBLE_YUKON,
    GEOFFREY,
    MOOSEHIDE,
    ODESSA,
    QUADRUPLE_YUKON,
    QUEENSLAND,
    ROSLIN,
    RUSSIAN,
    TRIPLE_RUSSIAN,
    TRIPLE_YUKON,
    VARIANTS,
    YUKON,
    YUKON_KINGS,
    YUKON_NO_FOUNDATIONS,
    get_variant,
)
from yukonrules._rules.dealing import deal, deal_from
from yukonrules._rules.generation import Status, distinct_moves, legal_moves, status
from yukonrules._rules.legality import is_legal, targets, why_illegal
from yukonrules._rules.moving import apply
from yukonrules._rules.observation import observe, sample_state

__version__ = "0.1.0"

__all__ = [
    "ALASKA",
    "BRISBANE",
    "DOUBLE_RUSSIAN",
    "DOUBLE_YUKON",
    "GEOFFREY",
    "MOOSEHIDE",
    "ODESSA",
    "QUADRUPLE_YUKON",
    "QUEENSLAND",
    "ROSLIN",
    "RUSSIAN",
    "TRIPLE_RUSSIAN",
    "TRIPLE_YUKON",
    "VARIANTS",
    "YUKON",
    "YUKON_KINGS",
    "YUKON_NO_FOUNDATIONS",
    "Area",
    "BuildRule",
    "Card",
    "Color",
    "Event",
    "Flipped",
    "Game",
    "GameState",
    "Goal",
    "IllegalMoveError",
    "InvalidPositionError",
    "InvalidVariantError",
    "Layout",
    "Move",
    "Moved",
    "ParseError",
    "Pile",
    "PileView",
    "Place",
    "Position",
    "Rank",
    "Reason",
    "Status",
    "Suit",
    "Variant",
    "View",
    "YukonError",
    "apply",
    "deal",
    "deal_from",
    "distinct_moves",
    "events",
    "finishing_moves",
    "format_board",
    "from_json",
    "get_variant",
    "hint",
    "is_legal",
    "is_stuck",
    "legal_moves",
    "load",
    "observe",
    "parse_board",
    "parse_move",
    "parse_view",
    "render_svg",
    "render_text",
    "safe_moves",
    "sample_state",
    "save",
    "status",
    "targets",
    "to_json",
    "why_illegal",
]
