"""The ways that cards travel in a move."""

from yukonrules._model.moves import FOUNDATION, Area, Move
from yukonrules._model.positions import GameState


def transfers_of(before: GameState, move: Move, after: GameState) -> list[Move]:
    """Split a move into transfers from one place. In each transfer the cards keep their order.

    So cards that land in reverse, as those of a deal or a whole suit do, travel one by one.
    """
    if move.source.area is Area.STOCK:
        gains = {p: len(after.pile(p)) - len(before.pile(p)) for p in before.variant.places}
        source = min(gains, key=gains.__getitem__)
        return [Move(source, place) for place, gain in gains.items() for _ in range(gain)]
    if move.count > 1 and move.target.area is FOUNDATION:
        return [Move(move.source, move.target)] * move.count
    return [move]
