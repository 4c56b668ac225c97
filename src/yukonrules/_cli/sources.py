"""What a command works on: a variant, and a deal number, a saved game, a board or a deck.

A file may be a pipe, so it is read once, and its content tells what it holds.
"""

import argparse
import contextlib
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import attrs

import yukonrules as yr
from yukonrules import kpat, pysolfc
from yukonrules._cli.arguments import is_number, is_pysolfc_number, names_an_import
from yukonrules._cli.wording import OPTIONS, variant_in_title, with_advice
from yukonrules._model.house_rule import raised_by_a_rule
from yukonrules._text.board_text import deck_in
from yukonrules._text.reading import as_text

_STANDARD_INPUT = "-"
_MORE_THAN_ANY_READER_TAKES = 2**25
_SHARE_CODE = r"(?a)[A-Z][0-9A-Za-z]{6,}|\W?\w{2,20}://\S+"  # Or a link.
_SAVE_IN_MARKDOWN = r'"format"\s*+:\s*+"yukonrules-game"'
# A pickle of any protocol. In the old ones it starts with the program's name.
_PYSOLFC_SAVE = rb"(?s)\x80[\x02-\x0f]|(X.\0\0\0|U.|S'|V)PySol"
_LONGEST_NAME, _LONGEST_OPENING = 200, 2**20


@attrs.frozen
class Source:
    name: str
    content: yr.Game | yr.View  # Only a board with unknown cards gives a view.

    @property
    def position(self) -> yr.Position:
        return self.content if isinstance(self.content, yr.View) else self.content.state

    def whole_game(self) -> yr.Game:
        if isinstance(self.content, yr.View):
            unknown = " ".join(map(str, self.content.unseen))
            raise yr.YukonError(
                f"{_shown_name(self.name)}: ?? or ## stands for an unknown card, but every card is "
                f"needed here ('yukonrules hint' needs only those that you see); unseen: {unknown}"
            )
        return self.content


def open_source(name: str, args: argparse.Namespace) -> Source:
    if is_number(name):
        return Source(name, yr.Game.new(chosen_variant(args), int(name)))
    if is_pysolfc_number(name) and not _is_file(name):
        return Source(name, yr.Game.new(chosen_variant(args), pysolfc.parse_number(name)))
    return open_saved(name, args)


def open_saved(name: str, args: argparse.Namespace) -> Source:
    data = _read_file(name)
    given = None if args.variant is None else chosen_variant(args)
    if (game := _saved_game(data, name, given.house_rules if given else ())) is not None:
        if _switches(args) or (given not in (None, game.variant) and not game.variant.house_rules):
            raise yr.YukonError(
                "a saved game brings its own rules: leave out the variant and its options"
            )
        return Source(name, game)
    with _blaming(name):
        return _read_board(
            name, data, given or chosen_variant(args, variant_in_title(_opening(data)))
        )


def _read_board(name: str, data: bytes, variant: yr.Variant) -> Source:
    if deck := deck_in(data, variant):
        return Source(name, yr.Game(yr.deal_from(variant, deck)))
    content: yr.Game | yr.View
    try:
        content = yr.Game(yr.parse_board(data, variant))
    except yr.ParseError as error:
        if error.key != "unknown-cards":
            raise
        content = yr.parse_view(data, variant)
    source = Source(name, content)
    if _is_unmarked_deal(source.position):
        raise yr.YukonError(
            f"{_shown_name(name)}: this is a fresh deal of {variant.name}, but no card is marked "
            "as face down. Put each of those in <>, as in <7C>, or give --no-face-down"
        )
    return source


def _is_unmarked_deal(position: yr.Position) -> bool:
    variant, fresh = position.variant, yr.deal(position.variant, 1)
    return (
        any(pile.hidden for pile in fresh.tableau)
        and not any(pile.hidden for pile in position.tableau)
        and all(len(position.pile(place)) == len(fresh.pile(place)) for place in variant.places)
    )


def chosen_variant(args: argparse.Namespace, default: yr.Variant = yr.YUKON_KINGS) -> yr.Variant:
    variant = default if args.variant is None else _named_variant(args.variant)
    return variant.replace(**_switches(args))


def _switches(args: argparse.Namespace) -> dict[str, Any]:
    return {key: getattr(args, key) for key in OPTIONS if getattr(args, key) is not None}


def _named_variant(name: str) -> yr.Variant:
    try:
        return yr.Variant.parse(name)
    except yr.YukonError:
        game_name = name.partition("=")[0]  # The value of a field may hold any character.
        if names_an_import(game_name) and not _is_file(name):
            return _imported_variant(name)
        if not _is_file(name) and not {".", "/", "\\", ":"}.intersection(game_name):
            raise
    game = _saved_game(_read_file(name), name, ())
    if game is None:
        raise yr.YukonError(
            f"{name} is not a saved game. For a variant in Python code, write MODULE:NAME"
        )
    return game.variant


def _imported_variant(name: str) -> yr.Variant:
    from yukonrules._cli.user_code import load_variant

    return load_variant(name)


def _is_file(name: str) -> bool:
    return name == _STANDARD_INPUT or os.path.exists(name)


def _shown_name(name: str) -> str:
    if name == _STANDARD_INPUT:
        return "standard input"
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}..."


def _read_file(name: str) -> bytes:
    """A share code or a link stands for a file that holds it."""
    if not _is_file(name) and re.fullmatch(_SHARE_CODE, name):
        return os.fsencode(name)
    if name == _STANDARD_INPUT:
        return sys.stdin.buffer.read(_MORE_THAN_ANY_READER_TAKES)
    with open(name, "rb") as file:
        return file.read(_MORE_THAN_ANY_READER_TAKES)


def _opening(data: bytes) -> str:
    """Return enough of a file to tell what it holds, and to find a title or a share code."""
    return as_text(data[:_LONGEST_OPENING], _LONGEST_OPENING, "a file", "replace").strip()


@contextlib.contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except yr.ParseError as error:
        if raised_by_a_rule(error):
            raise
        no_file = "" if _is_file(name) else "No such file, and "
        raise yr.YukonError(f"{_shown_name(name)}: {no_file}{with_advice(error)}") from error


def _saved_game(data: bytes, name: str, house_rules: Iterable[yr.HouseRule]) -> yr.Game | None:
    """Read any format that brings its own rules. Return None for the rest: they may be boards."""
    start = _opening(data)
    with _blaming(name):
        if re.match(_PYSOLFC_SAVE, data):
            return pysolfc.load(io.BytesIO(data))
        if re.fullmatch(_SHARE_CODE, start):
            return yr.from_code(start, house_rules=house_rules)
        if start.startswith("{") or re.search(_SAVE_IN_MARKDOWN, start):
            return yr.from_json(data, house_rules=house_rules)
        if start.startswith(("<?xml", "<!", "<kpat")):
            return kpat.load(io.BytesIO(data))
    return None
