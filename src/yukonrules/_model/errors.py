"""The exceptions."""

from yukonrules._model.moves import Move
from yukonrules._model.reasons import Reason


class YukonError(ValueError):
    """The base of every error of this library. A wrong type gets a :exc:`TypeError` instead.

    >>> deal(YUKON_KINGS, 0)
    Traceback (most recent call last):
    YukonError: a deal number must be at least 1 and below 10**40
    """


class IllegalMoveError(YukonError):
    """The rules forbid a move.

    >>> try:
    ...     apply(deal(YUKON_KINGS, 1), Move(Place.tableau(0), Place.tableau(1)))
    ... except IllegalMoveError as error:
    ...     print(error.move, error.reason.name)
    1>2 DOES_NOT_FIT
    """

    move: Move
    """The move that was refused."""
    reason: Reason
    """The rule that it breaks."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.move} is illegal. {self.reason.message}"


class ParseError(YukonError):
    """A card, a move, a board, a save or a share code cannot be read.

    >>> Card.parse("1H")
    Traceback (most recent call last):
    ParseError: '1H' is not a card: write a rank (A, 2-10, J, Q, K) and a suit (C, D, H, S)
    """

    line: int | None
    """The line at fault, counted from 1, or ``None`` if no single line is."""
    key: str = "unreadable"
    """The kind of fault, to translate the message by: one of the :ref:`error-keys`."""

    def __init__(self, message: str, line: int | None = None, *, key: str = "unreadable") -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.line = line
        self.key = key


class InvalidPositionError(YukonError):
    """The cards do not make a position of the variant.

    >>> Pile(face_down=[Card.parse("AS")])
    Traceback (most recent call last):
    InvalidPositionError: the top card of a pile must be face up
    """


class InvalidVariantError(YukonError):
    """A variant contradicts itself, or no variant has that name.

    >>> Variant(name="too-few", decks=2)
    Traceback (most recent call last):
    InvalidVariantError: the layout deals 52 cards, but decks=2 makes 104
    """
