"""The table as plain text."""

from collections.abc import Sequence
from itertools import zip_longest

from yukonrules._model.cards import Card
from yukonrules._model.moves import Place
from yukonrules._model.positions import Position, expect_position

_COLUMN = 4
_PLACES_IN_A_ROW = 8
_CARDS_IN_A_ROW = 18


def render_text(position: Position) -> str:
    """Draw the table as a player sees it, in ASCII, with a column for each pile.

    Above the piles, each other place follows the name that it has in a move. A reserve or a waste
    starts with its top card. The stock is only counted.

    >>> print(render_text(deal(YUKON_KINGS, 1)))
    F1 C-  F2 D-  F3 H-  F4 S-
    <BLANKLINE>
     1   2   3   4   5   6   7
    3D  ##  ##  ##  ##  ##  ##
        AS  ##  ##  ##  ##  ##
        QH  AH  ##  ##  ##  ##
        TD  4H  3C  ##  ##  ##
        7D  4S  AC  4C  ##  ##
        8C  6D  TH  4D  5C  ##
            TC  8S  8H  7S  TS
                6S  8D  2C  3S
                    9C  QS  JH
                        2H  6C
                            6H
    >>> print(render_text(deal(TASMANIAN_PATIENCE, 1)))
    F1 C-  F2 D-  F3 H-  F4 S-
    S  21 cards, no pass limit
    W  4D on AC 4H
    <BLANKLINE>
     1   2   3   4   5   6   7
    JD  2D  9H  JC  5D  7H  7C
    5H  KD  KC  9S  5S  AD  QC
    KH  3H  2S  KS  9D  QD  JS
    AS  AH  3C  4C  5C  TS  QH
    """
    expect_position(position)
    columns = [
        [f"{number:2}", *(["##"] * pile.hidden + [*map(str, pile.face_up)] or ["--"])]
        for number, pile in enumerate(position.tableau, start=1)
    ]
    rows = [
        "".join(cell.ljust(_COLUMN) for cell in row) for row in zip_longest(*columns, fillvalue="")
    ]
    above = [*_foundation_rows(position), *_other_rows(position)]
    return "\n".join(row.rstrip() for row in [*above, *[""] * bool(above), *rows])


def pass_in_words(position: Position) -> str:
    """Say how far the passes through the stock have got, or nothing if there is no waste."""
    stock = position.variant.stock
    if stock is None or stock.draw is None:
        return ""
    return f"pass {position.pass_number} of {stock.passes}" if stock.passes else "no pass limit"


def stock_in_words(position: Position) -> str:
    return ", ".join(filter(None, [count_in_words(len(position.stock)), pass_in_words(position)]))


def count_in_words(cards: int) -> str:
    return f"{cards} card{'s' * (cards != 1)}" if cards else "empty"


def _foundation_rows(position: Position) -> list[str]:
    suits = position.variant.foundation_suits
    width = len(f"F{len(suits)}")
    tops = [
        f"{Place.foundation(index)!s:{width}} {pile.top or suit.value + '-'}"
        for index, (pile, suit) in enumerate(zip(position.foundations, suits, strict=True))
    ]
    return _wrapped(tops, "  ", _PLACES_IN_A_ROW)


def _other_rows(position: Position) -> list[str]:
    cells = [f"{Place.cell(index)} {card or '--'}" for index, card in enumerate(position.cells)]
    rows = _wrapped(cells, "  ", _PLACES_IN_A_ROW)
    places = position.variant.places
    if Place.reserve() in places:
        rows += _fan_rows(Place.reserve(), position.reserve)
    if Place.stock() in places:
        rows += [f"{Place.stock()}  {stock_in_words(position)}"]
    if Place.waste() in places:
        rows += _fan_rows(Place.waste(), position.waste)
    return rows


def _fan_rows(place: Place, cards: Sequence[Card]) -> list[str]:
    top, *beneath = [*map(str, reversed(cards))] or ["--"]
    if not beneath:
        return [f"{place}  {top}"]
    start = f"{place}  {top} on "
    first, *more = _wrapped(beneath, " ", _CARDS_IN_A_ROW)
    return [start + first, *(" " * len(start) + row for row in more)]


def _wrapped(words: Sequence[str], gap: str, in_a_row: int) -> list[str]:
    return [gap.join(words[start : start + in_a_row]) for start in range(0, len(words), in_a_row)]
