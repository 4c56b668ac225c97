"""When a game is won."""

from collections.abc import Sequence

from yukonrules._model.cards import RANK_OF, Rank
from yukonrules._model.positions import Position

_KING_TO_ACE = sorted(Rank, reverse=True)


def is_won(position: Position) -> bool:
    if position.foundations:
        return not position._awaited
    takes = position.variant.build._takes
    return all(is_run(pile._up, takes) and not pile.hidden for pile in position.tableau if pile._up)


def is_run(cards: bytes, takes: Sequence[bytes]) -> bool:
    """Say whether the cards go from King to Ace, each fitting on the one below."""
    return (
        len(cards) == len(_KING_TO_ACE)
        and [RANK_OF[card] for card in cards] == _KING_TO_ACE
        and all(card in takes[onto] for onto, card in zip(cards, cards[1:], strict=False))
    )
