"""Which foundation a card goes to or comes from. Of equal foundations, it is the first."""

from yukonrules._model.cards import RANK_OF, SUIT_OF
from yukonrules._model.moves import Place
from yukonrules._model.positions import Position


def foundation_taking(position: Position, card: int) -> Place:
    return _first_of_height(position, SUIT_OF[card], RANK_OF[card] - 1)


def foundation_showing(position: Position, card: int) -> Place:
    return _first_of_height(position, SUIT_OF[card], RANK_OF[card])


def _first_of_height(position: Position, suit: int, height: int) -> Place:
    heights = [len(foundation) for foundation in position.foundations[suit::4]]
    return Place.foundation(suit + 4 * heights.index(height))
