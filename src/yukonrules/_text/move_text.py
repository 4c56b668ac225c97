"""Moves as people type them."""

import re

from yukonrules._core.inline.codes import RANK_COUNT, RUNS_HOME
from yukonrules._model.arguments import quote
from yukonrules._model.cards import Card, find_card, plain_spelling
from yukonrules._model.errors import ParseError
from yukonrules._model.moves import DEAL, Area, Move, Place, find_cards, find_place, short_text
from yukonrules._model.positions import Position, expect_position
from yukonrules._model.reasons import nearness
from yukonrules._model.variant import Variant
from yukonrules._rules import error_for
from yukonrules._text.board_lines import PILE_WORD
from yukonrules._text.phrases import place_name

_FILLERS = ("TO", "ON", "ONTO", "-")
# A bullet, or the number of a move in a list. "2.5" could be a slip for "2:5", so it is neither.
_MOVE_NUMBER = r"^(?:[*•] |MOVE [0-9]+[:.)]|[#(]?[0-9]+[.)](?=\s|\w\w?[CDHS]\b|\w+:))"
# The words that may stand before a place's number, and the letter that they mean.
_NUMBERED = {PILE_WORD.upper(): "", "(?:FREE ?)?CELL": "C", "FOUNDATION": "F"}
_SHORT_FORMS = {
    "HOME": "F",
    "FOUNDATION": "F",
    "CELL": "C",
    "RESERVE": "R",
    "WASTE": "W",
    "STOCK": "S",
}
# A letter alone, as a target, is the first such place that takes the cards.
_ANY_OF = {"F": Area.FOUNDATION, "C": Area.CELL}


def parse_move(position: Position, text: str) -> Move:
    """Read a move as a player would type it.

    A move that names both its places in full, such as ``2:5>6``, is returned even if it is illegal,
    and so is ``deal``. That way, :func:`explain` can say why. Any other text must match exactly one
    legal move. All the foundations that would take a card count as one target, and so do all the
    empty cells.

    Args:
        position: The :class:`GameState` or :class:`View` in which the move is made.
        text: A move such as ``7S 8H`` (one card onto another), ``2-6`` (the top card of pile 2 to
            pile 6), ``2:5>6`` (five cards), ``4>F`` (to a foundation) or ``deal``. The manual lists
            all the forms under :ref:`move-text`.

    Returns:
        The move.

    Raises:
        ParseError: If no legal move matches, or several do. The message gives the reason, or lists
            the moves.

    Example:
        >>> import yukonrules as yr
        >>> print(yr.parse_move(yr.deal(yr.YUKON_KINGS, 1), "as 2h"))
        2:5>6
    """
    expect_position(position)
    match _words(short_text(text, "a move"), position.variant):
        case ["DEAL" | "DRAW"] | ["S", "W"]:
            return DEAL
        case [what, where]:
            if (cards := find_cards(what)) and (target := find_place(where)):
                return Move(cards[0], target, cards[1])
            sources, targets = _sources(position, what), _targets(position, where)
            if where == "F" and (place := find_place(what)) and position._tables.goal == RUNS_HOME:
                sources.insert(0, (place, RANK_COUNT))
            moves = [Move(source, target, count) for source, count in sources for target in targets]
            return _the_legal_one(position, moves, text)
    raise ParseError(
        f"{quote(text)} is not a move: write one like 7S 8H, 7S>3, AS F or 2:5>6"
        + ", or deal" * (position.variant.stock is not None),
        key="not-a-move",
    )


def _words(text: str, variant: Variant) -> list[str]:
    text = re.sub("[\u2010-\u2015\u2212]", "-", plain_spelling(text.strip("`")))
    text = re.sub(_MOVE_NUMBER, "", text).removesuffix(".")
    if not variant.cells:  # Then C can only stand for a column.
        text = re.sub(r"\bC(?=[0-9])", "", text)
    for word, letter in _NUMBERED.items():
        text = re.sub(rf"\b{word} ?(?=[0-9]+\b)", letter, text)
    text = re.sub(r"(\w+)\s+FROM\s+(\w+)", r"\2:\1", text)
    spaced = re.sub(r"\s*:\s*", ":", re.sub(r"[-=]*>|[→⇒,]", " ", text))
    words = [word.rstrip("-") for word in spaced.split() if word not in _FILLERS]
    if len(words) == 1:  # Between two words a hyphen is the arrow. Otherwise it is a minus sign.
        words = words[0].split("-")
    return [re.sub(r"^\w+", lambda m: _SHORT_FORMS.get(m[0], m[0]), word) for word in words if word]


def _the_legal_one(position: Position, moves: list[Move], text: str) -> Move:
    matches: dict[object, Move] = {}
    refusals = []
    for move in moves:
        if error := error_for(position, move):
            refusals.append(error)
        else:
            matches.setdefault((_identity(move.source), _identity(move.target), move.count), move)
    if len(matches) > 1:
        choices = " or ".join(map(str, matches.values()))
        raise ParseError(f"{quote(text)} could be {choices}", key="ambiguous-move")
    if matches:
        return next(iter(matches.values()))
    nearest = max(refusals, key=lambda refusal: nearness(refusal.reason))
    message = quote(text) + str(nearest).removeprefix(str(nearest.move))
    raise ParseError(message, key="illegal-move") from nearest


def _identity(place: Place) -> Place | Area:
    """Foundations or cells that give or take the same card are equal: which one does not matter."""
    return place.area if place.area in _ANY_OF.values() else place


def _card_among(position: Position, word: str) -> tuple[Card, list[Place], str]:
    """Read ``7S`` or ``2:7S``. Return the card, where it may be, and that place's name if given."""
    name, _, card_name = word.rpartition(":")
    card, place = find_card(card_name), find_place(name)
    if card is None or (name and place is None):
        raise ParseError(f"{quote(word)} is not a card, a pile or a foundation", key="not-a-move")
    places = [at for at in position.variant.places if place in (None, at)]
    return card, places, place_name(place) if place else ""


def _sources(position: Position, word: str) -> list[tuple[Place, int]]:
    if numbered := find_cards(word):
        return [numbered]
    card, places, name = _card_among(position, word)
    sources = [
        (place, count)
        for place in places
        for count, other in enumerate(reversed(position.pile(place).face_up), start=1)
        if other == card
    ]
    if not sources:
        where = f" in {name}" if name else ""
        raise ParseError(f"{card} is not face up{where}", key="card-not-face-up")
    return sources


def _targets(position: Position, word: str) -> list[Place]:
    if place := find_place(word):
        return [place]
    if area := _ANY_OF.get(word):
        return [at for at in position.variant.places if at.area is area] or [Place(area, 0)]
    card, places, name = _card_among(position, word)
    targets = [place for place in places if position.pile(place).top == card]
    if not targets:
        where = name or "any pile"
        raise ParseError(f"{card} is not the top card of {where}", key="card-not-on-top")
    return targets
