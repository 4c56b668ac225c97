"""Reads the deal numbers and saved games of KPat, which is KDE's solitaire program."""

from __future__ import annotations

from typing import BinaryIO

import attrs

import yukonrules as yr
from yukonrules._catalog import YUKON
from yukonrules._core.rules.dealing import RANK_ORDER, shuffled_by_congruence
from yukonrules._game.game import Game
from yukonrules._model.arguments import integer, quote
from yukonrules._model.cards import unpack
from yukonrules._saves.files import FilePath, read_at_most
from yukonrules._text.reading import damaged
from yukonrules.kpat._xml import STORES, TARGETS, Change, Step, read_steps

__all__ = ["deal", "load"]

_LONGEST_FILE = 10_000_000
_ROW_BY_ROW = YUKON.replace(
    layout=yr.Layout.from_counts(YUKON.layout.face_down, YUKON.layout.face_up)
)
_STORES = {name: yr.Place.tableau(index) for index, name in enumerate(STORES)}


def deal(number: int) -> yr.GameState:
    """Deal the Yukon game that has a given number in KPat.

    Args:
        number: KPat's deal number, which must be at least 1 and below ``2**31``.

    Returns:
        The state before the first move. Its variant is :data:`~yukonrules.YUKON`.

    Raises:
        yukonrules.YukonError: If the number is out of range.

    Example:
        >>> from yukonrules import kpat
        >>> kpat.deal(1).tableau[:2]
        (Pile(JD), Pile(<2D> 5H QC QD 5C 7S))
    """
    number = integer(number, "number")
    if not 1 <= number < 2**31:
        raise yr.YukonError("a KPat deal number must be at least 1 and below 2**31")
    deck = shuffled_by_congruence(RANK_ORDER, number)
    return attrs.evolve(yr.deal_from(_ROW_BY_ROW, unpack(deck)), variant=YUKON)


def load(path: FilePath | BinaryIO) -> Game:
    """Read a game of Yukon that KPat has saved, in its current format or its old one.

    Args:
        path: The path of the save, or a file that is open in binary mode.

    Returns:
        The game, with its history and the moves that can be redone. Its ``number`` is ``None``,
        because KPat numbers its deals differently. A save in the old format has no history, so the
        game starts from the position that was saved.

    Raises:
        OSError: If the file cannot be read.
        yukonrules.ParseError: If the save is damaged, holds another game, declares XML entities or
            is over 10 MB.

    Example:
        >>> from pathlib import Path
        >>> from yukonrules import kpat
        >>> saves = Path.cwd().glob("*.kpat")  # Every save in the current folder.
        >>> games = [kpat.load(path) for path in saves]
    """
    steps = read_steps(read_at_most(path, _LONGEST_FILE, "a KPat save"))
    if not steps:
        raise damaged("the KPat save has no position")

    game = Game(_start(steps[0]))
    played = 0 if steps[0].is_current else None
    for number, step in enumerate(steps[1:], start=2):
        game = _follow(game, step, number)
        if played is None and step.is_current:
            played = len(game.steps)
    return game if played is None else game.seek(played)


def _start(step: Step) -> yr.GameState:
    """Read the first state. It need not be a deal: a game from an old save starts anywhere."""
    piles: dict[str, tuple[list[yr.Card], list[yr.Card]]] = {
        name: ([], []) for name in STORES + TARGETS
    }
    for name, position, cards, turned_up in step.changes:
        if name not in piles:
            raise damaged(f"the KPat save has the pile {quote(name)}, which Yukon lacks")
        down, up = piles[name]
        if position != str(len(down) + len(up)):
            raise damaged(f"the KPat save lists the cards of {name} out of order")
        for card, is_up in zip(cards, turned_up, strict=True):
            if not is_up and name in TARGETS:
                raise damaged(f"the KPat save has a face-down card on the foundation {name}")
            if not is_up and up:
                raise damaged(f"the KPat save has a face-down card on a face-up one in {name}")
            (up if is_up else down).append(card)

    foundations: list[list[yr.Card]] = [[] for _ in TARGETS]
    for cards in filter(None, (piles[name][1] for name in TARGETS)):
        index = _home_of(cards[0]).index
        if foundations[index]:
            raise damaged(f"the KPat save has two foundations of {cards[0].suit.name.lower()}")
        foundations[index] = cards
    try:
        return yr.GameState(
            YUKON,
            [yr.Pile(*piles[name]) for name in STORES],
            foundations=[yr.Pile((), cards) for cards in foundations],
        )
    except yr.InvalidPositionError as error:
        raise damaged(f"the first position in the KPat save is impossible: {error}") from error


def _home_of(card: yr.Card) -> yr.Place:
    # In KPat any foundation takes any Ace, so go by the suit.
    return yr.Place.foundation(YUKON.foundation_suits.index(card.suit))


def _follow(game: Game, step: Step, number: int) -> Game:
    """Play the moves that put the cards where a state lists them."""
    changes = [_located(change) for change in step.changes]
    if len(changes) > len(RANK_ORDER):
        raise damaged(f"state {number} of the KPat save has more moves than there are cards")
    for _ in range(len(RANK_ORDER) + 1):
        pending = [change for change in changes if not _holds(game.state, *change)]
        if not pending:
            return game
        moves = (_move_for(game.state, place, cards[0]) for place, _, cards in pending)
        move = next((move for move in moves if move and yr.is_legal(game.state, move)), None)
        if move is None:
            break
        game = game.play(move)
    raise damaged(f"no legal move leads to state {number} of the KPat save")


def _located(change: Change) -> tuple[yr.Place, str, tuple[yr.Card, ...]]:
    name, cards = change.pile, tuple(change.cards)
    if not cards or name not in STORES + TARGETS:
        raise damaged(f"the KPat save has a move to {quote(name)} that cannot be read")
    return _STORES.get(name) or _home_of(cards[0]), change.position, cards


def _holds(state: yr.GameState, place: yr.Place, position: str, cards: tuple[yr.Card, ...]) -> bool:
    held = state.pile(place).cards
    start = held.index(cards[0]) if cards[0] in held else -1
    return position == str(start) and held[start : start + len(cards)] == cards


def _move_for(state: yr.GameState, target: yr.Place, card: yr.Card) -> yr.Move | None:
    for source in _STORES.values():
        if card in (cards := state.pile(source).cards):
            return yr.Move(source, target, len(cards) - cards.index(card))
    return None
