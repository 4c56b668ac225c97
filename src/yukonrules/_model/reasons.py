"""The ways in which a move can be illegal."""

import enum


class Reason(enum.Enum):
    """Why a move is illegal. No reason depends on what a face-down card is.

    >>> Reason.FACE_DOWN.message
    'A face-down card cannot move.'
    """

    GAME_WON = "game-won"
    NO_SUCH_PLACE = "no-such-place"
    SAME_PLACE = "same-place"
    COUNT_BELOW_ONE = "count-below-one"
    BETWEEN_FOUNDATIONS = "between-foundations"
    NO_TAKE_BACKS = "no-take-backs"
    EMPTY_SOURCE = "empty-source"
    TOO_FEW_CARDS = "too-few-cards"
    FACE_DOWN = "face-down"
    ONE_CARD_AT_A_TIME = "one-card-at-a-time"
    WRONG_SUIT = "wrong-suit"
    NOT_NEXT_RANK = "not-next-rank"
    CANNOT_START_PILE = "cannot-start-pile"
    DOES_NOT_FIT = "does-not-fit"

    @property
    def message(self) -> str:
        """A sentence fit to show a player."""
        return _MESSAGES[self]


_MESSAGES = {
    Reason.GAME_WON: "The game is already won.",
    Reason.NO_SUCH_PLACE: "This game has no such pile or foundation.",
    Reason.SAME_PLACE: "Cards cannot move onto their own pile.",
    Reason.COUNT_BELOW_ONE: "A move takes at least one card.",
    Reason.BETWEEN_FOUNDATIONS: "A card cannot move from one foundation to another.",
    Reason.NO_TAKE_BACKS: "In this game a card cannot come back from a foundation.",
    Reason.EMPTY_SOURCE: "There is no card there to move.",
    Reason.TOO_FEW_CARDS: "That pile does not have so many cards.",
    Reason.FACE_DOWN: "A face-down card cannot move.",
    Reason.ONE_CARD_AT_A_TIME: "Only one uncovered card can move to or from a foundation.",
    Reason.WRONG_SUIT: "That foundation is for another suit.",
    Reason.NOT_NEXT_RANK: "A foundation builds up in order, from Ace to King.",
    Reason.CANNOT_START_PILE: "An empty pile does not take a card of that rank.",
    Reason.DOES_NOT_FIT: "That card does not fit on the top card of that pile.",
}
