"""List the variants."""

import argparse

from yukonrules import VARIANTS, Rank


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(args: argparse.Namespace) -> None:
    row = "{:21} {:>5} {:>5}  {:30} {:10} {}".format
    print(row("name", "decks", "piles", "builds", "empty pile", "options"))
    for name, variant in VARIANTS.items():
        builds = str(variant.build)
        starts = "King" if variant.empty_pile_ranks == (Rank.KING,) else "any card"
        options = ["face-down"] * variant.face_down
        options += ["foundation-to-tableau"] * variant.foundation_to_tableau
        piles = len(variant.layout.face_up)
        print(row(name, variant.decks, piles, builds, starts, ", ".join(options)))
