"""The options that commands share."""

import argparse
import re
from typing import NoReturn

from yukonrules import YukonError, pysolfc
from yukonrules._cli.terminal import complain


class Parser(argparse.ArgumentParser):
    def __init__(self, *, prog: str, description: str | None, **others: object) -> None:
        # A shortened flag that works today would break when a similar flag is added.
        super().__init__(prog=prog, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        self.exit(2)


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


def is_pysolfc_number(text: str) -> bool:
    return re.fullmatch(r"(?i)\s*(#|#?\s*ms)[-0-9_.,\s]+", text) is not None


def deal_number(text: str) -> int:
    try:
        return pysolfc.parse_number(text) if is_pysolfc_number(text) else positive(text)
    except YukonError as error:
        raise argparse.ArgumentTypeError(error) from None
