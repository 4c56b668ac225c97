"""The table as plain text."""

from itertools import zip_longest

from yukonrules._model.positions import Position, expect_position

_COLUMN = 4
_FOUNDATIONS_IN_A_ROW = 8


def render_text(position: Position) -> str:
    """Draw the table as a player sees it, in ASCII, with a column for each pile.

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
    """
    expect_position(position)
    columns = [
        [f"{number:2}", *(["##"] * pile.hidden + [*map(str, pile.face_up)] or ["--"])]
        for number, pile in enumerate(position.tableau, start=1)
    ]
    rows = [
        "".join(cell.ljust(_COLUMN) for cell in row) for row in zip_longest(*columns, fillvalue="")
    ]
    return "\n".join(row.rstrip() for row in [*_foundation_rows(position), *rows])


def _foundation_rows(position: Position) -> list[str]:
    suits = position.variant.foundation_suits
    width = len(f"F{len(suits)}")
    cells = [
        f"{f'F{index + 1}':{width}} {pile.top or suit.value + '-'}"
        for index, (pile, suit) in enumerate(zip(position.foundations, suits, strict=True))
    ]
    starts = range(0, len(cells), _FOUNDATIONS_IN_A_ROW)
    rows = ["  ".join(cells[start : start + _FOUNDATIONS_IN_A_ROW]) for start in starts]
    return [*rows, ""] if rows else []
