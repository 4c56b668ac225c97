"""Reads the saved games and game numbers of PySolFC, a free collection of solitaire games."""

import contextlib
import re
from collections.abc import Sequence
from typing import BinaryIO

import yukonrules as yr
from yukonrules._core.inline.codes import DECK_SIZE, DOWN, RANK_COUNT
from yukonrules._game.game import Game
from yukonrules._model.arguments import expect, quote
from yukonrules._model.cards import pack
from yukonrules._rules import NUMBER_LIMIT
from yukonrules._saves.files import FilePath, read_at_most
from yukonrules._text.reading import damaged, too_large
from yukonrules.pysolfc._games import game_with_id
from yukonrules.pysolfc._history import game_at
from yukonrules.pysolfc._pickles import WHAT, Pickles
from yukonrules.pysolfc._tables import state_of

__all__ = ["load", "parse_number"]

_LONGEST_FILE = 10_000_000
_LONGEST_NUMBER = 100
_FIRST_OTHER_MS_DEAL = 32000
_MS_FLAG = 2**1000
_CARDS_BY_ID = pack(
    [yr.Card(r, yr.Suit(s)) for s in "CSHD" for r in range(1, RANK_COUNT + 1)], "cards"
)
_RECORDS_BEFORE_THE_HISTORY = 3


def parse_number(text: str) -> int:
    """Read a game number as PySolFC shows it.

    Args:
        text: A number such as ``7``, ``ms7`` or ``#00123456789012345678``.

    Returns:
        The number that gives the same deal in :func:`yukonrules.deal`.

    Raises:
        yukonrules.ParseError: If the text is not a number, or is out of range. This library does
            not have the deals from ``ms32000`` up.

    Example:
        >>> from yukonrules import pysolfc
        >>> pysolfc.parse_number("#ms7"), pysolfc.parse_number("#00123456789012345678")
        (7, 123456789012345678)
    """
    if len(expect(text, str, "text")) > _LONGEST_NUMBER:
        raise too_large(f"a game number may be at most {_LONGEST_NUMBER} characters long")
    # Digits may be grouped, but 1.5 and -5 are slips.
    match = re.fullmatch(r"#?\s*(ms)?\s*([0-9]+(?:[-_.,\s][0-9]{3,})*)l?", text.strip().lower())
    if match is None:
        raise yr.ParseError(
            f"{quote(text)} is not a game number: write one like 7, ms7 or #00123456789012345678",
            key="not-a-number",
        )
    number = int(re.sub("[^0-9]", "", match[2]))
    if not 1 <= number < NUMBER_LIMIT:
        raise yr.ParseError(
            "a deal number must be at least 1, and have at most 40 digits", key="no-such-deal"
        )
    if match[1] and number >= _FIRST_OTHER_MS_DEAL:
        raise yr.ParseError(
            f"ms{number} is not one of this library's deals, whose ms numbers end at "
            f"{_FIRST_OTHER_MS_DEAL - 1}: save the game in PySolFC and open that file",
            key="no-such-deal",
        )
    return number


def load(path: FilePath | BinaryIO) -> Game:
    """Read a game that PySolFC has saved.

    PySolFC's saves are made of pickles, but nothing that a save names is imported or called.

    Args:
        path: The path of the save, or a file that is open in binary mode.

    Returns:
        The game, whose ``state`` is the table as it was saved. If the saved moves lead there from
        one of this library's deals, the game has that deal number and those steps. Otherwise it has
        no number, and its history goes back only as far as legal moves allow.

    Raises:
        OSError: If the file cannot be read.
        yukonrules.ParseError: If the save is damaged, holds a game that this library does not play,
            or is over 10 MB.

    Example:
        >>> from pathlib import Path
        >>> from yukonrules import pysolfc
        >>> saves = Path.cwd().glob("*.pso")  # Every save in the current folder.
        >>> games = [pysolfc.load(path) for path in saves]
    """
    pickles = _opened(read_at_most(path, _LONGEST_FILE, "a PySolFC save"))
    for _ in ("version", "version as a tuple", "kind of bookmark", "version of the game"):
        pickles.next()
    variant, places = game_with_id(_integer(pickles, "game"))
    number = _integer(pickles, "game number")
    pickles.next()  # The state of the generator.
    table = _read_table(pickles, variant, places)

    if _MS_FLAG < number < _MS_FLAG + _FIRST_OTHER_MS_DEAL:
        number -= _MS_FLAG
    with contextlib.suppress(yr.YukonError):
        for _ in range(_RECORDS_BEFORE_THE_HISTORY):
            pickles.next()
        return game_at(table, number, pickles.next(), places)
    return Game(table)


def _opened(data: bytes) -> Pickles:
    pickles = Pickles(data)
    if b"PySol" not in data[:40] or pickles.next() not in ("PySolFC", "PySol"):
        raise yr.ParseError("this is not a PySolFC save", key="wrong-format")
    if not re.search(rb"(?s)EOF(\x94|q.|r....|'?\np\d+\n)?\.\Z", data[-40:]):
        raise damaged(f"{WHAT} is cut short, or has something after its end")
    return pickles


def _integer(pickles: Pickles, name: str, below: int | None = None) -> int:
    value = pickles.next()
    if not isinstance(value, int) or (below is not None and not 0 <= value < below):
        raise damaged(f"{WHAT} has an impossible {name}")
    return int(value)


def _read_table(pickles: Pickles, variant: yr.Variant, places: Sequence[yr.Place]) -> yr.GameState:
    if _integer(pickles, "count of stacks") != len(places):
        raise damaged(f"{WHAT} does not have the {len(places)} stacks of {variant.name}")
    stacks = {place: _read_stack(pickles, DECK_SIZE * variant.decks) for place in places}
    try:
        return state_of(variant, stacks, _integer(pickles, "pass"))
    except yr.InvalidPositionError as error:
        raise damaged(f"the table in {WHAT} is impossible: {error}") from error


def _read_stack(pickles: Pickles, cards_in_game: int) -> bytes:
    cards = bytearray()
    for _ in range(_integer(pickles, "count of cards", cards_in_game + 1)):
        card = _CARDS_BY_ID[_integer(pickles, "card", cards_in_game) % DECK_SIZE]
        cards.append(card if _integer(pickles, "side of a card", 2) else card + DOWN)
    return bytes(cards)
