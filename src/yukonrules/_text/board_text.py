"""Board text: a pile a line, as Freecell Solver and pysol-cards write it."""

from yukonrules._core.inline.codes import DOWN, MASKED, TURNED_DOWN, UNKNOWN
from yukonrules._model.assembly import card_faults, missing_cards
from yukonrules._model.cards import RANK_LETTERS, Card, spell, unpack
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.goal import Goal
from yukonrules._model.moves import Place
from yukonrules._model.placing import state_with, view_with
from yukonrules._model.positions import GameState, Position, View, expect_position, pass_reached
from yukonrules._model.variant import Variant
from yukonrules._text.board_cards import BoardCards
from yukonrules._text.board_lines import BoardLines, check_numbers
from yukonrules._text.pile_text import InvalidBoardError, format_pile, parse_card


def format_board(position: Position) -> str:
    """Write a position as text with one pile on each line, in the format of Freecell Solver.

    Args:
        position: A :class:`GameState` or a :class:`View`. A state's face-down cards are written in
            ``<>``, and a view's as ``??``.

    Returns:
        Text that :func:`parse_board` reads for a state, and :func:`parse_view` for a view.

    Example:
        >>> import yukonrules as yr
        >>> yr.format_board(yr.deal(yr.YUKON_KINGS, 1)).splitlines()[:3]
        ['Foundations: C-0 D-0 H-0 S-0', ': 3D', ': <JD> AS QH TD 7D 8C']
    """
    expect_position(position)
    variant = position.variant
    headings = (
        ("Freecells:", variant.cells, [card or "-" for card in position.cells]),
        ("Reserve:", Place.reserve() in variant.places, position.reserve),
        ("Waste:", Place.waste() in variant.places, position.waste),
        ("Talon:", variant.stock, [card or "??" for card in reversed(position.stock)]),
        ("Pass:", variant.stock and variant.stock.passes != 1, [pass_reached(position)]),
    )
    lines = _foundation_lines(position)
    lines += [" ".join([name, *map(str, words)]) for name, is_there, words in headings if is_there]
    lines += [f": {format_pile(pile)}".rstrip() for pile in position.tableau]
    return "\n".join(lines) + "\n"


def _foundation_lines(position: Position) -> list[str]:
    """A suit is told by its top card. A run may mix suits, so it is listed whole."""
    homes = [*enumerate(position.foundations)]
    if position.variant.goal is Goal.RUNS_HOME:
        return [f"Foundation {index + 1}: {spell(pile._up) or '--'}" for index, pile in homes]
    tops = []
    for index, pile in homes:
        suit = position.suit_of(Place.foundation(index))
        tops.append(f"{suit.value}-{('0' + RANK_LETTERS)[len(pile)]}" if suit else "--")
    return [" ".join(["Foundations:", *tops])] if tops else []


def parse_board(text: str | bytes, variant: Variant) -> GameState:
    """Read a position from text that names every card.

    Args:
        text: One pile on each line, bottom card first, with face-down cards in ``<>``. The manual
            describes the other forms under :ref:`board-text`. Bytes may be UTF-8 or UTF-16.
        variant: The rules of the game.

    Returns:
        The state.

    Raises:
        ParseError: If the text cannot be read. The message gives the line and the cause. If cards
            are missing or extra, the error is an :exc:`InvalidPositionError` as well.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.YUKON_KINGS, 1)
        >>> yr.parse_board(yr.format_board(state).lower(), yr.YUKON_KINGS) == state
        True
    """
    board = BoardCards(text, variant)
    if board.first_unknown_line is not None:
        raise InvalidBoardError(
            "?? or ## stands for an unknown card, but every card is needed here; "
            f"missing cards: {spell(missing_cards(variant, board.cards)) or 'none'}",
            board.first_unknown_line,
            key="unknown-cards",
        )
    if faults := list(card_faults(variant, board.cards)):
        raise InvalidBoardError("; ".join(faults), key="missing-cards")
    try:
        return state_with(variant, board.piles, board.pass_number)
    except InvalidPositionError as error:
        raise InvalidBoardError(str(error), key="impossible-position") from None


def parse_view(text: str | bytes, variant: Variant) -> View:
    """Read a position from text in which the face-down cards may be unknown.

    Args:
        text: What :func:`parse_board` reads, but with ``??`` allowed for a face-down card. The
            output of :func:`render_text` can be read too, but it does not list the stock. So once
            the player has seen the stock, use :func:`format_board`.
        variant: The rules of the game.

    Returns:
        The view. It hides every face-down card, even one that the text names.

    Raises:
        ParseError: If the text cannot be read. The message gives the line and the cause.

    Example:
        >>> import yukonrules as yr
        >>> view = yr.observe(yr.deal(yr.YUKON_KINGS, 1))
        >>> yr.parse_view(yr.format_board(view), yr.YUKON_KINGS) == view
        True
    """
    board = BoardCards(text, variant)
    missing, piles = missing_cards(variant, board.cards), board.piles
    unknown = b"".join(piles.values()).count(DOWN + UNKNOWN)
    if len(missing) != unknown:
        raise InvalidBoardError(
            f"there are {unknown} ?? for {len(missing)} missing cards: {spell(missing) or 'none'}",
            key="missing-cards",
        )
    stock = piles.pop(Place.stock(), b"").translate(TURNED_DOWN)
    if board.pass_number == 1:  # In later passes the player knows the stock.
        piles[Place.stock()] = stock
    named = bytes(card - DOWN for card in b"".join(piles.values()) if DOWN <= card < DOWN + UNKNOWN)
    masked = {place: cards.translate(MASKED) for place, cards in piles.items()}
    try:
        return view_with(
            variant, {Place.stock(): stock} | masked, board.pass_number, missing + named
        )
    except InvalidPositionError as error:
        raise InvalidBoardError(str(error), key="impossible-position") from None


def deck_in(text: str | bytes, variant: Variant) -> tuple[Card, ...] | None:
    """Return the cards of a deck in the order that they are dealt, or ``None`` for a board."""
    lines, deck = BoardLines(text, variant), bytearray()
    if not lines.is_deck:
        return None
    check_numbers("card", lines.rows)
    for line, word in [(row.line, word[0]) for row in lines.rows for word in row.words]:
        deck.append(parse_card(word, line))
        if deck[-1] >= DOWN:
            fault = "a deck names every card, with no brackets"
            raise InvalidBoardError(fault, line, key="misplaced-face-down-card")
    if faults := "; ".join(card_faults(variant, bytes(deck))):
        raise InvalidBoardError(f"this is no deck of {variant.name}: {faults}", key="missing-cards")
    return unpack(deck)
