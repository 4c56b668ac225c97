"""Moves as people type them."""

import re

from yukonrules._core.inline.codes import RANK_COUNT
from yukonrules._model.arguments import quote
from yukonrules._model.cards import Card, find_card, plain_spelling
from yukonrules._model.errors import IllegalMoveError, ParseError
from yukonrules._model.moves import DEAL, Area, Move, Place, find_cards, find_place, short_text
from yukonrules._model.positions import Position, expect_position
from yukonrules._model.reasons import nearness
from yukonrules._model.variant import Goal
from yukonrules._rules import why_illegal

_FILLERS = ("TO", "ON", "ONTO", "-")
_SHORT_FORMS = {"HOME": "F", "CELL": "C", "RESERVE": "R", "WASTE": "W", "STOCK": "S"}
# A letter alone, as a target, is the first such place that takes the cards.
_ANY_OF = {"F": Area.FOUNDATION, "C": Area.CELL}


def parse_move(position: Position, text: str) -> Move:
    """Read a move, such as ``2:5>6``, ``2-6``, ``4>F``, ``7S 8H``, ``7S>C``, ``W>3`` or ``deal``.

    A move that names its places in full is returned even if it is illegal, so that
    :func:`why_illegal` can explain. Any other must match one legal move; equal foundations count
    as one, and so do empty cells.

    >>> print(parse_move(deal(YUKON_KINGS, 1), "as 2h"))
    2:5>6
    >>> parse_move(deal(YUKON_KINGS, 1), "AS F")
    Traceback (most recent call last):
    ParseError: 'AS F' is illegal. Only one uncovered card can move to or from a foundation.

    :raises ParseError: with the reason that no move matches, or the moves that do.
    """
    expect_position(position)
    match _words(short_text(text, "a move")):
        case ["DEAL" | "DRAW"] | ["S", "W"]:
            return DEAL
        case [what, where]:
            if (cards := find_cards(what)) and (target := find_place(where)):
                return Move(cards[0], target, cards[1])
            if position.variant.goal is Goal.SUITS and where == "F" and find_place(what):
                what += f":{RANK_COUNT}"
            sources, targets = _sources(position, what), _targets(position, where)
            moves = [Move(source, target, count) for source, count in sources for target in targets]
            return _the_legal_one(position, moves, text)
    raise ParseError(
        f"{quote(text)} is not a move: write one like 7S 8H, 7S>3, AS F or 2:5>6"
        + ", or deal" * (position.variant.stock is not None),
        key="not-a-move",
    )


def _words(text: str) -> list[str]:
    text = re.sub("[\u2010-\u2015\u2212]", "-", plain_spelling(text))
    spaced = re.sub(r"\s*:\s*", ":", re.sub(r"-*>|[→,]", " ", text))
    words = [word.rstrip("-") for word in spaced.split() if word not in _FILLERS]
    if len(words) == 1:  # Between two words a hyphen is the arrow. Otherwise it is a minus sign.
        words = words[0].split("-")
    return [_SHORT_FORMS.get(word, word) for word in words if word]


def _the_legal_one(position: Position, moves: list[Move], text: str) -> Move:
    matches: dict[object, Move] = {}
    refusals = []
    for move in moves:
        if reason := why_illegal(position, move):
            refusals.append(IllegalMoveError(move, reason))
        else:
            matches.setdefault((_identity(move.source), _identity(move.target), move.count), move)
    if len(matches) > 1:
        choices = " or ".join(map(str, matches.values()))
        raise ParseError(f"{quote(text)} could be {choices}", key="ambiguous-move")
    if matches:
        return next(iter(matches.values()))
    nearest = max(refusals, key=lambda refusal: nearness(refusal.reason))
    message = f"{quote(text)} is illegal. {nearest.reason.message}"
    raise ParseError(message, key="illegal-move") from nearest


def _identity(place: Place) -> Place | Area:
    """Foundations or cells that give or take the same card are equal: which one does not matter."""
    return place.area if place.area in _ANY_OF.values() else place


def _card(word: str) -> Card:
    card = find_card(word)
    if card is None:
        raise ParseError(f"{quote(word)} is not a card, a pile or a foundation", key="not-a-move")
    return card


def _sources(position: Position, word: str) -> list[tuple[Place, int]]:
    if numbered := find_cards(word):
        return [numbered]
    card = _card(word)
    sources = [
        (place, count)
        for place in position.variant.places
        for count, other in enumerate(reversed(position.pile(place).face_up), start=1)
        if other == card
    ]
    if not sources:
        raise ParseError(f"{card} is not face up", key="card-not-face-up")
    return sources


def _targets(position: Position, word: str) -> list[Place]:
    if place := find_place(word):
        return [place]
    places = position.variant.places
    if area := _ANY_OF.get(word):
        return [place for place in places if place.area is area] or [Place(area, 0)]
    card = _card(word)
    targets = [place for place in places if position.pile(place).top == card]
    if not targets:
        raise ParseError(f"{card} is not the top card of any pile", key="card-not-on-top")
    return targets
