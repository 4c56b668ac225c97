"""The types of what :func:`yukonrules.to_dict` returns, and their JSON Schema.

Type checkers, pydantic, FastAPI and msgspec all accept them.
"""

import inspect
import re
import sys
import types
import typing
from typing import Annotated, Any, Literal, TypeAlias

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict  # pydantic refuses the one in Python 3.11.

__all__ = [
    "ChoiceDict",
    "EventDict",
    "GameDict",
    "GamePileDict",
    "HintDict",
    "MoveDict",
    "MovedDict",
    "OptionDict",
    "PhraseDict",
    "PileDict",
    "PlaceDict",
    "PositionDict",
    "TurnedDict",
    "schema",
]

_Card: TypeAlias = Annotated[str, "^[A2-9TJQK][CDHS]$"]  # The pattern is for the schema.


class PlaceDict(TypedDict):
    """A place on the table.

    Attributes:
        area: The part of the table.
        index: Which place of that part it is, counting from 0.
        text: The place as ``Place.parse`` reads it.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_dict(yr.Place.tableau(0))
        {'area': 'tableau', 'index': 0, 'text': '1'}
    """

    area: Literal["tableau", "foundation", "cell", "reserve", "stock", "waste"]
    index: int
    text: str


class MoveDict(TypedDict):
    """A move. For a deal, both the source and the target are the stock.

    Attributes:
        source: Where the cards are.
        target: Where they go.
        count: How many cards move.
        text: The move as ``Move.parse`` reads it.

    Example:
        >>> import yukonrules as yr
        >>> move = yr.to_dict(yr.Move.parse("2:5>6"))
        >>> move["source"]["index"], move["count"], move["text"]
        (1, 5, '2:5>6')
    """

    source: PlaceDict
    target: PlaceDict
    count: int
    text: str


class PileDict(TypedDict):
    """The cards at one place.

    Attributes:
        place: Where the cards are.
        suit: The suit that a foundation is for, if it is for one. Other places have none.
        hidden: How many cards lie face down.
        face_up: The cards that lie face up on those, bottom first.

    Example:
        >>> import yukonrules as yr
        >>> pile = yr.to_dict(yr.deal(yr.YUKON_KINGS, 1))["piles"][1]
        >>> pile["hidden"], pile["face_up"]
        (1, ['AS', 'QH', 'TD', '7D', '8C'])
    """

    place: PlaceDict
    suit: Literal["C", "D", "H", "S"] | None
    hidden: int
    face_up: list[_Card]


class GamePileDict(PileDict):
    """The cards at one place of a game, with their ids.

    Attributes:
        place: Where the cards are.
        suit: The suit that a foundation is for, if it is for one. Other places have none.
        hidden: How many cards lie face down.
        face_up: The cards that lie face up on those, bottom first.
        ids: The id that ``Game.card_ids`` gives each card, including the face-down ones.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_dict(yr.Game.new(yr.YUKON_KINGS, 1))["piles"][1]["ids"]
        [1, 2, 3, 4, 5, 6]
    """

    ids: list[int]


class _TableDict(TypedDict):
    variant: str
    rules: str
    status: Literal["playing", "won", "lost"]
    cards_home: int
    pass_number: int
    legal_moves: list[str]


class PositionDict(_TableDict):
    """A state or a view.

    Attributes:
        variant: The variant's name.
        rules: The variant as ``Variant.parse`` reads it.
        status: Whether the game is won, lost or still being played.
        cards_home: How many cards are on the foundations.
        pass_number: Which pass through the stock this is, counting from 1.
        legal_moves: The text of each legal move.
        piles: The cards at every place of the variant.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_dict(yr.deal(yr.YUKON_KINGS, 1))["legal_moves"]
        ['2:5>6', '4:4>6', '6:5>7', '6:3>1']
    """

    piles: list[PileDict]


class GameDict(_TableDict):
    """A game: its position, with an id for every card, and whether undo and redo are possible.

    Attributes:
        variant: The variant's name.
        rules: The variant as ``Variant.parse`` reads it.
        status: Whether the game is won, lost or still being played.
        cards_home: How many cards are on the foundations.
        pass_number: Which pass through the stock this is, counting from 1.
        legal_moves: The text of each legal move.
        piles: The cards at every place of the variant.
        can_undo: Whether there is a step to undo.
        can_redo: Whether there is a step to redo.

    Example:
        >>> import yukonrules as yr
        >>> game = yr.to_dict(yr.Game.new(yr.YUKON_KINGS, 1))
        >>> game["status"], game["can_undo"]
        ('playing', False)
    """

    piles: list[GamePileDict]
    can_undo: bool
    can_redo: bool


class MovedDict(TypedDict):
    """An event in which face-up cards travel from one place to another.

    Attributes:
        type: Always ``moved``.
        cards: The cards, bottom first.
        source: Where they were.
        target: Where they land.
        ids: The cards' ids. The list is empty unless the event comes from ``changes``.

    Example:
        >>> import yukonrules as yr
        >>> moved, flipped = yr.events(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("2:5>6"))
        >>> yr.to_dict(moved)["cards"]
        ['AS', 'QH', 'TD', '7D', '8C']
    """

    type: Literal["moved"]
    cards: list[_Card]
    source: PlaceDict
    target: PlaceDict
    ids: list[int]


