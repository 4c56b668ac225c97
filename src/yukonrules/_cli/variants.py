"""List the variants."""

import argparse

from yukonrules import FAMILY, Goal, Rank, Variant

_HEADINGS = "name", "decks", "piles", "cards", "face-down", "builds", "empty pile", "extras"
_GOALS = {Goal.SUITS: "whole suits", Goal.RUNS: "no foundations"}


def run(args: argparse.Namespace) -> None:
    rows = [_HEADINGS, *map(_row, FAMILY.values())]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _row(variant: Variant) -> tuple[str, ...]:
    layout = variant.layout
    heights = [down + up for down, up in zip(layout.face_down, layout.face_up, strict=True)]
    return (
        variant.name,
        str(variant.decks),
        str(len(heights)),
        "-".join(map(str, sorted({min(heights), max(heights)}))),
        str(sum(layout.face_down) * variant.face_down),
        str(variant.build),
        "King" if variant.empty_pile_ranks == (Rank.KING,) else "any card",
        ", ".join(filter(None, _extras(variant))),
    )


def _extras(variant: Variant) -> list[str]:
    layout = variant.layout
    return [
        f"{variant.cells} {'full ' * bool(layout.cells)}cells" * bool(variant.cells),
        f"reserve of {layout.reserve}" * bool(layout.reserve),
        _stock(variant),
        _GOALS.get(variant.goal, ""),
        "foundation-to-tableau" * variant.foundation_to_tableau,
    ]


def _stock(variant: Variant) -> str:
    layout, stock = variant.layout, variant.stock
    if stock is None:
        return ""
    dealt = sum(layout.face_down + layout.face_up) + layout.cells + layout.reserve
    cards = f"stock of {52 * variant.decks - dealt}"
    if stock.draw is None:
        return f"{cards} to the piles"
    passes = "1 pass" if stock.passes == 1 else f"{stock.passes or 'endless'} passes"
    return f"{cards}, draw {stock.draw}, {passes}"
