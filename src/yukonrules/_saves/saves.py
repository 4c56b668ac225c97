"""Saved games. The format is described in docs/reference/formats.rst."""

import functools
import json
from collections.abc import Iterable, Mapping

from yukonrules._game.game import Game, restore
from yukonrules._model.arguments import expect
from yukonrules._model.errors import ParseError, YukonError
from yukonrules._model.house_rule import HouseRule, known_rules, raised_by_a_rule
from yukonrules._model.moves import Move
from yukonrules._model.reasons import IllegalMoveError
from yukonrules._model.variant_text import write_fields
from yukonrules._saves import migrations, saved_setup
from yukonrules._saves.files import FilePath, read_at_most, write_atomically
from yukonrules._saves.json_values import (
    list_of,
    out_of_markdown,
    read_json,
    read_version,
    record,
    typed,
)
from yukonrules._text.reading import as_text, damaged, refused, too_large

_FORMAT = "yukonrules-game"
_VERSION = 4
_KEYS = "format", "version", "variant", "number", "start", "steps", "redo_steps", "metadata"
_MOST_MOVES = 500_000
_LONGEST_SAVE = 20_000_000
_LONGEST_MOVE = 20


def to_json(game: Game) -> str:
    """Write a game as a save, which :func:`from_json` reads in this and every later release.

    Args:
        game: The game to write.

    Returns:
        JSON text with the variant, the start, the played and undone steps, and the metadata. It
        shows the face-down cards to anyone who reads it.

    Raises:
        YukonError: If the game has more than 500,000 moves, which is too many to load again.

    Example:
        >>> import yukonrules as yr
        >>> game = yr.Game.new(yr.YUKON_KINGS, 1)
        >>> yr.from_json(yr.to_json(game)) == game
        True
    """
    start, played, undone = expect(game, Game, "game").start, game.steps, game.redo_steps
    if sum(map(len, played + undone)) > _MOST_MOVES:
        raise YukonError(f"a save may have at most {_MOST_MOVES:,} moves")
    values = (
        _FORMAT,
        _VERSION,
        write_fields(start.variant),
        None if game.number is None else str(game.number),
        saved_setup.write_start(start),
        [" ".join(map(str, step)) for step in played],
        [" ".join(map(str, step)) for step in undone],
        dict(game.metadata),
    )
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in zip(_KEYS, values, strict=True)]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_json(text: str | bytes, *, house_rules: Iterable[HouseRule] = ()) -> Game:
    """Read a save that this or any earlier release has written.

    Every move is played again, to check that it is legal.

    Args:
        text: What :func:`to_json` wrote.
        house_rules: The house rules that your program knows. The game gets those that it names.

    Returns:
        The game, with its undo and redo history.

    Raises:
        ParseError: If the save is damaged, is in the format of a later release, names a house
            rule that is not given, or has a move that a house rule forbids. The message says which.

    Example:
        >>> import yukonrules as yr
        >>> yr.from_json(yr.to_json(yr.Game.new(yr.YUKON_KINGS, 1)))
        <Game of 'yukon-kings', deal 1, at move 0>
    """
    known = known_rules(house_rules)
    text = out_of_markdown(as_text(text, _LONGEST_SAVE, "a save"))
    fields = typed(read_json(text, _MOST_MOVES), dict, "a save")
    if fields.get("format") != _FORMAT:
        raise ParseError(
            f'this is not a saved game: it lacks "format": "{_FORMAT}"', key="wrong-format"
        )
    version = read_version(fields, _VERSION, "the save")
    try:
        return _read_game(fields, version, known)
    except YukonError as error:
        if isinstance(error, ParseError) or raised_by_a_rule(error):
            raise
        raise damaged(f"the save is inconsistent: {error}") from error


def save(game: Game, path: FilePath) -> None:
    """Write a game to a file, which :func:`load` reads.

    If writing fails, the old file is left whole. That is because the game is first written to a
    hidden file in the same folder, which then replaces the old one. Only a process that is killed
    halfway leaves that file behind. Windows cannot replace a file while another process has it
    open, so there a save waits up to two seconds for it to be closed.

    Args:
        game: The game to write.
        path: The file to create or replace.

    Raises:
        OSError: If the file cannot be written, or is read-only.
        YukonError: If the game has more than 500,000 moves.

    Example:
        >>> import yukonrules as yr
        >>> yr.save(yr.Game.new(yr.YUKON_KINGS, 1), "game.json")
    """
    write_atomically(path, to_json(game).encode())


def load(path: FilePath, *, house_rules: Iterable[HouseRule] = ()) -> Game:
    """Read a game from a file that :func:`save` wrote, in this or any earlier release.

    Args:
        path: The file to read.
        house_rules: The house rules that your program knows. The game gets those that it names.

    Returns:
        The game, with its undo and redo history.

    Raises:
        OSError: If the file cannot be read.
        ParseError: If :func:`from_json` refuses the save.

    Example:
        >>> import yukonrules as yr
        >>> yr.save(yr.Game.new(yr.YUKON_KINGS, 1), "game.json")
        >>> yr.load("game.json")
        <Game of 'yukon-kings', deal 1, at move 0>
    """
    return from_json(read_at_most(path, _LONGEST_SAVE, "a save"), house_rules=house_rules)


def _read_game(fields: dict[str, object], version: int, known: Mapping[str, HouseRule]) -> Game:
    if version < _VERSION:
        fields = migrations.upgraded_save(fields, version)
    # First, since a later release's variant may bring keys of its own.
    variant = saved_setup.read_variant(fields.get("variant"), known)
    record(fields, _KEYS, "the save")
    played = list_of(fields["steps"], str, "steps", _MOST_MOVES)
    undone = list_of(fields["redo_steps"], str, "redo_steps", _MOST_MOVES - len(played))
    if sum(step.count(" ") + 1 for step in played + undone) > _MOST_MOVES:
        raise too_large(f"a save may have at most {_MOST_MOVES:,} moves")

    start = saved_setup.read_start(fields["start"], variant)
    metadata = typed(fields["metadata"], dict, "metadata")
    game = restore(start, saved_setup.read_number(fields["number"], start), metadata=metadata)
    for key, steps in ("steps", played), ("redo_steps", undone):
        for index, step in enumerate(steps):
            try:
                moves = [*map(_read_move, step.split(" "))]
                if version < _VERSION:
                    moves = migrations.until_newly_won(game.state, moves)
                game = game.play(*moves)
            except (ParseError, IllegalMoveError) as error:
                if raised_by_a_rule(error):
                    raise
                name = migrations.KEYS_OF_SAVE_1[key] if version == 1 else key
                raise refused(f"{name}[{index}]", error) from error
    return game.seek(min(len(played), len(game.steps)))


@functools.lru_cache(maxsize=4096)
def _read_move(text: str) -> Move:
    return Move.parse(as_text(text, _LONGEST_MOVE, "a move"))
