"""The variant in a share code. Codes open for ever, so no number or order here may change.

It is a game of the catalog, and then the name and the text of each field that differs from it.
"""

import zlib
from collections.abc import Mapping, Sequence

import attrs

from yukonrules._catalog import FAMILY
from yukonrules._model.fields import FIELDS
from yukonrules._model.house_rule import HouseRule
from yukonrules._model.variant import Variant
from yukonrules._model.variant_text import differences, read_fields
from yukonrules._saves.code_digits import Reader, Writer, from_a_later_release, unpacked

# Codes that people keep hold these positions, from 1. Add new games at the end, and move none.
_NAMES = """
yukon-kings quadruple-yukon yukon double-yukon triple-yukon yukon-no-foundations russian
double-russian triple-russian odessa geoffrey alaska roslin moosehide brisbane queensland
yukon-cells russian-cell panopticon ten-across yukonic-plague hawaiian australian-patience
outback-patience canberra tasmanian-patience raw-prawn bim-bom sanibel queenie
chinese-discipline rushdike russian-point chinese-solitaire lexington-harp brunswick mississippi
griffon scorpion double-scorpion wasp kiev sevastopol dnieper triple-scorpion russian-spider
double-russian-spider scorpion-ii wasp-ii scorpion-head how-they-run yukon-one-suit
scorpion-tail three-blind-mice farmers-wife applegate daddy-longlegs
""".split()  # noqa: SIM905
_MOST_NUMBERS = 256

# A word of these two lists takes one digit, and any other is spelled out. So a field that is added
# later needs nothing here, and this release can name it when it refuses the code.
_BRIEF_KEYS = [*FIELDS][:13]
_BRIEF_TEXTS = [
    *("no", "yes", *"012345678", "any", "K", "A", "CDHS", "HHSS", "SSSS"),
    *(f"waste:{draw}:{passes}" for draw in (1, 3) for passes in (1, 2, 3, "unlimited")),
    *(
        f"{direction}-{match}{wrapping}"
        for direction in ("down", "up", "up-or-down")
        for match in ("alternating-colors", "same-suit", "same-color", "other-suit", "any-suit")
        for wrapping in ("", "-wrapping")
    ),
]


def put_variant(code: Writer, variant: Variant) -> None:
    game, texts = differences(variant)
    code.put(_NAMES.index(game) + 1, _MOST_NUMBERS)
    for key, text in texts.items():
        code.put(True, 2)
        _put_word(code, key, _BRIEF_KEYS)
        _put_word(code, text, _BRIEF_TEXTS)
    code.put(False, 2)


def take_game(code: Reader) -> Variant | None:
    """Read what every version starts with. Only version 1 may name no game."""
    number = code.take(_MOST_NUMBERS)
    if number > len(_NAMES):
        raise from_a_later_release()
    return FAMILY[_NAMES[number - 1]] if number else None


def take_changes(code: Reader, game: Variant, known: Mapping[str, HouseRule]) -> Variant:
    texts = {}
    while code.take(2):
        key = _take_word(code, _BRIEF_KEYS)
        texts[key] = _take_word(code, _BRIEF_TEXTS)
    return attrs.evolve(game, **read_fields(texts, known))


def _put_word(code: Writer, word: str, brief: Sequence[str]) -> None:
    code.put([*brief, word].index(word), len(brief) + 1)
    if word not in brief:
        code.put_bytes(zlib.compress(word.encode(errors="surrogatepass"), 9, -zlib.MAX_WBITS))


def _take_word(code: Reader, brief: Sequence[str]) -> str:
    index = code.take(len(brief) + 1)
    return brief[index] if index < len(brief) else unpacked(code.take_bytes(), -zlib.MAX_WBITS)
