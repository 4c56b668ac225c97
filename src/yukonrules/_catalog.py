"""The public names of the ready-made games. Their rules are in ``_model/games.py``."""

from collections.abc import Mapping
from types import MappingProxyType

from yukonrules._model.arguments import expect
from yukonrules._model.games import GAMES, find_game
from yukonrules._model.variant import Variant, variant_of

FAMILY: Mapping[str, Variant] = MappingProxyType(
    {name: variant_of(game) for name, game in GAMES.items()}
)

ALASKA = FAMILY["alaska"]
APPLEGATE = FAMILY["applegate"]
AUSTRALIAN_PATIENCE = FAMILY["australian-patience"]
BIM_BOM = FAMILY["bim-bom"]
BRISBANE = FAMILY["brisbane"]
BRUNSWICK = FAMILY["brunswick"]
CANBERRA = FAMILY["canberra"]
CHINESE_DISCIPLINE = FAMILY["chinese-discipline"]
CHINESE_SOLITAIRE = FAMILY["chinese-solitaire"]
DADDY_LONGLEGS = FAMILY["daddy-longlegs"]
DNIEPER = FAMILY["dnieper"]
DOUBLE_RUSSIAN = FAMILY["double-russian"]
DOUBLE_RUSSIAN_SPIDER = FAMILY["double-russian-spider"]
DOUBLE_SCORPION = FAMILY["double-scorpion"]
DOUBLE_YUKON = FAMILY["double-yukon"]
FARMERS_WIFE = FAMILY["farmers-wife"]
GEOFFREY = FAMILY["geoffrey"]
GRIFFON = FAMILY["griffon"]
HAWAIIAN = FAMILY["hawaiian"]
HOW_THEY_RUN = FAMILY["how-they-run"]
KIEV = FAMILY["kiev"]
LEXINGTON_HARP = FAMILY["lexington-harp"]
MISSISSIPPI = FAMILY["mississippi"]
MOOSEHIDE = FAMILY["moosehide"]
ODESSA = FAMILY["odessa"]
OUTBACK_PATIENCE = FAMILY["outback-patience"]
PANOPTICON = FAMILY["panopticon"]
QUADRUPLE_YUKON = FAMILY["quadruple-yukon"]
QUEENIE = FAMILY["queenie"]
QUEENSLAND = FAMILY["queensland"]
RAW_PRAWN = FAMILY["raw-prawn"]
ROSLIN = FAMILY["roslin"]
RUSHDIKE = FAMILY["rushdike"]
RUSSIAN = FAMILY["russian"]
RUSSIAN_CELL = FAMILY["russian-cell"]
RUSSIAN_POINT = FAMILY["russian-point"]
RUSSIAN_SPIDER = FAMILY["russian-spider"]
SANIBEL = FAMILY["sanibel"]
SCORPION = FAMILY["scorpion"]
SCORPION_HEAD = FAMILY["scorpion-head"]
SCORPION_II = FAMILY["scorpion-ii"]
SCORPION_TAIL = FAMILY["scorpion-tail"]
SEVASTOPOL = FAMILY["sevastopol"]
TASMANIAN_PATIENCE = FAMILY["tasmanian-patience"]
TEN_ACROSS = FAMILY["ten-across"]
THREE_BLIND_MICE = FAMILY["three-blind-mice"]
TRIPLE_RUSSIAN = FAMILY["triple-russian"]
TRIPLE_SCORPION = FAMILY["triple-scorpion"]
TRIPLE_YUKON = FAMILY["triple-yukon"]
WASP = FAMILY["wasp"]
WASP_II = FAMILY["wasp-ii"]
YUKON = FAMILY["yukon"]
YUKONIC_PLAGUE = FAMILY["yukonic-plague"]
YUKON_CELLS = FAMILY["yukon-cells"]
YUKON_KINGS = FAMILY["yukon-kings"]
YUKON_NO_FOUNDATIONS = FAMILY["yukon-no-foundations"]
YUKON_ONE_SUIT = FAMILY["yukon-one-suit"]


def get_variant(name: str) -> Variant:
    """Look a ready-made variant up by name.

    Args:
        name: The game's name, or another title that PySolFC has for it, such as "Kyiv". Letter
            case, spaces, ``_``, ``-``, apostrophes and the words "solitaire" and "patience" are
            ignored.

    Returns:
        The variant. ``FAMILY`` maps the names of all the games to their variants.

    Raises:
        InvalidVariantError: If there is no such game. The message suggests similar names.

    Example:
        >>> import yukonrules as yr
        >>> yr.get_variant("Yukon Kings") is yr.YUKON_KINGS
        True
        >>> yr.get_variant("Russian Solitaire") is yr.RUSSIAN
        True
    """
    return FAMILY[find_game(expect(name, str, "name")).name]
