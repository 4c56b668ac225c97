"""The moves that autoplay adds to a step."""

from collections.abc import Iterator, Sequence

from yukonrules._game.autoplay import finishing_moves, safe_moves
from yukonrules._game.history import first_ids, follow
from yukonrules._model.moves import FOUNDATION, Move, Place
from yukonrules._model.positions import GameState
from yukonrules._rules import apply, is_legal


def follow_ups(before: GameState, step: Sequence[Move], after: GameState) -> Iterator[Move]:
    """Yield the safe moves and then the finish, but none that undoes a take-back of the step."""
    heights = _heights_to_keep(before, step)
    blocked: set[Place] = set()
    for move in safe_moves(after):
        # A move that is passed over stays open to the player, so the later ones are still safe.
        if (
            move.source in blocked
            or len(after.pile(move.source)) - move.count < heights.get(move.source, 0)
            or not is_legal(after, move)
        ):
            blocked.add(move.source)
        else:
            after = apply(after, move)
            yield move
    if not heights:
        yield from finishing_moves(after) or ()


def _heights_to_keep(state: GameState, step: Sequence[Move]) -> dict[Place, int]:
    """Return how high each pile must stay, to keep the cards that were taken back."""
    if not any(move.source.area is FOUNDATION for move in step):
        return {}
    ids, taken_back = first_ids(state), set()
    for move in step:
        if move.source.area is FOUNDATION:
            taken_back.add(ids[move.source][-1])
        before, state = state, apply(state, move)
        follow(ids, before, move, state)
    return {
        place: height
        for place, held in ids.items()
        for height, card in enumerate(held, start=1)
        if card in taken_back and place.area is not FOUNDATION
    }
