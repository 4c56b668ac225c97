"""Values as plain data for a front end. ``yukonrules.data`` has their types."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

from yukonrules._game.events import Covered, Event, Flipped, Moved
from yukonrules._game.game import Game, now_of
from yukonrules._game.hints import Hint
from yukonrules._game.history import ids_at
from yukonrules._model.arguments import wrong_type
from yukonrules._model.cards import DECK, Card
from yukonrules._model.moves import Move, Place
from yukonrules._model.positions import GameState, Position, View
from yukonrules._model.variant_text import write_field
from yukonrules._rules import legal_moves, status
from yukonrules._text.options import Option, outcomes
from yukonrules._text.phrases import Argument, Phrase

if TYPE_CHECKING:  # On Python 3.11 the types need typing_extensions, which to_dict does not.
    from yukonrules import data

# An app asks for the same few hundred texts after every move.
_text = functools.lru_cache(maxsize=4096)(str)
_CARD_TEXTS = [*map(str, DECK)]


@overload
def to_dict(value: Game) -> data.GameDict: ...
@overload
def to_dict(value: Position) -> data.PositionDict: ...
@overload
def to_dict(value: Move) -> data.MoveDict: ...
@overload
def to_dict(value: Place) -> data.PlaceDict: ...
@overload
def to_dict(value: Moved) -> data.MovedDict: ...
@overload
def to_dict(value: Flipped | Covered) -> data.TurnedDict: ...
@overload
def to_dict(value: Hint) -> data.HintDict: ...
@overload
def to_dict(value: Phrase) -> data.PhraseDict: ...
@overload
def to_dict(value: Option) -> data.OptionDict: ...
@overload
def to_dict(value: Sequence[Event]) -> list[data.EventDict]: ...
@overload
def to_dict(value: Sequence[Hint]) -> list[data.HintDict]: ...
@overload
def to_dict(value: Sequence[Move]) -> list[data.MoveDict]: ...
@overload
def to_dict(value: Sequence[Place]) -> list[data.PlaceDict]: ...
@overload
def to_dict(value: Sequence[Phrase]) -> list[data.PhraseDict]: ...
@overload
def to_dict(value: Sequence[Option]) -> list[data.OptionDict]: ...
def to_dict(value: object) -> object:
    """Turn a value into plain data for ``json.dumps``, such as to send it to a browser.

    The result holds only what the player sees. It has no face-down card, no deal number and no
    metadata. Later releases may add keys, but will not change these.

    Args:
        value: A game, a position, a move, a place, an event, a hint, a phrase or an option. It may
            also be a tuple or a list of those.

    Returns:
        A dictionary, or a list of them for a tuple or a list. :mod:`yukonrules.data` describes the
        keys.

    Example:
        >>> import yukonrules as yr
        >>> yr.to_dict(yr.Place.foundation(0))
        {'area': 'foundation', 'index': 0, 'text': 'F1'}
        >>> pile = yr.to_dict(yr.Game.new(yr.YUKON_KINGS, 1))["piles"][1]
        >>> pile["hidden"], pile["face_up"], pile["ids"]
        (1, ['AS', 'QH', 'TD', '7D', '8C'], [1, 2, 3, 4, 5, 6])
    """
    return [*map(_one, value)] if isinstance(value, tuple | list) else _one(value)


def _one(value: object) -> dict[str, Any]:
    match value:
        case Game():
            return _game(value)
        case GameState() | View():
            return _table(value) | {"piles": [_pile(value, at) for at in value.variant.places]}
        case Move(source, target, count):
            ends = {"source": _place(source), "target": _place(target)}
            return {**ends, "count": count, "text": str(value)}
        case Place():
            return _place(value)
        case Moved() | Flipped() | Covered():
            return _event(value) | {"ids": [*value.ids]}
        case Hint(move, purpose, line):
            why = {"purpose": purpose.value, "message": purpose.message}
            return {"move": _one(move), **why, "line": [*map(_one, line)]}
        case Phrase(key, args, message):
            return {"key": key, "args": [*map(_argument, args)], "message": message}
        case Option():
            return {"key": value.key, "message": value.message, "choices": _choices(value)}
    kinds = "a Game, GameState, View, Move, Place, event, Hint, Phrase or Option"
    raise wrong_type("value", kinds, value)


def _place(place: Place) -> dict[str, Any]:
    return {"area": place.area._value_, "index": place.index, "text": _text(place)}


def _game(game: Game) -> dict[str, Any]:
    piles = [
        _pile(game.state, place) | {"ids": [*ids]} for place, ids in ids_at(now_of(game)).items()
    ]
    history = {"can_undo": game.can_undo, "can_redo": game.can_redo}
    return {**_table(game.state), "piles": piles, **history}


def _table(position: Position) -> dict[str, Any]:
    return {
        "variant": position.variant.name,
        "rules": position.variant.to_text(),
        "status": status(position).value,
        "cards_home": position.cards_home,
        "pass_number": position.pass_number,
        "legal_moves": [*map(_text, legal_moves(position))],
    }


def _pile(position: Position, place: Place) -> dict[str, Any]:
    pile, suit = position.pile(place), position.suit_of(place)
    return {
        "place": _place(place),
        "suit": suit.value if suit else None,
        "hidden": pile.hidden,
        "face_up": [_CARD_TEXTS[card] for card in pile._up],
    }


def _event(event: Event) -> dict[str, Any]:
    if isinstance(event, Moved):
        ends = {"source": _place(event.source), "target": _place(event.target)}
        return {"type": "moved", "cards": [*map(_text, event.cards)], **ends}
    kind = "flipped" if isinstance(event, Flipped) else "covered"
    return {"type": kind, "card": str(event.card), "place": _place(event.place)}


def _argument(value: Argument) -> object:
    if isinstance(value, Place):
        return _place(value)
    return str(value) if isinstance(value, Card | str) else int(value)


def _choices(option: Option) -> list[dict[str, Any]]:
    return [
        {
            "value": write_field(option.key, choice),
            "label": label,
            "rules": variant.to_text(),
            "chosen": choice == option.value,
        }
        for choice, label, variant in zip(
            option.choices, option.labels, outcomes(option), strict=True
        )
    ]
