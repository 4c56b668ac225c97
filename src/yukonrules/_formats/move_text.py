"""Moves as people type them."""

import re

from yukonrules._model.arguments import expect, quote
from yukonrules._model.cards import Card, find_card, plain_spelling
from yukonrules._model.errors import ParseError
from yukonrules._model.moves import FOUNDATION, Move, Place
from yukonrules._model.positions import Position, expect_position
from yukonrules._model.reasons import nearness
from yukonrules._rules.moving import why_illegal

_LONGEST_MOVE = 100
_PLACE = r"(F?)(-?[0-9]+)"
_CARDS_AT_PLACE = rf"{_PLACE}(?::(-?[0-9]+))?"


def parse_move(position: Position, text: str) -> Move:
    """Read a move, such as ``2:5>6``, ``4>F1``, ``4>F``, ``7S 8H``, ``7S>3`` or ``AS F``.

    A move that is all numbers is returned even if it is illegal, so that :func:`why_illegal` can
    explain. Any other must match one legal move; equal foundations count as one.

    >>> print(parse_move(deal(YUKON_KINGS, 1), "as 2h"))
    2:5>6
    >>> parse_move(deal(YUKON_KINGS, 1), "AS F")
    Traceback (most recent call last):
    ParseError: 'AS F' is illegal. Only one uncovered card can move to or from a foundation.

    :raises ParseError: with the reason that no move matches, or the moves that do.
    """
    expect_position(position)
    what, where = _two_words(expect(text, str, "text"))
    if (move := numbered_move(what, where)) is not None:
        return move

    sources, targets = _sources(position, what), _targets(position, where)
    moves = [Move(source, target, count) for source, count in sources for target in targets]
    reasons = {move: why_illegal(position, move) for move in moves}
    matches: dict[tuple[Place | None, Place | None, int], Move] = {}
    for move, reason in reasons.items():
        if reason is None:
            matches.setdefault(
                (_unless_home(move.source), _unless_home(move.target), move.count), move
            )
    if len(matches) > 1:
        raise ParseError(f"{quote(text)} could be {' or '.join(map(str, matches.values()))}")
    if matches:
        return next(iter(matches.values()))
    nearest = max(filter(None, reasons.values()), key=nearness)
    raise ParseError(f"{quote(text)} is illegal. {nearest.message}")


def numbered_move(what: str, where: str) -> Move | None:
    source, target = _cards_at_place(what), _place(where)
    return Move(source[0], target, source[1]) if source and target else None


def _two_words(text: str) -> tuple[str, str]:
    if len(text) > _LONGEST_MOVE:
        raise ParseError(f"a move may be at most {_LONGEST_MOVE} characters long")
    spaced = re.sub(r"\s*:\s*", ":", re.sub(r"-?>|[→,]", " ", plain_spelling(text)))
    words = [word for word in spaced.split() if word not in ("TO", "ON", "ONTO")]
    if len(words) != 2:
        raise ParseError(f"{quote(text)} is not a move: write one like 7S 8H, 7S>3, AS F or 2:5>6")
    return words[0], words[1]


def _place(word: str) -> Place | None:
    match = re.fullmatch(_PLACE, word)
    return match and (Place.foundation if match[1] else Place.tableau)(int(match[2]) - 1)


def _cards_at_place(word: str) -> tuple[Place, int] | None:
    match = re.fullmatch(_CARDS_AT_PLACE, word)
    place = match and _place(match[1] + match[2])
    return (place, int(match[3] or 1)) if match and place else None


def _card(word: str) -> Card:
    card = find_card(word)
    if card is None:
        raise ParseError(f"{quote(word)} is not a card, a pile or a foundation")
    return card


def _sources(position: Position, word: str) -> list[tuple[Place, int]]:
    if numbered := _cards_at_place(word):
        return [numbered]
    card = _card(word)
    sources = [
        (place, count)
        for place in position.variant.places
        for count, other in enumerate(reversed(position.pile(place).face_up), start=1)
        if other == card
    ]
    if not sources:
        raise ParseError(f"{card} is not face up")
    return sources


def _targets(position: Position, word: str) -> list[Place]:
    if place := _place(word):
        return [place]
    places = position.variant.places
    if word in ("F", "HOME"):
        return [place for place in places if place.area is FOUNDATION] or [Place.foundation(0)]
    card = _card(word)
    targets = [place for place in places if position.pile(place).top == card]
    if not targets:
        raise ParseError(f"{card} is not the top card of any pile")
    return targets


def _unless_home(place: Place) -> Place | None:
    """Foundations that give or take the same card are equal, so which one does not matter."""
    return None if place.area is FOUNDATION else place
