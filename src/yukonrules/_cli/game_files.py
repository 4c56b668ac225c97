"""Opening a file that holds a board, a save or a KPat save."""

import argparse

from yukonrules import Game, ParseError, YukonError, from_json, kpat, parse_board
from yukonrules._cli.options import chosen_variant, refuse_variant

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
        return Game(parse_board(data, chosen_variant(args)))
    except ParseError as error:
        raise YukonError(f"{path}: {error}") from error