class TurnedDict(TypedDict):
    """An event in which a card turns over.

    Attributes:
        type: It is ``flipped`` if the card turns face up, and ``covered`` if it turns face down.
        card: The card.
        place: Where it lies.
        ids: The card's id, in a list. The list is empty unless the event comes from ``changes``.

    Example:
        >>> import yukonrules as yr
        >>> moved, flipped = yr.events(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("2:5>6"))
        >>> yr.to_dict(flipped)["card"]
        'JD'
    """

    type: Literal["flipped", "covered"]
    card: _Card
    place: PlaceDict
    ids: list[int]


EventDict: TypeAlias = MovedDict | TurnedDict


class HintDict(TypedDict):
    """A hint.

    Attributes:
        move: The move to play now.
        purpose: A stable key for what the move achieves.
        message: The purpose in English.
        line: All the moves that achieve the purpose, starting with ``move``.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_dict(yr.hints(yr.deal(yr.YUKON_KINGS, 1))[0])["purpose"]
        'turns-a-card'
    """

    move: MoveDict
    purpose: Literal[
        "wins",
        "turns-a-card",
        "sends-home",
        "frees-an-ace",
        "empties-a-pile",
        "brings-a-card-in",
        "builds",
        "deals",
    ]
    message: str
    line: list[MoveDict]


class PhraseDict(TypedDict):
    """A sentence for the player.

    Attributes:
        key: A stable name for the sentence.
        args: The values that fill the sentence in. A card is a string, and a rank is a number from
            1 to 13. For a house rule, the only value is its name.
        message: The whole sentence in English.

    Example:
        >>> import yukonrules as yr
        >>> refusal = yr.explain(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("1>2"))
        >>> yr.to_dict(refusal)["args"]
        ['3D', 4]
    """

    key: str
    args: list[str | PlaceDict | int]
    message: str


class ChoiceDict(TypedDict):
    """One choice of an option.

    Attributes:
        value: The choice as a variant's text writes it. It is stable, so an app can use it to
            translate the label.
        label: The choice in English.
        rules: The variant that this choice gives, as ``Variant.parse`` reads it.
        chosen: Whether the variant has this choice now.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_dict(yr.options(yr.YUKON_KINGS)[0])["choices"][0]["rules"]
        'yukon-kings face_down=no'
    """

    value: str
    label: str
    rules: str
    chosen: bool


class OptionDict(TypedDict):
    """An option for a settings screen.

    Attributes:
        key: The name of the variant's field that it sets.
        message: What the setting is called, in English.
        choices: What the player may choose.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_dict(yr.options(yr.YUKON_KINGS)[0])["message"]
        'Deal some cards face down'
    """

    key: str
    message: str
    choices: list[ChoiceDict]


_RESULTS = GameDict, PositionDict, MoveDict, PlaceDict, EventDict, HintDict, PhraseDict, OptionDict
_PLAIN_TYPES = {str: "string", int: "integer", bool: "boolean", types.NoneType: "null"}


def schema() -> dict[str, Any]:
    """Describe the results of :func:`~yukonrules.to_dict`, for tools in other languages.

    Returns:
        A JSON Schema. Under ``$defs`` it has each type of this module. For example,
        :class:`GameDict` is there as ``game``.

    Example:
        >>> from yukonrules import data
        >>> data.schema()["$defs"]["game"]["properties"]["status"]
        {'type': 'string', 'enum': ['playing', 'won', 'lost']}
    """
    names = {globals()[name]: _name_in_schema(name) for name in __all__ if name.endswith("Dict")}
    names |= {_Card: "card", list[int]: "ids"}
    results = [_reference(result, names) for result in _RESULTS]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "What yukonrules.to_dict returns",
        "anyOf": [*results, {"type": "array", "items": {"anyOf": [*map(dict, results)]}}],
        "$defs": {name: _definition(kind, names) for kind, name in names.items()},
    }


def _name_in_schema(name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "_", name.removesuffix("Dict")).lower()


def _reference(kind: object, names: dict[Any, str]) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{names[kind]}"} if kind in names else _definition(kind, names)


def _definition(kind: Any, names: dict[Any, str]) -> dict[str, Any]:
    origin, members = typing.get_origin(kind), typing.get_args(kind)
    if kind in _PLAIN_TYPES:
        return {"type": _PLAIN_TYPES[kind]}
    if origin is Annotated:
        return {"type": "string", "pattern": members[1]}
    if origin is Literal:
        return {"type": "string", "enum": [*members]}
    if origin is list:
        return {"type": "array", "items": _reference(members[0], names)}
    if members:
        return {"anyOf": [_reference(member, names) for member in members]}
    fields = typing.get_type_hints(kind, include_extras=True)
    return {
        "description": (inspect.getdoc(kind) or "").partition("\n\nExample:")[0],
        "type": "object",
        "required": [*fields],
        "properties": {key: _reference(field, names) for key, field in fields.items()},
    }
