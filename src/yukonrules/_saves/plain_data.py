"""Values as plain data for a front end. The manual has a JSON Schema of the same shapes."""

from typing import Literal, TypedDict, overload

from yukonrules._game.events import Covered, Event, Flipped, Moved
from yukonrules._game.game import Game, now_of
from yukonrules._game.hints import Hint
from yukonrules._game.history import ids_at
from yukonrules._model.arguments import wrong_type
from yukonrules._model.moves import FOUNDATION, Move, Place
from yukonrules._model.positions import GameState, Position, View
from yukonrules._rules import legal_moves, status


class PlaceDict(TypedDict):
    area: str
    index: int
    text: str


class MoveDict(TypedDict):
    source: PlaceDict
    target: PlaceDict
    count: int
    text: str


class PileDict(TypedDict):
    place: PlaceDict
    suit: str | None
    hidden: int
    face_up: list[str]


class GamePileDict(PileDict):
    ids: list[int]


class _TableDict(TypedDict):
    variant: str
    status: str
    cards_home: int
    pass_number: int
    legal_moves: list[str]


class PositionDict(_TableDict):
    piles: list[PileDict]


class GameDict(_TableDict):
    piles: list[GamePileDict]
    can_undo: bool
    can_redo: bool


class MovedDict(TypedDict):
    type: Literal["moved"]
    cards: list[str]
    source: PlaceDict
    target: PlaceDict
    ids: list[int]


class TurnedDict(TypedDict):
    type: Literal["flipped", "covered"]
    card: str
    place: PlaceDict
    ids: list[int]


class HintDict(TypedDict):
    move: MoveDict
    purpose: str
    message: str
    line: list[MoveDict]


@overload
def to_dict(value: Game) -> GameDict: ...
@overload
def to_dict(value: Position) -> PositionDict: ...
@overload
def to_dict(value: Move) -> MoveDict: ...
@overload
def to_dict(value: Place) -> PlaceDict: ...
@overload
def to_dict(value: Moved) -> MovedDict: ...
@overload
def to_dict(value: Flipped | Covered) -> TurnedDict: ...
@overload
def to_dict(value: Hint) -> HintDict: ...
def to_dict(value: Game | Position | Move | Place | Event | Hint) -> object:
    """Return a game, a position, a move, a place, an event or a hint as data for ``json.dumps``.

    It holds only what the player sees: no face-down card, no deal number and no metadata. Later
    releases may add keys, but change none.

    >>> to_dict(Place.foundation(0))
    {'area': 'foundation', 'index': 0, 'text': 'F1'}
    >>> pile = to_dict(Game.new(YUKON_KINGS, 1))["piles"][1]
    >>> pile["hidden"], pile["face_up"], pile["ids"]
    (1, ['AS', 'QH', 'TD', '7D', '8C'], [1, 2, 3, 4, 5, 6])
    """
    match value:
        case Game():
            return _game(value)
        case GameState() | View():
            piles = [_pile(value, place) for place in value.variant.places]
            return PositionDict(**_table(value), piles=piles)
        case Move(source, target, count):
            return MoveDict(
                source=to_dict(source), target=to_dict(target), count=count, text=str(value)
            )
        case Place(area, index):
            return PlaceDict(area=area.value, index=index, text=str(value))
        case Moved(cards, source, target):
            return MovedDict(
                type="moved",
                cards=[*map(str, cards)],
                source=to_dict(source),
                target=to_dict(target),
                ids=[*value.ids],
            )
        case Flipped(card, place) | Covered(card, place):
            return TurnedDict(
                type="flipped" if isinstance(value, Flipped) else "covered",
                card=str(card),
                place=to_dict(place),
                ids=[*value.ids],
            )
        case Hint(move, purpose, line):
            return HintDict(
                move=to_dict(move),
                purpose=purpose.value,
                message=purpose.message,
                line=[to_dict(each) for each in line],
            )
    raise wrong_type("value", "a Game, GameState, View, Move, Place, event or Hint", value)


def _game(game: Game) -> GameDict:
    piles = [
        GamePileDict(**_pile(game.state, place), ids=[*ids])
        for place, ids in ids_at(now_of(game)).items()
    ]
    return GameDict(
        **_table(game.state), piles=piles, can_undo=game.can_undo, can_redo=game.can_redo
    )


def _table(position: Position) -> _TableDict:
    return {
        "variant": position.variant.name,
        "status": status(position).value,
        "cards_home": position.cards_home,
        "pass_number": position.pass_number,
        "legal_moves": [*map(str, legal_moves(position))],
    }


def _pile(position: Position, place: Place) -> PileDict:
    pile, suits = position.pile(place), position.variant.foundation_suits
    return {
        "place": to_dict(place),
        "suit": suits[place.index].value if place.area is FOUNDATION else None,
        "hidden": pile.hidden,
        "face_up": [*map(str, pile.face_up)],
    }
