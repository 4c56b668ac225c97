"""The options that commands share."""

import argparse
import re
from typing import NoReturn

from yukonrules import YUKON_KINGS, Variant, YukonError, get_variant
from yukonrules._cli.terminal import complain


class Parser(argparse.ArgumentParser):
    def __init__(self, *, prog: str, description: str | None, **others: object) -> None:
        # A shortened flag that works today would break when a similar flag is added.
        super().__init__(prog=prog, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        self.exit(2)


def add_variant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--variant", metavar="NAME", help="the game (default: yukon-kings)")
    for flag, meaning in (
        ("--face-down", "deal some cards face down"),
        ("--foundation-to-tableau", "let cards come back from the foundations"),
    ):
        parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=meaning)


def chosen_variant(args: argparse.Namespace, default: Variant = YUKON_KINGS) -> Variant:
    variant = default if args.variant is None else get_variant(args.variant)
    return variant.replace(
        face_down=args.face_down, foundation_to_tableau=args.foundation_to_tableau
    )


def refuse_variant(args: argparse.Namespace) -> None:
    if (args.variant, args.face_down, args.foundation_to_tableau) != (None, None, None):
        raise YukonError("a saved game brings its own rules: leave out the variant and its options")


def add_limits(parser: argparse.ArgumentParser, seconds: float) -> None:
    parser.add_argument(
        "--seconds", type=float, default=seconds, help=f"time for a deal (default: {seconds:g})"
    )
    parser.add_argument("--max-nodes", type=positive, metavar="N", help="nodes for a deal")


def is_number(text: str) -> bool:
    return re.fullmatch("-?[0-9]{1,100}", text) is not None


def positive(text: str) -> int:
    if not is_number(text) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text[:50]!r} is not a whole number from 1 up")
    return int(text)
