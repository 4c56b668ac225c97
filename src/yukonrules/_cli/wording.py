"""Games, moves and hints in words. A game's title is also read back from above a board."""

import re
from collections.abc import Sequence
from typing import Any

import yukonrules as yr
from yukonrules._cli.terminal import one_line

OPTIONS = {"face_down": "face-down", "foundation_to_tableau": "foundation-to-tableau"}
_OWN = "[custom rules]"
_LONGEST_TITLE = 100


def rules_title(variant: yr.Variant) -> str:
    """Name the variant, with the flags or the fields that set it apart from the catalog's."""
    game = yr.FAMILY.get(variant.name)
    if game is None or game.replace(**{key: getattr(variant, key) for key in OPTIONS}) != variant:
        is_brief = game is not None and len(variant.to_text()) <= _LONGEST_TITLE
        return variant.to_text() if is_brief else f"{one_line(variant.name)} {_OWN}"
    flags = [
        f"--{flag}" if getattr(variant, option) else f"--no-{flag}"
        for option, flag in OPTIONS.items()
        if getattr(variant, option) != getattr(game, option)
    ]
    return " ".join([variant.name, *flags])


def title(game: yr.Game) -> str:
    return rules_title(game.variant) + (f", deal {game.number}" if game.number else "")


def variant_in_title(board: str) -> yr.Variant:
    """Read the line that the deal command writes above a board or a picture."""
    line = re.match(r"(?:[>\s]++|(?:```|~~~).*+)*+`?(?:# )?(.+), deal [0-9]", board)
    text = line[1] if line else ""
    if text.endswith(_OWN):
        raise yr.YukonError(f"this is a board of {text}: give those rules with --variant")
    name, *flags = text.split(" ")
    if name not in yr.FAMILY:
        return yr.YUKON_KINGS
    if "=" in text:
        return yr.Variant.parse(text)
    switches: dict[str, Any] = {
        option: f"--{flag}" in flags
        for option, flag in OPTIONS.items()
        if {f"--{flag}", f"--no-{flag}"}.intersection(flags)
    }
    return yr.FAMILY[name].replace(**switches)


def in_words(position: yr.Position, move: yr.Move) -> str:
    """A short form of describe, for lists, with the cards as they are written on the table."""
    if move == yr.DEAL:
        return yr.describe(position, move).lower()
    cards, onto = position.pile(move.source).face_up[-move.count :], position.pile(move.target).top
    if move.target.area is yr.Area.FOUNDATION:
        return f"{cards[0]} home" if move.count == 1 else f"{cards[0]} to {cards[-1]} home"
    if move.target.area is yr.Area.CELL:
        return f"{cards[0]} to a cell"
    return f"{cards[0]} onto {onto}" if onto else f"{cards[0]} to the empty pile {move.target}"


def advice(position: yr.Position, hints: Sequence[yr.Hint]) -> str:
    lines: list[str] = []
    for hint in hints:
        then = ", ".join(map(str, hint.line[1:]))
        lines += [
            f"{' or' if lines else 'Try'} {hint.move}: {yr.describe(position, hint.move)}.",
            "    " + f"Then {then}. " * bool(then) + hint.purpose.message,
        ]
    return "\n".join(lines) or "I see no way forward."


def with_advice(error: yr.YukonError) -> str:
    if isinstance(error, yr.ParseError) and error.key == "unknown-house-rule":
        return f"{error}: name a variant that has it with --variant MODULE:NAME"
    return str(error)
