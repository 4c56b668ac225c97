"""The ways in which a move can be illegal."""

from __future__ import annotations

import enum
from typing import TYPE_CHECKING

from yukonrules._core.inline import codes
from yukonrules._model.errors import YukonError
from yukonrules._model.house_rule import HouseRule
from yukonrules._model.moves import Move

if TYPE_CHECKING:
    from yukonrules._model.positions import View
    from yukonrules._model.variant import Variant


class Reason(enum.Enum):
    """The rule that an illegal move breaks, as :func:`why_illegal` returns it.

    Each member has a ``message`` in English. Its ``value`` is a stable key, which an app can use to
    translate that message. No reason gives away what a face-down card is.

    Attributes:
        GAME_WON: The game is already won.
        NO_SUCH_PLACE: This game has no such place.
        SAME_PLACE: Cards cannot move onto their own pile.
        COUNT_BELOW_ONE: A move takes at least one card.
        BETWEEN_FOUNDATIONS: A card cannot move from one foundation to another.
        NO_TAKE_BACKS: In this game a card cannot come back from a foundation.
        EMPTY_SOURCE: There is no card there to move.
        TOO_FEW_CARDS: That pile does not have so many cards.
        FACE_DOWN: A face-down card cannot move.
        ONE_CARD_AT_A_TIME: Only one uncovered card can move to or from a foundation.
        WRONG_SUIT: That foundation is for another suit.
        NOT_NEXT_RANK: A foundation builds up in order, from Ace to King.
        CANNOT_START_PILE: An empty pile does not take a card of that rank.
        DOES_NOT_FIT: That card does not fit on the top card of that pile.
        ONLY_DEALS: Cards leave the stock only by being dealt.
        TAKES_NO_CARDS: In this game no card can be put there.
        BACK_TO_PILES_ONLY: A card can come back from a foundation only to a pile.
        STOCK_SPENT: There is nothing left to deal.
        TOP_CARD_ONLY: Cells, the reserve and the waste give or take one uncovered card only.
        NOT_A_WHOLE_SUIT: Only a whole suit, lying in order from King to Ace, can go home.
        CELL_FULL: That cell already holds a card.
        NOT_A_WHOLE_RUN: Only a whole run of 13 cards, lying in order, can go home.
        HOUSE_RULE: A house rule forbids that move.

    Example:
        >>> import yukonrules as yr
        >>> yr.Reason.FACE_DOWN.value, yr.Reason.FACE_DOWN.message
        ('face-down', 'A face-down card cannot move.')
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
    ONLY_DEALS = "only-deals"
    TAKES_NO_CARDS = "takes-no-cards"
    BACK_TO_PILES_ONLY = "back-to-piles-only"
    STOCK_SPENT = "stock-spent"
    TOP_CARD_ONLY = "top-card-only"
    NOT_A_WHOLE_SUIT = "not-a-whole-suit"
    CELL_FULL = "cell-full"
    NOT_A_WHOLE_RUN = "not-a-whole-run"
    HOUSE_RULE = "house-rule"

    @property
    def message(self) -> str:
        """A sentence fit to show a player."""
        return _MESSAGES[self]


class IllegalMoveError(YukonError):
    """Raised when the rules forbid a move.

    Attributes:
        move: The move that was refused.
        reason: The rule that it breaks.
        house_rule: For :attr:`Reason.HOUSE_RULE`, the first house rule that forbids the move.
            Otherwise it is ``None``.

    Example:
        >>> import yukonrules as yr
        >>> try:
        ...     yr.apply(yr.deal(yr.YUKON_KINGS, 1), yr.Move.parse("1>2"))
        ... except yr.IllegalMoveError as error:
        ...     print(error.reason.name, error)
        ...
        DOES_NOT_FIT 1>2 is illegal. The three of diamonds can only go on a black four.
    """

    move: Move
    reason: Reason
    house_rule: HouseRule | None

    def __init__(self, move: Move, reason: Reason, house_rule: HouseRule | None = None) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason
        self.house_rule = house_rule
        self._message = house_rule.message if house_rule else reason.message.removesuffix(".")
        self._view: View | None = None

    @property
    def message(self) -> str:
        """Why the move is illegal, in the words of :func:`explain`, to show to a player."""
        # Naming the cards takes far longer than a move, so it waits until somebody asks.
        if (view := self._view) is not None:
            from yukonrules._text.refusals import refusal

            self._message, self._view = refusal(view, self).message, None
        return self._message

    def __str__(self) -> str:
        return f"{self.move} is illegal. {self.message}" + "." * (not self.house_rule)

    def __reduce__(self) -> tuple[object, ...]:
        """Leave out the view, whose house rules may not pickle."""
        return type(self), self.args, vars(self) | {"_message": self.message, "_view": None}


_MESSAGES = {
    Reason.GAME_WON: "The game is already won.",
    Reason.NO_SUCH_PLACE: "This game has no such place.",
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
    Reason.ONLY_DEALS: "Cards leave the stock only by being dealt.",
    Reason.TAKES_NO_CARDS: "In this game no card can be put there.",
    Reason.BACK_TO_PILES_ONLY: "A card can come back from a foundation only to a pile.",
    Reason.STOCK_SPENT: "There is nothing left to deal.",
    Reason.TOP_CARD_ONLY: "Cells, the reserve and the waste give or take one uncovered card only.",
    Reason.NOT_A_WHOLE_SUIT: "Only a whole suit, lying in order from King to Ace, can go home.",
    Reason.CELL_FULL: "That cell already holds a card.",
    Reason.NOT_A_WHOLE_RUN: "Only a whole run of 13 cards, lying in order, can go home.",
    Reason.HOUSE_RULE: "A house rule forbids that move.",
}

# By the core's code for it.
REASONS: dict[int, Reason] = {getattr(codes, reason.name): reason for reason in Reason}


def illegal_move(
    move: Move, refusal: int, variant: Variant, view: View | None = None
) -> IllegalMoveError:
    """Make the error for what the core's check has returned. Given a view, it names cards."""
    rule = variant.house_rules[refusal - codes.HOUSE_RULE] if refusal >= codes.HOUSE_RULE else None
    error = IllegalMoveError(move, Reason.HOUSE_RULE if rule else REASONS[refusal], rule)
    error._view = view
    return error


def nearness(reason: Reason) -> int:
    """Return how far the check gets with a move before it refuses it for this reason."""
    return int(getattr(codes, reason.name))
