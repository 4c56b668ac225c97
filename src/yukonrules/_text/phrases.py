"""Sentences that an app can translate, and how their arguments are put in English."""

import string
from typing import Any, TypeAlias

import attrs

from yukonrules._model.arguments import counted, listed
from yukonrules._model.cards import Card, Color, Rank
from yukonrules._model.frozen import Formattable
from yukonrules._model.house_rule import HouseRule
from yukonrules._model.moves import TABLEAU, Area, Place
from yukonrules._text.english import MOVES, REFUSALS, RULES

Argument: TypeAlias = Card | Place | Rank | int | str

_NUMBERS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"
# By key: the names of the arguments, and the template.
_ENGLISH = {
    signature.split()[0]: (signature.split()[1:], template)
    for signature, template in (MOVES | REFUSALS | RULES).items()
}


@attrs.frozen
class Phrase(Formattable):
    """A sentence for the player, both in English and in parts that an app can translate.

    :func:`explain` and :func:`rules_of` return phrases, and ``str`` gives the message. The manual
    lists every key with its arguments under :doc:`phrases`.

    Attributes:
        key: A stable name for the sentence. Later releases may add keys.
        args: The cards, places, ranks and numbers that fill the sentence in. For a house rule, the
            only one is its name.
        message: The whole sentence in English.

    Example:
        >>> import yukonrules as yr
        >>> refusal = yr.explain(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("1>2"))
        >>> refusal.key, refusal.args
        ('needs-other-color', (Card.parse('3D'), <Rank.FOUR: 4>))
    """

    key: str
    args: tuple[Card | Place | Rank | int | str, ...]
    message: str

    def __str__(self) -> str:
        return self.message


def phrase(key: str, *args: Argument) -> Phrase:
    names, template = _ENGLISH[key]
    values = {
        name.lstrip("*"): args[index:] if name[0] == "*" else args[index]
        for index, name in enumerate(names)
    }
    message = _English().vformat(template, (), values)
    return Phrase(key, args, message[0].upper() + message[1:])


def rule_phrase(rule: HouseRule) -> Phrase:
    """The message is the user's, so it is no template, and stays as it was written."""
    return Phrase("house-rule", (rule.name,), rule.message)


class _English(string.Formatter):
    """The form after a colon says how to put an argument. For a number it is a noun to count."""

    def format_field(self, value: Any, format_spec: str) -> str:
        match value, format_spec:
            case tuple(), _:
                return listed([self.format_field(each, format_spec) for each in value])
            case Card(), "suit":
                return str(value.suit.name.lower())
            case Card(), "color":
                return str(value.color.value)
            case Card(), "other-color":
                return "black" if value.color is Color.RED else "red"
            case Card(), _:
                return f"{format_spec} {value.name}".lstrip()
            case Rank(), _:
                article = "an " if value in (Rank.ACE, Rank.EIGHT) else "a "
                return article * (format_spec == "a") + str(value.name.lower())
            case Place(), _:
                return place_name(value)
        return _number(value, format_spec)


def place_name(place: Place) -> str:
    if place.area in (Area.RESERVE, Area.STOCK, Area.WASTE):
        return f"the {place.area.value}"
    return f"{'pile' if place.area is TABLEAU else place.area.value} {place.index + 1}"


def _number(count: int, noun: str) -> str:
    if noun == "more":
        return f" and {counted(count, 'more card')}" if count else ""
    if (count, noun) == (2, "time"):
        return "twice"
    if noun.startswith("#"):  # It asks for digits, however few.
        return counted(count, noun[1:])
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun}" + "s" * (count != 1) if noun else number
