"""The options that choose the rules."""

import argparse
import os

from yukonrules import YUKON_KINGS, InvalidVariantError, Variant, YukonError, get_variant
from yukonrules._cli.game_files import is_file, read_file, saved_game


def add_variant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--variant",
        metavar="NAME",
        help="the game: a name, MODULE:NAME or a saved game's file (default: yukon-kings)",
    )
    for flag, meaning in (
        ("--face-down", "deal some cards face down"),
        ("--foundation-to-tableau", "let cards come back from the foundations"),
    ):
        parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=meaning)


def chosen_variant(args: argparse.Namespace, default: Variant = YUKON_KINGS) -> Variant:
    variant = default if args.variant is None else _named_variant(args.variant)
    return variant.replace(
        face_down=args.face_down, foundation_to_tableau=args.foundation_to_tableau
    )


def refuse_variant(args: argparse.Namespace) -> None:
    if (args.variant, args.face_down, args.foundation_to_tableau) != (None, None, None):
        raise YukonError("a saved game brings its own rules: leave out the variant and its options")


def _named_variant(name: str) -> Variant:
    try:
        return get_variant(name)
    except InvalidVariantError:
        if ":" in name and not is_file(name):
            return _imported_variant(name)
        if not is_file(name) and not {".", "/", os.sep}.intersection(name):
            raise
    game = saved_game(read_file(name), name)
    if game is None:
        raise YukonError(
            f"{name} is not a saved game. For a variant in Python code, write MODULE:NAME"
        )
    return game.start.variant


def _imported_variant(name: str) -> Variant:
    from yukonrules._cli.user_code import find_variant, load_in
    from yukonrules._cli.workers import Workers

    with Workers(1) as workers:
        return load_in(workers, find_variant, name)
