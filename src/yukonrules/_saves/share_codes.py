"""Share codes. They open for ever, so no number or order here may change.

A code rests only on what is promised for ever: the rules, the catalog's games and their deals.
"""

import json
import operator
import zlib

from yukonrules._catalog import FAMILY
from yukonrules._core.inline.codes import TURNED_DOWN
from yukonrules._game.game import Game
from yukonrules._model.arguments import expect
from yukonrules._model.cards import Card, Suit, pack
from yukonrules._model.errors import ParseError, YukonError
from yukonrules._model.moves import TABLEAU, Move, Place
from yukonrules._model.placing import state_with
from yukonrules._model.positions import GameState, pass_reached
from yukonrules._model.variant import Variant
from yukonrules._rules import legal_moves
from yukonrules._saves.code_digits import Reader, Writer, from_a_later_release
from yukonrules._saves.json_values import read_json
from yukonrules._saves.saved_setup import read_variant, write_variant
from yukonrules._text.reading import damaged, too_large

_MOST_MOVES = 10_000
_MOST_CHOICES = 2_000_000  # Legal moves, over the whole game. It bounds the time to read a code.
_MOST_DIGITS = 40
_MOST_PASSES = 128
_CARDS = [Card(rank, Suit(letter)) for rank in range(1, 14) for letter in "CDHS"]
_PLACE_ORDER = operator.attrgetter("area._value_", "index")
_MOVE_ORDER = operator.attrgetter(
    "source.area._value_", "source.index", "count", "target.area._value_", "target.index"
)

# Codes that people keep hold these positions, from 1. Add new games at the end, and move none.
_NAMES = """
yukon-kings quadruple-yukon yukon double-yukon triple-yukon yukon-no-foundations russian
double-russian triple-russian odessa geoffrey alaska roslin moosehide brisbane queensland
yukon-cells russian-cell panopticon ten-across yukonic-plague hawaiian australian-patience
outback-patience canberra tasmanian-patience raw-prawn bim-bom sanibel queenie
chinese-discipline rushdike russian-point chinese-solitaire lexington-harp brunswick mississippi
griffon scorpion double-scorpion wasp kiev sevastopol dnieper triple-scorpion russian-spider
double-russian-spider
"""
_NUMBERS = {name: number for number, name in enumerate(_NAMES.split(), start=1)}
_MOST_NUMBERS = 256
_SAVE_VERSION = 2
_MOST_BYTES = 65_536


def to_code(game: Game) -> str:
    """Return a short text of letters and digits that holds the variant, the deal and the moves.

    It gives away every card. Steps, undone moves and metadata are left out: a save keeps those.

    >>> to_code(Game.new(YUKON_KINGS, 1).play(Move.parse("2:5>6")))
    'Y1wTRFnAT8'

    :raises YukonError: if the game has more than 10,000 moves.
    """
    moves = expect(game, Game, "game").moves
    if len(moves) > _MOST_MOVES:
        raise YukonError(f"a share code holds at most {_MOST_MOVES:,} moves: use a save")
    code = Writer()
    _put_variant(code, game.start.variant)
    _put_start(code, game)
    work = 0
    for state, move in zip(game.states, moves, strict=False):
        choices = _choices(state)
        if (work := work + len(choices)) > _MOST_CHOICES:
            raise YukonError("the game is too long for a share code: use a save")
        code.put(choices.index(move) + 1, len(choices) + 1)  # Never 0, which is the end.
    return code.text()


def from_code(text: str) -> Game:
    """Read a share code that any release has written. Each move becomes a step.

    >>> from_code("Y1wTRFnAT8")
    <Game of 'yukon-kings', deal 1, at move 1>

    :raises ParseError: if the code is cut short, mistyped or from a later release.
    """
    code = Reader(expect(text, str, "text"))
    try:
        game = _take_start(code, _take_variant(code))
    except YukonError as error:
        if isinstance(error, ParseError) and error.key == "newer-version":
            raise
        raise damaged(f"the share code holds no possible game: {error}") from error
    moves = work = 0
    while code.has_more:
        choices = _choices(game.state)
        moves, work = moves + 1, work + len(choices)
        if moves > _MOST_MOVES or work > _MOST_CHOICES:
            raise too_large("the share code holds more moves than a code may")
        choice = code.take(len(choices) + 1)
        if not choice:
            raise damaged(f"move {moves} of the share code is not legal")
        game = game.play(choices[choice - 1])
    return game


def _choices(state: GameState) -> list[Move]:
    return sorted(legal_moves(state), key=_MOVE_ORDER)


def _put_start(code: Writer, game: Game) -> None:
    digits = 0 if game.number is None else len(str(game.number))
    code.put(digits, _MOST_DIGITS + 1)
    if game.number is not None:
        code.put(game.number, 10**digits)
        return
    left = len(_CARDS) * game.start.variant.decks
    for place in sorted(game.start.variant.places, key=_PLACE_ORDER):
        pile = game.start.pile(place)
        code.put(len(pile), left + 1)
        left -= len(pile)
        code.put(pile.hidden if place.area is TABLEAU else 0, _depths(place, len(pile)))
        for card in pile.cards:
            code.put(_CARDS.index(card), len(_CARDS))
    code.put(pass_reached(game.start), _MOST_PASSES)


def _take_start(code: Reader, variant: Variant) -> Game:
    if digits := code.take(_MOST_DIGITS + 1):
        return Game.new(variant, code.take(10**digits))
    piles, left = {}, len(_CARDS) * variant.decks
    for place in sorted(variant.places, key=_PLACE_ORDER):
        size = code.take(left + 1)
        left -= size
        hidden = code.take(_depths(place, size))
        cards = pack([_CARDS[code.take(len(_CARDS))] for _ in range(size)], "cards")
        piles[place] = cards[:hidden].translate(TURNED_DOWN) + cards[hidden:]
    return Game(state_with(variant, piles, code.take(_MOST_PASSES)))


def _depths(place: Place, size: int) -> int:
    """Return how many different numbers of face-down cards a pile could have."""
    return max(size, 1) if place.area is TABLEAU else 1


def _put_variant(code: Writer, variant: Variant) -> None:
    """Write its number here, or else the whole of it, as a save has it."""
    options = variant.face_down, variant.foundation_to_tableau
    if variant.name in _NUMBERS and variant == _from_catalog(variant.name, *options):
        code.put(_NUMBERS[variant.name], _MOST_NUMBERS)
        for option in options:
            code.put(option, 2)
        return
    text = json.dumps(write_variant(variant, _SAVE_VERSION), separators=(",", ":"))
    data = zlib.compress(text.encode(), 9)
    code.put(0, _MOST_NUMBERS)
    code.put(len(data), _MOST_BYTES)
    code.put(int.from_bytes(data), 256 ** len(data))


def _take_variant(code: Reader) -> Variant:
    number = code.take(_MOST_NUMBERS)
    if number > len(_NUMBERS):
        raise from_a_later_release()
    if number:
        return _from_catalog([*_NUMBERS][number - 1], bool(code.take(2)), bool(code.take(2)))
    size = code.take(_MOST_BYTES)
    try:
        data = zlib.decompressobj().decompress(code.take(256**size).to_bytes(size), _MOST_BYTES)
        text = data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise damaged("its rules cannot be unpacked") from None
    return read_variant(read_json(text, 0), _SAVE_VERSION)


def _from_catalog(name: str, face_down: bool, take_backs: bool) -> Variant:
    return FAMILY[name].replace(face_down=face_down, foundation_to_tableau=take_backs)
