"""The play command: a game in the terminal."""

import argparse
import contextlib
import os
import shlex
import sys
import textwrap
from collections.abc import Callable, Sequence

import yukonrules as yr
from yukonrules._cli.keeping import Keeper
from yukonrules._cli.sources import chosen_variant, open_saved
from yukonrules._cli.terminal import is_closed_pipe, one_line, show_table
from yukonrules._cli.wording import advice, in_words, title
from yukonrules._model.arguments import counted
from yukonrules._model.house_rule import raised_by_a_rule
from yukonrules.solver import Review, Verdict, review, winnable_deals

_WIDTH = 79
_NONE_IS_SAFE = "Under house rules, no card is known to be safe to send home."
_COMMANDS = """\
hint        suggest moves             moves       list the legal moves
undo        take the last step back   redo        play it again
auto        send safe cards home      autoplay    do so after each move, or not
finish      send all home, to win     restart     go back to the deal
review      find the move that lost   rewind      go back to before that move
share       print a share code        save FILE   save; go on with --resume
help        show this                 quit        leave"""
# Each is shown in the games that have the rule with that key.
_EXAMPLES = (
    ("moving-any-card", "7S 8H", "put 7S, and all that lies on it, onto 8H"),
    ("moving-any-card", "KS>3", "move KS to pile 3"),
    ("moving-any-card", "2:5>6", "move five cards from pile 2 to pile 6"),
    ("home-cards", "AS F", "send AS to its foundation"),
    ("home-suits", "KS F", "send home the whole suit, from KS to AS"),
    ("home-runs", "KS F", "send home the whole run that starts with KS"),
    ("home-upward-runs", "AS F", "send home the whole run that starts with AS"),
    ("cells-take-one", "7S C", "put 7S in an empty cell"),
    ("cells-only-give", "C1>4", "move the card in cell 1 to pile 4"),
    ("reserve-gives-top", "R>4", "move the reserve's top card to pile 4"),
    ("stock-to-waste", "W>4", "move the waste's top card to pile 4"),
    ("stock-to-waste", "deal", "draw from the stock, or turn the waste over"),
    ("stock-to-piles", "deal", "deal a card to each pile"),
)


def run(args: argparse.Namespace) -> None:
    game = _new_game(args) if args.resume is None else _resumed_game(args)
    path = args.resume if args.resume and os.path.isfile(args.resume) else None
    if "-" in (args.resume, args.variant) or "/dev/stdin" in (args.resume, args.variant):
        path = None
        _listen_to_the_keyboard()
    # A share code has only the names of house rules.
    rules_flag = f" --variant {shlex.quote(args.variant)}" if game.variant.house_rules else ""
    session = _Session(game, path, rules_flag, autoplay=args.autoplay)
    print(f"{title(game)}. Type a move such as 7S 8H, or help.")
    try:
        session.show()
        _converse(session)
    except EOFError as error:
        if raised_by_a_rule(error):
            raise
        print()
    except KeyboardInterrupt:
        print()
        raise
    finally:
        session.leave()


def _converse(session: "_Session") -> None:
    while (line := input("> ").strip()).lower() not in ("quit", "exit", "q"):
        try:
            session.obey(line)
        except (yr.YukonError, OSError) as error:
            if is_closed_pipe(error) or raised_by_a_rule(error):
                raise
            print(one_line(error))


def _resumed_game(args: argparse.Namespace) -> yr.Game:
    if args.number is not None or args.winnable:
        raise yr.YukonError("--resume cannot go with a deal number or --winnable")
    return open_saved(args.resume, args).whole_game()


def _new_game(args: argparse.Namespace) -> yr.Game:
    variant = chosen_variant(args)
    game = yr.Game.new(variant, args.number)
    if not args.winnable:
        return game
    number = next(winnable_deals(variant, game.number or 1), None)
    if number is None:
        raise yr.YukonError("no winnable deal follows that number")
    return yr.Game.new(variant, number)


def _listen_to_the_keyboard() -> None:
    """The game has used up standard input."""
    if sys.stdout.isatty():
        with contextlib.suppress(OSError):
            sys.stdin = open("CON" if os.name == "nt" else "/dev/tty", errors="replace")  # noqa: SIM115


