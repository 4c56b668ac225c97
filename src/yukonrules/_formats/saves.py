"""Saved games. The format is described in docs/reference/formats.rst."""

import functools
import re

from yukonrules._engine.codes import MAX_FOUNDATIONS, MAX_PILES
from yukonrules._formats.board_text import format_pile, parse_pile
from yukonrules._formats.files import FilePath, as_text, read_at_most, write_atomically
from yukonrules._formats.json_values import list_of, read_json, record, typed
from yukonrules._formats.move_text import numbered_move
from yukonrules._formats.saved_variant import read_variant, write_variant
from yukonrules._model.arguments import expect, quote
from yukonrules._model.cards import Rank
from yukonrules._model.errors import IllegalMoveError, ParseError, YukonError
from yukonrules._model.moves import Move
from yukonrules._model.piles import make_foundation, make_pile
from yukonrules._model.positions import GameState
from yukonrules._model.variant import Variant
from yukonrules._play.game import Game, replay, undone_moves
from yukonrules._rules.dealing import deal

_FORMAT = "yukonrules-game"
_VERSION = 1
_KEYS = ("format", "version", "variant", "number", "start", "moves", "redo")
_MOST_MOVES = 500_000
_LONGEST_SAVE = 20_000_000
_LONGEST_PILE = 5_000


def to_json(game: Game) -> str:
    """Write a game as JSON: its whole variant, its start, its moves and those that can be redone.

    >>> game = Game.new(YUKON_KINGS, 1)
    >>> from_json(to_json(game)) == game
    True

    :raises YukonError: if the game has more than 500,000 moves, which could not be loaded.
    """
    import json  # Here, to keep the import of the package quick.

    start, moves, redo = expect(game, Game, "game").start, game.moves, undone_moves(game)
    if len(moves) + len(redo) > _MOST_MOVES:
        raise YukonError(f"a save may have at most {_MOST_MOVES:,} moves")
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "variant": write_variant(start.variant),
        "number": None if game.number is None else str(game.number),
        "start": {
            "tableau": [format_pile(pile) for pile in start.tableau],
            "foundations": [len(pile) for pile in start.foundations],
        },
        "moves": [*map(str, moves)],
        "redo": [*map(str, redo)],
    }
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in fields.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_json(text: str | bytes) -> Game:
    """Read a game that any release has written. Every move is played again and checked.

    >>> from_json('{"format": "yukonrules-game", "version": 7}')
    Traceback (most recent call last):
    ParseError: the save has format version 7, but this release reads only up to 1: upgrade it

    :raises ParseError: naming what is wrong with the save.
    """
    fields = typed(read_json(as_text(text, _LONGEST_SAVE, "a save")), dict, "a save")
    _check_version(fields)
    record(fields, _KEYS, "the save")
    moves = list_of(fields["moves"], str, "moves", _MOST_MOVES)
    redo = list_of(fields["redo"], str, "redo", _MOST_MOVES - len(moves))
    try:
        start = _read_start(fields["start"], read_variant(fields["variant"]))
        number = _read_number(fields["number"], start)
    except ParseError:
        raise
    except YukonError as error:
        raise ParseError(f"the save is inconsistent: {error}") from error

    game = replay(start, number)
    for path, texts in ("moves", moves), ("redo", redo):
        for index, move in enumerate(texts):
            try:
                game = game.play(_read_move(move))
            except (ParseError, IllegalMoveError) as error:
                raise ParseError(f"{path}[{index}]: {error}") from error
    for _ in redo:
        game = game.undo()
    return game


def save(game: Game, path: FilePath) -> None:
    """Write a game to a file. If that fails, whatever was there is left whole.

    >>> save(Game.new(YUKON_KINGS, 1), "game.json")

    :raises OSError: if the file cannot be written.
    :raises YukonError: as :func:`to_json` does.
    """
    write_atomically(path, to_json(game).encode())


def load(path: FilePath) -> Game:
    """Read a game from a file.

    >>> save(Game.new(YUKON_KINGS, 1), "game.json")
    >>> load("game.json")
    <Game of 'yukon-kings', deal 1, at move 0>

    :raises OSError: if the file cannot be read.
    :raises ParseError: as :func:`from_json` does.
    """
    return from_json(read_at_most(path, _LONGEST_SAVE, "a save"))


def _check_version(fields: dict[str, object]) -> None:
    if fields.get("format") != _FORMAT:
        raise ParseError(f'this is not a saved game: it lacks "format": "{_FORMAT}"')
    version = typed(fields.get("version"), int, "version")
    if version > _VERSION:
        raise ParseError(
            f"the save has format version {version}, but this release reads only up to "
            f"{_VERSION}: upgrade it"
        )
    if version < 1:
        raise ParseError(f"there is no format version {version}")


def _read_start(value: object, variant: Variant) -> GameState:
    fields = record(value, ("tableau", "foundations"), "start")
    tableau = []
    for index, line in enumerate(list_of(fields["tableau"], str, "start.tableau", MAX_PILES)):
        try:
            hidden, down, up = parse_pile(as_text(line, _LONGEST_PILE, "a pile"))
            if hidden > len(down):
                raise ParseError("a save must name every card")
        except ParseError as error:
            raise ParseError(f"start.tableau[{index}]: {error}") from None
        tableau.append(make_pile(down, up))
    heights = list_of(fields["foundations"], int, "start.foundations", MAX_FOUNDATIONS)
    if not all(0 <= height <= len(Rank) for height in heights):
        raise ParseError("start.foundations must be numbers of cards, from 0 to 13")
    foundations = [make_foundation(index, height) for index, height in enumerate(heights)]
    return GameState(variant, tableau, foundations=foundations)


def _read_number(value: object, start: GameState) -> int | None:
    if value is None:
        return None
    digits = typed(value, str, "number")
    if not re.fullmatch("[0-9]{1,40}", digits):
        raise ParseError(f"number must be 1 to 40 digits, not {quote(digits)}")
    if deal(start.variant, int(digits)) != start:
        raise ParseError(f"the starting cards are not those of deal {digits}")
    return int(digits)


@functools.lru_cache(maxsize=4096)
def _read_move(text: str) -> Move:
    what, _, where = text.partition(">")
    move = numbered_move(what, where) if len(text) < 20 else None
    if move is None:
        raise ParseError(f"{quote(text)} is not a move like 2:5>6")
    return move
