"""A move in an SVG picture. Its arrow goes around the cards, so that it hides no rank or suit."""

import math

from yukonrules._model.moves import DEAL, Move, Place
from yukonrules._model.positions import Position
from yukonrules._model.reasons import IllegalMoveError, Reason
from yukonrules._render.layout import CARDS_IN_A_FAN, GAP, HEIGHT, LANE, WIDTH, Table
from yukonrules._render.svg_markup import ROUND_PEN
from yukonrules._render.themes import Theme

_HEAD, _BEND = 20, 8
_ONTO_THE_CARD = _HEAD - 2
_SIDE_DOOR = 62  # How far down a card an arrow meets its side: well below the rank.

Point = tuple[int, int]


def draw_move(table: Table, move: Move, theme: Theme) -> tuple[str, str]:
    """Return what goes beneath the cards, the arrow's shaft, and what goes over them.

    That is the arrow's head, and an outline of the cards that move.
    """
    if not {move.source, move.target} <= table.shown.keys():
        raise IllegalMoveError(move, Reason.NO_SUCH_PLACE)
    source, targets = _dealing(table.position) if move == DEAL else (move.source, [move.target])
    left, top = table.corner(source, CARDS_IN_A_FAN if move == DEAL else move.count)
    right, bottom = table.corner(source)
    outline = (
        f'<rect x="{left}" y="{top}" width="{right - left + WIDTH}" '
        f'height="{bottom - top + HEIGHT}" rx="6"/>'
    )
    routes = [_route(table, source, target) for target in targets if target != source]
    shafts = "".join(f'<path d="{_shaft(route)}"/>' for route in routes)
    heads = "".join(map(_head, routes))
    group = '<g class="yk-move" pointer-events="none"'
    return (
        f"{group}>{_stroked(shafts, theme)}</g>",
        f'{group} role="img" aria-label="move {str(move).replace(">", " to ")}">'
        f"{_stroked(outline, theme)}"
        f'<g fill="{theme.highlight}" stroke="{theme.edge}">{heads}</g></g>',
    )


def _stroked(lines: str, theme: Theme) -> str:
    """Draw lines with a dark rim, which keeps them in sight on white."""
    return "".join(
        f'<g stroke="{color}" stroke-width="{width}" {ROUND_PEN}>{lines}</g>'
        for color, width in [(theme.edge, 6), (theme.highlight, 4)]
    )


def _dealing(position: Position) -> tuple[Place, list[Place]]:
    """Say where the cards of a deal come from, and where they go."""
    stock, waste = Place.stock(), Place.waste()
    if waste not in position.variant.places:
        return stock, [*position.variant.places[: len(position.tableau)][: len(position.stock)]]
    return (stock, [waste]) if position.stock else (waste, [stock])


def _route(table: Table, source: Place, target: Place) -> list[Point]:
    """Return the corners of a way from the edge of one top card onto the other."""
    (x, y), (to_x, to_y) = table.corner(source), table.corner(target)
    row, to_row = table.origin(source)[1], table.origin(target)[1]
    middle, to_middle = x + WIDTH // 2, to_x + WIDTH // 2
    if row == to_row:
        between = range(min(x, to_x), max(x, to_x) + 1)
        corners = [table.corner(place) for place in table.shown if table.origin(place)[1] == row]
        lane = max(top for left, top in corners if left in between) + HEIGHT + LANE
        points = [(middle, y + HEIGHT), (middle, lane), (to_middle, lane)]
        return [*points, (to_middle, to_y + HEIGHT - _ONTO_THE_CARD)]
    if row < to_row:
        gap, inward = _beside(table, target, x)
        lane, door = y + HEIGHT + LANE, to_y + _SIDE_DOOR
        points = [(middle, y + HEIGHT), (middle, lane), (gap, lane), (gap, door)]
        return [*points, (to_middle - inward * (WIDTH // 2 - _ONTO_THE_CARD), door)]
    gap, inward = _beside(table, source, to_x)
    lane, door = to_y + HEIGHT + LANE, y + _SIDE_DOOR
    points = [(middle - inward * WIDTH // 2, door), (gap, door), (gap, lane), (to_middle, lane)]
    return [*points, (to_middle, to_y + HEIGHT - _ONTO_THE_CARD)]


def _beside(table: Table, place: Place, toward: int) -> tuple[int, int]:
    """Return the x of a gap next to a place's top card, and the direction from it to the card."""
    x = table.corner(place)[0]
    is_a_fan = x != table.origin(place)[0]
    return (x + WIDTH + GAP // 2, -1) if toward > x or is_a_fan else (x - GAP // 2, 1)


def _shaft(route: list[Point]) -> str:
    path = "M{} {}".format(*route[0])
    for before, corner, after in zip(route, route[1:], route[2:], strict=False):
        path += f"L{_short_of(corner, before, _BEND)}Q{corner[0]} {corner[1]} "
        path += _short_of(corner, after, _BEND)
    return f"{path}L{_short_of(route[-1], route[-2], _ONTO_THE_CARD)}"


def _short_of(end: Point, start: Point, distance: int) -> str:
    """Spell the point at this distance from the end of a level or upright line."""
    x, y = (a + max(-distance, min(distance, b - a)) for a, b in zip(end, start, strict=True))
    return f"{x} {y}"


def _head(route: list[Point]) -> str:
    (from_x, from_y), (x, y) = route[-2:]
    angle = math.degrees(math.atan2(y - from_y, x - from_x))
    return f'<path d="M0 0l-{_HEAD}-12v24z" transform="translate({x} {y}) rotate({angle:.0f})"/>'
