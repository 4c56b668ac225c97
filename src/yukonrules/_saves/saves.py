"""Saved games. The format is described in docs/reference/formats.rst."""

import functools
import json

from yukonrules._game.game import Game, restore
from yukonrules._model.arguments import expect
from yukonrules._model.errors import IllegalMoveError, ParseError, YukonError
from yukonrules._model.moves import Move
from yukonrules._saves import saved_setup
from yukonrules._saves.files import FilePath, read_at_most, write_atomically
from yukonrules._saves.json_values import list_of, out_of_markdown, read_json, record, typed
from yukonrules._text.reading import as_text, damaged, too_large

_FORMAT = "yukonrules-game"
_NEWEST_VERSION = 3
_KEYS = ("format", "version", "variant", "number", "start")
# By version: the keys of what was played and of what was undone, and the keys that follow.
_HISTORY_KEYS = {1: ("moves", "redo"), 2: ("steps", "redo_steps", "metadata")}
_HISTORY_KEYS[3] = _HISTORY_KEYS[2]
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
    moves, metadata = sum(map(len, played + undone)), dict(game.metadata)
    if moves > _MOST_MOVES:
        raise YukonError(f"a save may have at most {_MOST_MOVES:,} moves")
    is_plain = moves == len(played + undone) and not metadata
    version = max(1 if is_plain else 2, saved_setup.oldest_version_for(start.variant))
    values = (
        _FORMAT,
        version,
        saved_setup.write_variant(start.variant, version),
        None if game.number is None else str(game.number),
        saved_setup.write_start(start, version),
        [" ".join(map(str, step)) for step in played],
        [" ".join(map(str, step)) for step in undone],
        metadata,
    )
    fields = zip(_KEYS + _HISTORY_KEYS[version], values, strict=False)
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in fields]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_json(text: str | bytes) -> Game:
    """Read a save that this or any earlier release has written.

    Every move is played again, to check that it is legal.

    Args:
        text: What :func:`to_json` wrote.

    Returns:
        The game, with its undo and redo history.

    Raises:
        ParseError: If the save is damaged, or is in the format of a later release. The message says
            what is wrong.

    Example:
        >>> import yukonrules as yr
        >>> yr.from_json(yr.to_json(yr.Game.new(yr.YUKON_KINGS, 1)))
        <Game of 'yukon-kings', deal 1, at move 0>
    """
    text = out_of_markdown(as_text(text, _LONGEST_SAVE, "a save"))
    fields = typed(read_json(text, _MOST_MOVES), dict, "a save")
    version = _read_version(fields)
    record(fields, _KEYS + _HISTORY_KEYS[version], "the save")
    played_key, undone_key = _HISTORY_KEYS[version][:2]
    played = list_of(fields[played_key], str, played_key, _MOST_MOVES)
    undone = list_of(fields[undone_key], str, undone_key, _MOST_MOVES - len(played))
    if sum(step.count(" ") + 1 for step in played + undone) > _MOST_MOVES:
        raise too_large(f"a save may have at most {_MOST_MOVES:,} moves")

    game = _read_beginning(fields, version)
    for key, steps in (played_key, played), (undone_key, undone):
        for index, step in enumerate(steps):
            try:
                game = game.play(*map(_read_move, step.split(" ") if version > 1 else [step]))
            except (ParseError, IllegalMoveError) as error:
                raise damaged(f"{key}[{index}]: {error}") from error
    return game.seek(len(played))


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


def load(path: FilePath) -> Game:
    """Read a game from a file that :func:`save` wrote, in this or any earlier release.

    Args:
        path: The file to read.

    Returns:
        The game, with its undo and redo history.

    Raises:
        OSError: If the file cannot be read.
        ParseError: If the save is damaged, or is in the format of a later release.

    Example:
        >>> import yukonrules as yr
        >>> yr.save(yr.Game.new(yr.YUKON_KINGS, 1), "game.json")
        >>> yr.load("game.json")
        <Game of 'yukon-kings', deal 1, at move 0>
    """
    return from_json(read_at_most(path, _LONGEST_SAVE, "a save"))


def _read_version(fields: dict[str, object]) -> int:
    if fields.get("format") != _FORMAT:
        raise ParseError(
            f'this is not a saved game: it lacks "format": "{_FORMAT}"', key="wrong-format"
        )
    version = typed(fields.get("version"), int, "version")
    if version > _NEWEST_VERSION:
        raise ParseError(
            f"the save has format version {version}, but this release reads only up to "
            f"{_NEWEST_VERSION}: upgrade it",
            key="newer-version",
        )
    if version < 1:
        raise damaged(f"there is no format version {version}")
    return version


def _read_beginning(fields: dict[str, object], version: int) -> Game:
    try:
        variant = saved_setup.read_variant(fields["variant"], version)
        start = saved_setup.read_start(fields["start"], variant, version)
        metadata = typed(fields.get("metadata", {}), dict, "metadata")
        return restore(start, saved_setup.read_number(fields["number"], start), metadata=metadata)
    except ParseError:
        raise
    except YukonError as error:
        raise damaged(f"the save is inconsistent: {error}") from error


@functools.lru_cache(maxsize=4096)
def _read_move(text: str) -> Move:
    return Move.parse(as_text(text, _LONGEST_MOVE, "a move"))
