"""The table as plain text."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from yukonrules._model.cards import spell
from yukonrules._model.goal import Goal
from yukonrules._model.moves import FOUNDATION, TABLEAU, Area, Place
from yukonrules._model.positions import Position, expect_position
from yukonrules._render.layout import FANNED, cards_at, contents_in_words

_PLACES_IN_A_ROW = 8
_CARDS_IN_A_ROW = 18


def render_text(position: Position) -> str:
    """Draw the table as the player sees it, in ASCII text.

    Each pile is a column, in which ``##`` is a face-down card. The other places are listed above
    the piles, each after the name that it has in a move. A reserve or a waste is listed from its
    top card down. The cards of the stock are only counted.

    Args:
        position: A :class:`GameState` or a :class:`View`.

    Returns:
        The lines of the picture, with no newline at the end.

    Example:
        >>> import yukonrules as yr
        >>> print(yr.render_text(yr.deal(yr.YUKON_KINGS, 1)))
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
        >>> print(yr.render_text(yr.deal(yr.TASMANIAN_PATIENCE, 1)))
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
    rows: list[str] = []
    areas = {area: [*places] for area, places in groupby(position.variant.places, lambda p: p.area)}
    piles = areas.pop(TABLEAU)
    for area, places in areas.items():
        if area is Area.STOCK:
            rows += [f"{places[0]}  {contents_in_words(position, places[0])}"]
        elif area in FANNED:
            rows += _fan_rows(position, places[0])
        elif area is FOUNDATION and position.variant.goal is Goal.RUNS_HOME and position.cards_home:
            # A run may mix suits, so its top card does not tell the rest.
            rows += [f"{place} {spell(position.pile(place)._up) or '--'}" for place in places]
        else:
            width = len(str(places[-1]))
            tops = [f"{place!s:{width}} {_words(position, place)[0]}" for place in places]
            rows += _wrapped(tops, "  ", _PLACES_IN_A_ROW)
    if rows:
        rows.append("")
    columns = [[f"{place!s:>2}", *_words(position, place)] for place in piles]
    rows += ["  ".join(row).rstrip() for row in zip_longest(*columns, fillvalue="  ")]
    return "\n".join(rows)


def _words(position: Position, place: Place) -> list[str]:
    if cards := cards_at(position, place):
        return [str(card or "##") for card in cards]
    suit = position.suit_of(place)
    return [f"{suit.value}-" if suit else "--"]


def _fan_rows(position: Position, place: Place) -> list[str]:
    top, *beneath = reversed(_words(position, place))
    if not beneath:
        return [f"{place}  {top}"]
    start = f"{place}  {top} on "
    first, *more = _wrapped(beneath, " ", _CARDS_IN_A_ROW)
    return [start + first, *(" " * len(start) + row for row in more)]


def _wrapped(words: Sequence[str], gap: str, in_a_row: int) -> list[str]:
    return [gap.join(words[start : start + in_a_row]) for start in range(0, len(words), in_a_row)]
