"""Which game a PySolFC id names, and the order in which that game saves its stacks."""

from yukonrules import Area, ParseError, Place, Variant
from yukonrules._catalog import FAMILY, QUADRUPLE_YUKON
from yukonrules._model.arguments import shown

_AREAS = {area.name[0]: area for area in Area}
# By id: our name, and the areas in order, each by its first letter.
_GAMES = {
    19: ("yukon", "SFT"),
    20: ("russian", "SFT"),
    27: ("odessa", "SFT"),
    29: ("scorpion", "SFT"),
    68: ("lexington-harp", "SFT"),
    121: ("mississippi", "SFT"),
    122: ("griffon", "SFT"),
    154: ("brunswick", "SFT"),
    185: ("wasp", "SFT"),
    186: ("alaska", "SFT"),
    187: ("chinese-discipline", "SFT"),
    188: ("chinese-solitaire", "SFT"),
    189: ("queenie", "SFT"),
    190: ("rushdike", "SFT"),
    191: ("russian-point", "SFT"),
    201: ("sanibel", "SWFT"),
    271: ("double-yukon", "SFT"),
    272: ("triple-yukon", "SFT"),
    284: ("ten-across", "SFTC"),
    285: ("panopticon", "SFTC"),
    305: ("three-blind-mice", "SFTC"),
    339: ("moosehide", "SFT"),
    345: ("scorpion-head", "SFTC"),
    346: ("scorpion-tail", "SFT"),
    382: ("applegate", "STC"),
    387: ("roslin", "SFT"),
    447: ("australian-patience", "SWFT"),
    450: ("raw-prawn", "SWFT"),
    456: ("bim-bom", "SWFT"),
    466: ("double-russian", "SFT"),
    488: ("triple-russian", "SFT"),
    492: ("geoffrey", "SFT"),
    511: ("double-scorpion", "SFT"),
    512: ("triple-scorpion", "SFT"),
    525: ("queensland", "SFT"),
    526: ("outback-patience", "SWFT"),
    530: ("russian-spider", "SFT"),
    531: ("double-russian-spider", "SFT"),
    543: ("farmers-wife", "SFTC"),
    544: ("how-they-run", "SFTC"),
    603: ("brisbane", "SFT"),
    672: ("scorpion-ii", "SFT"),
    707: ("hawaiian", "RFTS"),
    826: ("yukonic-plague", "RTFS"),
    857: ("tasmanian-patience", "SWFT"),
    897: ("kiev", "SFT"),
    914: ("canberra", "SWFT"),
    919: ("dnieper", "SFT"),
    925: ("yukon-cells", "CTFS"),
    936: ("yukon-no-foundations", "TS"),
    942: ("quadruple-yukon", "SFT"),
    963: ("sevastopol", "SFT"),
    964: ("russian-cell", "CTFS"),
    976: ("wasp-ii", "SFT"),
    555001: ("daddy-longlegs", "ST"),
}


def game_with_id(game_id: int) -> tuple[Variant, list[Place]]:
    """Return the rules as PySolFC plays them, and the place of each of its stacks."""
    if game_id not in _GAMES:
        raise ParseError(
            f"this PySolFC save is of its game {shown(game_id)}, which this library does not play",
            key="other-game",
        )
    name, areas = _GAMES[game_id]
    variant = FAMILY[name]
    if variant is QUADRUPLE_YUKON:
        variant = variant.replace(face_down=True, foundation_to_tableau=False)
    places = dict.fromkeys([*variant.places, Place.stock()])  # There, every game has a stock.
    return variant, [place for area in areas for place in places if place.area is _AREAS[area]]
