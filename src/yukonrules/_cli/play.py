"""Play in the terminal."""

import argparse
import os
from collections.abc import Callable, Iterable

from yukonrules import (
    Game,
    IllegalMoveError,
    Move,
    Status,
    YukonError,
    finishing_moves,
    hint,
    is_stuck,
    legal_moves,
    load,
    parse_move,
    safe_moves,
    save,
    status,
)
from yukonrules._cli.options import deal_number
from yukonrules._cli.rules import add_variant, chosen_variant
from yukonrules._cli.sources import open_saved
from yukonrules._cli.terminal import in_words, one_line, show_table
from yukonrules._cli.titles import title

_HELP = """\
7S 8H       put 7S, and all that lies on it, onto 8H
KS>3        move KS to pile 3
AS F        send AS to its foundation
2:5>6       move five cards from pile 2 to pile 6
hint        suggest a move            moves       list the legal moves
undo        take the last move back   redo        play it again
auto        send safe cards home      finish      send all home, if that wins
restart     go back to the deal       save FILE   save; go on with --resume FILE
help        show this                 quit        leave"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=deal_number, help="the deal (default: at random)")
    add_variant(parser)
    parser.add_argument(
        "--winnable", action="store_true", help="skip to the next deal that can be won"
    )
    parser.add_argument("--resume", metavar="FILE", help="go on from a save, KPat save or board")


def run(args: argparse.Namespace) -> None:
    session = _Session(_first_game(args), args.resume)
    print(f"{title(session.game)}. Type a move such as 7S 8H, or help.")
    session.show()
    while True:
        try:
            line = input("> ").strip()
        except EOFError:
            print()
            return
        if line.lower() in ("quit", "exit", "q"):
            return
        try:
            session.obey(line)
        except BrokenPipeError:
            raise
        except (YukonError, OSError) as error:
            print(one_line(error))


def _first_game(args: argparse.Namespace) -> Game:
    if args.resume is not None:
        if args.number is not None or args.winnable:
            raise YukonError("--resume cannot go with a deal number or --winnable")
        source = open_saved(args.resume, args)
        source.print_caveat()
        return source.whole_game()
    game = Game.new(chosen_variant(args), args.number)
    if args.winnable:
        from yukonrules.solver import winnable_deals

        variant = game.start.variant
        number = next(winnable_deals(variant, game.number or 1), None)
        if number is None:
            raise YukonError("no winnable deal follows that number")
        game = Game.new(variant, number)
    return game


class _Session:
    def __init__(self, game: Game, path: str | None) -> None:
        self.game = game
        self._path = path

    def obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        commands: dict[str, Callable[[], None]] = {
            "": self.show,
            "help": lambda: print(_HELP),
            "hint": self._hint,
            "moves": self._list_moves,
            "undo": lambda: self._go_to(self.game.undo()),
            "redo": lambda: self._go_to(self.game.redo()),
            "restart": lambda: self._go_to(self.game.restart()),
            "auto": lambda: self._play(
                safe_moves(self.game.state), "No card is safe to send home."
            ),
            "finish": lambda: self._play(
                finishing_moves(self.game.state), "Foundation moves alone do not win from here."
            ),
        }
        if word.lower() == "save":
            self._save(rest.strip().strip("\"'") or self._path)
        elif line.lower() in commands:
            commands[line.lower()]()
        elif word.lower() in commands:
            print(f"Type {word.lower()} by itself.")
        else:
            self._move(parse_move(self.game.state, line))

    def show(self) -> None:
        state = self.game.state
        print()
        show_table(state)
        print()
        if status(state) is Status.WON:
            print(f"You won in {len(self.game.moves)} moves!")
        elif is_stuck(state):
            print("This position cannot be won. You can undo, restart or quit.")
        elif finishing_moves(state):
            print("Every card can go home now: type finish.")

    def _go_to(self, game: Game) -> None:
        self.game = game
        self.show()

    def _move(self, move: Move) -> None:
        try:
            self._go_to(self.game.play(move))
        except IllegalMoveError as error:
            print(error)
            for other in legal_moves(self.game.state):
                if (other.source, other.target) == (move.source, move.target):
                    print(f"Did you mean {other}, {in_words(self.game.state, other)}?")

    def _play(self, moves: Iterable[Move] | None, if_none: str) -> None:
        if not moves:
            raise YukonError(if_none)
        for move in moves:
            self.game = self.game.play(move)
        self.show()

    def _hint(self) -> None:
        move = hint(self.game.state)
        print(
            f"Try {move}: {in_words(self.game.state, move)}." if move else "I see no way forward."
        )

    def _list_moves(self) -> None:
        state = self.game.state
        lines = [f"{move!s:9} {in_words(state, move)}" for move in legal_moves(state)]
        print("\n".join(lines) or "No move is legal.")

    def _save(self, path: str | None) -> None:
        if not path or "\0" in path:
            raise YukonError("Say where, as in: save game.json")
        path = os.path.expanduser(path)
        if os.path.isfile(path) and os.path.getsize(path):
            try:
                load(path)
            except YukonError:
                raise YukonError(
                    f"Not saved: {path} holds something else. Choose another name."
                ) from None
        save(self.game, path)
        self._path = path
        print(f"Saved to {one_line(path)}.")
