"""What a command is given to work on: a deal number, a saved game or a board."""

import argparse
import sys

import attrs

from yukonrules import (
    Game,
    ParseError,
    Position,
    View,
    YukonError,
    parse_board,
    parse_view,
    pysolfc,
)
from yukonrules._cli.game_files import blaming, is_file, opening, read_file, saved_game, shown_name
from yukonrules._cli.options import is_number, is_pysolfc_number
from yukonrules._cli.rules import chosen_variant, refuse_variant
from yukonrules._cli.terminal import one_line
from yukonrules._cli.titles import variant_in_title


@attrs.frozen
class Source:
    name: str
    content: Game | View  # Only a board with unknown cards gives a view.
    caveat: str = ""

    @property
    def position(self) -> Position:
        return self.content if isinstance(self.content, View) else self.content.state

    def whole_game(self) -> Game:
        if isinstance(self.content, View):
            unknown = " ".join(map(str, self.content.unseen))
            raise YukonError(
                f"{shown_name(self.name)}: ?? or ## stands for an unknown card, but every card is "
                f"needed here ('yukonrules hint' needs only those that you see); unseen: {unknown}"
            )
        return self.content

    def print_caveat(self, *, beside_json: bool = False) -> None:
        """Call this last, or a long answer scrolls it out of sight."""
        if self.caveat:
            print(one_line(self.caveat), file=sys.stderr if beside_json else sys.stdout)


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        help="a deal number, a share code, or a file with a board or a saved game (- for standard "
        "input)",
    )


def open_source(name: str, args: argparse.Namespace) -> Source:
    if is_number(name):
        return Source(name, Game.new(chosen_variant(args), int(name)))
    if is_pysolfc_number(name) and not is_file(name):
        return Source(name, Game.new(chosen_variant(args), pysolfc.parse_number(name)))
    return open_saved(name, args)


def open_saved(name: str, args: argparse.Namespace) -> Source:
    data = read_file(name)
    if (game := saved_game(data, name)) is not None:
        refuse_variant(args)
        return Source(name, game)
    with blaming(name):
        return _read_board(name, data, args)


def _read_board(name: str, data: bytes, args: argparse.Namespace) -> Source:
    if args.variant is None:
        variant = chosen_variant(args, variant_in_title(opening(data)))
    else:
        variant = chosen_variant(args)
    content: Game | View
    try:
        content = Game(parse_board(data, variant))
    except ParseError as error:
        if error.key != "unknown-cards":
            raise
        content = parse_view(data, variant)
    source = Source(name, content)
    deals_face_down = variant.face_down and any(variant.layout.face_down)
    if deals_face_down and not any(pile.hidden for pile in source.position.tableau):
        caveat = (
            f"Note: no face-down card was read, though {variant.name} deals some. If any lie face "
            "down, mark each as in <7C>. If none do, --no-face-down says so."
        )
        return Source(name, content, caveat)
    return source
