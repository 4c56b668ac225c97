"""A variant as text: the fields that differ from a game of the catalog, or from their defaults.

Apps keep a variant's line as a setting and as a key, so it must not change.
"""

import functools
import itertools
import json
import re
from collections.abc import Mapping
from typing import Any

from yukonrules._model import forms
from yukonrules._model.arguments import quote
from yukonrules._model.errors import InvalidVariantError, ParseError
from yukonrules._model.fields import FIELDS, VariantFields, values_of
from yukonrules._model.games import GAMES, find_game
from yukonrules._model.house_rule import LONGEST_NAME, HouseRule

# The errors that say what the reader lacks. What it was given may be whole.
NOT_DAMAGED_KEYS = "newer-version", "unknown-house-rule"

_LONGEST_TEXT = 30_000
# Other variants are told by these games alone, so that a new game changes no text. Ties go to
# the first.
_LANDMARKS = [GAMES["yukon"], *itertools.islice(GAMES.values(), 52)]
_ORDER = dict.fromkeys(["name", "decks", "suits", *FIELDS])
_KEY = r"(?<![\w-])([\w-]++)\s*+=\s*+"
_FIELD = _KEY + r"""("(?:[^"\\]|\\.)*+"|(?:(?![,;][\w-]++\s*+=)[^\s=])*+)[\s,;]*+"""


def write_field(key: str, value: object) -> str:
    form: forms.Form = FIELDS[key].metadata["form"]
    return form.write(value)


def write_fields(variant: VariantFields) -> dict[str, str]:
    """Return the fields that differ from their defaults. Their texts do not need the catalog."""
    values = values_of(variant).items()
    return {key: write_field(key, value) for key, value in values if value != FIELDS[key].default}


def differences(variant: VariantFields) -> tuple[str, dict[str, str]]:
    """Return the game of the same name or else the nearest, and the fields that differ from it."""
    values = values_of(variant)

    def keys_unlike(game: VariantFields) -> list[str]:
        return [key for key in _ORDER if values[key] != getattr(game, key)]

    game = GAMES.get(variant.name) or min(_LANDMARKS, key=lambda game: len(keys_unlike(game)))
    return game.name, {key: _write_briefly(key, values[key]) for key in keys_unlike(game)}


def read_fields(texts: Mapping[str, object], known: Mapping[str, HouseRule]) -> dict[str, Any]:
    """Read the texts of either function above. A later release's field is never skipped."""
    for key in texts:
        if key not in FIELDS:
            raise ParseError(
                f"{_no_field(key)}. If that is from a later release, upgrade this one",
                key="newer-version",
            )
    fields = {key: _read_field(key, text) for key, text in texts.items()}
    if "house_rules" in fields:
        fields["house_rules"] = [_known_rule(name, known) for name in fields["house_rules"]]
    return fields


@functools.lru_cache(maxsize=256)
def format_variant(variant: VariantFields) -> str:
    game, texts = differences(variant)
    return " ".join([game, *(f"{key}={_quoted(key, text)}" for key, text in texts.items())])


def parse_variant(
    text: str, known: Mapping[str, HouseRule]
) -> tuple[VariantFields, dict[str, Any]]:
    """Return the game that a line starts with, and the changes that follow."""
    if len(text) > _LONGEST_TEXT:
        fault = f"a variant's text may be at most {_LONGEST_TEXT:,} characters long"
        raise ParseError(fault, key="too-large")
    text = text.lstrip("\ufeff").strip()
    at = first.start() if (first := re.search(_KEY, text)) else len(text)
    if not (name := text[:at].rstrip(" ,;:")):
        raise _unreadable(f"{quote(text)} does not start with a game, as 'yukon cells=1' does")
    game, texts = find_game(name), dict[str, str]()
    while at < len(text):
        if (field := re.compile(_FIELD).match(text, at)) is None:
            raise _unreadable(f"{quote(text[at:])} is not a field and its value, as cells=1 is")
        key, at = field[1].lower().replace("-", "_"), field.end()
        if key in texts:
            raise _unreadable(f"{key} is given twice")
        if key not in FIELDS and _looks_misspelled(key):
            raise _unreadable(_no_field(key))
        texts[key] = _unquoted(key, field[2].rstrip(",;"))
    return game, read_fields(texts, known)


def _write_briefly(key: str, value: object) -> str:
    """A layout is long, so it goes by the name of a game that has it."""
    games = _LANDMARKS if FIELDS[key].metadata["form"] is forms.LAYOUT else []
    name = next((game.name for game in games if game.layout == value), None)
    return name or write_field(key, value)


def _read_field(key: str, text: object) -> Any:
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise _unreadable(f"{key} must be a string of at most {_LONGEST_TEXT:,} characters")
    form: forms.Form = FIELDS[key].metadata["form"]
    try:
        if form is forms.LAYOUT and ":" not in text:
            return find_game(text).layout
        return form.read(text if form.bare else text.lower().replace("_", "-"))
    except (ValueError, LookupError) as error:
        advice = error if isinstance(error, InvalidVariantError) else f"write {form.advice}"
        raise _unreadable(f"{key} cannot be {quote(text)}: {advice}") from None


def _known_rule(name: str, known: Mapping[str, HouseRule]) -> HouseRule:
    if name not in known:
        raise ParseError(
            f"the house rule {name[:LONGEST_NAME]!r} is not among the house_rules that were given",
            key="unknown-house-rule",
        )
    return known[name]


def _quoted(key: str, text: str) -> str:
    if not (bare := FIELDS[key].metadata["form"].bare) or re.fullmatch(bare, text):
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _unquoted(key: str, word: str) -> str:
    if word.startswith("'"):
        raise _unreadable(f"put the value of {key} in double quotes, or in none")
    try:
        return str(json.loads(word)) if word.startswith('"') else word
    except ValueError:
        raise _unreadable(f"{key} cannot be {quote(word)}: write {forms.TEXT.advice}") from None


def _looks_misspelled(key: str) -> bool:
    import difflib  # Here, since it is slow to import and seldom needed.

    return bool(difflib.get_close_matches(key[:100], FIELDS, cutoff=0.8))


def _no_field(key: str) -> str:
    return f"a variant has no field {quote(key)}: it has {', '.join(FIELDS)}"


def _unreadable(message: str) -> ParseError:
    return ParseError(message, key="not-a-variant")
