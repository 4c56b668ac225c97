"""What a settings screen may offer for a variant."""

import functools
from typing import Any

import attrs

from yukonrules._catalog import FAMILY
from yukonrules._model.arguments import expect, no_constructor
from yukonrules._model.fields import FIELDS
from yukonrules._model.frozen import blank
from yukonrules._model.offers import Offer
from yukonrules._model.variant import Variant


@attrs.frozen(init=False, match_args=False)
class Option:
    """One rule that a player may change on a settings screen, as :func:`options` returns it.

    Attributes:
        key: The name of the :class:`Variant` field, as :meth:`Variant.replace` takes it. It is
            stable, so an app can use it to translate the message.
        value: The value that the variant has now. It is one of the choices.
        choices: The values to choose from. There are at least two.
        message: What the setting is called, in English.
        labels: A label for each choice, in English.

    Example:
        >>> import yukonrules as yr
        >>> option = yr.options(yr.YUKON_KINGS)[0]
        >>> option.key, option.value, option.choices, option.labels
        ('face_down', True, (False, True), ('No', 'Yes'))
        >>> yr.YUKON_KINGS.replace(**{option.key: option.choices[0]}).to_text()
        'yukon-kings face_down=no'
    """

    key: str
    value: Any
    choices: tuple[Any, ...]
    message: str
    labels: tuple[str, ...]
    _variant: Variant = attrs.field(repr=False, eq=False)

    def __init__(self) -> None:
        raise no_constructor(self, "options()")


def options(variant: Variant) -> tuple[Option, ...]:
    """List the rules that a settings screen may let the player change.

    ``variant.replace(**{option.key: choice})`` is valid for every choice. An option that would have
    no effect is left out, and so is a choice with which no card would fit on another. One choice
    can change what else is offered, so call this again after each change.

    Args:
        variant: The rules as they are now.

    Returns:
        The options. Later releases may offer more.

    Example:
        >>> import yukonrules as yr
        >>> [option.key for option in yr.options(yr.SCORPION)]
        ['face_down', 'cells', 'empty_pile_ranks', 'build', 'suits', 'any_foundation']
    """
    return _options(expect(variant, Variant, "variant"))


def outcomes(option: Option) -> list[Variant]:
    """Return the variant that each choice gives."""
    return [option._variant.replace(**{option.key: choice}) for choice in option.choices]


@functools.lru_cache(maxsize=64)
def _options(variant: Variant) -> tuple[Option, ...]:
    offers = {key: f.metadata["offer"] for key, f in FIELDS.items() if "offer" in f.metadata}
    found = []
    for key, offer in sorted(offers.items(), key=lambda item: item[1].position):
        choices = _choices(variant, key, offer)
        if len(choices) > 1:
            found.append(option := blank(Option))
            value, labels = getattr(variant, key), tuple(map(offer.label, choices))
            option.__attrs_init__(key, value, choices, offer.message, labels, variant)
    return tuple(found)


def _choices(variant: Variant, key: str, offer: Offer) -> tuple[Any, ...]:
    """Of choices with one effect, prefer the variant's own, then the catalog's, then the first."""
    value, usual = getattr(variant, key), getattr(FAMILY.get(variant.name, variant), key)
    offered = [*offer.choices(variant), value]
    best = {offer.effect(variant, each): each for each in [*offered[::-1], usual, value]}
    return tuple(dict.fromkeys([best[offer.effect(variant, each)] for each in offered]))
