"""Moves, hints and reviews in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from yukonrules import DEAL, Area, Game, Hint, Move, Position, describe

if TYPE_CHECKING:
    from yukonrules.solver import Review


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def in_words(position: Position, move: Move) -> str:
    """A short form of describe, for lists, with the cards as they are written on the table."""
    if move == DEAL:
        return describe(position, move).lower()
    cards, onto = position.pile(move.source).face_up[-move.count :], position.pile(move.target).top
    if move.target.area is Area.FOUNDATION:
        return f"{cards[0]} home" if move.count == 1 else f"{cards[0]} to {cards[-1]} home"
    if move.target.area is Area.CELL:
        return f"{cards[0]} to a cell"
    return f"{cards[0]} onto {onto}" if onto else f"{cards[0]} to the empty pile {move.target}"


def advice(position: Position, hints: Sequence[Hint]) -> str:
    lines: list[str] = []
    for hint in hints:
        then = ", ".join(map(str, hint.line[1:]))
        lines += [
            f"{' or' if lines else 'Try'} {hint.move}: {describe(position, hint.move)}.",
            "    " + f"Then {then}. " * bool(then) + hint.purpose.message,
        ]
    return "\n".join(lines) or "I see no way forward."


def review_in_words(game: Game, review: Review) -> str:
    from yukonrules.solver import Verdict

    if review.verdict is Verdict.WINNABLE:
        return "This game can still be won."
    if review.verdict is Verdict.UNKNOWN:
        return "I could not tell in time whether this game can be won."
    if review.turning_point is None:
        return "This game cannot be won, and I found no move of yours to blame."
    before, move = game.states[review.turning_point], game.moves[review.turning_point]
    lines = [f"Move {review.turning_point + 1} lost the game. {move}: {describe(before, move)}."]
    if review.better is not None:
        lines += [f"This kept the win. {review.better}: {describe(before, review.better)}."]
    if review.was_luck:
        lines += ["That was bad luck: from what you could see, no move was clearly safer."]
    return "\n".join(lines)