class _Session:
    def __init__(self, game: yr.Game, path: str | None, rules_flag: str, *, autoplay: bool) -> None:
        self._rules_flag = rules_flag
        self._game = game
        self._keeper = Keeper(game, path)
        self._before_restarts: list[yr.Game] = []
        self._autoplay = autoplay
        self._moves_before_loss: tuple[yr.Move, ...] | None = None

    def obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        state = self._game.state
        commands: dict[str, Callable[[], None]] = {
            "": self.show,
            "help": lambda: print(_help(state.variant)),
            "hint": lambda: print(advice(state, yr.hints(state))),
            "moves": self._list_moves,
            "undo": self._undo,
            "redo": lambda: self._go_to(self._game.redo()),
            "restart": self._restart,
            "auto": self._play_safe_moves,
            "finish": lambda: self._play_all(
                yr.finishing_moves(state), "Foundation moves alone do not win from here."
            ),
            "autoplay": self._switch_autoplay,
            "review": self._review,
            "rewind": self._rewind,
            "share": lambda: print(
                f"yukonrules play{self._rules_flag} --resume {yr.to_code(self._game)}"
            ),
        }
        if word.lower() == "save":
            self._keeper.save(self._game, rest.strip().strip("\"'"))
        elif line.lower() in commands:
            commands[line.lower()]()
        elif word.lower() in commands:
            print(f"Type {word.lower()} by itself.")
        else:
            self._play(yr.parse_move(state, line))

    def show(self) -> None:
        state = self._game.state
        print()
        show_table(state)
        print()
        outcome = yr.outcome(state)
        if outcome is yr.Status.WON:
            print(f"You won in {counted(len(self._game.moves), 'move')}!")
        elif outcome is yr.Status.LOST:
            print("This position cannot be won. You can review, undo, restart or quit.")
        elif yr.finishing_moves(state):
            print("Every card can go home now: type finish.")

    def leave(self) -> None:
        has_just_restarted = self._before_restarts and not self._game.can_undo
        game = self._before_restarts[-1] if has_just_restarted else self._game
        self._keeper.say_how_to_resume(game, self._rules_flag + " --autoplay" * self._autoplay)

    def _go_to(self, game: yr.Game) -> None:
        self._game = game
        self.show()

    def _restart(self) -> None:
        before = self._game
        self._go_to(before.seek(0))
        if before.can_undo:
            self._before_restarts.append(before)
            print("Back at the start. Type undo to return to where you were.")

    def _undo(self) -> None:
        if self._before_restarts and not self._game.can_undo:
            self._go_to(self._before_restarts.pop())
        else:
            self._go_to(self._game.undo())

    def _play(self, move: yr.Move) -> None:
        state = self._game.state
        try:
            game = self._game.play(move, autoplay=self._autoplay)
        except yr.IllegalMoveError as error:
            if raised_by_a_rule(error):
                raise
            print(one_line(error))
            for other in yr.legal_moves(state):
                if (other.source, other.target) == (move.source, move.target):
                    print(f"Did you mean {other}, {in_words(state, other)}?")
            return
        print(f"{yr.describe(state, move)}.")
        _tell_moves(game, len(self._game.moves) + 1, "Autoplay")
        self._go_to(game)

    def _play_all(self, moves: Sequence[yr.Move] | None, if_none: str) -> None:
        if not moves:
            raise yr.YukonError(if_none)
        game = self._game.play(*moves)
        _tell_moves(game, len(self._game.moves), "Played")
        self._go_to(game)

    def _play_safe_moves(self) -> None:
        if self._game.variant.house_rules:
            raise yr.YukonError(_NONE_IS_SAFE)
        self._play_all(yr.safe_moves(self._game.state), "No card is safe to send home.")

    def _switch_autoplay(self) -> None:
        self._autoplay = not self._autoplay
        print(f"Autoplay is {'on' if self._autoplay else 'off'}.")
        if self._autoplay and self._game.variant.house_rules:
            print(f"{_NONE_IS_SAFE} So it only finishes a game.")

    def _list_moves(self) -> None:
        state = self._game.state
        lines = [f"{move!s:9} {in_words(state, move)}" for move in yr.legal_moves(state)]
        print("\n".join(lines) or "No move is legal.")

    def _review(self) -> None:
        try:
            result = review(self._game)
        except KeyboardInterrupt:  # The player is tired of waiting, not of the game.
            print("\nThe review was stopped.")
            return
        print(_review_in_words(self._game, result))
        if result.turning_point is not None:
            self._moves_before_loss = self._game.moves[: result.turning_point]
            print("Type rewind to go back to before it.")

    def _rewind(self) -> None:
        game, kept = self._game, self._moves_before_loss
        if kept is None or game.moves[: len(kept)] != kept:
            raise yr.YukonError("Type review first, to find where the game was lost.")
        while len(game.moves) > len(kept):
            game = game.undo()
        self._go_to(game.play(*kept[len(game.moves) :]))


def _tell_moves(game: yr.Game, first: int, heading: str) -> None:
    if words := [*map(in_words, game.states[first:], game.moves[first:])]:
        print(textwrap.fill(f"{heading}: {', '.join(words)}.", _WIDTH))


def _help(variant: yr.Variant) -> str:
    """Show the kinds of move that this game has."""
    rules = {rule.key for rule in yr.rules_of(variant)}
    lines = [f"{text:11} {meaning}" for rule, text, meaning in _EXAMPLES if rule in rules]
    house_rules = [f"House rule: {one_line(rule.message)}" for rule in variant.house_rules]
    return "\n".join([*lines, _COMMANDS, *house_rules])


def _review_in_words(game: yr.Game, review: Review) -> str:
    if review.verdict is Verdict.WINNABLE:
        return "This game can still be won."
    if review.verdict is Verdict.UNKNOWN:
        return "I could not tell in time whether this game can be won."
    if review.turning_point is None:
        return "This game cannot be won, and I found no move of yours to blame."
    before, move = game.states[review.turning_point], game.moves[review.turning_point]
    lines = [f"Move {review.turning_point + 1} lost the game. {move}: {yr.describe(before, move)}."]
    if review.better is not None:
        lines += [f"This kept the win. {review.better}: {yr.describe(before, review.better)}."]
    if review.was_luck:
        lines += ["That was bad luck: from what you could see, no move was clearly safer."]
    return "\n".join(lines)
