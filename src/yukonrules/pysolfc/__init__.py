"""The saved games and game numbers of PySolFC."""

import contextlib
import re
from collections.abc import Sequence
from typing import Any, BinaryIO

import yukonrules as yr
from yukonrules._core.inline.codes import DECK_SIZE, DOWN, RANK_COUNT, SUIT_COUNT, TURNED_UP
from yukonrules._game.game import Game
from yukonrules._model.arguments import expect, quote
from yukonrules._model.cards import pack
from yukonrules._model.moves import FOUNDATION, TABLEAU
from yukonrules._model.placing import state_with
from yukonrules._rules import NUMBER_LIMIT
from yukonrules._saves.files import FilePath, read_at_most
from yukonrules._text.reading import damaged, too_large
from yukonrules.pysolfc._games import game_with_id
from yukonrules.pysolfc._pickles import WHAT, Instance, Pickles

__all__ = ["load", "parse_number"]

_LONGEST_FILE = 10_000_000
_LONGEST_NUMBER = 100
_FIRST_OTHER_MS_DEAL = 32000
_MS_FLAG = 2**1000
_CARDS_BY_ID = pack(
    [yr.Card(r, yr.Suit(s)) for s in "CSHD" for r in range(1, RANK_COUNT + 1)], "cards"
)
_RECORDS_BEFORE_THE_HISTORY = 3
_MOST_ACTIONS = 20_000


def parse_number(text: str) -> int:
    """Read a game number as PySolFC shows it, and return the number for :func:`yukonrules.deal`.

    >>> from yukonrules import pysolfc
    >>> pysolfc.parse_number("#ms7"), pysolfc.parse_number("#00123456789012345678")
    (7, 123456789012345678)

    :raises yukonrules.ParseError: if it is no number, or is out of range. ``ms32000`` and up are
        deals that this library lacks.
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
        raise yr.ParseError("a deal number must be at least 1 and below 10**40", key="no-such-deal")
    if match[1] and number >= _FIRST_OTHER_MS_DEAL:
        raise yr.ParseError(
            f"ms{number} is not one of this library's deals, whose ms numbers end at "
            f"{_FIRST_OTHER_MS_DEAL - 1}: save the game in PySolFC and open that file",
            key="no-such-deal",
        )
    return number


def load(path: FilePath | BinaryIO) -> Game:
    """Read a game that PySolFC has saved, from a path or a file that is open in binary mode.

    Its ``state`` is the saved table. If the saved moves lead there from one of this library's
    deals, the game has that number and those steps. Otherwise it starts at the table.

    The file is made of pickles, but nothing that it names is imported or called.

    >>> from yukonrules import pysolfc
    >>> pysolfc.load("yukon.pso")
    <Game of 'yukon', deal 7, at move 12>

    :raises OSError: if the file cannot be read.
    :raises yukonrules.ParseError: if it is damaged, holds another game or is over 10 MB.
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
        game = _with_history(Game.new(variant, number), pickles.next(), places)
        if game.state == table:
            return game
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
    piles, homes = {}, []
    for place in places:
        cards = _read_stack(pickles, DECK_SIZE * variant.decks)
        if place.area is FOUNDATION:
            homes.append(bytes(sorted(cards)) if variant.goal is yr.Goal.SUITS else cards)
        elif place.area is TABLEAU:  # PySolFC can leave it to the player to turn the top card.
            piles[place] = cards[:-1] + cards[-1:].translate(TURNED_UP)
        else:
            piles[place] = cards.translate(TURNED_UP)
    passes = _integer(pickles, "pass")
    try:
        return state_with(variant, piles | _by_suit(homes, variant), passes)
    except yr.InvalidPositionError as error:
        raise damaged(f"the table in {WHAT} is impossible: {error}") from error


def _read_stack(pickles: Pickles, cards_in_game: int) -> bytes:
    cards = bytearray()
    for _ in range(_integer(pickles, "count of cards", cards_in_game + 1)):
        card = _CARDS_BY_ID[_integer(pickles, "card", cards_in_game) % DECK_SIZE]
        cards.append(card if _integer(pickles, "side of a card", 2) else card + DOWN)
    return bytes(cards)


def _by_suit(homes: list[bytes], variant: yr.Variant) -> dict[yr.Place, bytes]:
    """Give each suit's runs to its foundations, longest first, whichever stacks they were on."""
    placed = {}
    for suit in range(SUIT_COUNT):
        runs = [cards for cards in homes if cards and cards[0] % SUIT_COUNT == suit]
        for deck, cards in zip(range(variant.decks), sorted(runs, key=len)[::-1], strict=False):
            placed[yr.Place.foundation(SUIT_COUNT * deck + suit)] = cards
    return placed


def _with_history(game: Game, record: object, places: Sequence[yr.Place]) -> Game:
    """Play the steps of a ``GameMoves`` object, and undo those past its index.

    :raises YukonError: if they are not legal moves of this game.
    """
    match record:
        case Instance(state={"history": list(steps), "index": int(index)}):
            if not all(isinstance(step, list) for step in steps):
                raise damaged("a step of the history is not a list")
            if sum(map(len, steps)) > _MOST_ACTIONS:
                raise damaged("the history is too long")
        case _:
            raise damaged("there is no history")
    to_undo = 0
    for number, step in enumerate(steps):
        if moves := _moves_of(game.state, step, places):
            game = game.play(*moves)
            to_undo += number >= index
    for _ in range(to_undo):
        game = game.undo()
    return game


def _moves_of(state: yr.GameState, step: list[Any], places: Sequence[yr.Place]) -> list[yr.Move]:
    """Return the moves in a step's actions. Flips are left out, since they follow by themselves."""
    moves: list[yr.Move] = []
    by_id = dict(enumerate(places))
    for action in step:
        match action:
            case Instance(state={"from_stack_id": int(giver), "to_stack_id": int(taker)}):
                source, target = by_id.get(giver), by_id.get(taker)
                count = action.state.get("ncards", 1)
                if source is None or target is None or type(count) is not int:
                    raise damaged("the history moves cards that are not there")
                if yr.Area.STOCK not in (source.area, target.area):
                    moves.append(_at_any_foundation(state, yr.Move(source, target, count)))
                elif yr.DEAL not in moves:  # One deal is an action for each card.
                    moves.append(yr.DEAL)
                else:
                    continue
                state = yr.apply(state, moves[-1])
    return moves


def _at_any_foundation(state: yr.GameState, move: yr.Move) -> yr.Move:
    """Fill the foundations of a suit from the first and empty them from the last."""
    homes = [place for place in state.variant.places if place.area is FOUNDATION]
    choices = []
    if move.target.area is FOUNDATION:
        choices = [yr.Move(move.source, home, move.count) for home in homes]
    elif move.source.area is FOUNDATION:
        choices = [yr.Move(home, move.target, move.count) for home in reversed(homes)]
    return next((choice for choice in choices if yr.is_legal(state, choice)), move)
