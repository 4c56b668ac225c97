"""The table as an SVG picture."""

from collections.abc import Iterator

from yukonrules._model.arguments import expect
from yukonrules._model.goal import Goal
from yukonrules._model.moves import DEAL, Area, Move, Place
from yukonrules._model.positions import Position, expect_position
from yukonrules._render import layout
from yukonrules._render import svg_markup as svg
from yukonrules._render.layout import FANNED, HEIGHT, MARGIN, WIDTH, Table
from yukonrules._render.svg_cards import card_at
from yukonrules._render.svg_moves import draw_move
from yukonrules._render.themes import Theme
from yukonrules._rules import is_legal

_HEADING_TOP, _HEADING_HEIGHT, _LABEL_HEIGHT = 19, 12, 10
_AGAIN = "M49 41A16 16 0 1 0 52 52M50 31v11h-11"
_SPENT = "M24 38l24 24M48 38l-24 24"


def render_svg(
    position: Position, move: Move | None = None, *, theme: Theme = Theme.CLASSIC
) -> str:
    """Draw the table as the player sees it.

    A reserve or a waste shows its top three cards, and how many it holds.

    Args:
        position: A :class:`GameState` or a :class:`View`.
        move: A move to mark with an arrow. It does not have to be legal.
        theme: The colors to draw in.

    Returns:
        A self-contained SVG picture.

    Raises:
        IllegalMoveError: If the move names a place that is not on the table.

    Example:
        >>> import yukonrules as yr
        >>> state = yr.deal(yr.SCORPION, 1)
        >>> yr.render_svg(state, yr.DEAL, theme=yr.Theme.FOUR_COLOR).startswith("<svg")
        True
    """
    expect_position(position)
    expect(theme, Theme, "theme")
    table, name = Table(position), svg.escaped(position.variant.name)
    size = f'width="{table.width}" height="{table.height}"'
    beneath = over = ""
    if move is not None:
        beneath, over = draw_move(table, expect(move, Move, "move"), theme)
    parts = [
        svg.opening_tag(table.width, table.height, 'class="yk-table" role="group"'),
        f"<title>{name}</title>",
        f'<rect class="yk-felt" {size} rx="10" fill="{theme.felt}"/>',
        *heading(table, theme),
        beneath,
        *(part for place in table.shown for part in _place(table, place, theme)),
        over,
        "</svg>",
    ]
    return "\n".join(filter(None, parts))


def heading(table: Table, theme: Theme) -> Iterator[str]:
    """Write the variant's name on the left, and the pass on the right."""
    style = _HEADING_TOP, _HEADING_HEIGHT, theme.label
    room = table.width - 2 * MARGIN
    if passes := layout.pass_in_words(table.position):
        yield svg.writing(passes, table.width - MARGIN, *style, "label", align=1)
        room -= svg.width_of(f"  {passes}", _HEADING_HEIGHT)

    name = title = table.position.variant.name
    while svg.width_of(title, _HEADING_HEIGHT) > room:
        name = name[: len(name) * 9 // 10]
        title = f"{name}..."
    if svg.can_letter(title):
        yield svg.writing(title, MARGIN, *style, "title")
    else:
        yield (
            f'<text class="yk-title" x="{MARGIN}" y="{_HEADING_TOP + _HEADING_HEIGHT}" '
            f'font-family="sans-serif" font-size="16" fill="{theme.label}">'
            f"{svg.escaped(title)}</text>"
        )


def markings(table: Table, place: Place, theme: Theme) -> Iterator[str]:
    """Draw what a place has besides cards: its caption, and its outline if it is empty."""
    x, y = table.origin(place)
    label = layout.caption(table.position, place)
    yield svg.writing(label, x + WIDTH // 2, y - 18, _LABEL_HEIGHT, theme.label, "label", align=0.5)
    if not table.shown[place]:
        yield (
            f'<g class="yk-slot" transform="translate({x} {y})">'
            f'<rect x=".5" y=".5" width="{WIDTH - 1}" height="{HEIGHT - 1}" rx="6" '
            f'fill="{theme.slot}" stroke="{theme.label}" stroke-opacity=".5"/>'
            f"{_emblem(table.position, place, theme)}</g>"
        )


def _place(table: Table, place: Place, theme: Theme) -> Iterator[str]:
    name = "pile" if place.area is Area.TABLEAU else place.area.value
    number = "" if place.area in (Area.STOCK, *FANNED) else f" {place.index + 1}"
    yield (
        f'<g class="yk-place yk-{place.area.value}" data-place="{place}" role="group" '
        f'aria-label="{name}{number}, {layout.contents_in_words(table.position, place)}">'
    )
    yield from markings(table, place, theme)
    for card, x, y, showing in table.shown[place]:
        yield card_at(card, x, y, theme, showing)
    yield "</g>"


def _emblem(position: Position, place: Place, theme: Theme) -> str:
    """Show what an empty place is waiting for."""
    if place.area is Area.STOCK:
        path = _AGAIN if is_legal(position, DEAL) else _SPENT
        return f'<path d="{path}" stroke="{theme.label}" stroke-width="4" {svg.ROUND_PEN}/>'
    if place.area is not Area.FOUNDATION:
        return ""
    suit, goal = position.suit_of(place), position.variant.goal
    ranks = "A" if goal is Goal.FOUNDATIONS else "A-K" if position._tables.runs_go_up else "K-A"
    if suit is None:
        return svg.writing(ranks, WIDTH // 2, 42, 16, theme.label, "label", align=0.5)
    pip = svg.pip(suit, WIDTH // 2, HEIGHT // 2, 1.7)
    run = svg.writing(ranks, WIDTH // 2, 78, _LABEL_HEIGHT, theme.label, "label", align=0.5)
    return f'<g fill="{theme.label}" fill-opacity=".7">{pip}</g>{run * (goal is Goal.SUITS)}'
