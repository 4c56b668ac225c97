"""A variant inside a share code: its number here, or else the whole of it, as a save has it."""

import json
import zlib

from yukonrules._catalog import FAMILY
from yukonrules._model.variant import Variant
from yukonrules._saves.code_digits import Reader, Writer, from_a_later_release
from yukonrules._saves.json_values import read_json
from yukonrules._saves.saved_variant import read_variant, write_variant
from yukonrules._text.reading import damaged

# Codes that people keep hold these positions, from 1. Add new games at the end, and move none.
_NAMES = """
yukon-kings quadruple-yukon yukon double-yukon triple-yukon yukon-no-foundations russian
double-russian triple-russian odessa geoffrey alaska roslin moosehide brisbane queensland
yukon-cells russian-cell panopticon ten-across yukonic-plague hawaiian australian-patience
outback-patience canberra tasmanian-patience raw-prawn bim-bom sanibel queenie
chinese-discipline rushdike russian-point chinese-solitaire lexington-harp brunswick mississippi
griffon scorpion double-scorpion wasp kiev sevastopol dnieper triple-scorpion russian-spider
double-russian-spider
"""
_NUMBERS = {name: number for number, name in enumerate(_NAMES.split(), start=1)}
_MOST_NUMBERS = 256
_SAVE_VERSION = 2
_MOST_BYTES = 65_536


def put_variant(code: Writer, variant: Variant) -> None:
    options = variant.face_down, variant.foundation_to_tableau
    if variant.name in _NUMBERS and variant == _from_catalog(variant.name, *options):
        code.put(_NUMBERS[variant.name], _MOST_NUMBERS)
        for option in options:
            code.put(option, 2)
        return
    text = json.dumps(write_variant(variant, _SAVE_VERSION), separators=(",", ":"))
    data = zlib.compress(text.encode(), 9)
    code.put(0, _MOST_NUMBERS)
    code.put(len(data), _MOST_BYTES)
    code.put(int.from_bytes(data), 256 ** len(data))


def take_variant(code: Reader) -> Variant:
    number = code.take(_MOST_NUMBERS)
    if number > len(_NUMBERS):
        raise from_a_later_release()
    if number:
        return _from_catalog([*_NUMBERS][number - 1], bool(code.take(2)), bool(code.take(2)))
    size = code.take(_MOST_BYTES)
    try:
        data = zlib.decompressobj().decompress(code.take(256**size).to_bytes(size), _MOST_BYTES)
        text = data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise damaged("its rules cannot be unpacked") from None
    return read_variant(read_json(text, 0), _SAVE_VERSION)


def _from_catalog(name: str, face_down: bool, take_backs: bool) -> Variant:
    return FAMILY[name].replace(face_down=face_down, foundation_to_tableau=take_backs)
