"""The line that names a game, which is also read back from above a board."""

import re

from yukonrules import FAMILY, YUKON_KINGS, Game, Variant, YukonError
from yukonrules._cli.terminal import one_line

OPTIONS = {"face_down": "face-down", "foundation_to_tableau": "foundation-to-tableau"}
_OWN = "[custom rules]"


def is_in_catalog(variant: Variant) -> bool:
    """Say whether its name and its two options tell all of a variant's rules."""
    return variant.name in FAMILY and variant == FAMILY[variant.name].replace(
        face_down=variant.face_down, foundation_to_tableau=variant.foundation_to_tableau
    )


def rules_title(variant: Variant) -> str:
    """Name the variant, with the flags that set it apart from the catalog's."""
    if not is_in_catalog(variant):
        return f"{one_line(variant.name)} {_OWN}"
    flags = [
        f"--{flag}" if getattr(variant, option) else f"--no-{flag}"
        for option, flag in OPTIONS.items()
        if getattr(variant, option) != getattr(FAMILY[variant.name], option)
    ]
    return " ".join([variant.name, *flags])


def title(game: Game) -> str:
    return rules_title(game.start.variant) + (f", deal {game.number}" if game.number else "")


def variant_in_title(board: bytes) -> Variant:
    """Read the line that the deal command writes above a board or a picture."""
    line = re.match(rb"(?:# )?(.+), deal [0-9]", board)
    text = line[1].decode(errors="replace") if line else ""
    if text.endswith(_OWN):
        raise YukonError(f"this is a board of {text}: give those rules with --variant")
    name, *flags = text.split(" ")
    if name not in FAMILY:
        return YUKON_KINGS
    face_down, take_backs = (
        next((word == f"--{flag}" for word in flags if word.endswith(flag)), None)
        for flag in OPTIONS.values()
    )
    return FAMILY[name].replace(face_down=face_down, foundation_to_tableau=take_backs)
