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
    """A place. Its ``index`` counts from 0, and its ``text`` is what ``Place.parse`` reads."""

    area: Literal["tableau", "foundation", "cell", "reserve", "stock", "waste"]
    index: int
    text: str


class MoveDict(TypedDict):
    """A move. ``Move.parse`` reads its ``text``. A deal goes from the stock to the stock."""

    source: PlaceDict
    target: PlaceDict
    count: int
    text: str


class PileDict(TypedDict):
    """The cards at a place: ``face_up`` lies on the ``hidden`` cards, bottom first.

    Only a foundation has a ``suit``.
    """

    place: PlaceDict
    suit: Literal["C", "D", "H", "S"] | None
    hidden: int
    face_up: list[_Card]


class GamePileDict(PileDict):
    """The cards at a place of a game, with the ``ids`` that ``Game.card_ids`` gives them."""

    ids: list[int]


class _TableDict(TypedDict):
    variant: str
    rules: str
    status: Literal["playing", "won", "lost"]
    cards_home: int
    pass_number: int
    legal_moves: list[str]


class PositionDict(_TableDict):
    """A state or a view. ``piles`` has every place of the variant.

    ``variant`` is the variant's name. ``rules`` is its text, which ``Variant.parse`` reads.
    """

    piles: list[PileDict]


class GameDict(_TableDict):
    """A game: its position, with an id for every card, and whether undo and redo are possible."""

    piles: list[GamePileDict]
    can_undo: bool
    can_redo: bool


class MovedDict(TypedDict):
    """A ``Moved`` event. Its ``ids`` are empty unless it is from ``changes``."""

    type: Literal["moved"]
    cards: list[_Card]
    source: PlaceDict
    target: PlaceDict
    ids: list[int]


class TurnedDict(TypedDict):
    """A ``Flipped`` or ``Covered`` event. Its ``ids`` are empty unless it is from ``changes``."""

    type: Literal["flipped", "covered"]
    card: _Card
    place: PlaceDict
    ids: list[int]


EventDict: TypeAlias = MovedDict | TurnedDict


class HintDict(TypedDict):
    """A hint. Its ``message`` is its ``purpose`` in English."""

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
    """A phrase. In its ``args`` a card is a string, and a rank is a number from 1 to 13."""

    key: str
    args: list[_Card | PlaceDict | int]
    message: str


class ChoiceDict(TypedDict):
    """One choice of an option. ``rules`` is the text of the variant that choosing it gives.

    ``value`` is the choice as that text writes it. It is stable, to translate the ``label`` by.
    """

    value: str
    label: str
    rules: str
    chosen: bool


class OptionDict(TypedDict):
    """An option for a settings screen."""

    key: str
    message: str
    choices: list[ChoiceDict]


_RESULTS = GameDict, PositionDict, MoveDict, PlaceDict, EventDict, HintDict, PhraseDict, OptionDict
_PLAIN_TYPES = {str: "string", int: "integer", bool: "boolean", types.NoneType: "null"}


def schema() -> dict[str, Any]:
    """Return the JSON Schema of what :func:`~yukonrules.to_dict` returns.

    Under ``$defs`` it has each type of this module: :class:`GameDict` as ``game``, and so on.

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
        "description": inspect.getdoc(kind),
        "type": "object",
        "required": [*fields],
        "properties": {key: _reference(field, names) for key, field in fields.items()},
    }
