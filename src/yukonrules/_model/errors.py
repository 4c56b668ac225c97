"""The exceptions, except for ``IllegalMoveError``, which is beside its reasons."""


class YukonError(ValueError):
    """The base class of this library's errors. It is a :exc:`ValueError`.

    An argument of the wrong type raises :exc:`TypeError` instead.

    Example:
        >>> import yukonrules as yr
        >>> try:
        ...     yr.deal(yr.YUKON_KINGS, 0)
        ... except yr.YukonError as error:
        ...     print(error)
        ...
        a deal number must be at least 1, and have at most 40 digits
    """


class ParseError(YukonError):
    """Raised when a card, a move, a board, a save or a share code cannot be read.

    Args:
        message: What is wrong, in English.

    Attributes:
        line: The line at fault, counted from 1, or ``None`` if no single line is.
        key: A stable name for the kind of fault, which an app can use to translate the message. The
            manual lists them under :ref:`error-keys`.

    Example:
        >>> import yukonrules as yr
        >>> try:
        ...     yr.Card.parse("1H")
        ... except yr.ParseError as error:
        ...     print(error.key, error.line)
        ...
        not-a-card None
    """

    line: int | None
    key: str

    def __init__(self, message: str, line: int | None = None, *, key: str = "unreadable") -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.line = line
        self.key = key


class InvalidPositionError(YukonError):
    """Raised when cards do not make a valid position of the variant.

    Example:
        >>> import yukonrules as yr
        >>> try:
        ...     yr.Pile(face_down=[yr.Card.parse("AS")])
        ... except yr.InvalidPositionError as error:
        ...     print(error)
        ...
        the top card of a pile must be face up
    """


class InvalidVariantError(YukonError):
    """Raised when a variant's fields contradict each other, or no variant has a given name.

    Example:
        >>> import yukonrules as yr
        >>> try:
        ...     yr.Variant(name="too-few", decks=2)
        ... except yr.InvalidVariantError as error:
        ...     print(error)
        ...
        the layout deals 52 cards, but decks=2 makes 104
    """
