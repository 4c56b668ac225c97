"""The table as an SVG picture."""

import math
from collections.abc import Iterator

from yukonrules._formats.svg_cards import HEIGHT, WIDTH, card_at, definitions, pip
from yukonrules._model.arguments import expect
from yukonrules._model.errors import IllegalMoveError
from yukonrules._model.moves import TABLEAU, Move, Place
from yukonrules._model.positions import Position, expect_position
from yukonrules._model.reasons import Reason

_MARGIN, _GAP, _TITLE, _LABEL = 20, 12, 30, 24
_FACE_UP_STEP, _FACE_DOWN_STEP = 25, 9
_FEWEST_COLUMNS = 4
_CHALK, _ARROW = "#d7eadd", "#ffb300"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def render_svg(position: Position, move: Move | None = None) -> str:
    """Draw the table as a player sees it, as a self-contained SVG, with an arrow for ``move``.

    >>> state = deal(YUKON_KINGS, 1)
    >>> render_svg(state, move=hint(state)).startswith("<svg")
    True

    :raises IllegalMoveError: if the move names a place that is not on the table.
    """
    expect_position(position)
    table = _Table(position)
    name = position.variant.name
    room = (table.width - 2 * _MARGIN) // 12
    title = name if len(name) <= room else name[: room - 3] + "..."
    cards = [card for pile in position.tableau for card in pile.face_up]
    cards += [pile.top for pile in position.foundations if pile.top]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{table.width}" height="{table.height}" '
        f'viewBox="0 0 {table.width} {table.height}" role="img" '
        'font-family="Helvetica, Arial, sans-serif" style="max-width:100%;height:auto">',
        f"<title>{_escaped(name)}</title>",
        definitions(cards),
        f'<rect width="{table.width}" height="{table.height}" rx="10" fill="#1f6b45"/>',
        f'<text x="{_MARGIN}" y="32" font-size="18" fill="{_CHALK}">{_escaped(title)}</text>',
        *(part for place in position.variant.places for part in table.draw(place)),
        *([] if move is None else table.arrow(expect(move, Move, "move"))),
        "</svg>",
    ]
    return "\n".join(parts)


class _Table:
    """Where things go. The picture grows with the tallest pile, so no card is ever squeezed."""

    def __init__(self, position: Position) -> None:
        self._position = position
        foundations = len(position.foundations)
        self._columns = max(len(position.tableau), _FEWEST_COLUMNS)
        self._homes_in_a_row = min(foundations, self._columns // 4 * 4)
        rows = math.ceil(foundations / self._homes_in_a_row) if foundations else 0
        self._tableau_y = _MARGIN + _TITLE + rows * (HEIGHT + _LABEL + _GAP) + _LABEL // 2
        self.width = 2 * _MARGIN + self._columns * (WIDTH + _GAP) - _GAP
        tops = [self._corner(place, 1)[1] for place in position.variant.places]
        self.height = max(tops) + HEIGHT + _MARGIN

    def _corner(self, place: Place, count: int) -> tuple[int, int]:
        """Return the corner of the ``count``-th card from the top, or of the empty place."""
        if place.area is TABLEAU:
            pile = self._position.tableau[place.index]
            beneath = max(0, min(len(pile) - count, len(pile) - 1))
            down = min(beneath, pile.hidden)
            y = self._tableau_y + down * _FACE_DOWN_STEP + (beneath - down) * _FACE_UP_STEP
            column = place.index
        else:
            row, column = divmod(place.index, self._homes_in_a_row)
            column += self._columns - self._homes_in_a_row
            y = _MARGIN + _TITLE + _LABEL // 2 + row * (HEIGHT + _LABEL + _GAP)
        return _MARGIN + column * (WIDTH + _GAP), y

    def draw(self, place: Place) -> Iterator[str]:
        pile = self._position.pile(place)
        x, y = self._corner(place, len(pile))
        yield (
            f'<text x="{x + WIDTH // 2}" y="{y - 7}" font-size="14" text-anchor="middle" '
            f'fill="{_CHALK}">{place}</text>'
        )
        if not pile:
            yield (
                f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#185838" '
                'stroke="#6fa888"/>'
            )
        if place.area is TABLEAU:
            for height, card in enumerate([*[None] * pile.hidden, *pile.face_up]):
                yield card_at(card, *self._corner(place, len(pile) - height))
        elif pile:
            yield card_at(pile.top, x, y)
        else:
            suit = self._position.variant.foundation_suits[place.index]
            yield f'<g fill="#6fa888">{pip(suit, x + WIDTH // 2, y + HEIGHT // 2, 1.7)}</g>'

    def arrow(self, move: Move) -> Iterator[str]:
        """Outline the cards that move, and point from them to where they land."""
        if not {move.source, move.target} <= set(self._position.variant.places):
            raise IllegalMoveError(move, Reason.NO_SUCH_PLACE)
        x, y = self._corner(move.source, move.count)
        bottom = self._corner(move.source, 1)[1] + HEIGHT
        yield (
            f'<rect x="{x - 2}" y="{y - 2}" width="{WIDTH + 4}" height="{bottom - y + 4}" rx="8" '
            f'fill="none" stroke="{_ARROW}" stroke-width="4"/>'
        )
        to_x, to_y = self._corner(move.target, 1)
        across, down = to_x - x, to_y + 2 * HEIGHT // 3 - y - _FACE_UP_STEP // 2
        length, angle = round(math.hypot(across, down)), math.degrees(math.atan2(down, across))
        yield (
            f'<path d="M0-4H{length - 22}v-8L{length} 0l-22 12v-8H0a4 4 0 0 1 0-8z" '
            f'transform="translate({x + WIDTH // 2} {y + _FACE_UP_STEP // 2}) rotate({angle:.1f})" '
            f'fill="{_ARROW}" fill-opacity=".9" stroke="#5c4000"/>'
        )


def _escaped(text: str) -> str:
    """Keep text as text. XML cannot hold control characters at all."""
    return "".join(c if c.isprintable() else " " for c in text).translate(_ESCAPES)
