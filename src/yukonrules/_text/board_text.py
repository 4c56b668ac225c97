"""Board text: a pile a line, as Freecell Solver and pysol-cards write it."""

from yukonrules._core.inline.codes import DOWN, MASKED, TURNED_DOWN, UNKNOWN
from yukonrules._model.arguments import expect
from yukonrules._model.assembly import card_faults, missing_cards
from yukonrules._model.cards import RANK_LETTERS, spell
from yukonrules._model.errors import InvalidPositionError
from yukonrules._model.moves import Place
from yukonrules._model.placing import state_with, view_with
from yukonrules._model.positions import GameState, Position, View, expect_position, pass_reached
from yukonrules._model.variant import Variant
from yukonrules._text.board_reader import BoardReader
from yukonrules._text.pile_text import InvalidBoardError, format_pile
from yukonrules._text.reading import as_text

_LONGEST_BOARD = 1_000_000


def format_board(position: Position) -> str:
    """Write a position as board text. A state shows its face-down cards, and a view has ``??``.

    >>> print(format_board(deal(YUKON_KINGS, 1)))  # doctest: +ELLIPSIS
    Foundations: C-0 D-0 H-0 S-0
    : 3D
    : <JD> AS QH TD 7D 8C
    ...
    """
    expect_position(position)
    variant = position.variant
    homes = zip(variant.foundation_suits, position.foundations, strict=True)
    heights = [f"{suit.value}-{('0' + RANK_LETTERS)[len(pile)]}" for suit, pile in homes]
    headings = (
        ("Foundations:", heights, heights),
        ("Freecells:", variant.cells, [card or "-" for card in position.cells]),
        ("Reserve:", Place.reserve() in variant.places, position.reserve),
        ("Waste:", Place.waste() in variant.places, position.waste),
        ("Talon:", variant.stock, [card or "??" for card in reversed(position.stock)]),
        ("Pass:", variant.stock and variant.stock.passes != 1, [pass_reached(position)]),
    )
    lines = [" ".join([name, *map(str, words)]) for name, is_there, words in headings if is_there]
    lines += [f": {format_pile(pile)}".rstrip() for pile in position.tableau]
    return "\n".join(lines) + "\n"


def parse_board(text: str | bytes, variant: Variant) -> GameState:
    """Read board text that names every card. Bytes may be UTF-8 or UTF-16.

    >>> state = deal(YUKON_KINGS, 1)
    >>> parse_board(format_board(state).lower(), YUKON_KINGS) == state
    True

    :raises ParseError: with the line and the cause. If cards are missing or extra, the error is an
        :exc:`InvalidPositionError` as well.
    """
    board = _read(text, variant)
    if board.first_unknown_line is not None:
        raise InvalidBoardError(
            "?? or ## stands for an unknown card, but every card is needed here; "
            f"missing cards: {spell(missing_cards(variant, board.cards)) or 'none'}",
            board.first_unknown_line,
            key="unknown-cards",
        )
    if faults := list(card_faults(variant, board.cards)):
        raise board.incomplete("; ".join(faults), key="missing-cards")
    try:
        return state_with(variant, board.piles, board.pass_number)
    except InvalidPositionError as error:
        raise InvalidBoardError(str(error), key="impossible-position") from None


def parse_view(text: str | bytes, variant: Variant) -> View:
    """Read board text in which face-down cards may be ``??``. Those that are named are hidden too.

    >>> view = observe(deal(YUKON_KINGS, 1))
    >>> parse_view(format_board(view), YUKON_KINGS) == view
    True

    :raises ParseError: as :func:`parse_board` does.
    """
    board = _read(text, variant)
    missing, piles = missing_cards(variant, board.cards), board.piles
    unknown = b"".join(piles.values()).count(DOWN + UNKNOWN)
    if len(missing) != unknown:
        raise board.incomplete(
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


def _read(text: str | bytes, variant: Variant) -> BoardReader:
    expect(variant, Variant, "variant")
    return BoardReader(as_text(text, _LONGEST_BOARD, "a board"), variant)
