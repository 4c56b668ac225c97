"""Finishing a game that needs only foundation moves."""

from yukonrules._model.arguments import expect
from yukonrules._model.cards import DECK_SIZE
from yukonrules._model.moves import Move
from yukonrules._model.positions import GameState
from yukonrules._play.sketch import HOME, as_move
from yukonrules._rules.moving import apply, is_won

_MOST_NODES = 2_000


def finishing_moves(state: GameState) -> tuple[Move, ...] | None:
    """Return foundation moves that win from here, or ``None``. A won game gives ``()``.

    With one deck, or when no card lies on a lower rank, ``None`` means that there are no such
    moves. Otherwise it can matter which copy of a card goes first, and the search is limited.

    >>> finishing_moves(deal(YUKON_KINGS, 1)) is None
    True
    """
    if is_won(expect(state, GameState, "state")):
        return ()
    order = _order_of_piles(state) if state.foundations else None
    if order is None:
        return None
    moves = []
    for source in order:
        moves.append(as_move(state, (source, 1, HOME)))
        state = apply(state, moves[-1])
    return tuple(moves)


def _order_of_piles(state: GameState) -> list[int] | None:
    """Search depth first, lowest card first, for an order in which to take the top cards."""
    piles = tuple(pile._down + pile._up for pile in state.tableau)
    seen = set()
    stack: list[tuple[tuple[bytes, ...], list[int]]] = [(piles, [])]
    for _ in range(_MOST_NODES):
        if not stack:
            break
        piles, order = stack.pop()
        if not any(piles):
            return order
        cards = b"".join(piles)
        if piles in seen:
            continue
        seen.add(piles)
        ready = sorted((pile[-1], i) for i, pile in enumerate(piles) if _is_ready(pile, cards))
        # Once no copy of the card below is out, every copy has a foundation: there is no choice.
        sure = [(card, i) for card, i in ready if card < 4 or card - 4 not in cards]
        if not sure and not _could_clear(piles, cards):
            continue
        for _, i in reversed(sure[:1] or ready):
            stack.append(((*piles[:i], piles[i][:-1], *piles[i + 1 :]), [*order, i]))
    return None


def _is_ready(pile: bytes, cards: bytes) -> bool:
    return bool(pile) and (pile[-1] < 4 or cards.count(pile[-1] - 4) < cards.count(pile[-1]))


def _could_clear(piles: tuple[bytes, ...], cards: bytes) -> bool:
    """Say whether the piles could be cleared if one foundation took every copy of a card."""
    awaited = {card for card in range(DECK_SIZE) if _is_ready(bytes([card]), cards)}
    rest = [bytearray(pile) for pile in piles]
    progress = True
    while progress:
        progress = False
        for pile in rest:
            while pile and pile[-1] in awaited:
                awaited.add(pile.pop() + 4)
                progress = True
    return not any(rest)
