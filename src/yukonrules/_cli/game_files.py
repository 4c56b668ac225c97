"""Opening a file that holds a board, a save or a KPat save."""

import argparse
import re

from yukonrules import (
    VARIANTS,
    YUKON_KINGS,
    Game,
    ParseError,
    Variant,
    YukonError,
    from_json,
    kpat,
    parse_board,
)
from yukonrules._cli.options import chosen_variant, refuse_variant
from yukonrules._cli.terminal import OPTIONS

_MORE_THAN_ANY_READER_TAKES = 2**25


def open_game(path: str, args: argparse.Namespace) -> Game:
    with open(path, "rb") as file:
        data = file.read(_MORE_THAN_ANY_READER_TAKES)
    # Without byte order marks and UTF-16's zeros, the first characters tell the formats apart.
    start = data[:4096].translate(None, b"\0\xef\xbb\xbf\xff\xfe").lstrip()
    try:
        if start.startswith(b"{"):
            refuse_variant(args)
            return from_json(data)
        if start.startswith((b"<?xml", b"<!", b"<kpat")):
            refuse_variant(args)
            return kpat.load(path)
        return Game(parse_board(data, chosen_variant(args, _variant_in_title(start))))
    except ParseError as error:
        raise YukonError(f"{path}: {error}") from error


def _variant_in_title(board: bytes) -> Variant:
    """Read the comment that the deal command writes above a board."""
    title = re.match(rb"# ([a-z -]+), deal [0-9]", board)
    words = title[1].decode().split() if title else []
    if not words or words[0] not in VARIANTS:
        return YUKON_KINGS
    face_down, take_backs = (
        next((word == f"--{flag}" for word in words if word.endswith(flag)), None)
        for flag in (option.replace("_", "-") for option in OPTIONS)
    )
    return VARIANTS[words[0]].replace(face_down=face_down, foundation_to_tableau=take_backs)
